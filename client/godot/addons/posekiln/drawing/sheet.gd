@tool
class_name PosekilnSheet
extends RefCounted
## Loads what `posekiln sheet` writes as SpriteFrames.

## Each frame's texture has these as metadata: the skeleton's origin in pixels from its top left,
## the pixels per skeleton unit, and the seconds into its clip that it shows.
const ORIGIN := &"posekiln_origin"
const SCALE := &"posekiln_scale"
const TIME := &"posekiln_time"
const Pages := preload("pages.gd")
const SheetFormat := preload("sheet_format.gd")
## Godot's shortest duration, for a last frame that repeats the first: it ends a clip that plays
## once, and adds no pause to a loop.
const _INSTANT := 0.01


## Every clip of every page, from any page's JSON. Each frame is padded to have the skeleton's
## origin in its middle, so a centred sprite stands on its position and flips about it.
## Null on failure: see [PosekilnError].
static func open(path: String) -> SpriteFrames:
	var first := _listing(path)
	if first.is_empty():
		return null
	var listings: Array[Dictionary] = [first]
	var meta: Dictionary = first["meta"]
	for file: String in meta.get("related_multi_packs", []):
		listings.append(_listing(path.get_base_dir().path_join(file.get_file())))
	var textures: Dictionary[String, AtlasTexture] = {}
	var clips := {}
	for listing in listings:
		if listing.is_empty() or not _add_textures(listing, path.get_base_dir(), textures):
			return null
		var listed: Dictionary = listing["animations"]
		clips.merge(listed)
	for names: Array in clips.values():
		if not textures.has_all(names):
			PosekilnError.report("INVALID_IMAGES", "%s lacks frames. Draw it again." % path)
			return null
	return _sprite_frames(clips, textures, meta)


## The sheet's parsed JSON. Empty if `posekiln sheet` did not write it.
static func _listing(path: String) -> Dictionary:
	var json := JSON.new()
	var is_json := json.parse(FileAccess.get_file_as_string(path)) == OK
	var fault := SheetFormat.fault_of(json.data) if is_json else "it is missing, or is not JSON"
	if fault:
		var text := "%s is not a page's JSON from posekiln sheet: %s. Draw it again."
		PosekilnError.report("INVALID_IMAGES", text % [path, fault])
		return {}
	return json.data


static func _add_textures(
	listing: Dictionary, folder: String, textures: Dictionary[String, AtlasTexture]
) -> bool:
	var meta: Dictionary = listing["meta"]
	var page := Pages.open(folder.path_join(str(meta["image"]).get_file()))
	if not page:
		return false
	var filter := str(meta.get("filter"))
	page = Pages.filtered(page, Pages.filter_of("nearest" in filter, "mipmaps" in filter))
	var frames: Dictionary = listing["frames"]
	for name: String in frames:
		var entry: Dictionary = frames[name]
		var size := _pair(entry["sourceSize"], "w", "h")
		var origin := (_pair(entry["pivot"], "x", "y") * size).round()
		var middle := origin.max(size - origin)
		var texture := AtlasTexture.new()
		texture.resource_name = name.trim_prefix(str(meta.get("prefix", "")))
		texture.atlas = page
		texture.region = Rect2(_pair(entry["frame"], "x", "y"), _pair(entry["frame"], "w", "h"))
		var corner := _pair(entry["spriteSourceSize"], "x", "y") + middle - origin
		texture.margin = Rect2(corner, 2 * middle - texture.region.size)
		texture.set_meta(ORIGIN, middle)
		texture.set_meta(SCALE, str(meta["scale"]).to_float())
		textures[name] = texture
	return true


static func _sprite_frames(
	clips: Dictionary, textures: Dictionary[String, AtlasTexture], meta: Dictionary
) -> SpriteFrames:
	var frames := SpriteFrames.new()
	frames.remove_animation(&"default")
	var fps: float = meta["fps"]
	var loop_frame_counts: Dictionary = meta.get("loop_frame_counts", {})
	for key: String in clips:
		var animation := key.trim_prefix(str(meta.get("prefix", "")))
		frames.add_animation(animation)
		frames.set_animation_speed(animation, fps)
		for name: String in clips[key]:
			textures[name].set_meta(TIME, frames.get_frame_count(animation) / fps)
			var loop_length: float = loop_frame_counts.get(key, INF)
			var in_loop := frames.get_frame_count(animation) < loop_length
			frames.add_frame(animation, textures[name], 1.0 if in_loop else _INSTANT)
	return frames


static func _pair(table: Variant, first: String, second: String) -> Vector2:
	var x: float = table[first]
	var y: float = table[second]
	return Vector2(x, y)
