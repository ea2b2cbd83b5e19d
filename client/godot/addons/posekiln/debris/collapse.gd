@tool
extends RefCounted
## Makes a new ragdoll fall over. Legs that are straight against their limits would hold it up, so
## for a moment its hinges bend, its feet slip, and it tips the way that it moves or leans.

const Launch := preload("launch.gd")
const Polygons := preload("../poses/polygons.gd")
## Seconds.
const _PUSH_TIME := 0.4
const _SLIP_TIME := 2.5
## In radians a second squared.
const _BEND := 40.0
const _TIP := 7.0
const _FOOT_FRICTION := 0.05
## A body counts as a foot if it reaches into this bottom fraction of the ragdoll's height.
const _FOOT_ZONE := 0.15

var _age := 0.0
## 1 to tip clockwise, or -1.
var _way: float
var _slippery := PhysicsMaterial.new()


func _init(bodies: Array[PosekilnBody]) -> void:
	var bottoms := []
	var top := INF
	for body in bodies:
		var bounds := (
			Polygons.bounds(body.transform * body.polygon)
			if body.polygon
			else Rect2(body.position, Vector2.ZERO)
		)
		bottoms.append(bounds.end.y)
		top = minf(top, bounds.position.y)
	var lowest: float = bottoms.max()
	var center := Launch.center_of(bodies, false)
	var lean := 0.0
	_slippery.friction = _FOOT_FRICTION
	for at in bodies.size():
		var body := bodies[at]
		lean += body.linear_velocity.x / bodies.size()
		if at > 0 and bottoms[at] > lerpf(lowest, top, _FOOT_ZONE):
			lean += center.x - body.position.x
			if not body.physics_material_override:
				body.physics_material_override = _slippery
	_way = -1 if lean < 0 else 1


## Call it before each physics step.
func step(bodies: Array[PosekilnBody], joints: Array[PosekilnJoint], delta: float) -> void:
	if _age >= _SLIP_TIME:
		return
	_age += delta
	if _age >= _SLIP_TIME:
		_slippery.friction = 1
	if _age > _PUSH_TIME:
		return
	for joint in joints:
		joint.bend(_BEND * delta)
	var center := Launch.center_of(bodies, false)
	var spin := _way * _TIP * delta
	for body in bodies:
		body.linear_velocity -= (body.position - center).orthogonal() * spin
		body.angular_velocity += spin
