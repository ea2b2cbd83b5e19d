@tool
@abstract class_name PosekilnActor
extends Node2D
## Something on screen that shows a pack's poses: it has bones, hitboxes and sockets, and can
## shatter. It is a [PosekilnFigure], or a [PosekilnSpriteLink] under the game's own sprite.
## Its points are global. A call that fails gives null or false: see [PosekilnError].

## Debris has been made, by [method shatter], [method sever] or [method slice].
signal shattered(debris: PosekilnDebris)

const DebrisMaker := preload("../debris/debris_maker.gd")
const DrawingSource := preload("../drawing/drawing_source.gd")
const HitTests := preload("../poses/hit_tests.gd")
const Shares := preload("../debris/shares.gd")

@export var pack: PosekilnPack:
	set = _set_pack
## The skins that are worn over the default one, in order. At first, those that the pack names.
@export var skins: PackedStringArray:
	set(value):
		_player.skins = value
		_on_pose_changed()
	get:
		return _player.skins
## How its debris behaves. Null for the defaults.
@export var debris_options: PosekilnDebrisOptions
## Where its debris goes, if not beside it: for a character that is freed as it dies.
@export var debris_parent: Node

var _player := PosekilnPlayer.new()
var _source := DrawingSource.new()
## The severed bones. They are kept by name, since another pack may number them differently.
var _severed := PackedStringArray()

## From the skeleton's space, with y down, to global coordinates.
@abstract func skeleton_transform() -> Transform2D

## The node that the debris replaces.
@abstract func _shown_node() -> Node2D

## Brings the player up to date with the scene. False if it cannot be.
@abstract func _sync() -> bool

## How fast the clip runs: 1 as baked, negative backwards.
@abstract func _pace() -> float

@abstract func _on_shattered() -> void

@abstract func _on_pose_changed() -> void


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "skins" and pack and pack.rig and skins == pack.rig.skins:
		property["usage"] &= ~PROPERTY_USAGE_STORAGE  # so that a rebuilt pack can name others


## The current pose. Null if there is none.
func current_frame() -> PosekilnFrame:
	return _player.current_frame() if _sync() else null


## A bone in the current pose.
func bone(bone_name: String) -> PosekilnBone:
	var found := _player.bone(bone_name) if _has_pack() and _sync() else null
	return PosekilnBone.new(skeleton_transform() * found.transform) if found else null


## Hides it, and puts a rigid body in the place of each limb. [param options] is a velocity to add,
## or a Dictionary that overrides [member debris_options]. Safe in a physics callback.
func shatter(options: Variant = {}) -> PosekilnDebris:
	var maker := _maker(options)
	return _swap_for(maker.shatter(_source.taken)) if maker else null


## Makes debris of a bone and everything attached below it. A figure plays on without them; a sprite
## cannot change.
func sever(bone_name: String, options: Variant = {}) -> PosekilnDebris:
	var maker := _maker(options)
	var limb := Shares.bones_from(pack.rig, bone_name) if maker else PackedByteArray()
	if limb.is_empty():
		return null
	var debris := maker.sever(Shares.common(limb, _source.taken), pack.rig.bones.find(bone_name))
	_severed.append(bone_name)
	_find_remaining_bones()
	shattered.emit(debris)
	return debris


## Hides it, and puts a rigid body on each side of the infinite line through two points. If the line
## misses, it changes nothing and gives null.
func slice(from: Vector2, to: Vector2, options: Variant = {}) -> PosekilnDebris:
	var maker := _maker(options)
	return _swap_for(maker.slice(_source.taken, from, to)) if maker else null


## Shows it again, with every limb. Its debris stays.
func mend() -> void:
	_severed.clear()
	_find_remaining_bones()
	_shown_node().show()


## The current hitboxes, front to back. In a rig that has none, each solid piece is one.
func hitboxes() -> Array[PosekilnHitbox]:
	var shown := current_frame()
	if not shown:
		return []
	return HitTests.boxes(shown, skeleton_transform(), _source.taken)


## The frontmost hitbox that holds a point, or null.
func hit_by_point(point: Vector2) -> PosekilnHitbox:
	return hit_by_segment(point, point)


## The first hitbox that a segment touches on its way, or null.
func hit_by_segment(from: Vector2, to: Vector2) -> PosekilnHitbox:
	var shown := current_frame()
	if not shown:
		return null
	return HitTests.first_on_segment(shown, skeleton_transform(), _source.taken, from, to)


## The current point attachments, by name, as unscaled transforms whose x axis is their direction.
func sockets() -> Dictionary[String, Transform2D]:
	var shown := current_frame()
	if not shown:
		return {}
	return HitTests.sockets(shown, skeleton_transform(), _source.taken)


func _set_pack(value: PosekilnPack) -> void:
	if pack:
		pack.changed.disconnect(_on_pack_changed)
	pack = value
	if pack:
		pack.changed.connect(_on_pack_changed)
	_on_pack_changed()


func _on_pack_changed() -> void:
	_player.pack = pack
	_find_remaining_bones()
	notify_property_list_changed()


func _find_remaining_bones() -> void:
	var remaining := PackedByteArray()
	for bone_name in _severed:
		if pack and pack.rig and bone_name in pack.rig.bones:
			remaining = Shares.without(remaining, Shares.bones_from(pack.rig, bone_name))
	_source.taken = remaining
	_on_pose_changed()


func _has_pack() -> bool:
	if not (pack and pack.rig):
		PosekilnError.report("INVALID_REQUEST", '"%s" has no pack. Set its pack first.' % name)
	return pack and pack.rig


func _can_show_pieces() -> bool:
	if not _has_pack():
		return false
	if not (pack.rig.has_pieces and pack.painter.has_images()):
		var fault := "%s has no pieces to show. Make it with posekiln build, from an atlas."
		PosekilnError.report("NOT_BAKED", fault % pack.resource_name)
		return false
	return true


func _maker(own_options: Variant) -> DebrisMaker:
	var defaults := debris_options if debris_options else PosekilnDebrisOptions.new()
	var options := defaults.merged(own_options)
	if not (options and _can_show_pieces() and _sync() and _player.base.clip):
		return null
	return DebrisMaker.new(self, _shown_node(), _player, options, _pace(), _source.may_round)


func _swap_for(debris: PosekilnDebris) -> PosekilnDebris:
	if debris:
		debris.figure = self as PosekilnFigure
		_shown_node().hide()
		_on_shattered()
		shattered.emit(debris)
	return debris
