@tool
extends RefCounted
## Checks that a sheet's JSON has the keys that the loader reads, each with the right type.

## In the schemas below, "*" stands for every key, and "?" ends a key that may be absent.
const _NUMBER := 0.0
const _TEXT := ""
const _POINT := {"x": _NUMBER, "y": _NUMBER}
const _SIZE := {"w": _NUMBER, "h": _NUMBER}
const _FRAME := {
	"frame": {"x": _NUMBER, "y": _NUMBER, "w": _NUMBER, "h": _NUMBER},
	"spriteSourceSize": _POINT,
	"sourceSize": _SIZE,
	"pivot": _POINT,
}
const _META := {
	"app": _TEXT,
	"image": _TEXT,
	"fps": _NUMBER,
	"prefix?": _TEXT,
	"related_multi_packs?": [_TEXT],
	"loop_frame_counts?": {"*": _NUMBER},
}
const _SHEET := {"meta": _META, "frames": {"*": _FRAME}, "animations": {"*": [_TEXT]}}
const _KINDS: Dictionary[int, String] = {
	TYPE_FLOAT: "a number",
	TYPE_STRING: "a text",
	TYPE_ARRAY: "a list",
	TYPE_DICTIONARY: "an object"
}


## What is wrong with the JSON. Empty if it is valid.
static func fault_of(listing: Variant) -> String:
	var fault := _misfit(listing, _SHEET, "")
	if fault:
		return fault
	var meta: Dictionary = listing["meta"]
	if meta["app"] != "posekiln":
		return 'meta.app is "%s"' % meta["app"]
	if meta["fps"] <= 0 or str(meta.get("scale")).to_float() <= 0:
		return "meta.fps and meta.scale must be above 0"
	return ""


static func _misfit(value: Variant, form: Variant, place: String) -> String:
	if typeof(value) != typeof(form):
		return "%s is not %s" % [place.trim_prefix(".") if place else "it", _KINDS[typeof(form)]]
	var fault := ""
	if form is Array:
		for item: Variant in value:
			fault = fault if fault else _misfit(item, form[0], place + "[]")
	elif form is Dictionary:
		var table: Dictionary = value
		for key: String in table if "*" in form else form:
			var name := key if "*" in form else key.trim_suffix("?")
			if not fault and (name == key or name in table):
				var wanted: Variant = form["*" if "*" in form else key]
				fault = _misfit(table.get(name), wanted, "%s.%s" % [place, name])
	return fault
