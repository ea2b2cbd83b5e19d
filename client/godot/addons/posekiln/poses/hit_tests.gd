@tool
extends RefCounted
## Finds a frame's hitboxes and sockets. [param to_world] takes the skeleton's space to global
## coordinates. [param taken] has a 1 for each bone to include, or is empty for all.

const Polygons := preload("polygons.gd")
const Shares := preload("../debris/shares.gd")
const _EVERYWHERE := Rect2(-1e30, -1e30, 2e30, 2e30)


## Front to back. It may leave out those that lie outside [param near].
static func boxes(
	frame: PosekilnFrame, to_world: Transform2D, taken: PackedByteArray, near := _EVERYWHERE
) -> Array[PosekilnHitbox]:
	var found: Array[PosekilnHitbox] = []
	if frame.rig.has_boxes:
		for row in _rows_of(frame, PosekilnPart.Kind.BOX, taken):
			found.push_front(_box(frame, row, to_world * frame.vertices_of(row)))
		return found
	for piece in Shares.pieces_of(frame, taken):
		var bounds := to_world * Polygons.bounds(piece.vertices)
		var is_near := bounds.grow(bounds.size.length() / 2).intersects(near, true)
		if is_near and piece.part.role == PosekilnPart.Role.SOLID and piece.collider():
			found.push_front(_box(frame, piece.row, to_world * piece.collider()))
	return found


## The first box that a segment touches on its way, or null.
static func first_on_segment(
	frame: PosekilnFrame, to_world: Transform2D, taken: PackedByteArray, from: Vector2, to: Vector2
) -> PosekilnHitbox:
	var first: PosekilnHitbox = null
	var nearest := INF
	for box in boxes(frame, to_world, taken, Rect2(from, to - from).abs()):
		box.touch = Polygons.first_touch(box.polygon, from, to)
		if from.distance_squared_to(box.touch) < nearest:
			nearest = from.distance_squared_to(box.touch)
			first = box
	return first


static func sockets(
	frame: PosekilnFrame, to_world: Transform2D, taken: PackedByteArray
) -> Dictionary[String, Transform2D]:
	var found: Dictionary[String, Transform2D] = {}
	for row in _rows_of(frame, PosekilnPart.Kind.POINT, taken):
		var part := frame.part_of(row)
		var placed := to_world * frame.transform_of(row) * part.transform
		found[part.name] = Transform2D(placed.x.angle(), placed.origin)
	return found


static func _box(frame: PosekilnFrame, row: int, polygon: PackedVector2Array) -> PosekilnHitbox:
	var part := frame.part_of(row)
	var box := PosekilnHitbox.new()
	box.name = part.name
	box.slot = part.slot
	box.bone = frame.rig.bones[part.bone] if part.bone < frame.rig.bones.size() else ""
	box.polygon = polygon
	return box


static func _rows_of(
	frame: PosekilnFrame, kind: PosekilnPart.Kind, taken: PackedByteArray
) -> PackedInt32Array:
	var rows := PackedInt32Array()
	for row in frame.parts.size():
		if frame.part_of(row).kind == kind and Shares.is_carried(frame.part_of(row), taken):
			rows.append(row)
	return rows
