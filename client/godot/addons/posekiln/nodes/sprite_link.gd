@tool
class_name PosekilnSpriteLink
extends PosekilnActor
## Put it under the game's own Sprite2D or AnimatedSprite2D, and that sprite can shatter, and has
## hitboxes and sockets. The sprite's frame, flips, offset and transform are read at each call.
## A sheet that `posekiln sheet` drew, or that `posekiln build --sheet` was given, needs no
## settings.

const PackFile := preload("../packs/pack_file.gd")
const SpriteTiming := preload("../poses/sprite_timing.gd")

@export_group("Sheets of other tools")
## The frames a second at which the sheet was drawn. With 0 it is worked out.
@export_range(0, 120, 0.001, "or_greater", "suffix:fps") var sheet_fps := 0.0
## The sheet's pixels per skeleton unit.
@export_range(0.01, 4, 0.001, "or_greater") var sheet_scale := 1.0
## Whether [member origin] applies. If not, the skeleton's origin is at the sprite's position.
@export var has_origin := false
## The skeleton's origin, in pixels from an untrimmed frame's top left.
@export var origin := Vector2.ZERO
## Names the frame, in place of the texture's name.
@export var sprite_name := ""
## The clip, for a name that holds only a number, or for a Sprite2D's grid of frames.
@export var animation := ""


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _is_under_sprite() else ["Its parent must be a Sprite2D or an AnimatedSprite2D."]


func skeleton_transform() -> Transform2D:
	var sprite := _shown_node()
	var texture := _texture()
	var flips := Vector2(-1 if sprite.get(&"flip_h") else 1, -1 if sprite.get(&"flip_v") else 1)
	var pixels_a_unit := sheet_scale
	var in_frame := origin if has_origin else Vector2.INF
	var stored := _stored_layout(_player.animation)
	if stored and not has_origin:
		pixels_a_unit = stored.scale if sheet_scale == 1 else sheet_scale
		in_frame = stored.origin
	if texture and texture.has_meta(PosekilnSheet.ORIGIN):
		pixels_a_unit = texture.get_meta(PosekilnSheet.SCALE)
		in_frame = texture.get_meta(PosekilnSheet.ORIGIN)
	var at := Vector2.ZERO
	if texture and in_frame.is_finite():  # a flip mirrors the picture about its own middle
		var rect := _drawn_rect(texture)
		at = rect.get_center() + (in_frame - rect.size / 2) * flips
	return sprite.global_transform * Transform2D(0, flips * pixels_a_unit, 0, at)


func _shown_node() -> Node2D:
	return get_parent()


func _sync() -> bool:
	if not _is_under_sprite():
		var fault := '"%s" must be a child of a Sprite2D or an AnimatedSprite2D.'
		PosekilnError.report("INVALID_REQUEST", fault % name)
		return false
	var timing := _timing() if _has_pack() else null
	var frames := (
		timing.frames_into_clip() if timing and _fits_stored(timing.clip.animation) else NAN
	)
	if is_nan(frames):
		return false
	if _player.base.clip != timing.clip and not _player.show_frame(timing.clip.animation, 0):
		return false
	_player.seek_frame(frames if pack.rig.skeleton else roundf(frames))
	_player.base.loop = _is_looping() and frames < timing.clip.length
	return true


func _on_pose_changed() -> void:
	pass


## Null if the sprite names no clip.
func _timing() -> SpriteTiming:
	var clip_name := animation
	var animated := get_parent() as AnimatedSprite2D
	if animated and not clip_name and pack.has_animation(animated.animation):
		clip_name = animated.animation
	var named := sprite_name if sprite_name else SpriteTiming.name_of(_texture(), get_parent())
	var number := -1
	if named or not clip_name:
		var reading := pack.read_sprite_name(named, clip_name)
		if not reading:
			return null
		clip_name = reading.name
		number = reading.number
	if not pack.clip(clip_name):
		return null
	var timing := SpriteTiming.new(pack, pack.clip(clip_name), _stored_layout(clip_name), sheet_fps)
	if sprite_name:
		timing.read_number(number)
	else:
		timing.read_sprite(_shown_node(), _texture(), number)
	return timing


func _stored_layout(clip_name: String) -> PackFile.SheetLayout:
	return pack.sheets.get(clip_name, pack.sheets.get("")) if pack else null


## A stored origin is valid only for frames of the stored size.
func _fits_stored(clip_name: String) -> bool:
	var stored := _stored_layout(clip_name)
	var texture := _texture()
	if has_origin or not (stored and stored.frame_size and texture):
		return true
	var size := _drawn_rect(texture).size
	if texture.has_meta(PosekilnSheet.ORIGIN) or size == stored.frame_size:
		return true
	var fault := "The sprite's frame is %s pixels, but %s was built with a sheet whose frames are %s."
	var advice := " Give trimmed frames their margins, or set the link's origin and sheet_scale."
	var sizes := [Vector2i(size), pack.resource_name, Vector2i(stored.frame_size)]
	PosekilnError.report("INVALID_REQUEST", fault % sizes + advice)
	return false


func _is_looping() -> bool:
	var animated := get_parent() as AnimatedSprite2D
	if not (animated and animated.is_playing()):
		return false
	return animated.sprite_frames.get_animation_loop(animated.animation)


func _pace() -> float:
	var animated := get_parent() as AnimatedSprite2D
	return animated.get_playing_speed() if animated and animated.is_playing() else 1.0


func _on_shattered() -> void:
	var animated := get_parent() as AnimatedSprite2D
	if animated:
		animated.pause()


func _is_under_sprite() -> bool:
	return get_parent() is Sprite2D or get_parent() is AnimatedSprite2D


func _texture() -> Texture2D:
	var animated := get_parent() as AnimatedSprite2D
	if not animated:
		return get_parent().get(&"texture")
	var frames := animated.sprite_frames
	if not (frames and frames.has_animation(animated.animation)):
		return null
	return frames.get_frame_texture(animated.animation, animated.frame)


func _drawn_rect(texture: Texture2D) -> Rect2:
	var still := get_parent() as Sprite2D
	if still:
		return still.get_rect()
	var animated := get_parent() as AnimatedSprite2D
	var size := texture.get_size()
	return Rect2(animated.offset - size / 2 if animated.centered else animated.offset, size)
