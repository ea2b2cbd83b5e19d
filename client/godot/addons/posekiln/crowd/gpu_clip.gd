extends RefCounted
## One clip in one outfit, as the texels that a crowd's shader reads. docs/crowds.md has the layout.

const Appearance := preload("../playback/appearance.gd")
const Layout := preload("../drawing/layout.gd")
const Limbs := preload("limbs.gd")
const PackFile := preload("../packs/pack_file.gd")
const Shares := preload("../debris/shares.gd")
const TEXTURE_SIZE := 4096
const MAX_TEXELS := TEXTURE_SIZE * TEXTURE_SIZE
const MAX_PAGES := 8
## Flags that are added to a piece's page number.
const _ADDITIVE := 8
const _EFFECT := 16
## In units: how far a vertex's curve may stray from its true path.
const _TOLERANCE := 0.2
const _MAX_SEGMENTS := 16
## While triangles change, as under a mask, a frame gets as many segments as fit in this many
## triangle corners.
const _CUT_CORNERS := 4800.0
const _MIN_CUT_SEGMENTS := 4

var clip: PosekilnClip
var skins: PackedStringArray
## Addresses in it count from its start.
var texels := PackedVector2Array()
## Its address in the crowd's texture.
var address := 0
## For each sample.
var limbs: Array[Limbs] = []
## Round the limbs of all samples.
var bounds: Rect2
## The most triangle corners that a segment has.
var corners := 0
## Empty, or why a crowd cannot draw it.
var fault := ""

var _appearance: Appearance
var _images: Dictionary[String, PackFile.PageImage]
## The poses of the frame that is being added, by the fraction of the way to the next frame.
var _poses: Dictionary[float, PosekilnFrame] = {}
## By shape: the address and the number of the corners.
var _corners: Dictionary[Array, Vector2] = {}


## It stops early once it has a fault, or more than MAX_TEXELS.
func _init(pack: PosekilnPack, of_clip: PosekilnClip, appearance: Appearance) -> void:
	clip = of_clip
	skins = appearance.outfit.skins
	_appearance = appearance
	_images = pack.painter.images
	texels.resize(clip.last_sample + 2)
	texels[0] = Vector2(clip.length, clip.last_sample)
	for index in clip.last_sample + 1:
		if not fault and texels.size() <= MAX_TEXELS:
			_add_sample(index)
			_poses.clear()
	_corners.clear()


func _add_sample(index: int) -> void:
	var layout := _layout_of(_pose(index, 0))
	limbs.append(Limbs.new(_pose(index, 0), layout.pieces))
	bounds = bounds.merge(limbs[-1].bounds)
	var count := _segment_count(index, layout) if index < clip.last_sample else 1
	var list := texels.size()
	texels[1 + index] = Vector2(list, count)
	texels.resize(list + count)
	for step in count:
		var poses: Array[PosekilnFrame] = []
		for share: float in [0.0, 0.5, 1.0]:
			poses.append(_pose(index, (step + share) / count))
		# Use the triangles of the segment's middle, which fit it best. The first segment uses those
		# of its start, so that the frame itself is exact.
		var shape := _shape_of(poses[1 if step else 0])
		var is_new := step and not (shape and shape == _shape_of(_pose(index, 0)))
		var own := _layout_of(poses[1]) if is_new else layout
		var own_corners := _corners_of(own.pieces, shape)
		texels[list + step] = Vector2(texels.size(), 0)
		_add_segment(own, own_corners, poses)


func _pose(index: int, share: float) -> PosekilnFrame:
	share = share if index < clip.last_sample else 0.0
	if share not in _poses:
		_poses[share] = _appearance.frame_of_clip(clip, index, share)
	return _poses[share]


func _layout_of(frame: PosekilnFrame) -> Layout:
	var layout := Layout.new()
	for piece in Shares.pieces_of(frame, PackedByteArray(), true):
		if frame.image_of(piece.row) in _images:
			layout.pieces.append(piece)
	return layout


