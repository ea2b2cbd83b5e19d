@tool
extends RefCounted
## Makes the bodies of debris, with their masses and their first velocities.

const Breakup := preload("breakup.gd")
const Swap := preload("swap.gd")
## Godot's joints shake when one body far outweighs the other.
const _MAX_MASS_RATIO := 8.0
## The spin of a slice's halves. Their speed is this times the square root of their area.
const _SEPARATION := 1.5


## [param placement] takes the skeleton's space to the debris's, whose axes are the world's.
## [param pace] is how fast the clip was playing.
static func bodies_of(
	swap: Swap, placement: Transform2D, options: PosekilnDebrisOptions, pace: float
) -> Array[PosekilnBody]:
	var bodies: Array[PosekilnBody] = []
	var axes := Transform2D(placement.x, placement.y, Vector2.ZERO)
	var swing := options.swing * pace
	var spin_factor := swing * signf(axes.determinant())
	var has_moved := not swap.moves.is_empty()
	for plan in swap.breakup.bodies:
		var placed := placement
		var speed := Vector3(plan.velocity.x, plan.velocity.y, plan.spin)
		if has_moved:
			placed *= swap.moves[bodies.size()]
			speed = swap.speeds[bodies.size()]
		var center := placed * plan.center
		var body := PosekilnBody.new()
		body.position = center
		body.from_skeleton = placement.translated(-center)
		body.take_shape(plan, Transform2D(placed.x, placed.y, Vector2.ZERO), options)
		body.linear_velocity = axes * Vector2(speed.x, speed.y) * swing + options.velocity
		body.angular_velocity = speed.z * spin_factor if body.polygon else 0.0
		bodies.append(body)
	_share_mass(bodies, options.mass)
	if options.burst:
		var middle := center_of(bodies, false)
		for body in bodies:
			body.linear_velocity += middle.direction_to(body.position) * options.burst
	if swap.breakup.cut_ends:
		_separate(bodies, options.separation)
	return bodies


## The two bodies that take the place of one that was sliced.
static func halves_of(
	whole: PosekilnBody, sides: Breakup, options: PosekilnDebrisOptions
) -> Array[PosekilnBody]:
	var halves: Array[PosekilnBody] = []
	var axes := Transform2D(whole.from_skeleton.x, whole.from_skeleton.y, Vector2.ZERO)
	for plan in sides.bodies:
		var center := whole.from_skeleton * plan.center
		var half := PosekilnBody.new()
		half.from_skeleton = whole.from_skeleton.translated(-center)
		half.take_shape(plan, axes, options)
		for property: StringName in [
			&"angular_velocity", &"modulate", &"visible", &"collision_layer", &"collision_mask"
		]:
			half.set(property, whole.get(property))
		half.transform = whole.global_transform.translated_local(center)
		var arm := half.position - whole.global_position
		half.linear_velocity = whole.linear_velocity - arm.orthogonal() * whole.angular_velocity
		halves.append(half)
	for half in halves:
		half.mass = whole.mass * half.area / (halves[0].area + halves[1].area)
	return halves


## The centre of mass of some bodies, in global coordinates or in their parent's.
static func center_of(bodies: Array[PosekilnBody], is_global: bool) -> Vector2:
	var sum := Vector2.ZERO
	var mass := 0.0
	for body in bodies:
		sum += (body.global_position if is_global else body.position) * body.mass
		mass += body.mass
	return sum / mass if mass else sum


## Throws bodies away from a global point. The speed is halved at a distance of their own size.
static func explode(bodies: Array[PosekilnBody], center: Vector2, strength: float) -> void:
	var area := 0.0
	for body in bodies:
		area += body.area
	var size := sqrt(area)
	for body in bodies:
		var from := center - body.global_position
		body.blast(from, strength * size / (size + from.length()))


## The bodies that debris must pass through, since it starts inside them: the nearest one above a
## node, which is the character's own, and those below it.
static func bodies_round(shown: Node) -> Array[Node]:
	var found: Array[Node] = []
	if shown.get_child_count() > 0:
		found = shown.find_children("", "PhysicsBody2D", true, false)
	var above := shown.get_parent()
	while above and above is not PhysicsBody2D:
		above = above.get_parent()
	if above:
		found.append(above)
	return found


## Debris passes through debris, so without this the upper half would sink into the lower.
static func _separate(halves: Array[PosekilnBody], separation: float) -> void:
	var rate := (
		_SEPARATION * separation * (-1 if halves[0].position.x < halves[1].position.x else 1)
	)
	for half in halves:
		half.linear_velocity.x += rate * sqrt(halves[0].area + halves[1].area)
		half.angular_velocity += rate
		rate = -rate


static func _share_mass(bodies: Array[PosekilnBody], mass: float) -> void:
	var least := 0.0
	for body in bodies:
		least = maxf(least, body.area / _MAX_MASS_RATIO)
	var total := 0.0
	for body in bodies:
		total += maxf(body.area, least)
	for body in bodies:
		body.mass = mass * maxf(body.area, least) / total
