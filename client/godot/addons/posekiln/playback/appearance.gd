@tool
extends RefCounted
## The skins that a player wears, and the attachments and colours that override its clips. It never
## changes, so that poses which are cached for it stay right.

const Appearance := preload("appearance.gd")
const LocalToModel := preload("local_to_model.gd")
const Outfit := preload("outfit.gd")
const PosedFrame := preload("../poses/posed_frame.gd")
const Sample := preload("sample.gd")
const Skeleton := preload("../packs/skeleton.gd")

var rig: PosekilnRig
## Null for a pack without bones.
var outfit: Outfit
## Values, by channel.
var overrides: Dictionary[int, float] = {}


func _init(of_rig: PosekilnRig, worn: Outfit) -> void:
	rig = of_rig
	outfit = worn


## Whether it has the pack's own skins and no override.
func is_default() -> bool:
	return not outfit or (outfit.skins == rig.skins and overrides.is_empty())


## Equal for appearances that look alike.
func key() -> Array:
	return [] if is_default() else [outfit.skins, overrides]


## Overrides a slot's attachment; an empty name hides it. False if the slot has no such attachment.
func add_attachment(slot: int, name: String) -> bool:
	var found: int = attachments_of(slot).get(name, -1) if name else 0
	if found >= 0:
		overrides[rig.skeleton.keys_start + slot] = found
	return found >= 0


func add_color(slot: int, color: Color) -> void:
	for component in 4:
		var channel := rig.skeleton.colors_start + slot * Skeleton.COLOR_CHANNELS + component
		overrides[channel] = color[component] * 255


## The value of a slot's key channel for each name: its keys' names, then those of their parts.
func attachments_of(slot: int) -> Dictionary[String, int]:
	var skeleton := rig.skeleton
	var found: Dictionary[String, int] = {}
	var at := skeleton.key_slots.find(slot)
	while at >= 0:
		found.get_or_add(skeleton.key_names[at], at + 1)
		at = skeleton.key_slots.find(slot, at + 1)
	var keys := found.values()
	for skin in skeleton.skins:
		for each: int in keys:
			var place := skin.keys.find(each - 1)
			if place >= 0:
				found.get_or_add(rig.parts[skin.parts[place]].name, each)
	return found


## The pose of one clip, at the fraction [param share] from sample [param index] to the next.
func frame_of_clip(clip: PosekilnClip, index: int, share := 0.0) -> PosekilnFrame:
	if not outfit or (share == 0 and index < clip.frame_count and is_default()):
		return clip.frame(index)
	var posed := frame_of(Sample.sample(rig.skeleton.setup, clip.tracks, outfit, index, share))
	posed.animation = clip.animation
	posed.index = mini(index, clip.frame_count - 1)
	return posed


## Writes the overrides into blended channels, and poses the bones.
func frame_of(
	pose: PackedFloat64Array, origin := Vector2.ZERO, aims: Dictionary[int, Vector2] = {}
) -> PosedFrame:
	var of_clips := pose.duplicate() if overrides else pose
	for channel in overrides:
		pose[channel] = overrides[channel]
	var bones := LocalToModel.local_to_model(rig.skeleton, outfit.bone_order, pose, origin, aims)
	var posed := PosedFrame.new(rig, outfit, pose, bones)
	posed.clip_channels = of_clips
	return posed
