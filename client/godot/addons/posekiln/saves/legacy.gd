class_name PosekilnLegacy
extends RefCounted
## Legacy character JSON, in and out with nothing lost. docs/importing.md describes the format.

const Body := preload("../wardrobe/body.gd")
const Fields := preload("legacy_fields.gd")
const JsonText := preload("json_text.gd")
const Listing := preload("../wardrobe/listing.gd")
## It lists the keys that hold a body and channel colours, since a game may use those names too.
const _LIST_KEY := "posekiln_keys"


## Empty on failure: see [PosekilnError].
static func from_legacy_json(text: String) -> Dictionary:
	var json := text.trim_prefix(char(0xFEFF)).strip_edges()
	var faults: Array[String] = []
	var character := _read(json, faults) if JsonText.is_valid(json) else {}
	if character and not faults:
		return character
	var fault := faults[0] if faults else "The character must be valid JSON"
	PosekilnError.report(
		"INVALID_CHARACTER", fault + ". posekiln character convert reads more forms."
	)
	return {}


## A character's looks, on one line of ASCII. Its owner, id, name and etag are not included. Empty
## on failure: see [PosekilnError].
static func to_legacy_json(character: Dictionary) -> String:
	var gender := Body.gender_of(character)
	var body := Listing.text(character, "body")
	if not (gender or body):
		PosekilnError.report("INVALID_CHARACTER", "A character needs a gender or a body.")
		return ""
	var items := Listing.list(character, "items")
	var keys: Array[String] = [_free_key("body", [character]), _free_key("colors", items)]
	var added := [keys[0]] if body else []
	if items.any(
		func(item: Dictionary) -> bool: return not Listing.table(item, "colors").is_empty()
	):
		added.append(keys[1])
	var is_listed := added and (gender or keys != ["body", "colors"])
	var height: float = character.get("height", 0.0)
	var known: Dictionary[String, String] = {
		"gender": JsonText.of(gender) if gender else "",
		keys[0]: JsonText.of(body) if body else "",
		_LIST_KEY: JsonText.of(added) if is_listed else "",
		"height": _decimal(height) if "height" in character else "",
		"skincolor": JsonText.of(Listing.text(character, "skinColor").to_upper()),
		"items": _list_of(items.map(_item_json.bind(keys[1]))),
		"blendshape": _list_of(Listing.list(character, "blendshapes").map(_shape_json)),
	}
	var json := JsonText.compact(_object_of(known, character))
	if JsonText.is_valid(json):
		return json
	PosekilnError.report("INVALID_CHARACTER", "A character's height and shapes must be finite.")
	return ""


static func _read(json: String, faults: Array[String]) -> Dictionary:
	var fields := Fields.new(json, "", faults)
	var gender: Variant = fields.text("gender")
	var keys := _added_keys(fields, gender != null)
	var character := {"items": [], "blendshapes": []}
	character["body"] = fields.text(keys["body"]) if "body" in keys else null
	if str(gender).to_lower() in ["male", "female"]:
		character["gender"] = "GENDER_" + str(gender).to_upper()
	elif gender or not character["body"]:
		fields.refuse("gender", '"male" or "female"')
	character["height"] = fields.number("height")
	character["skinColor"] = fields.required("skincolor", fields.color)
	var items := Listing.list(character, "items")
	for entry in fields.list("items"):
		var item := Fields.new(entry, "items[%d]." % items.size(), faults)
		var worn := {"sku": item.required("sku", item.text), "color": item.color("color")}
		worn["colors"] = item.colors(keys["colors"]) if "colors" in keys else null
		items.append(_finished(worn, item))
	var shapes := Listing.list(character, "blendshapes")
	for entry in fields.list("blendshape"):
		var shape := Fields.new(entry, "blendshape[%d]." % shapes.size(), faults)
		var slider := {"name": shape.required("name", shape.text)}
		slider["value"] = shape.required("value", shape.number)
		shapes.append(_finished(slider, shape))
	return _finished(character, fields)


## The key that holds "body", and the one that holds "colors", for those that this save has.
static func _added_keys(fields: Fields, has_gender: bool) -> Dictionary[String, String]:
	var keys: Dictionary[String, String] = {}
	var listed := fields.list(_LIST_KEY)
	for json: String in listed if listed or has_gender else PackedStringArray(["body", "colors"]):
		var key := json.replace('"', "")
		if key.lstrip("_") not in ["body", "colors"]:
			fields.refuse(_LIST_KEY, 'a list of "body", "colors" or both')
		keys[key.lstrip("_")] = key
	return keys


## Adds the game's own keys, and leaves out what is absent.
static func _finished(entry: Dictionary, fields: Fields) -> Dictionary:
	entry["extraJson"] = fields.rest()
	for key: String in entry.keys():
		if entry[key] == null:
			entry.erase(key)
	return entry


static func _item_json(item: Dictionary, colors_key: String) -> String:
	var color := Listing.text(item, "color")
	var colors := Listing.table(item, "colors").duplicate()
	colors.sort()
	for name: String in colors:
		colors[name] = Listing.text(colors, name).to_upper()
	var known: Dictionary[String, String] = {
		"sku": JsonText.of(Listing.text(item, "sku")),
		"color": JsonText.of(color.to_upper()) if color else "",
		colors_key: JsonText.of(colors) if colors else "",
	}
	return _object_of(known, item)


static func _shape_json(shape: Dictionary) -> String:
	var value: float = shape.get("value", 0.0)
	return _object_of(
		{"name": JsonText.of(Listing.text(shape, "name")), "value": _decimal(value)}, shape
	)


static func _object_of(known: Dictionary[String, String], holder: Dictionary) -> String:
	for key: String in known.keys():
		if not known[key]:
			known.erase(key)
	known.merge(JsonText.members(Listing.text(holder, "extraJson")))
	return JsonText.object_of(known)


static func _list_of(texts: Array) -> String:
	return "[%s]" % ",".join(PackedStringArray(texts))


## The key, with underscores in front until it differs from the game's own keys.
static func _free_key(key: String, holders: Array) -> String:
	for holder: Dictionary in holders:
		for own in JsonText.members(Listing.text(holder, "extraJson")):
			if own.to_lower() == key:
				return _free_key("_" + key, holders)
	return key


## A 32-bit float's shortest form, with a point and no exponent, as MiniJSON needs.
static func _decimal(number: float) -> String:
	var shortest := var_to_str(PackedFloat32Array([number])).get_slice("(", 1).trim_suffix(")")
	if not is_finite(PackedFloat32Array([number])[0]):
		return shortest
	var mantissa := shortest.get_slice("e", 0).trim_prefix("-")
	var digits := mantissa.replace(".", "")
	var point := mantissa.get_slice(".", 0).length()
	point += shortest.get_slice("e", 1).to_int() if "e" in shortest else 0
	digits = "0".repeat(maxi(1 - point, 0)) + digits.rpad(point + 1, "0")
	return ("-" if number < 0 else "") + digits.insert(maxi(point, 1), ".")
