@tool
class_name PosekilnBoneAttachment
extends Node2D
## Follows a bone of the [PosekilnFigure] that is its parent. Put the game's own nodes under it: a
## held object, a light, or particles. It hides while its bone is severed.

const PlayOptions := preload("../playback/play_options.gd")

## Empty for the bone of [member slot].
@export var bone := "":
	set(value):
		bone = value
		_tell_figure()
## It is drawn just in front of this slot. Empty for in front of all.
@export var slot := "":
	set(value):
		slot = value
		_tell_figure()

var _figure: PosekilnFigure
var _is_severed := false
## The rig for which it has found its bone, and that bone's index.
var _rig: PosekilnRig
var _index := -1


## Whether [param options] name a "bone", a "slot" or both of a rig. If not, it reports the reason.
static func fits(rig: PosekilnRig, options: Dictionary) -> bool:
	if not PlayOptions.have_types(options, {"bone": TYPE_STRING, "slot": TYPE_STRING}):
		return false
	if "slot" in options and rig.slot_to(str(options["slot"]), "attach a node") < 0:
		return false
	var is_named := "bone" in options or "slot" not in options
	return not is_named or rig.bone_to(str(options.get("bone", "")), "attach a node") >= 0


## Returns a new attachment with a node under it. It frees itself when that node leaves it.
static func holding(node: Node, options: Dictionary) -> PosekilnBoneAttachment:
	var made := PosekilnBoneAttachment.new()
	made.bone = options.get("bone", "")
	made.slot = options.get("slot", "")
	if node.get_parent():
		node.get_parent().remove_child(node)
	made.add_child(node)
	made.child_order_changed.connect(made._free_if_empty)
	return made


func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED or what == NOTIFICATION_ENTER_TREE:
		_tell_figure()
	elif what == NOTIFICATION_UNPARENTED and is_instance_valid(_figure):
		_figure.update_attachments(self)


func _get_configuration_warnings() -> PackedStringArray:
	return [] if get_parent() is PosekilnFigure else ["Its parent must be a PosekilnFigure."]


func _validate_property(property: Dictionary) -> void:
	if property["name"] in ["bone", "slot"] and _rig:
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(_rig.bones if property["name"] == "bone" else _rig.slots)


## The index of its slot, or -1.
func slot_in(rig: PosekilnRig) -> int:
	return rig.slots.find(slot) if slot and rig and rig.skeleton else -1


## Its figure calls this with each pose. [param taken] are the unsevered bones, or empty for all.
func follow(frame: PosekilnFrame, mirror: Transform2D, taken: PackedByteArray) -> void:
	if frame and frame.rig != _rig:
		_rig = frame.rig
		_index = _find_bone()
	if not frame or _index < 0:
		return
	transform = mirror * frame.bones[_index]
	if _is_severed != (not taken.is_empty() and not taken[_index]):
		_is_severed = not _is_severed
		visible = not _is_severed


## Its figure calls this with the node to draw under: itself, or its child in front of the slot.
func draw_under(holder: Variant) -> void:
	var item: CanvasItem = holder
	if not top_level:
		RenderingServer.canvas_item_set_parent(get_canvas_item(), item.get_canvas_item())


func _find_bone() -> int:
	if slot and _rig.slot_to(slot, "attach a node") < 0:
		return -1
	if bone:
		return _rig.bone_to(bone, "attach a node")
	for part in _rig.parts:
		if part.slot == slot:
			return part.bone
	if slot:
		var fault := 'Slot "%s" has no attachment to tell its bone. Name a bone too.' % slot
		PosekilnError.report("INVALID_REQUEST", fault)
	return -1


func _tell_figure() -> void:
	_rig = null
	_figure = get_parent() as PosekilnFigure
	if _figure:
		_figure.update_attachments()


func _free_if_empty() -> void:
	if get_child_count() == 0 and not is_queued_for_deletion():
		queue_free()
