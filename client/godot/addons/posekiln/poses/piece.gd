@tool
class_name PosekilnPiece
extends RefCounted
## A region or mesh as a frame really shows it: bent, and cut by any clipping mask. It may also be
## one limb's share of a mesh, or one side of a slice. Its points are in the skeleton's space.

const Polygons := preload("polygons.gd")

var frame: PosekilnFrame
var row: int
var part: PosekilnPart
var color: Color
## An index into [member PosekilnRig.limbs], if the pieces were split by limb.
var limb := -1
var vertices: PackedVector2Array
## In its untrimmed image: 0 to 1 from the top left.
var uvs: PackedVector2Array
var triangles: PackedInt32Array

var _is_cut := false
## If it is cut: the part's vertices that it uses, and the pins of those that follow them.
var _own: PackedInt32Array
var _pins: PackedInt32Array
## Pins round its opaque pixels, and the part's vertices that place them.
var _outline: PackedInt32Array
var _part_vertices: PackedVector2Array
## Null until it is first asked for.
var _collider: Variant


func _init(of_frame: PosekilnFrame, at_row: int) -> void:
	frame = of_frame
	row = at_row
	part = frame.part_of(row)
	color = frame.color_of(row)


## A frame's pieces, back to front.
static func all_of(shown: PosekilnFrame) -> Array[PosekilnPiece]:
	var pieces: Array[PosekilnPiece] = []
	for each in shown.parts.size():
		var cut: PosekilnFrame.Cut = shown.cuts.get(each)
		if is_visible(shown, each):
			pieces.append(of_row(shown, each, shown.vertices_of(each), cut))
	return pieces


## Whether a row has a piece.
static func is_visible(shown: PosekilnFrame, at_row: int) -> bool:
	if not (shown.rig.has_pieces and shown.colors[at_row] & 0xFF):
		return false
	var each := shown.part_of(at_row)
	var left := shown.cuts[at_row].triangles if at_row in shown.cuts else each.triangles
	return each.is_drawn() and not left.is_empty()


## [param placed] are the row's vertices. [param cut] is null for all of the part.
static func of_row(
	shown: PosekilnFrame, at_row: int, placed: PackedVector2Array, cut: PosekilnFrame.Cut
) -> PosekilnPiece:
	var piece := PosekilnPiece.new(shown, at_row)
	piece.triangles = piece.part.triangles
	piece._outline = cut.outline if cut else piece.part.outline
	if cut:
		piece._keep_only(cut)
	piece._part_vertices = placed
	piece.vertices = piece.picked(placed)
	piece.uvs = piece.picked(piece.part.uvs)
	return piece


## Its own points, given the part's vertices in any pose, or the part's uvs.
func picked(points: PackedVector2Array) -> PackedVector2Array:
	if not _is_cut:
		return points
	var found := PackedVector2Array()
	for vertex in _own:
		found.append(points[vertex])
	return found + part.pinned(_pins, points)


## A copy whose vertices lie elsewhere.
func moved_to(points: PackedVector2Array) -> PosekilnPiece:
	var copy := PosekilnPiece.new(frame, row)
	copy.color = color
	copy.limb = limb
	copy.vertices = points
	copy.uvs = uvs
	copy.triangles = triangles
	copy._is_cut = _is_cut
	copy._own = _own
	copy._pins = _pins
	var is_still := points == vertices
	if is_still or not _is_cut:
		copy._collider = _collider if is_still else null
		copy._outline = _outline
		copy._part_vertices = _part_vertices if is_still else points
	return copy


## The part of it for which cross(to - from, point - from) is at least 0.
func clipped(from: Vector2, to: Vector2) -> PosekilnPiece:
	var side := PosekilnPiece.new(frame, row)
	side.color = color
	for first in range(0, triangles.size(), 3):
		var a := triangles[first]
		var b := triangles[first + 1]
		var c := triangles[first + 2]
		var left := Polygons.clipped(
			[vertices[a], vertices[b], vertices[c]], [uvs[a], uvs[b], uvs[c]], from, to
		)
		var start := side.vertices.size()
		for corner in range(2, left[0].size()):
			side.triangles.append_array([start, start + corner - 1, start + corner])
		if left[0].size() >= 3:
			side.vertices.append_array(left[0])
			side.uvs.append_array(left[1])
	side._collider = Polygons.collider(Polygons.clipped(collider(), collider(), from, to)[0])
	return side


## A convex polygon of at most 8 corners round its opaque pixels. Empty if it has no area.
func collider() -> PackedVector2Array:
	if _collider == null:
		_collider = Polygons.collider(
			part.pinned(_outline, _part_vertices) if _outline else vertices
		)
	return _collider


## Keeps the vertices that the cut's triangles use, in their order.
func _keep_only(cut: PosekilnFrame.Cut) -> void:
	_is_cut = true
	var own_count := part.uvs.size()
	var numbers := PackedInt32Array()
	numbers.resize(own_count + cut.pins.size())
	var sorted := cut.triangles.duplicate()
	sorted.sort()
	var last := -1
	var used := 0
	for vertex in sorted:
		if vertex == last:
			continue
		last = vertex
		numbers[vertex] = used
		used += 1
		if vertex < own_count:
			_own.append(vertex)
		else:
			_pins.append_array(
				cut.pins.slice(3 * (vertex - own_count), 3 * (vertex - own_count + 1))
			)
	triangles = cut.triangles.duplicate()
	for at in triangles.size():
		triangles[at] = numbers[triangles[at]]
