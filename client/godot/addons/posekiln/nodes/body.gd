@tool
class_name PosekilnBody
extends RigidBody2D
## One limb of debris, one loose piece, or one side of a slice. Its origin is its centre of mass.
## The [PosekilnDebris] draws its pieces, and follows its transform, visibility and modulate.

const BodyPlan := preload("../debris/body_plan.gd")
## Below this many square pixels a polygon is too thin to rest on anything.
const _MIN_AREA := 4.0
const _SPECK_RADIUS := 1.0
## Radians a second.
const _MAX_BLAST_SPIN := 12.0

## Its largest part.
var part: PosekilnPart:
	get:
		return plan.part.part
## The parts that it carries all or some of, back to front.
var parts: Array[PosekilnPart]:
	get:
		var found: Array[PosekilnPart] = []
		for piece in plan.pieces:
			found.append(piece.part)
		return found
## Its collider, in its own space. Empty for a speck, which is a small circle.
var polygon: PackedVector2Array
## In square pixels.
var area: float
var plan: BodyPlan
## From the skeleton's space, as it was at the swap, to the body's own.
var from_skeleton: Transform2D


## [param axes] take the plan's collider to the body's own space. It has no CollisionShape2D, which
## would double the cost of making it, and could not be added in a physics callback.
func take_shape(of_plan: BodyPlan, axes: Transform2D, options: PosekilnDebrisOptions) -> void:
	plan = of_plan
	if plan.name:
		name = plan.name
	area = plan.area * absf(axes.determinant())
	collision_layer = options.collision_layer
	if options.collision_mask != 1:
		collision_mask = options.collision_mask
	if options.physics_material:
		physics_material_override = options.physics_material
	continuous_cd = CCD_MODE_CAST_RAY  # or a small, fast piece falls through a thin floor
	if area >= _MIN_AREA:
		polygon = axes * plan.collider
		var shape := ConvexPolygonShape2D.new()
		shape.set_point_cloud(polygon)
		shape_owner_add_shape(create_shape_owner(self), shape)
		return
	area = _MIN_AREA
	lock_rotation = true
	var speck := CircleShape2D.new()
	speck.radius = _SPECK_RADIUS
	shape_owner_add_shape(create_shape_owner(self), speck)


## Throws it away from a point, given from its own centre, and spins it by its nearest corner.
func blast(from: Vector2, speed: float) -> void:
	var added := -from.normalized() * speed
	var nearest := Vector2.INF
	for corner in Transform2D(global_rotation, Vector2.ZERO) * polygon:
		if corner.distance_squared_to(from) < nearest.distance_squared_to(from):
			nearest = corner
	linear_velocity += added
	if polygon:
		angular_velocity += clampf(nearest.cross(added) / area, -_MAX_BLAST_SPIN, _MAX_BLAST_SPIN)


## Whether its collider has corners on both sides of the infinite line through two global points.
func is_crossed_by(from: Vector2, to: Vector2) -> bool:
	var sides: Dictionary[bool, bool] = {}
	for corner in global_transform * polygon:
		sides[(to - from).cross(corner - from) >= 0] = true
	return sides.size() == 2
