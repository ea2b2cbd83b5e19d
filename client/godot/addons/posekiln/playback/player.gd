@tool
class_name PosekilnPlayer
extends PosekilnTimeline
## Plays a pack with no node and no drawing, as a headless server might. Every [PosekilnFigure] has
## one. Its points are in the skeleton's space, with y down, and its angles are radians.

const Appearance := preload("appearance.gd")
const HitTests := preload("../poses/hit_tests.gd")
const Mixer := preload("mixer.gd")
const Outfit := preload("outfit.gd")
const Overrides := preload("overrides.gd")
const RootMotion := preload("root_motion.gd")
## Velocities between frames are measured over this fraction of a frame.
const _LOOK_AHEAD := 1.0 / 16

## Setting another pack of the same rig keeps the clocks and overrides.
var pack: PosekilnPack:
	set(value):
		pack = value
		_use_pack(value)
		_overrides.use_rig(_rig)
		_dress()
## The skins that are worn over the default one, in order. At first, those that the pack names.
var skins: PackedStringArray:
	set(value):
		if _overrides.set_skins(value):
			_dress()
	get:
		return _overrides.skins()
## The bone whose movement is removed from the pose, for [method take_root_motion]. Empty for none.
var root_motion := "":
	set(value):
		if not (value and _rig) or _rig.bone_to(value, "take root motion") >= 0:
			root_motion = value
			_dress()
## Multiplies that movement. (1, 0) keeps a hip's vertical bounce in the pose.
var root_motion_axes := Vector2.ONE
## Null without a pack.
var appearance: Appearance
## By bone: the point at which it is aimed.
var aims: Dictionary[int, Vector2] = {}

var _overrides := Overrides.new()
var _root: RootMotion
var _travelled := Vector2.ZERO
## The last frame that was made, and all that it depends on.
var _frame: PosekilnFrame
var _frame_key := []


func _init(of_pack: PosekilnPack = null) -> void:
	super()
	pack = of_pack


## Dresses it from the pack's wardrobe. The new [member pack] has the warnings.
func wear(character: Dictionary) -> bool:
	var dressed := pack.dressed(character)
	if dressed:
		_overrides.has_own_skins = false
		pack = dressed
	return dressed != null


## Shows an attachment, whatever the clips say. Null hides the slot.
func set_attachment(slot: String, name: Variant) -> bool:
	return _overrides.set_attachment(slot, "" if name == null else str(name)) and _dress()


## Removes a slot's attachment override, so that the clips control it again.
func reset_attachment(slot: String) -> bool:
	return _overrides.set_attachment(slot, null) and _dress()


## Gives a slot a colour, whatever the clips say.
func set_color(slot: String, color: Color) -> bool:
	return _overrides.set_color(slot, color) and _dress()


## Removes a slot's colour override, so that the clips control it again.
func reset_color(slot: String) -> bool:
	return _overrides.set_color(slot, null) and _dress()


## A bone in the current pose, or null.
func bone(name: String) -> PosekilnBone:
	var index := _rig.bone_to(name, "give a bone")
	var shown := current_frame() if index >= 0 else null
	return PosekilnBone.new(shown.bones[index]) if shown else null


## Turns a bone, after the layers, so that its x axis points at a Vector2. Null ends that.
func aim(bone_name: String, point: Variant) -> bool:
	var index := _rig.bone_to(bone_name, "aim")
	var is_point := (
		point == null or PlayOptions.have_types({"point": point}, {"point": TYPE_VECTOR2})
	)
	if index < 0 or not is_point:
		return false
	if point == null:
		aims.erase(index)
	else:
		aims[index] = point
	return true


## How far the [member root_motion] bone has travelled since the last call.
func take_root_motion() -> Vector2:
	var taken := _travelled
	_travelled = Vector2.ZERO
	return taken


## The pieces of the current pose, back to front.
func parts() -> Array[PosekilnPiece]:
	var shown := current_frame()
	return PosekilnPiece.all_of(shown) if shown else ([] as Array[PosekilnPiece])


## The current hitboxes, front to back. In a rig that has none, each solid piece is one.
func hitboxes() -> Array[PosekilnHitbox]:
	if not current_frame():
		return []
	return HitTests.boxes(current_frame(), Transform2D.IDENTITY, PackedByteArray())


## The current pose. Null without a pack, or with a clip that the pack does not have.
func current_frame() -> PosekilnFrame:
	if not base.clip:
		return null
	if _is_plain():
		return base.clip.frame(int(sole_moment()))
	var key := [appearance, aims.duplicate(), smooth, _root, root_motion_axes]
	for entry in entries:
		key.append_array([entry, entry.position, entry.weight, entry.loop])
	if key != _frame_key:
		_frame_key = key
		_frame = _posed(0)
	return _frame


## How fast the parts and bones of the current pose move, at a speed of 1.
func motion() -> PosekilnMotion:
	if _is_plain():
		return PosekilnMotion.around(base.clip.frame, base.clip, int(sole_moment()), wraps())
	return PosekilnMotion.new([current_frame(), _posed(_LOOK_AHEAD)], _rig.fps / _LOOK_AHEAD)


## If one clip alone makes the pose: its sample, plus the fraction of the way to the next. Else -1.
func sole_moment() -> float:
	if entries.size() > 1 or aims or not base.clip:
		return -1
	return base.moment_at(base.position, not (smooth and _rig.skeleton))


## Whether the clip on layer 0 loops, so that velocities at one end come from the other.
func wraps() -> bool:
	return base.loop and sole_moment() < base.clip.loop_frame_count


## How far root motion moves the pose.
func root_offset() -> Vector2:
	var offset := Vector2.ZERO
	for entry in entries:
		if _root and entry.layer == 0 and entry.clip:
			var share := RootMotion.share_of(entry, entries)
			offset -= _root.travel(entry, entry.position, not smooth) * share
	return offset * root_motion_axes


## Replaces all layers by a fixed pose, from which [method play] can fade.
func hold(channels: PackedFloat64Array) -> void:
	var entry := Entry.new()
	entry.pose = channels
	entries = []
	_add(entry, 0, 0)


func _move(entry: Entry, frames: float) -> void:
	if not _root or entry.layer > 0:
		entry.move(frames, not (smooth and _rig.skeleton), _report)
		return
	var root := _root
	var scale := root_motion_axes * RootMotion.share_of(entry, entries)
	var before := root.travel(entry, entry.position, not smooth)
	super(entry, frames)
	if root == _root:
		var laps := root.lap(entry) * entry.laps if entry.laps else Vector2.ZERO
		_travelled += (laps + root.travel(entry, entry.reached, not smooth) - before) * scale


func _is_plain() -> bool:
	var moment := sole_moment()
	var is_on_frame := moment >= 0 and moment == floorf(moment) and moment < base.clip.frame_count
	return is_on_frame and not _root and appearance.is_default()


func _posed(ahead: float) -> PosekilnFrame:
	var pose := Mixer.mix(_rig.skeleton, appearance.outfit, entries, not smooth, ahead)
	var posed := appearance.frame_of(pose, root_offset(), aims)
	posed.animation = base.animation
	posed.index = base.frame()
	return posed


func _dress() -> bool:
	if not (appearance and appearance.rig == _rig):
		aims.clear()
	appearance = _overrides.appearance()
	var index := _rig.bones.find(root_motion) if _rig and _rig.skeleton and root_motion else -1
	_root = RootMotion.new(_rig.skeleton, appearance.outfit, index) if index >= 0 else null
	return true
