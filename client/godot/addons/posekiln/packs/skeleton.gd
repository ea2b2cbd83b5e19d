@tool
extends RefCounted
## What a format 3 pack has to turn a pose into parts. A pose is a list of numbers called channels,
## in the pack's units: y up, and degrees. docs/packs.md gives their order.

const Message := preload("message.gd")
const Binding := preload("binding.gd")
const BONE_CHANNELS := 6
const COLOR_CHANNELS := 7

var bone_count: int
var slot_count: int
## Where each kind of channel starts. Those from [member keys_start] on are whole numbers.
var colors_start: int
var morphs_start: int
var keys_start: int
var order_start: int
var sequences_start: int
var setup: PackedFloat64Array

var parents: PackedInt32Array
var axis_parents: PackedInt32Array
var bone_order: PackedInt32Array
## The slot and the name of each key by which skins hold attachments.
var key_slots := PackedInt32Array()
var key_names := PackedStringArray()
## The default skin, and then the others.
var skins: Array[PackSkin] = []
var skin_names := PackedStringArray()
## One for each part.
var bindings: Array[Binding] = []
## Each is a list of groups of skins. It holds while a skin of every group is worn.
var conditions: Array[Array] = []
var scale: float
var shows_boxes: bool


class PackSkin:
	var keys: PackedInt32Array
	var parts: PackedInt32Array
	var bones: PackedInt32Array
	var cleared_slots: PackedInt32Array


func _init(skeleton: Message, parts: Array[PosekilnPart], bones: int, slots: int) -> void:
	bone_count = bones
	slot_count = slots
	colors_start = BONE_CHANNELS * bones
	morphs_start = colors_start + COLOR_CHANNELS * slots
	keys_start = morphs_start + skeleton.count(9)
	order_start = keys_start + slots
	sequences_start = order_start + slots
	setup = PackedFloat64Array(Array(skeleton.floats(4)))
	scale = skeleton.real(12)
	shows_boxes = skeleton.integer(13) != 0
	_read_bones(skeleton)
	_read_skins(skeleton, parts.size())
	_read_bindings(skeleton, parts)
	if skeleton.expect(setup.size() == sequences_start + (skeleton.integer(10) & 0xFFFFFFFF)):
		for channel in range(keys_start, setup.size()):
			skeleton.expect(0 <= setup[channel] and setup[channel] < limit_of(channel))


## The exclusive upper limit of a discrete channel, whose values start at 0.
func limit_of(channel: int) -> int:
	if channel < order_start:
		return key_slots.size() + 1
	return slot_count if channel < sequences_start else 1 << 31


func _read_bones(skeleton: Message) -> void:
	parents = skeleton.integers(1, true)
	axis_parents = skeleton.integers(2, true)
	bone_order = skeleton.integers(3)
	skeleton.expect(parents.size() == bone_count and axis_parents.size() == bone_count)
	skeleton.expect(bone_order.size() == bone_count and Message.all_below(bone_order, bone_count))
	if skeleton.is_damaged():
		return
	var listed: Dictionary[int, bool] = {-1: true}
	for bone in bone_order:
		skeleton.expect(bone not in listed and listed.has_all([parents[bone], axis_parents[bone]]))
		listed[bone] = true


func _read_skins(skeleton: Message, part_count: int) -> void:
	for key in skeleton.messages(5):
		key_slots.append(key.integer(1))
		key_names.append(key.text(2))
	skeleton.expect(skeleton.count(6) > 0 and Message.all_below(key_slots, slot_count))
	for message in skeleton.messages(6):
		var skin := PackSkin.new()
		skin.keys = message.indexes(2, key_slots.size())
		skin.parts = message.indexes(3, part_count)
		skin.bones = message.indexes(4, bone_count)
		skin.cleared_slots = message.indexes(5, slot_count)
		message.expect(skin.keys.size() == skin.parts.size())
		skins.append(skin)
		skin_names.append(message.text(1))
	for condition in skeleton.messages(11):
		var groups: Array[PackedInt32Array] = []
		for group in condition.messages(1):
			groups.append(group.indexes(1, skins.size()))
		conditions.append(groups)


func _read_bindings(skeleton: Message, parts: Array[PosekilnPart]) -> void:
	var meshes: Array[Binding.Weights] = []
	for mesh in skeleton.messages(8):
		meshes.append(Binding.Weights.new(mesh, bone_count))
	var morphs: Array[Binding.Morph] = []
	for morph in skeleton.messages(9):
		morphs.append(Binding.Morph.new(morph, morphs_start + morphs.size()))
	if not skeleton.expect(skeleton.count(7) == parts.size()):
		return
	for message in skeleton.messages(7):
		var part := parts[bindings.size()]
		var binding := Binding.new(message, part, meshes, morphs)
		message.expect(0 <= part.bone and part.bone < bone_count)
		message.expect(0 <= part.slot_index and part.slot_index < slot_count)
		message.expect(binding.sequence < setup.size() - sequences_start)
		bindings.append(binding)
