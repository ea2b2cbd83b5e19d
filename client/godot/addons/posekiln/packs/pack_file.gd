@tool
extends RefCounted
## Reads all of a pack except its frames, with the checks that docs/packs.md lists.

const Message := preload("message.gd")
const Pages := preload("../drawing/pages.gd")
const NEWEST_FORMAT := 3
const _MAX_BYTES := 1 << 30
const _MAX_FRAMES := 1_000_000
const _DAMAGED := "is cut short or damaged"

var rig: PosekilnRig
var clips: Dictionary[String, PosekilnClip] = {}
var page_files := PackedStringArray()
## By page.
var page_filters: Array[CanvasItem.TextureFilter] = []
var images: Dictionary[String, PageImage] = {}
## By clip. The one under "" is for every other clip.
var sheets: Dictionary[String, SheetLayout] = {}
## The PackIndex of a pack that has a wardrobe, and otherwise null.
var wardrobe_index: Message

## The pack's name in error messages.
var _name: String


class PageImage:
	var page: int
	## From the image's own uvs to the page's.
	var to_page: Transform2D


## How a sprite sheet that another tool drew lines up with the rig.
class SheetLayout:
	var fps: float
	## The skeleton's origin, in pixels from an untrimmed frame's top left.
	var origin: Vector2
	## Pixels per skeleton unit.
	var scale: float
	var frame_size: Vector2
	## 0 if it is not known.
	var frame_count: int
	## The number in the name of its first frame.
	var first_number: int

	func _init(sheet: Message) -> void:
		fps = sheet.real(2)
		origin = Vector2(sheet.real(3), sheet.real(4))
		scale = sheet.real(5)
		frame_size = Vector2(sheet.integer(6), sheet.integer(7))
		frame_count = sheet.integer(8)
		first_number = sheet.integer(9)
		sheet.expect(fps > 0 and scale > 0)


## Whether the file is a valid pack. If not, the reason has been reported.
func read(path: String) -> bool:
	_name = path
	var file := FileAccess.open(path, FileAccess.READ)
	if not file:
		var cause := error_string(FileAccess.get_open_error())
		return _refuse("cannot be opened (%s)" % cause)
	if file.get_length() > _MAX_BYTES:
		return _refuse("is over 1 GiB")
	return parse(file.get_buffer(file.get_length()), path)


## The same for a pack in memory.
func parse(bytes: PackedByteArray, name: String) -> bool:
	_name = name
	if bytes.size() < 2 or bytes[0] != 0x08 or bytes[1] == 0:
		return _refuse("is not a posekiln pack")
	if bytes[1] > NEWEST_FORMAT:
		var fault := "%s has pack format %d, and this addon reads up to format %d. Upgrade it."
		PosekilnError.report("NEWER_FORMAT", fault % [name, bytes[1], NEWEST_FORMAT])
		return false
	var pack := Message.new(bytes)
	return _read_format_1(pack) if bytes[1] == 1 else _read_compressed(pack, bytes[1])


## Each item's picture by its sku, as the name of a file in the pack's own folder.
func thumbnails() -> Dictionary[String, String]:
	var files: Dictionary[String, String] = {}
	for at in wardrobe_index.count(9) if wardrobe_index else 0:
		var entry := wardrobe_index.message(9, at)
		files[entry.text(1)] = entry.text(2).get_file()
	return files


## The pages and thumbnails, which an export must ship beside the pack.
func pictures() -> Array:
	return Array(page_files) + thumbnails().values()


func _read_format_1(pack: Message) -> bool:
	var listed := _read_rig(pack.message(2), 1)
	if not listed or _frame_total(listed) != pack.count(3):
		return _refuse(_DAMAGED)
	var position := 0
	for clip in listed:
		for index in clip.frame_count:
			clip.encoded.append(pack.bytes_of(3, position + index))
		position += clip.frame_count
	return true


func _read_compressed(pack: Message, format: int) -> bool:
	for position in range(-1, pack.count(4)):
		var each := pack.message(5) if position < 0 else pack.message(4, position)
		if each.integer(1) > Message.MAX_INFLATED_BYTES:
			return _refuse("has a clip or an index of over 64 MiB")
		if not each.is_safe_to_inflate():
			return _refuse(_DAMAGED)
	var index := pack.message(5).inflated()
	var listed := _read_rig(index.message(1), format)
	if _frame_total(listed) > _MAX_FRAMES:
		return _refuse("has over %d frames" % _MAX_FRAMES)
	_read_pages(index)
	if format == 3 and index.expect(index.count(5) > 0) and not index.is_damaged():
		rig.read_skeleton(index.message(5))
	if rig.skeleton and index.count(7):
		wardrobe_index = index
	for sheet in index.messages(6):
		sheets[sheet.text(1)] = SheetLayout.new(sheet)
	if not listed or listed.size() != pack.count(4) or pack.is_damaged():
		return _refuse(_DAMAGED)
	for position in listed.size():
		listed[position].encoded.append(pack.bytes_of(4, position))
	return true


## Returns its clips in order; none if it is damaged.
func _read_rig(message: Message, format: int) -> Array[PosekilnClip]:
	rig = PosekilnRig.new(message, format)
	var listed: Array[PosekilnClip] = []
	for position in message.count(3):
		listed.append(PosekilnClip.new(rig, message.message(3, position)))
		clips[listed[-1].animation] = listed[-1]
		if message.is_damaged():
			return []
	return listed


func _read_pages(index: Message) -> void:
	var sizes := PackedVector2Array()
	for position in index.count(2):
		var page := index.message(2, position)
		var file := page.text(1)
		index.expect(not ("/" in file or "\\" in file or ":" in file or file in ["", ".", ".."]))
		page_files.append(file)
		page_filters.append(Pages.filter_of(page.integer(4) != 0, page.integer(5) != 0))
		sizes.append(Vector2(page.integer(2), page.integer(3)))
		index.expect(sizes[-1].x > 0 and sizes[-1].y > 0)
	for position in index.count(3):
		var place := index.message(3, position)
		var image := PageImage.new()
		image.page = place.integer(2)
		if not index.expect(0 <= image.page and image.page < sizes.size()):
			return
		var corner := Vector2(place.signed(3), place.signed(4)) / sizes[image.page]
		var size := Vector2(place.integer(5), place.integer(6)) / sizes[image.page]
		image.to_page = Transform2D(0, size, 0, corner)
		images[place.text(1)] = image


static func _frame_total(listed: Array[PosekilnClip]) -> int:
	var total := 0
	for clip in listed:
		total += clip.frame_count
	return total


func _refuse(fault: String) -> bool:
	PosekilnError.report("INVALID_PACK", "%s %s. Make it with posekiln build." % [_name, fault])
	return false
