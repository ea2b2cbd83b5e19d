@tool
class_name PosekilnPack
extends Resource
## A rig as `posekiln build` writes it. Get one from [method open], load() or the inspector.

const Appearance := preload("../playback/appearance.gd")
const Dressing := preload("../wardrobe/dressing.gd")
const Listing := preload("../wardrobe/listing.gd")
const Message := preload("message.gd")
const PackFile := preload("pack_file.gd")
const Painter := preload("../drawing/painter.gd")
const Pages := preload("../drawing/pages.gd")
const PoseCaches := preload("../drawing/pose_caches.gd")
const SpriteNames := preload("../poses/sprite_names.gd")

## Setting it reads the file. The editor does that when a pack is built again.
@export_storage var file_path := "":
	set = _read

## Null until a file has been read.
var rig: PosekilnRig
## Sorts pieces into draw calls.
var painter: Painter
## The poses that all figures of this pack share.
var caches: PoseCaches
## How the game's own sprite sheets show each clip. The one under "" is for every other clip.
var sheets: Dictionary[String, PackFile.SheetLayout] = {}
## The catalogue of a pack that was built with one, and otherwise null.
var wardrobe: PosekilnWardrobe
## Each item's picture by its sku, as the name of a file in the pack's own folder.
var thumbnails: Dictionary[String, String] = {}
## For a pack that [method dressed] gave: what was left out of the character, and why.
var warnings := PackedStringArray()

var _undressed: PosekilnPack
var _file: PackFile
var _listing := {}
var _clips: Dictionary[String, PosekilnClip] = {}
var _sprite_names: SpriteNames
var _checksum := ""


## Opens a pack and its pages, at res://, user:// or an absolute path. A file that is open already
## and has not changed gives the same pack. Null on failure: see [PosekilnError].
static func open(path: String) -> PosekilnPack:
	var pack := ResourceLoader.get_cached_ref(path) as PosekilnPack
	if pack and pack._checksum == FileAccess.get_md5(path):
		return pack
	pack = PosekilnPack.new()
	pack.file_path = path
	if not pack.rig:
		return null
	pack.take_over_path(ProjectSettings.localize_path(path))
	return pack


## For a pack that a game downloads. [param page_of] takes a page's file name, and gives its
## texture, or null. Errors call the pack [param title]. Null on failure: see [PosekilnError].
static func from_bytes(bytes: PackedByteArray, page_of: Callable, title: String) -> PosekilnPack:
	var file := PackFile.new()
	var pack := PosekilnPack.new()
	pack.resource_name = title
	return pack if file.parse(bytes, title) and pack._take(file, page_of) else null


func animations() -> PackedStringArray:
	return PackedStringArray(_clips.keys())


func has_animation(animation: String) -> bool:
	return animation in _clips


## Null, with ANIMATION_NOT_FOUND, if there is none.
func clip(animation: String) -> PosekilnClip:
	if animation not in _clips:
		var fault := '%s has no animation "%s". It has %s.'
		var names := PosekilnError.listed(animations())
		PosekilnError.report("ANIMATION_NOT_FOUND", fault % [resource_name, animation, names])
	return _clips.get(animation)


func frame(animation: String, index: int, loop := false) -> PosekilnFrame:
	var found := clip(animation)
	return found.frame(index, loop) if found else null


## The frame that shows this many seconds into a clip.
func frame_at(animation: String, time: float, loop := false) -> PosekilnFrame:
	if not is_finite(time):
		PosekilnError.report("INVALID_REQUEST", "The time is %s; it must be finite." % time)
		return null
	# A time that was held as a float32 can fall just short of its frame.
	return frame(animation, floori(time * rig.fps + 0.001), loop)


## The frame that a name such as "run_07" or "hero/run/0007.png" means.
func frame_of_sprite(sprite_name: String, animation := "") -> PosekilnFrame:
	var found := read_sprite_name(sprite_name, animation)
	return frame(found.name, found.number - rig.first_frame_number) if found else null


