@tool
extends RefCounted
## Everything that is needed to draw a pose, except its vertices: the pieces, sorted into draw
## calls, called runs. Poses that differ only in their vertices share a layout. The vertices are
## ordered piece by piece.

var pieces: Array[PosekilnPiece]
var runs: Array[Run] = []
## The index of each piece's first vertex, followed by the total number of vertices.
var starts := PackedInt32Array([0])
## A key that is equal for layouts whose vertices correspond, unless a mask cuts them.
var shape := PackedInt32Array()
## How many of the first runs need no material, and so no node of their own.
var plain_runs := 0
## Equal, and not 0, for layouts that differ only in their colours.
var family := 0


## Neighbouring pieces that one draw call shows. Or else a gap for the nodes in front of a slot.
class Run:
	## For a gap, the slot. Otherwise -1.
	var slot := -1
	var page: Texture2D
	## Null for a plain image, which takes the game's own material.
	var material: Material
	## The range of its pieces, and that of their vertices in bytes.
	var first_piece: int
	var end_piece: int
	var first_byte: int
	var end_byte: int
	var uvs := PackedVector2Array()
	var triangles := PackedInt32Array()
	## One for each piece.
	var colors := PackedColorArray()
	## One for each vertex. Filled in on first use.
	var vertex_colors := PackedColorArray()
	## Its colours and uvs in a mesh's format. Filled in on first use.
	var attributes := PackedByteArray()


## Its vertices in another pose that has the same rows.
func vertices_in(frame: PosekilnFrame) -> PackedVector2Array:
	var vertices := PackedVector2Array()
	var row := -1
	var of_row: PackedVector2Array
	for piece in pieces:
		if piece.frame == frame:
			vertices.append_array(piece.vertices)
			continue
		if piece.row != row:
			row = piece.row
			of_row = frame.vertices_of(row)
		vertices.append_array(piece.picked(of_row))
	return vertices


## A run's colour at each vertex. [param tints] is empty, or multiplies each piece's colour.
func colors_of(run: Run, tints: PackedColorArray) -> PackedColorArray:
	if run.vertex_colors and not tints:
		return run.vertex_colors
	var colors := PackedColorArray()
	var own := PackedColorArray()
	for index in range(run.first_piece, run.end_piece):
		own.resize(starts[index + 1] - starts[index])
		own.fill(run.colors[index - run.first_piece] * (tints[index] if tints else Color.WHITE))
		colors.append_array(own)
	if not tints:
		run.vertex_colors = colors
	return colors


## For each vertex, four bytes of colour and then two floats of uv.
func attributes_of(run: Run) -> PackedByteArray:
	if run.attributes.is_empty():
		var colors := colors_of(run, PackedColorArray())
		run.attributes.resize(12 * colors.size())
		for at in colors.size():
			run.attributes.encode_u32(12 * at, colors[at].to_abgr32())
			run.attributes.encode_float(12 * at + 4, run.uvs[at].x)
			run.attributes.encode_float(12 * at + 8, run.uvs[at].y)
	return run.attributes
