@tool
extends RefCounted
## Loads the pages of packs and sheets. Those that name one file share one texture.

const _CHECKSUM := &"posekiln_checksum"

## The copies with mipmaps of imported pages that have none, by path and time of import.
static var _mipmapped: Dictionary[Array, WeakRef] = {}


## Null, with INVALID_IMAGES, if it cannot be read.
static func open(path: String) -> Texture2D:
	if _is_imported(path):
		return load(path)
	var checksum := FileAccess.get_md5(path)
	var page := ResourceLoader.get_cached_ref(path) as Texture2D
	if page and page.get_meta(_CHECKSUM, "") == checksum:
		return page
	page = from_png(FileAccess.get_file_as_bytes(path)) if checksum else null
	if not page:
		var fault := "The page %s is missing or damaged. Build it again, and ship the whole folder."
		PosekilnError.report("INVALID_IMAGES", fault % path)
		return null
	page.set_meta(_CHECKSUM, checksum)
	page.take_over_path(ProjectSettings.localize_path(path))
	return page


## Null if it is damaged.
static func from_png(png: PackedByteArray) -> Texture2D:
	var image := Image.new()
	if png.is_empty() or image.load_png_from_buffer(png) != OK:
		return null
	return ImageTexture.create_from_image(image)


## A page with neither setting takes the filter of the node that draws it.
static func filter_of(nearest: bool, mipmaps: bool) -> CanvasItem.TextureFilter:
	if nearest and mipmaps:
		return CanvasItem.TEXTURE_FILTER_NEAREST_WITH_MIPMAPS
	if mipmaps:
		return CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS
	return CanvasItem.TEXTURE_FILTER_NEAREST if nearest else CanvasItem.TEXTURE_FILTER_PARENT_NODE


## A texture that draws the page with a filter of [method filter_of].
static func filtered(page: Texture2D, filter: CanvasItem.TextureFilter) -> Texture2D:
	if filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		return page
	var texture := CanvasTexture.new()
	texture.diffuse_texture = (
		page if filter == CanvasItem.TEXTURE_FILTER_NEAREST else _with_mips(page)
	)
	texture.texture_filter = filter
	return texture


static func _with_mips(page: Texture2D) -> Texture2D:
	var key := (
		[page.resource_path, FileAccess.get_modified_time(page.resource_path + ".import")]
		if page is CompressedTexture2D
		else []
	)
	if key in _mipmapped and _mipmapped[key].get_ref():
		return _mipmapped[key].get_ref()
	var image := page.get_image()
	if not image or image.has_mipmaps():
		return page
	image.decompress()
	image.generate_mipmaps()
	var own := page as ImageTexture
	if own:
		own.set_image(image)
		return own
	var copy := ImageTexture.create_from_image(image)
	_mipmapped[key] = weakref(copy)
	return copy


## An exported game has only imported pages. A project may have a page that was rebuilt after its
## last import.
static func _is_imported(path: String) -> bool:
	var settings := path + ".import"
	if not (path.begins_with("res://") and FileAccess.file_exists(settings)):
		return false
	if not FileAccess.file_exists(path):
		return true
	return FileAccess.get_modified_time(path) <= FileAccess.get_modified_time(settings)