## The clip and the number that such a name holds, or null.
func read_sprite_name(sprite_name: String, animation := "") -> SpriteNames.Reading:
	if animation and not clip(animation):
		return null
	if not _sprite_names:
		_sprite_names = SpriteNames.new(_clips, rig.first_frame_number)
	return _sprite_names.read(sprite_name, animation)


## Decodes a clip, and works out its poses and its debris now, as on a loading screen, rather than
## on first use. It does so for the pack's own skins: see also [method PosekilnFigure.prepare].
func prepare(animation: String) -> void:
	var found := clip(animation)
	if found and found.decode():
		caches.prepare(found, Appearance.new(rig, rig.outfit))


## A copy of the pack that is dressed as a character, given in protobuf's JSON. It shares this
## pack's pages. Null on failure.
func dressed(character: Dictionary) -> PosekilnPack:
	if _undressed:
		return _undressed.dressed(character)
	if not wardrobe:
		var fault := "%s has no wardrobe. Build it with posekiln build --wardrobe."
		PosekilnError.report("NO_WARDROBE", fault % resource_name)
		return null
	var dressing := Dressing.new(rig, _file.wardrobe_index, _listing, character)
	if not dressing.rig:
		return null
	var pack := PosekilnPack.new()
	for property: String in [
		"resource_name", "painter", "sheets", "wardrobe", "thumbnails", "_file"
	]:
		pack.set(property, get(property))
	pack.rig = dressing.rig
	pack.caches = PoseCaches.new(painter)
	pack.warnings = dressing.warnings
	pack._undressed = self
	for animation in _clips:
		pack._clips[animation] = _clips[animation].dressed(dressing.rig, dressing.shapes)
	return pack


## An item's picture, for a pack that was built with a wardrobe. Null if it has none.
func thumbnail(sku: String) -> Texture2D:
	if _undressed:
		return _undressed.thumbnail(sku)
	return (
		Pages.open(file_path.get_base_dir().path_join(thumbnails[sku]))
		if sku in thumbnails
		else null
	)


## The pages that its own skins need: each one's index, by its file's name.
func worn_pages() -> Dictionary[String, int]:
	var worn: Dictionary[String, int] = {}
	for part in rig.parts:
		if part.skin in ["", "default"] or part.skin in rig.skins:
			for image in part.images:
				if image in _file.images:
					worn[_file.page_files[_file.images[image].page]] = _file.images[image].page
	return worn


## Gives a dressed pack textures of its own for [method worn_pages], as [method from_bytes] takes
## them. It cannot be dressed again.
func take_worn_pages(page_of: Callable) -> bool:
	var pages := painter.pages.duplicate()
	var worn := worn_pages()
	for file in worn:
		var texture: Texture2D = page_of.call(file)
		if not texture:
			return false
		pages[worn[file]] = Pages.filtered(texture, _file.page_filters[worn[file]])
	painter = Painter.new(pages, _file.images)
	caches = PoseCaches.new(painter)
	_undressed = null
	wardrobe = null
	return true


func _read(path: String) -> void:
	file_path = path
	resource_name = path.get_file()
	var file := PackFile.new()
	var beside := func(page: String) -> Texture2D:
		return Pages.open(path.get_base_dir().path_join(page))
	if file.read(path) and _take(file, beside):
		_checksum = FileAccess.get_md5(path)
		emit_changed()


func _take(file: PackFile, page_of: Callable) -> bool:
	var pages: Array[Texture2D] = []
	for page: String in file.page_files:
		var texture: Texture2D = page_of.call(page)
		if not texture:
			return false
		pages.append(Pages.filtered(texture, file.page_filters[pages.size()]))
	_file = file
	rig = file.rig
	painter = Painter.new(pages, file.images)
	caches = PoseCaches.new(painter)
	sheets = file.sheets
	_clips = file.clips
	_sprite_names = null
	_take_wardrobe(file.wardrobe_index)
	return true


func _take_wardrobe(index: Message) -> void:
	_listing = Listing.read(index.message(7)) if index else {}
	var is_sound := _listing.has("bodies") and not index.is_damaged()
	wardrobe = PosekilnWardrobe.new(_listing) if is_sound else null
	thumbnails = _file.thumbnails()
