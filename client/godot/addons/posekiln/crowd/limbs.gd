extends RefCounted
## The shapes of one frame's limbs, for a crowd's queries and cheap debris.

const Breakup := preload("../debris/breakup.gd")
const Polygons := preload("../poses/polygons.gd")
## How many points give a limb's box: its centre, the middle of an end, and that of a long side.
const BOX_POINTS := 3

## The bounding box of all colliders. It has no area if there are none.
var bounds: Rect2

var _colliders: Array[PackedVector2Array] = []
## By limb, in its bone's space. A limb with nothing solid has none.
var _boxes: Dictionary[int, PackedVector2Array] = {}


## [param pieces] are the frame's, split by limb.
func _init(frame: PosekilnFrame, pieces: Array[PosekilnPiece]) -> void:
	var all := PackedVector2Array()
	var no_frames: Array[PosekilnFrame] = []
	for body in Breakup.into_limbs(frame, pieces, PosekilnMotion.new(no_frames, 0)).bodies:
		var corners := Transform2D(0, body.center) * body.collider
		var bone := frame.bones[frame.rig.limbs[body.limb].bone]
		_colliders.append(corners)
		all.append_array(corners)
		if bone.determinant():
			_boxes[body.limb] = bone.affine_inverse() * _narrowest_box(corners)
	bounds = Polygons.bounds(all)


func holds(point: Vector2) -> bool:
	return bounds.has_point(point) and _colliders.any(Polygons.contains.bind(point))


## The points of each limb's box, carried by its bone. Zeros for a limb with none.
func boxes_in(frame: PosekilnFrame) -> PackedVector2Array:
	var points := PackedVector2Array()
	for limb in frame.rig.limbs.size():
		if limb in _boxes:
			points.append_array(frame.bones[frame.rig.limbs[limb].bone] * _boxes[limb])
		else:
			points.append_array([Vector2.ZERO, Vector2.ZERO, Vector2.ZERO])
	return points


## The narrowest box round a convex polygon, which always lies along one of its edges. A limb comes
## to rest on a long side of this box.
static func _narrowest_box(corners: PackedVector2Array) -> PackedVector2Array:
	var best := Rect2(Vector2.ZERO, Vector2.INF)
	var best_turn := Transform2D.IDENTITY
	for at in corners.size():
		var turn := Transform2D(corners[at - 1].angle_to_point(corners[at]), Vector2.ZERO)
		var box := Polygons.bounds(corners * turn)
		if box.size.y < best.size.y:
			best = box
			best_turn = turn
	var center := best.get_center()
	var points := [center, Vector2(best.end.x, center.y), Vector2(center.x, best.end.y)]
	return best_turn * PackedVector2Array(points)
