@tool
class_name PosekilnPart
extends RefCounted
## One attachment in one slot: what stays the same from frame to frame. Its y points down.

enum Kind { REGION = 1, MESH, BOX, POINT, CLIP }
enum Blend { NORMAL = 1, ADDITIVE, MULTIPLY, SCREEN }
## What a region or mesh does in debris. A glint stays on its limb but does not collide.
enum Role { SOLID, GLINT, EFFECT }

const Message := preload("../packs/message.gd")

var slot: String
## The skin that brings it. Empty for the default skin.
var skin: String
var name: String
var kind: Kind
var blend: Blend
## The image's name, or each name of a sequence.
var images: PackedStringArray
## An index into [member PosekilnRig.bones].
var bone: int
## The index of the part that it hangs from in a ragdoll, or -1.
var parent: int
## Where its bone starts, in its own space.
var anchor: Vector2
## Lays its image into its own space. For a socket, the socket's own rotation.
var transform: Transform2D
## How many vertices each frame carries for it.
var vertex_count: int
var uvs: PackedVector2Array
var triangles: PackedInt32Array
## The vertices of its flat image, in its own space.
var corners: PackedVector2Array
## Pins round its opaque pixels. A pin is three numbers that fix a point to one of its triangles.
var outline: PackedInt32Array
var role: Role
## The bones that carry a weighted mesh, and the triangles of each one's area, called its share.
## With only one bone there are no triangles.
var share_bones := PackedInt32Array()
var share_triangles: Array[PackedInt32Array] = []
## The vertices that the shares add, as pins.
var share_pins: PackedInt32Array
## An index into [member PosekilnRig.slots].
var slot_index: int
## For a mask: the last slot that it covers, whether it hides its inside, and whether it is convex.
var clip_end_slot: String
var clip_inverse: bool
var clip_convex: bool


func _init(part: Message) -> void:
	slot = part.text(1)
	skin = part.text(22)
	name = part.text(2)
	kind = part.integer(3) as Kind
	blend = clampi(part.integer(7), Blend.NORMAL, Blend.SCREEN) as Blend
	images = part.texts(5)
	if images.is_empty():
		images.append(part.text(4))
	bone = part.integer(8)
	parent = part.integer(17, -1)
	var joint := part.message(16)
	anchor = Vector2(joint.real(1), -joint.real(2))
	vertex_count = part.integer(11)
	uvs = Transform2D.FLIP_Y * Message.as_points(Array(part.floats(12)))
	triangles = part.indexes(13, uvs.size())
	slot_index = part.integer(9)
	clip_end_slot = part.text(14)
	clip_inverse = part.integer(20) != 0
	clip_convex = part.integer(21) != 0
	role = clampi(part.integer(24), Role.SOLID, Role.EFFECT) as Role
	_read_shares(part)
	outline = part.integers(23, true)
	_lay_image(part.message(6))
	part.expect(0 <= vertex_count and vertex_count <= Message.MAX_INFLATED_BYTES)
	part.expect(kind != Kind.MESH or vertex_count in [0, uvs.size()])
	part.expect(triangles.size() % 3 == 0)
	part.expect(holds_pins(outline))


## Turns a pack's numbers, whose y points up, into Godot's.
static func placed(at: Vector2, degrees: float, scale: Vector2, shear: float) -> Transform2D:
	return Transform2D(deg_to_rad(-degrees), scale, deg_to_rad(-shear), Vector2(at.x, -at.y))


func is_drawn() -> bool:
	return kind == Kind.REGION or kind == Kind.MESH


func holds_pins(pins: PackedInt32Array) -> bool:
	for at in range(0, pins.size(), 3):
		if pins[at] < 0 or 3 * pins[at] >= triangles.size():
			return false
	return pins.size() % 3 == 0


## Where pins lie, given the part's vertices or its uvs.
func pinned(pins: PackedInt32Array, points: PackedVector2Array) -> PackedVector2Array:
	var found := PackedVector2Array()
	for at in range(0, pins.size(), 3):
		var first := 3 * pins[at]
		var a := points[triangles[first]]
		var to_b := points[triangles[first + 1]] - a
		var to_c := points[triangles[first + 2]] - a
		found.append(a + (to_b * pins[at + 1] + to_c * pins[at + 2]) / 65536.0)
	return found


func _read_shares(part: Message) -> void:
	share_pins = part.integers(26, true)
	part.expect(holds_pins(share_pins))
	for share in part.messages(25):
		share_bones.append(share.integer(1))
		@warning_ignore("integer_division")
		share_triangles.append(share.indexes(2, uvs.size() + share_pins.size() / 3))
		part.expect(share_triangles[-1].size() % 3 == 0)
	if share_bones.is_empty():
		share_bones.append(bone)


func _lay_image(image: Message) -> void:
	var scale := Vector2(image.real(6), image.real(7)) if is_drawn() else Vector2.ONE
	transform = placed(Vector2.ZERO, image.real(5), scale, image.real(8))
	if is_drawn():
		var size := Vector2(image.real(1), image.real(2))
		var pivot := Vector2(image.real(3), 1 - image.real(4))
		corners = transform * Transform2D(0, size, 0, -pivot * size) * uvs
