@tool
extends RefCounted
## A character's body: which one it has, its height, and the values of its blend shapes.

const Listing := preload("listing.gd")
const _GENDERS := {"GENDER_FEMALE": "female", "GENDER_MALE": "male"}
const _LAST_STEP := 100.0

var name: String
## Empty if it has none.
var gender: String
## The wardrobe's entry. Empty if it has none for this character.
var entry: Dictionary
var scale := 1.0
## By shape: its place in its range, from 0 to 1. One with no value and no default is absent.
var positions: Dictionary[String, float] = {}
var warnings := PackedStringArray()


## If the wardrobe lacks the character's body, it has its gender's, or else the first.
func _init(bodies: Dictionary, character: Dictionary) -> void:
	var own: String = character.get("body", "")
	var names := bodies.keys()
	names.sort()
	gender = gender_of(character)
	name = own if own else gender
	# If the only body is "female" or "male", the other gender gets no fallback body.
	if names and name not in bodies and (own or not names.all(_GENDERS.values().has)):
		var wanted := name
		name = gender if gender in bodies else names[0]
		var cause := 'the wardrobe has no body "%s", only %s' % [wanted, listed(names, 5)]
		warnings.append('Shown as "%s", because %s.' % [name, cause])
	if name in _GENDERS.values():
		gender = name
	entry = bodies.get(name, {})
	if entry:
		_read_height(character)
		_read_shapes(character)


static func gender_of(character: Dictionary) -> String:
	return _GENDERS.get(character.get("gender"), "")


## Formats names as the server does, so that warnings are the same everywhere.
static func listed(names: Array, most := 6) -> String:
	var quoted := PackedStringArray(names.slice(0, most).map(JSON.stringify))
	var more := " and %d more" % (names.size() - most) if names.size() > most else ""
	return ", ".join(quoted) + more if names else "none"


func _read_height(character: Dictionary) -> void:
	var height: float = character.get("height", 0.0)
	var own: float = entry.get("height", 0.0)
	var is_given := height > 0
	if "height" in character and "heightRange" in entry:
		height = _clamped(
			height, Listing.list(entry, "heightRange"), 'the height of "%s"' % name, "height_range"
		)
	if is_given and own > 0:
		scale = clampf(height / own, 0.001, 1000)


func _read_shapes(character: Dictionary) -> void:
	var shapes: Dictionary = entry.get("blendshapes", {})
	var values := {}
	for each: Dictionary in character.get("blendshapes", []):
		if each.get("name") in shapes:
			values[each["name"]] = each.get("value", 0.0)
	for shape: String in shapes:
		if "default" in shapes[shape]:
			values.get_or_add(shape, shapes[shape]["default"])
	for shape: String in values:
		var ends := Listing.list(shapes[shape], "range")
		ends = ends if ends else [0.0, 100.0]
		var low: float = ends[0]
		var high: float = ends[1]
		var given: float = values[shape]
		var value := _clamped(given, ends, 'the blend shape "%s"' % shape, "range")
		positions[shape] = floorf(inverse_lerp(low, high, value) * _LAST_STEP + 0.5) / _LAST_STEP


func _clamped(number: float, ends: Array, what: String, rule: String) -> float:
	var value := PackedFloat32Array([number])[0]  # as a server keeps it
	var allowed: float = clamp(value, ends[0], ends[1])
	if allowed != value:
		var numbers := [allowed, value, ends[0], ends[1]].map(_short)
		var line := "Shown at %s, because %s is %s, outside its %s of %s to %s."
		warnings.append(line % [numbers[0], what, numbers[1], rule, numbers[2], numbers[3]])
	return allowed


static func _short(number: float) -> String:
	return String.num(number, 4).trim_suffix(".0")
