@tool
@abstract class_name PosekilnFrame
extends RefCounted
## Where every part is in one pose: a row for each, back to front, in the skeleton's space with y
## down. Figures share frames, so change nothing in one.

const Message := preload("../packs/message.gd")

var rig: PosekilnRig
var animation: String
## The clip's frame that it is, or that it follows.
var index: int
## The events since the frame before. Empty for a pose between frames.
var events: Array[PosekilnEvent] = []
## Each row's index in [member PosekilnRig.parts].
var parts: PackedInt32Array
## By row: what a clipping mask leaves of it.
var cuts: Dictionary[int, Cut] = {}
## Each bone's transform. Empty in a pack of format 1 or 2.
var bones: Array[Transform2D] = []
## The slots from back to front, the empty ones too. Empty in a pack of format 1 or 2.
var draw_order: PackedInt32Array

## By row, as 0xRRGGBBAA.
var colors: PackedInt32Array
## By row, as 0xRRGGBB. It may be empty.
var dark_colors: PackedInt32Array
## By row. It may be empty.
var sequence_indexes: PackedInt32Array


## The triangles that are left of a part. Its pins (see [PosekilnPart]) add vertices, which are
## numbered after the part's own.
class Cut:
	var pins: PackedInt32Array
	var triangles: PackedInt32Array
	var outline: PackedInt32Array


## From the part's own space into the skeleton's.
@abstract func transform_of(row: int) -> Transform2D

@abstract func vertices_of(row: int) -> PackedVector2Array


func part_of(row: int) -> PosekilnPart:
	return rig.parts[parts[row]]


func color_of(row: int) -> Color:
	return Color.hex(colors[row] & 0xFFFFFFFF)


## A row's colour if its slot had another Color. For null, the one that the clips give it.
func recolored(row: int, slot_color: Variant) -> Color:
	return color_of(row) if slot_color == null else slot_color


## The dark half of a two-colour tint. Black changes nothing.
func dark_color_of(row: int) -> Color:
	return Color.hex((dark_colors[row] & 0xFFFFFF) << 8 | 0xFF) if dark_colors else Color.BLACK


func image_of(row: int) -> String:
	return part_of(row).images[sequence_indexes[row] if sequence_indexes else 0]


## Where a bone joins the body.
func joint_of(bone: int) -> Vector2:
	return bones[bone] * rig.pivots[bone]


## Equal for frames whose pieces differ only in their vertices. Empty if a mask cuts any.
func layout_key() -> Array:
	return [] if cuts else [parts, colors, dark_colors, sequence_indexes, draw_order]


func read_cut(message: Message) -> void:
	var row := message.integer(1)
	if not message.expect(0 <= row and row < parts.size()):
		return
	var part := part_of(row)
	var cut := Cut.new()
	cut.pins = message.integers(2, true)
	cut.triangles = message.integers(3)
	cut.outline = message.integers(4, true)
	cuts[row] = cut
	@warning_ignore("integer_division")
	var vertex_count := part.uvs.size() + cut.pins.size() / 3
	message.expect(part.holds_pins(cut.pins) and part.holds_pins(cut.outline))
	message.expect(cut.triangles.size() % 3 == 0 and Message.all_below(cut.triangles, vertex_count))
