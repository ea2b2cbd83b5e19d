@tool
extends RefCounted
## The third step of making a pose: from each bone's channels, which are relative to its parent, to
## its transform in the skeleton's space, with y down.

const Outfit := preload("outfit.gd")
const Skeleton := preload("../packs/skeleton.gd")
const _RADIANS := -PI / 180
const _INACTIVE := Transform2D(Vector2.ZERO, Vector2.ZERO, Vector2.ZERO)


## One transform for each bone, and a last one for the skeleton itself, which is bone -1. Only the
## bones of [param order] are made. [param aims] has the point at which a bone must point.
static func local_to_model(
	skeleton: Skeleton,
	order: PackedInt32Array,
	pose: PackedFloat64Array,
	origin := Vector2.ZERO,
	aims: Dictionary[int, Vector2] = {}
) -> Array[Transform2D]:
	var bones: Array[Transform2D] = []
	bones.resize(skeleton.bone_count + 1)
	bones.fill(_INACTIVE)
	bones[-1] = Transform2D(0, Vector2.ONE * skeleton.scale, 0, origin)
	var parents := skeleton.parents
	var axis_parents := skeleton.axis_parents
	for bone in order:
		var at := bone * Skeleton.BONE_CHANNELS
		var local := Transform2D(
			pose[at + 2] * _RADIANS,
			Vector2(pose[at + 3], pose[at + 4]),
			pose[at + 5] * _RADIANS,
			Vector2(pose[at], -pose[at + 1])
		)
		var model := bones[axis_parents[bone]] * local
		if parents[bone] != axis_parents[bone]:
			model.origin = bones[parents[bone]] * local.origin
		bones[bone] = _aimed(model, aims[bone]) if bone in aims else model
	return bones


## The reverse: a copy of [param pose] whose bones have these transforms. A bone whose parent's
## transform cannot be inverted keeps its channels.
static func model_to_local(
	skeleton: Skeleton, outfit: Outfit, pose: PackedFloat64Array, bones: Array[Transform2D]
) -> PackedFloat64Array:
	var found := pose.duplicate()
	var model := bones.duplicate() as Array[Transform2D]
	model[-1] = Transform2D(0, Vector2.ONE * skeleton.scale, 0, Vector2.ZERO)
	for bone in outfit.bone_order:
		var parent := model[skeleton.parents[bone]]
		var axis_parent := model[skeleton.axis_parents[bone]]
		if is_zero_approx(parent.determinant() * axis_parent.determinant()):
			continue
		var at := bone * Skeleton.BONE_CHANNELS
		var position := parent.affine_inverse() * model[bone].origin
		var local := axis_parent.affine_inverse() * model[bone]
		var x_sign := -1.0 if pose[at + 3] < 0 else 1.0
		var y_sign := -x_sign if local.determinant() < 0 else x_sign
		found[at] = position.x
		found[at + 1] = -position.y
		found[at + 2] = (local.x * x_sign).angle() / _RADIANS
		found[at + 3] = local.x.length() * x_sign
		found[at + 4] = local.y.length() * y_sign
		found[at + 5] = (local.x * x_sign).angle_to(local.y.orthogonal() * y_sign) / _RADIANS
	return found


static func _aimed(bone: Transform2D, point: Vector2) -> Transform2D:
	if not bone.x or point == bone.origin:
		return bone
	var turn := bone.x.angle_to(point - bone.origin)
	return Transform2D(bone.x.rotated(turn), bone.y.rotated(turn), bone.origin)