## A key that is equal for frames with the same triangles and images. Empty if a mask cuts any.
static func _shape_of(frame: PosekilnFrame) -> Array:
	var shows := Array(frame.colors).map(func(color: int) -> bool: return color & 0xFF > 0)
	return [] if frame.cuts else [frame.parts, frame.sequence_indexes, shows]


func _segment_count(index: int, layout: Layout) -> int:
	var start := layout.vertices_in(_pose(index, 0))
	var quarter := layout.vertices_in(_pose(index, 0.25))
	var middle := layout.vertices_in(_pose(index, 0.5))
	var end := layout.vertices_in(_pose(index, 1))
	var error := Vector2.ZERO
	for at in start.size():
		error = error.max(((3 * start[at] + 6 * middle[at] - end[at]) / 8 - quarter[at]).abs())
	var shape := _shape_of(_pose(index, 0))
	var is_same := shape == _shape_of(_pose(index, 0.5)) and shape == _shape_of(_pose(index, 1))
	# A parabola's error falls with the cube of its length.
	var needed := ceili(pow(maxf(error.x, error.y) / _TOLERANCE, 1.0 / 3))
	if not (shape and is_same):
		var count := 0
		for piece in layout.pieces:
			count += piece.triangles.size()
		needed = maxi(needed, maxi(int(_CUT_CORNERS / maxi(count, 1)), _MIN_CUT_SEGMENTS))
	return clampi(needed, 1, _MAX_SEGMENTS)


func _corners_of(pieces: Array[PosekilnPiece], shape: Array) -> Vector2:
	if shape and shape in _corners:
		return _corners[shape]
	var start := texels.size()
	var first := Limbs.BOX_POINTS * _appearance.rig.limbs.size()
	for at in pieces.size():
		var piece := pieces[at]
		var uvs := _images[piece.frame.image_of(piece.row)].to_page * piece.uvs
		for vertex in piece.triangles:
			texels.append(Vector2(first + vertex, at))
			texels.append(uvs[vertex])
		first += uvs.size()
	var count := (texels.size() - start) >> 1
	corners = maxi(corners, count)
	_corners[shape] = Vector2(start, count)
	return _corners[shape]


func _add_segment(layout: Layout, own_corners: Vector2, poses: Array[PosekilnFrame]) -> void:
	var vertices: Array[PackedVector2Array] = []
	for pose in poses:
		vertices.append(limbs[-1].boxes_in(pose) + layout.vertices_in(pose))
	texels.append_array([own_corners, Vector2(vertices[0].size(), layout.pieces.size())])
	for piece in layout.pieces:
		_add_piece(piece, poses[0], poses[2])
	for each in vertices:
		texels.append_array(each)


func _add_piece(piece: PosekilnPiece, start: PosekilnFrame, end: PosekilnFrame) -> void:
	var row := piece.row
	var blend := piece.part.blend
	if blend in [PosekilnPart.Blend.MULTIPLY, PosekilnPart.Blend.SCREEN]:
		var mode := "screen" if blend == PosekilnPart.Blend.SCREEN else "multiply"
		fault = 'Animation "%s" shows slot "%s"' % [clip.animation, piece.part.slot]
		fault += " with the blend mode %s. A crowd draws only normal and additive parts:" % mode
		fault += " change the slot, or use a PosekilnFigure."
	var flags := _images[start.image_of(row)].page
	flags += _ADDITIVE if blend == PosekilnPart.Blend.ADDITIVE else 0
	flags += _EFFECT if piece.part.role == PosekilnPart.Role.EFFECT else 0
	var from := start.colors[row] & 0xFFFFFFFF
	var to := end.colors[row] & 0xFFFFFFFF
	texels.append(Vector2(from >> 8, to >> 8))
	texels.append(Vector2(start.dark_colors[row], end.dark_colors[row]))
	texels.append(Vector2(from & 0xFF, to & 0xFF) / 255)
	texels.append(Vector2(flags, piece.limb))
