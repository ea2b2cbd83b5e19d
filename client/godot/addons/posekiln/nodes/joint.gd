@tool
class_name PosekilnJoint
extends PinJoint2D
## A ragdoll's hinge, with limits. A PinJoint2D's own limits are of no use here: they bound the
## direction between two bodies in the world, and not the angle between them. So near a limit this
## adds a groove joint. A point far out on the child slides in the groove, whose end is the limit.

## In radians. How near a limit the groove is added, and how far past it one step may go.
const _NEAR := 0.25
const _OVERSHOOT := 0.05
## Godot's joints give a little under load, so the groove ends at least this far short of a limit,
## and further while the hinge is past it.
const _GIVE := 0.03
## The groove's distance from the pin, as a multiple of the child's size plus both lever arms.
const _REACH := 2.0
## A body's least moment of inertia, as a fraction of its mass times its area and its arm squared.
## With their true inertia, small limbs are turned through their limits by large ones.
const _INERTIA := 0.8
## The fraction of an error that one step corrects.
const _BIAS := 0.3

var parent_body: PosekilnBody
var child_body: PosekilnBody
## How far the child may turn against its parent from where it started, in radians.
var min_angle := -PI
var max_angle := PI

var _groove: RID
var _give := _GIVE
## Where it is in the parent's space.
var _in_parent: Vector2


func _exit_tree() -> void:
	_remove_groove()


## Puts it between two bodies of one parent, at a point in that parent's space.
func join(parent: PosekilnBody, child: PosekilnBody, at: Vector2) -> void:
	parent_body = parent
	child_body = child
	position = at - child.position
	_in_parent = at - parent.position
	node_a = "../../%s" % parent.name
	node_b = ^".."
	bias = _BIAS
	_steady(parent, _in_parent)
	_steady(child, position)
	parent.tree_exiting.connect(_remove_groove)
	child.add_child(self)


## How far the child has turned against its parent, in radians.
func angle() -> float:
	var middle := (min_angle + max_angle) / 2
	var turned := parent_body.global_transform.x.angle_to(child_body.global_transform.x)
	return middle + angle_difference(middle, turned)


## Adds a speed, in radians a second, with which it turns towards the middle of its limits.
func bend(speed: float) -> void:
	if max_angle - min_angle >= TAU or not is_instance_valid(parent_body):
		return
	var added := clampf((min_angle + max_angle) / 2 - angle(), -1, 1) * speed
	var share := parent_body.inertia / (parent_body.inertia + child_body.inertia)
	child_body.angular_velocity += added * share
	parent_body.angular_velocity -= added * (1 - share)


## Call it before each physics step.
func hold_limits(delta: float) -> void:
	if max_angle - min_angle >= TAU or not is_instance_valid(parent_body):
		return
	var now := angle()
	var past := maxf(min_angle - now, now - max_angle) + _GIVE / 2
	_give = maxf(_give + clampf(past, -_GIVE / 8, _GIVE) / 4, _GIVE)
	_give = minf(_give, minf(_NEAR, (max_angle - min_angle) / 4))
	var low := min_angle + _give
	var high := max_angle - _give
	var next := now + (child_body.angular_velocity - parent_body.angular_velocity) * delta
	if minf(now, next) > low + _NEAR and maxf(now, next) < high - _NEAR:
		_remove_groove()
	elif next > high + _OVERSHOOT:  # a groove stops only what has reached its end
		_lay_groove(low - now, minf(high - now, -1e-2))
	elif next < low - _OVERSHOOT:
		_lay_groove(maxf(low - now, 1e-2), high - now)
	else:
		_lay_groove(low - now, high - now)


## The ends are angles from where the hinge is. The groove also holds the child along its arm, as
## the pin does. If the two disagreed at all, the solver would build up forces until the ragdoll
## burst. So it is rebuilt on each step, and measured from the pin's own point on each body.
func _lay_groove(low: float, high: float) -> void:
	if not (parent_body.is_inside_tree() and is_inside_tree()):
		return
	if not _groove.is_valid():
		_groove = PhysicsServer2D.joint_create()
		PhysicsServer2D.joint_set_param(_groove, PhysicsServer2D.JOINT_PARAM_BIAS, _BIAS)
	var reach := _REACH * (sqrt(child_body.area) + position.length() + _in_parent.length())
	var arm := _arm_of(reach)
	var anchor := parent_body.to_global(_in_parent) + arm * reach
	var along := -arm.orthogonal() * reach
	PhysicsServer2D.joint_make_groove(
		_groove,
		anchor + along * low,
		anchor + along * maxf(high, low + 1e-3),
		global_position + arm * reach,
		parent_body.get_rid(),
		child_body.get_rid()
	)


## The direction from the pin to the groove. Godot solves a groove as if a push across it did not
## slide it along, and diverges if it does. That holds only along this mean of the bodies' arms.
func _arm_of(reach: float) -> Vector2:
	var to_parent := parent_body.global_position - global_position
	var to_child := child_body.global_position - global_position
	var arm := Vector2.ZERO
	for _pass in 3:
		arm = (
			(
				to_parent * (reach + to_parent.dot(arm)) / parent_body.inertia
				+ to_child * (reach + to_child.dot(arm)) / child_body.inertia
			)
			. normalized()
		)
	return -arm if arm else Vector2.RIGHT


static func _steady(body: PosekilnBody, arm: Vector2) -> void:
	body.inertia = maxf(body.inertia, _INERTIA * body.mass * (body.area / 4 + arm.length_squared()))


func _remove_groove() -> void:
	if _groove.is_valid():
		PhysicsServer2D.free_rid(_groove)
		_groove = RID()
