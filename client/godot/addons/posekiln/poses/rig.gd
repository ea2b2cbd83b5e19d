@tool
class_name PosekilnRig
extends RefCounted
## A pack's part table, bones and limbs. A call that gives false or -1 has reported the reason.

const Message := preload("../packs/message.gd")
const Outfit := preload("../playback/outfit.gd")
const Skeleton := preload("../packs/skeleton.gd")
const _MAX_PARTS := 200_000

var name: String
## The pack's format.
var format: int
## Frames a second.
var fps: float
## The number in frame 0's name.
var first_frame_number: int
var has_pieces: bool
var has_masks := false
## If not, hit tests use the pieces.
var has_boxes := false
var parts: Array[PosekilnPart] = []
var slots: PackedStringArray
## The skins that a figure wears at first.
var skins: PackedStringArray
## Null in a pack of format 1 or 2, as is [member outfit].
var skeleton: Skeleton
## The attachments, bones and tracks that [member skins] select.
var outfit: Outfit

## The bones' names, parents first.
var bones: PackedStringArray
## By bone: its parent, and the other bone that it is joined to. Each may be -1.
var parent_bones: PackedInt64Array
var holding_bones: PackedInt64Array
## By bone: where it joins the body, in its own space.
var pivots: PackedVector2Array
## By bone: an index into [member limbs].
var bone_limbs: PackedInt32Array
## The groups of bones that debris moves as rigid bodies, parents first.
var limbs: Array[Limb] = []


class Limb:
	var bone: int
	## An index into the limbs, or -1.
	var parent: int
	## From the parent limb's bone to its own, in degrees with y up.
	var min_angle: float
	var max_angle: float


func _init(rig: Message, pack_format: int) -> void:
	name = rig.text(1)
	format = pack_format
	fps = rig.real(6)
	skins = rig.texts(7)
	first_frame_number = rig.integer(9) & 0xFFFFFFFF
	slots = rig.texts(14)
	has_pieces = rig.integer(15) != 0
	if not rig.expect(fps > 0 and rig.count(4) <= _MAX_PARTS):
		return
	for bone in rig.messages(5):
		bones.append(bone.text(1))
		parent_bones.append(bone.integer(2, -1))
		bone_limbs.append(bone.integer(3))
		pivots.append(Vector2(bone.message(4).real(1), -bone.message(4).real(2)))
		holding_bones.append(bone.integer(5, -1))
	for position in rig.count(4):
		_read_part(rig, rig.message(4, position))
	if format >= 3:  # limbs are of no use without the bones' transforms
		_read_limbs(rig)


func read_skeleton(message: Message) -> void:
	skeleton = Skeleton.new(message, parts, bones.size(), slots.size())
	if not message.is_damaged():
		outfit = Outfit.new(skeleton, parts, skins)
		has_boxes = skeleton.shows_boxes


## Whether the pack has bones. If not, it reports that the action, such as "fade", needs them.
func has_bones_to(action: String) -> bool:
	if not skeleton:
		var fault := 'Rig "%s" is in a pack of format %d, which has no bones, so it cannot %s.'
		var advice := " Build it again with posekiln build."
		PosekilnError.report("NOT_BAKED", fault % [name, format, action] + advice)
	return skeleton != null


func find_bone(bone: String) -> int:
	return bones.find(bone) if bone in bones or lacks("BONE_NOT_FOUND", "bone", bone, bones) else -1


## A bone's index, for an action that needs its transform.
func bone_to(bone: String, action: String) -> int:
	return find_bone(bone) if has_bones_to(action) else -1


## A slot's index, for an action that needs a pack with bones.
func slot_to(slot: String, action: String) -> int:
	if has_bones_to(action) and (slot in slots or lacks("INVALID_REQUEST", "slot", slot, slots)):
		return slots.find(slot)
	return -1


## Reports an unknown name, and returns false.
func lacks(reason: String, kind: String, unknown: String, known: PackedStringArray) -> bool:
	var fault := 'Rig "%s" has no %s "%s". It has %s.'
	PosekilnError.report(reason, fault % [name, kind, unknown, PosekilnError.listed(known)])
	return false


func _read_part(rig: Message, message: Message) -> void:
	var part := PosekilnPart.new(message)
	rig.expect(part.parent < rig.count(4) and Message.all_below(part.share_bones, bones.size()))
	if has_pieces and part.kind == PosekilnPart.Kind.MESH:
		rig.expect(part.vertex_count == part.uvs.size())
	has_masks = has_masks or part.kind == PosekilnPart.Kind.CLIP
	has_boxes = has_boxes or part.kind == PosekilnPart.Kind.BOX
	parts.append(part)


func _read_limbs(rig: Message) -> void:
	for message in rig.messages(19):
		var limb := Limb.new()
		limb.bone = message.integer(1)
		limb.parent = message.integer(2, -1)
		limb.min_angle = message.real(3)
		limb.max_angle = message.real(4)
		rig.expect(0 <= limb.bone and limb.bone < bones.size())
		rig.expect(int(limbs.size() > 0) - 1 <= limb.parent and limb.parent < limbs.size())
		limbs.append(limb)
	rig.expect(limbs.is_empty() or Message.all_below(bone_limbs, limbs.size()))
