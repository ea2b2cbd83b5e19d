@tool
extends RefCounted
## Finds the frame that a sprite shows, by the rules in docs/spawning.md.

const _MAX_NAME := 1024
const _DIGITS := "0123456789"
## What engines and packers put after the frame number.
const _DECORATION := (
	r"(?i)\s*(\((clone|instance)\)|@\d+(\.\d+)?x|\.(a?png|jpe?g|webp|gif|bmp|tga|tiff?|psd|svg"
	+ r"|ase|aseprite|tres|sprite|asset))\s*$"
)

var _decoration := RegEx.create_from_string(_DECORATION)
var _separators := RegEx.create_from_string(r"[^\p{L}\p{N}]+")
var _clips: Dictionary[String, PosekilnClip]
var _first_number: int
var _plain_names: Dictionary[String, String] = {}


## A name, and the frame number that follows it.
class Reading:
	var name: String
	var number: int

	func _init(before: String, digits: String) -> void:
		name = before
		number = digits.to_int() if digits.lstrip("0").length() < 18 else 1 << 62


func _init(clips: Dictionary[String, PosekilnClip], first_number: int) -> void:
	_clips = clips
	_first_number = first_number
	for animation in clips:
		_plain_names[animation] = _plain(animation)


## The clip and the number that a name holds, or null. [param animation] is empty, or one that
## exists.
func read(sprite: String, animation: String) -> Reading:
	if sprite.length() > _MAX_NAME:
		_refuse(sprite.left(40), "is longer than %d characters." % _MAX_NAME)
		return null
	var found := _baked(sprite)
	if not found:
		var bare := sprite
		while _decoration.search(bare):
			bare = _decoration.sub(bare, "")
		if animation:
			found = _in_clip(sprite, _plain(bare), animation)
		else:
			found = _baked(bare)
			found = found if found else _in_any_clip(sprite, _plain(bare))
	return found


func _baked(sprite: String) -> Reading:
	var stem := sprite.rstrip(_DIGITS)
	var found := Reading.new(stem.left(-1), sprite.substr(stem.length()))
	return found if "%s_%02d" % [found.name, found.number] == sprite and _exists(found) else null


func _exists(frame: Reading) -> bool:
	var index := frame.number - _first_number
	return frame.name in _clips and 0 <= index and index < _clips[frame.name].frame_count


func _in_clip(sprite: String, text: String, animation: String) -> Reading:
	var name := _plain_names[animation]
	var readings := _readings(text)
	for reading in readings:
		if reading.name.ends_with(name):
			return Reading.new(animation, str(reading.number))
	# In "attack2", the 2 is part of the clip's name, so there is no frame number.
	if readings and (not _ends_with(text, name) or name.is_valid_int()):
		return Reading.new(animation, str(readings[0].number))
	_refuse(sprite, "has no frame number at its end.")
	return null


func _in_any_clip(sprite: String, text: String) -> Reading:
	var readings := _readings(text)
	var whole := _longest(text, true)
	if readings.is_empty() or (whole and not _plain_names[whole[0]].is_valid_int()):
		_refuse(sprite, "has no frame number at its end.")
		return null
	var found: Array[Reading] = []
	for reading in readings:
		for animation in _longest(reading.name, true):
			found.append(Reading.new(animation, str(reading.number)))
	if found.is_empty():  # such as "hero/run/frame_07"
		for animation in _longest(readings[0].name, false):
			found.append(Reading.new(animation, str(readings[0].number)))
	if found.is_empty():
		var fault := 'The sprite name "%s" holds no animation\'s name. The rig has %s.'
		var names := PosekilnError.listed(_clips.keys())
		PosekilnError.report("ANIMATION_NOT_FOUND", fault % [sprite, names])
		return null
	var existing := found.filter(_exists)
	if existing.size() > 1:
		_refuse(sprite, "fits more than one animation. Name the animation too.")
		return null
	return existing[0] if existing else found[-1]


## The animations that a text names, except those whose name is part of another's.
func _longest(text: String, at_end: bool) -> PackedStringArray:
	var names: Array[String] = []
	for name: String in _plain_names.values():
		if _ends_with(text, name) if at_end else " %s " % name in " %s " % text:
			names.append(name)
	var kept := PackedStringArray()
	for animation in _plain_names:
		var name := _plain_names[animation]
		var holds_it := func(other: String) -> bool: return other != name and name in other
		if name in names and not names.any(holds_it):
			kept.append(animation)
	return kept


## Only the words, since exporters change case, slashes, dashes and how accents are encoded.
func _plain(name: String) -> String:
	var unaccented := TextServerManager.get_primary_interface().strip_diacritics(name + " ")
	return _separators.sub(unaccented.to_lower(), " ", true).strip_edges()


## Each way to split off a final number, the longest first: "a12" is a 12, or a1 2.
static func _readings(text: String) -> Array[Reading]:
	var readings: Array[Reading] = []
	for cut in range(text.rstrip(_DIGITS).length(), text.length()):
		readings.append(Reading.new(text.left(cut).strip_edges(), text.substr(cut)))
	return readings


static func _ends_with(text: String, name: String) -> bool:
	return text == name or text.ends_with(" " + name)


static func _refuse(sprite: String, fault: String) -> void:
	PosekilnError.report("INVALID_SPRITE_NAME", 'The sprite name "%s" %s' % [sprite, fault])
