@tool
extends RefCounted
## The skins, attachments and colours that a game has asked for. They are kept by name, so that they
## outlast a change of pack. A call that gives false has reported the reason.

const Appearance := preload("appearance.gd")
const Outfit := preload("outfit.gd")

var has_own_skins := false

var _rig: PosekilnRig
var _outfit: Outfit
var _skins := PackedStringArray()
## By slot. An empty name hides the slot.
var _attachments: Dictionary[String, String] = {}
var _colors: Dictionary[String, Color] = {}


## Changes the rig. If it lacks a chosen skin, its own starting skins are worn instead.
func use_rig(rig: PosekilnRig) -> void:
	_rig = rig
	_outfit = rig.outfit if rig else null
	if _outfit and has_own_skins and Array(_skins).all(rig.skeleton.skin_names.has):
		_outfit = Outfit.new(rig.skeleton, rig.parts, _skins)


func skins() -> PackedStringArray:
	return (_outfit.skins if _outfit else _rig.skins if _rig else _skins).duplicate()


func set_skins(names: PackedStringArray) -> bool:
	if _rig and not _rig.has_bones_to("change skins"):
		return false
	for name in names:
		if _rig and name not in _rig.skeleton.skin_names:
			return _rig.lacks("SKIN_NOT_FOUND", "skin", name, _rig.skeleton.skin_names.slice(1))
	has_own_skins = true
	_skins = names.duplicate()
	use_rig(_rig)
	return true


## Null removes the override.
func set_attachment(slot: String, name: Variant) -> bool:
	var index := _rig.slot_to(slot, "change attachments")
	if index < 0:
		return false
	if name == null:
		_attachments.erase(slot)
		return true
	var known := Appearance.new(_rig, _outfit).attachments_of(index)
	if name and name not in known:
		var fault := 'Slot "%s" has no attachment "%s". It has %s.'
		var names := PosekilnError.listed(known.keys())
		PosekilnError.report("INVALID_REQUEST", fault % [slot, name, names])
		return false
	_attachments[slot] = name
	return true


## Null removes the override.
func set_color(slot: String, color: Variant) -> bool:
	if _rig.slot_to(slot, "change colours") < 0:
		return false
	if color == null:
		_colors.erase(slot)
	else:
		_colors[slot] = color
	return true


## Null without a rig. It leaves out what the rig does not have.
func appearance() -> Appearance:
	if not _rig:
		return null
	var made := Appearance.new(_rig, _outfit)
	for slot in _attachments:
		if _outfit and slot in _rig.slots:
			made.add_attachment(_rig.slots.find(slot), _attachments[slot])
	for slot in _colors:
		if _outfit and slot in _rig.slots:
			made.add_color(_rig.slots.find(slot), _colors[slot])
	return made
