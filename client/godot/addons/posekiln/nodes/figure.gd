@tool
class_name PosekilnFigure
extends PosekilnAnimatedActor
## Plays a pack's clips, at one pixel per unit, with the skeleton's origin at its own position. It
## can aim a bone, change its skins, attachments and colours, and carry the game's own nodes.

const PlayOptions := preload("../playback/play_options.gd")
const Polygons := preload("../poses/polygons.gd")
const Renderer := preload("../drawing/renderer.gd")

## Mirrors it about its origin.
@export var flip_h := false:
	set(value):
		flip_h = value
		_on_flipped()
@export var flip_v := false:
	set(value):
		flip_v = value
		_on_flipped()
## The bone whose movement is removed from the pose, for [method take_root_motion]. Empty for none.
@export var root_motion := "":
	set(value):
		_player.root_motion = value
		_on_pose_changed()
	get:
		return _player.root_motion
## Multiplies that movement. (1, 0) keeps a hip's vertical bounce in the pose.
@export var root_motion_axes := Vector2.ONE:
	set(value):
		_player.root_motion_axes = value
		_on_pose_changed()
	get:
		return _player.root_motion_axes

var _renderer := Renderer.new(self)
var _mirror := Transform2D.IDENTITY
## By bone: the global point at which it is aimed.
var _aims: Dictionary[String, Vector2] = {}
var _move_watch: MoveWatch
var _attachments: Array[PosekilnBoneAttachment] = []


## Reports when the figure moves. A _notification on the figure itself would slow each tick.
class MoveWatch:
	extends Node2D

	signal moved

	func _notification(what: int) -> void:
		if what == NOTIFICATION_TRANSFORM_CHANGED:
			get_global_transform()  # Godot tells of the next move only once this has been read
			moved.emit()


func _draw() -> void:
	if _aims:
		_sync()
	var drawing := _source.drawing_of(_player)
	if not drawing:
		_renderer.clear()
		return
	var placement := _mirror.translated_local(_source.offset)
	_renderer.draw(drawing.layout, drawing.vertices, drawing.bounds, placement)
	if _source.used_cache and not _attachments:
		_fast.start(_player, _source.used_cache, _renderer, frame_changed)
	for attachment in _attachments:
		attachment.draw_under(_renderer.gaps.get(attachment.slot_in(pack.rig), self))


## Dresses it from its pack's wardrobe, with no server. Its clips play on, and the new
## [member pack] has the warnings.
func wear(character: Dictionary) -> bool:
	var is_worn := _has_pack() and _player.wear(character)
	if is_worn:
		pack = _player.pack
	return is_worn


## Shows one of a slot's attachments, whatever the clips say. Null hides the slot.
func set_attachment(slot: String, attachment: Variant) -> bool:
	return _redrawn(_has_pack() and _player.set_attachment(slot, attachment))


## Removes a slot's attachment override, so that the clips control it again.
func reset_attachment(slot: String) -> bool:
	return _redrawn(_has_pack() and _player.reset_attachment(slot))


## Gives a slot a colour, whatever the clips say.
func set_color(slot: String, color: Color) -> bool:
	return _redrawn(_has_pack() and _player.set_color(slot, color))


## Removes a slot's colour override, so that the clips control it again.
func reset_color(slot: String) -> bool:
	return _redrawn(_has_pack() and _player.reset_color(slot))


## Turns a bone, after the layers, so that its x axis points at a global Vector2. It goes on doing
## so while the figure moves. Null ends that.
func aim(bone_name: String, point: Variant) -> bool:
	if not (_has_pack() and _player.aim(bone_name, point)):
		return false
	if point == null:
		_aims.erase(bone_name)
	else:
		_aims[bone_name] = point
	if _aims and not _move_watch:
		_move_watch = MoveWatch.new()
		_move_watch.set_notify_transform(true)
		_move_watch.moved.connect(_on_moved)
		add_child(_move_watch, false, INTERNAL_MODE_BACK)
	return _redrawn(true)


## How far the [member root_motion] bone has travelled since the last call, in global coordinates.
## Add it to a global_position.
func take_root_motion() -> Vector2:
	return skeleton_transform().basis_xform(_player.take_root_motion())


## Puts a node under a new [PosekilnBoneAttachment], whose "bone" and "slot" [param options] give.
func attach(node: Node, options: Dictionary) -> PosekilnBoneAttachment:
	if not (_has_pack() and PosekilnBoneAttachment.fits(pack.rig, options)):
		return null
	var attachment := PosekilnBoneAttachment.holding(node, options)
	add_child(attachment)
	return attachment


## Leaves an attached node where it is in the world, as the figure's sibling.
func detach(node: Node) -> void:
	if get_parent() and node.get_parent() in _attachments:
		node.reparent(get_parent())


## The rectangle round the current pose, in the figure's own space.
func get_rect() -> Rect2:
	var shown := current_frame()
	var points := PackedVector2Array()
	if shown:
		for piece in Shares.pieces_of(shown, _source.taken):
			points.append_array(piece.vertices)
	return Polygons.bounds(_mirror * points)


## As [method PosekilnPack.prepare], for the skins, attachments and colours that this figure has.
func prepare(clip_name: String) -> void:
	var clip := pack.clip(clip_name) if _has_pack() else null
	if clip and clip.decode():
		pack.caches.prepare(clip, _player.appearance)


func skeleton_transform() -> Transform2D:
	return global_transform * _mirror


## Fades from a pose's channels to a clip. [method PosekilnDebris.get_up] calls it.
func play_from_pose(channels: PackedFloat64Array, clip_name: String, options: Dictionary) -> bool:
	var on_base := options.merged({"layer": 0}, true)
	if not (PlayOptions.new(on_base, pack.rig).is_valid and pack.frame(clip_name, 0)):
		return false
	_player.hold(channels)
	return play(clip_name, on_base)


## Looks again at the [PosekilnBoneAttachment] children. They call it when they change.
func update_attachments(leaving: Node = null) -> void:
	_attachments.clear()
	var gaps := PackedInt32Array()
	for child in get_children():
		var attachment := child as PosekilnBoneAttachment
		if attachment and attachment != leaving:
			_attachments.append(attachment)
			var slot := attachment.slot_in(pack.rig if pack else null)
			if slot >= 0 and slot not in gaps:
				gaps.append(slot)
	gaps.sort()
	if gaps != _source.gaps:
		_source.gaps = gaps
	_on_pose_changed()


func _shown_node() -> Node2D:
	return self


func _sync() -> bool:
	var to_world := skeleton_transform()
	for bone_name in _aims:
		if to_world.determinant():
			_player.aim(bone_name, to_world.affine_inverse() * _aims[bone_name])
	return true


func _on_pack_changed() -> void:
	for bone_name: String in _aims.keys():
		if not (pack and pack.rig and pack.rig.skeleton and bone_name in pack.rig.bones):
			_aims.erase(bone_name)
	super()
	update_attachments()


func _on_pose_changed() -> void:
	_fast.stop()
	queue_redraw()
	if _attachments:
		var shown := current_frame()
		for attachment in _attachments:
			attachment.follow(shown, _mirror, _source.taken)


func _on_moved() -> void:
	if _aims:
		_on_pose_changed()


func _on_flipped() -> void:
	_mirror = Transform2D(
		Vector2(-1 if flip_h else 1, 0), Vector2(0, -1 if flip_v else 1), Vector2()
	)
	_on_pose_changed()


func _redrawn(is_done: bool) -> bool:
	_on_pose_changed()
	return is_done
