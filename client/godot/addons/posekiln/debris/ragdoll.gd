@tool
extends RefCounted
## Keeps a ragdoll within its limits, and brings it to rest, since Godot's joints have no friction.

const Collapse := preload("collapse.gd")
## Seconds between two checks of whether it still moves.
const _CHECK_EVERY := 0.5
## Without damping, limbs would swing for ever.
const _ANGULAR_DAMPING := 1.5
## Applied after landing: a small piece on a long arm swings with little spin to damp.
const _LINEAR_DAMPING := 3.0
## Damping slows a limb but never stops it. One that moves less than this fraction of the ragdoll's
## size between two checks counts as still.
const _STILL_SHARE := 0.02
const _STILL_CHECKS := 3
## It also rests after this many checks on the ground, since a wedged limb can tremble for ever.
const _DOWN_CHECKS := 8
## A body is not still if its speed would take it past the still distance in this many seconds.
const _PUSH_TIME := 0.05

## Some may have been freed with their bodies.
var _joints := []
## In pixels.
var _still_distance: float
## At the last check, by each body's instance id.
var _centers: Dictionary[int, Vector2] = {}
var _still_checks := 0
var _collapse: Collapse
var _down_checks := 0
var _is_damped := false
var _since_check := 0.0


func _init(bodies: Array[PosekilnBody], hinges: Array[PosekilnJoint]) -> void:
	_joints.append_array(hinges)
	var area := 0.0
	for body in bodies:
		area += body.area
		body.max_contacts_reported = 1
		body.angular_damp = _ANGULAR_DAMPING
	_collapse = Collapse.new(bodies)
	_still_distance = sqrt(area) * _STILL_SHARE


func joints() -> Array[PosekilnJoint]:
	var found: Array[PosekilnJoint] = []
	found.assign(_joints.filter(is_instance_valid))
	return found


## Call it before each physics step.
func step(bodies: Array[PosekilnBody], delta: float) -> void:
	var is_asleep := bodies.all(_is_asleep)
	if (
		_is_damped
		and (is_asleep or bodies[0].linear_velocity.length() * _PUSH_TIME > _still_distance)
	):
		_damp(bodies, false)
	if is_asleep:
		return
	var hinges := joints()
	_collapse.step(bodies, hinges, delta)
	for joint in hinges:
		joint.hold_limits(delta)
	_since_check += delta
	if _since_check >= _CHECK_EVERY:
		_since_check = 0
		_rest_if_still(bodies)


## After landing, damps the dangling limbs and then puts the ragdoll to sleep. A push wakes it.
func _rest_if_still(bodies: Array[PosekilnBody]) -> void:
	var moves := _moves_of(bodies)
	var mass := 0.0
	var shift := Vector2.ZERO
	var furthest := 0.0
	for at in bodies.size():
		mass += bodies[at].mass
		shift += moves[at] * bodies[at].mass
		# A push just before this check has moved nothing yet.
		var pushed := bodies[at].linear_velocity.length() * _PUSH_TIME
		furthest = maxf(furthest, maxf(moves[at].length(), pushed))
	var is_down := shift.length() < _still_distance * mass and bodies.any(_touches)
	_still_checks = _still_checks + 1 if is_down and furthest < _still_distance else 0
	_down_checks = _down_checks + 1 if is_down else 0
	var is_at_rest := _still_checks >= _STILL_CHECKS or _down_checks >= _DOWN_CHECKS
	_damp(bodies, is_down and not is_at_rest)
	for body in bodies:
		if is_at_rest and not body.sleeping:
			body.linear_velocity = Vector2.ZERO
			body.angular_velocity = 0
	if is_at_rest:  # last, since a body that is given a velocity wakes its neighbours
		for body in bodies:
			body.sleeping = true
		_down_checks = 0


func _damp(bodies: Array[PosekilnBody], is_damped: bool) -> void:
	if is_damped != _is_damped:
		_is_damped = is_damped
		for body in bodies:
			body.linear_damp = _LINEAR_DAMPING if is_damped else 0.0


## How far each body has gone since the last check.
func _moves_of(bodies: Array[PosekilnBody]) -> PackedVector2Array:
	var moves := PackedVector2Array()
	for body in bodies:
		var before: Vector2 = _centers.get(body.get_instance_id(), Vector2.INF)
		moves.append(body.global_position - before)
		_centers[body.get_instance_id()] = body.global_position
	return moves


static func _is_asleep(body: PosekilnBody) -> bool:
	return body.sleeping


static func _touches(body: PosekilnBody) -> bool:
	return body.get_contact_count() > 0
