@tool
extends RefCounted
## What debris draws. One node draws all pieces, so that each keeps its place in the draw order
## while it follows its body. It works in the skeleton's space.

const Breakup := preload("breakup.gd")
const Layout := preload("../drawing/layout.gd")
const Painter := preload("../drawing/painter.gd")
const PosedFrame := preload("../poses/posed_frame.gd")
const Renderer := preload("../drawing/renderer.gd")
const Swap := preload("swap.gd")

## How much of the effects still shows, from 0 to 1.
var effect_alpha := 1.0
## The indexes of the pieces that are effects.
var effects: PackedInt32Array
## The pose whose bones a ragdoll's bodies drive. Null for other debris.
var frame: PosedFrame

var _painter: Painter
var _layout: Layout
## Where the vertices were at the swap, as bytes, and a rectangle round them.
var _rest: PackedByteArray
var _bounds: Rect2
## For each piece, and in a ragdoll for each bone: the index of its body, or -1.
var _owners: PackedInt32Array
var _bone_owners: PackedInt32Array
## For each run of consecutive pieces on one body: their vertices at the swap, and that body.
var _stretches: Array[PackedVector2Array] = []
var _stretch_owners := PackedInt32Array()


func _init(painter: Painter, swap: Swap) -> void:
	_painter = painter
	_layout = swap.layout
	_rest = swap.vertices
	_bounds = swap.bounds
	_owners = swap.breakup.owners
	effects = swap.breakup.effects


## Draws whole meshes, skinned by bones that follow the bodies. [param layout] fits [param posed].
func skin(posed: PosedFrame, layout: Layout, bone_owners: PackedInt32Array) -> void:
	frame = posed
	_layout = layout
	_rest = layout.vertices_in(frame).to_byte_array()
	_bone_owners = bone_owners
	_owners = PackedInt32Array()
	effects = PackedInt32Array()
	for piece in layout.pieces:
		var is_effect := piece.part.role == PosekilnPart.Role.EFFECT
		if is_effect:
			effects.append(_owners.size())
		_owners.append(-1 if is_effect else bone_owners[piece.part.share_bones[0]])


## [param moves] is empty at the swap. Then it has how far each body has moved since, and last the
## identity, for index -1. [param tints] is empty, or has a colour for each entry of it.
func draw(
	renderer: Renderer, placement: Transform2D, moves: Array[Transform2D], tints: PackedColorArray
) -> void:
	var vertices := _rest
	var bounds := _bounds
	if moves:
		vertices = (_skinned(moves) if frame else _moved(moves)).to_byte_array()
		for move in moves:
			bounds = bounds.merge(move * _bounds)
	var own_tints := PackedColorArray()
	if tints or (effects and effect_alpha < 1):
		for owner in _owners:
			own_tints.append(tints[owner] if tints else Color.WHITE)
		for index in effects:
			own_tints[index].a *= effect_alpha
	renderer.draw(_layout, vertices, bounds, placement, own_tints)


## Where a ragdoll's bones are. [param moves] are as [method draw] takes them.
func bones_after(moves: Array[Transform2D]) -> Array[Transform2D]:
	var bones := frame.bones.duplicate() as Array[Transform2D]
	for bone in _bone_owners.size():
		bones[bone] = moves[_bone_owners[bone]] * bones[bone]
	return bones


## [param color] is as [method PosekilnFrame.recolored] takes it.
func recolor(slot: String, color: Variant) -> void:
	var pieces := _layout.pieces.duplicate() as Array[PosekilnPiece]
	for index in pieces.size():
		if pieces[index].part.slot == slot:
			var piece := pieces[index].moved_to(pieces[index].vertices)
			piece.color = piece.frame.recolored(piece.row, color)
			pieces[index] = piece
	_layout = _painter.layout_of(pieces)


## Splits one body's pieces along a line. The two sides get the body indexes from [param first] on.
## Null, and nothing changes, if the line misses.
func split(owner: int, line: PackedVector2Array, first: int) -> Breakup:
	var own: Array[PosekilnPiece] = []
	var whole: Array[PosekilnPiece] = []
	for index in _owners.size():
		whole.append(_layout.pieces[index].moved_to(_rest_of(index, index + 1)))
		if _owners[index] == owner:
			own.append(whole[index])
	var sides := Breakup.into_sides(own, line[0], line[1])
	if not sides:
		return null
	var pieces: Array[PosekilnPiece] = []
	var owners := PackedInt32Array()
	var fading := PackedInt32Array()
	var next := 0
	for index in whole.size():
		if _owners[index] != owner:
			pieces.append(whole[index])
			owners.append(_owners[index])
		while next < sides.pieces.size() and own[sides.sources[next]] == whole[index]:
			pieces.append(sides.pieces[next])
			owners.append(first + sides.owners[next])
			next += 1
		if index in effects:
			fading.append_array(range(_count_before(pieces, whole[index]), pieces.size()))
	_layout = _painter.layout_of(pieces)
	_rest = _layout.vertices_in(pieces[0].frame).to_byte_array()
	_owners = owners
	effects = fading
	_stretches.clear()
	_stretch_owners.clear()
	return sides


## The number of pieces, not counting those at the end that have the same row as [param last].
static func _count_before(pieces: Array[PosekilnPiece], last: PosekilnPiece) -> int:
	var count := pieces.size()
	while count > 0 and pieces[count - 1].row == last.row:
		count -= 1
	return count


func _rest_of(first_piece: int, end_piece: int) -> PackedVector2Array:
	var starts := _layout.starts
	return _rest.slice(8 * starts[first_piece], 8 * starts[end_piece]).to_vector2_array()


func _moved(moves: Array[Transform2D]) -> PackedVector2Array:
	if _stretches.is_empty():
		var first := 0
		for index in _owners.size():
			if index + 1 == _owners.size() or _owners[index + 1] != _owners[index]:
				_stretches.append(_rest_of(first, index + 1))
				_stretch_owners.append(_owners[index])
				first = index + 1
	var vertices := PackedVector2Array()
	for index in _stretches.size():
		vertices.append_array(moves[_stretch_owners[index]] * _stretches[index])
	return vertices


func _skinned(moves: Array[Transform2D]) -> PackedVector2Array:
	var bones := bones_after(moves)
	var vertices := PackedVector2Array()
	for index in _owners.size():
		var piece := _layout.pieces[index]
		var posed := frame.bones if _owners[index] < 0 else bones
		vertices.append_array(piece.picked(frame.vertices_on(piece.row, posed)))
	return vertices
