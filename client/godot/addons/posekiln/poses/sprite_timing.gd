@tool
extends RefCounted
## Works out which moment of a clip a sprite shows, when its sheet may have been drawn at another
## rate than the pack's.

const PackFile := preload("../packs/pack_file.gd")
const SLACK := PosekilnClip.SLACK

var clip: PosekilnClip

var _pack: PosekilnPack
var _stored: PackFile.SheetLayout
## The sheet's frames a second. 0 while it is not known.
var _fps: float
## How many of the sheet's frames lie before the current one.
var _index := 0.0


## [param stored] may be null, and [param fps] 0.
func _init(
	pack: PosekilnPack, of_clip: PosekilnClip, stored: PackFile.SheetLayout, fps: float
) -> void:
	_pack = pack
	clip = of_clip
	_stored = stored
	_fps = fps if fps > 0 or not stored else stored.fps


## Empty when the texture is no single frame with a name or a file of its own.
static func name_of(texture: Texture2D, sprite: Node) -> String:
	if not texture or _cells_of(sprite) > 1 or sprite.get(&"region_enabled"):
		return ""
	if texture.resource_name or texture.is_built_in():
		return texture.resource_name
	return texture.resource_path


## Reads the number in a frame's name. If the sheet's rate is unknown, the pack's is assumed.
func read_number(number: int) -> void:
	var has_own_start := _stored and _stored.first_number
	_index = number - (_stored.first_number if has_own_start else _pack.rig.first_frame_number)
	_fps = _fps if _fps else _pack.rig.fps


## [param number] is the one in the texture's name, or -1.
func read_sprite(sprite: Node2D, texture: Texture2D, number: int) -> void:
	if texture and texture.has_meta(PosekilnSheet.TIME):
		_fps = 1
		_index = texture.get_meta(PosekilnSheet.TIME)
	elif sprite is AnimatedSprite2D and texture:
		_read_animated(sprite as AnimatedSprite2D, number)
	elif number >= 0:
		read_number(number)
	else:
		_index = sprite.get(&"frame")
		var cells := _cells_of(sprite)
		var columns: int = sprite.get(&"hframes") if cells > 1 else 1
		# A grid's last row may have empty cells.
		var fits := cells >= clip.loop_frame_count and cells - columns < clip.frame_count
		if not _fps and (fits or cells == 1):
			_fps = _pack.rig.fps
		elif not _fps:
			_refuse("The sprite's grid has %d frames, at a rate that it does not tell" % cells)


## In the pack's frames. NAN if it cannot be known or lies outside the clip; that has been reported.
func frames_into_clip() -> float:
	if not _fps:
		return NAN
	var frames := _index * _pack.rig.fps / _fps
	if _index >= 0 and frames < clip.length + _pack.rig.fps / maxf(_fps, 2) - SLACK:
		return frames
	var fault := 'The sprite shows frame %s at %s fps, which is outside "%s", of %.3f s.'
	PosekilnError.report(
		"FRAME_OUT_OF_RANGE", fault % [_index, _fps, clip.animation, clip.duration]
	)
	return NAN


func _read_animated(sprite: AnimatedSprite2D, number: int) -> void:
	var frames := sprite.sprite_frames
	var count := frames.get_frame_count(sprite.animation)
	var speed := frames.get_animation_speed(sprite.animation)
	var before := 0.0
	var total := 0.0
	for index in count:
		before = total if index == sprite.frame else before
		total += frames.get_frame_duration(sprite.animation, index)
	var is_timed := not _fps and _fits(total, speed)
	var fps := _fps if _fps else speed if is_timed else _pack.rig.fps
	if is_timed or _fits(count, fps):
		_fps = fps
		_index = number - _first_number(sprite) if number >= 0 else sprite.frame
		_index = before if is_timed and _index == sprite.frame else _index
	elif number >= 0 and (_fps or speed == fps):  # part of the clip; the names say which
		read_number(number)
	else:
		_fps = 0
		var known := speed if fps == _pack.rig.fps else fps
		_refuse('The sprite\'s "%s" has %d frames at %s fps' % [sprite.animation, count, known])


## The number in the name of the clip's first frame, at whichever end of the sprite's animation.
func _first_number(sprite: AnimatedSprite2D) -> int:
	var least := 1 << 62
	for index: int in [0, sprite.sprite_frames.get_frame_count(sprite.animation) - 1]:
		var named := name_of(
			sprite.sprite_frames.get_frame_texture(sprite.animation, index), sprite
		)
		var reading := _pack.read_sprite_name(named, clip.animation) if named else null
		least = mini(least, reading.number if reading else _pack.rig.first_frame_number)
	return least


## Some tools draw a clip's end pose and some do not, so either count fits.
func _fits(count: float, fps: float) -> bool:
	var length := clip.duration * fps
	return floorf(length + SLACK) - SLACK <= count and count <= ceilf(length - SLACK) + 1 + SLACK


func _refuse(sprite: String) -> void:
	var fault := '%s, but "%s" in %s has %d frames at %s fps.'
	var advice := " Build the pack with --sheet, or set the link's sheet_fps."
	var facts := [sprite, clip.animation, _pack.resource_name, clip.frame_count, _pack.rig.fps]
	PosekilnError.report("INVALID_REQUEST", fault % facts + advice)


static func _cells_of(sprite: Node) -> int:
	var still := sprite as Sprite2D
	return still.hframes * still.vframes if still else 1
