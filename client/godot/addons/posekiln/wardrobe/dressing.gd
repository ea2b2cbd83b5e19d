@tool
extends RefCounted
## Makes a rig for one character from a pack's wardrobe. docs/dressing.md has the steps.

const Binding := preload("../packs/binding.gd")
const Body := preload("body.gd")
const Listing := preload("listing.gd")
const Message := preload("../packs/message.gd")
const Outfit := preload("../playback/outfit.gd")
const Shapes := preload("shapes.gd")
const Skeleton := preload("../packs/skeleton.gd")
const WornItems := preload("worn_items.gd")
const _MAX_WARNINGS := 10

## Null on failure, whose reason has been reported.
var rig: PosekilnRig
var shapes: Shapes
var warnings := PackedStringArray()

## By skin, in the order worn: its item's tints, each as [slot patterns, colour]. A later one wins.
var _skins: Dictionary[String, Array] = {}
## For the parts that no item tints.
var _body_tints := []


func _init(plain: PosekilnRig, index: Message, listing: Dictionary, character: Dictionary) -> void:
	if not _is_valid(character):
		return
	var body := Body.new(Listing.table(listing, "bodies"), character)
	if not body.entry:
		PosekilnError.report("NO_WARDROBE", 'The wardrobe has no body for "%s".' % body.name)
		return
	if body.entry.get("rig") != plain.name:
		var fault := 'The body "%s" is on rig "%s", and this pack has rig "%s". Load that one.'
		PosekilnError.report(
			"INVALID_REQUEST", fault % [body.name, body.entry.get("rig"), plain.name]
		)
		return
	var items := WornItems.new(listing, body, Listing.list(character, "items"))
	warnings = body.warnings + items.warnings
	_body_tints.append([Listing.list(body.entry, "skinSlots"), character.get("skinColor", "")])
	_wear(plain, Listing.list(body.entry, "skins"), [])
	for worn in items.shown:
		var item: Dictionary = listing["items"][worn["sku"]]
		_wear(plain, Listing.list(item, "skins"), _tints_of(worn, item))
		if "channels" in item and "skins" not in item:
			_body_tints += _tints_of(worn, item)
	if warnings.size() > _MAX_WARNINGS:
		var rest := "%d more were left out." % (warnings.size() - _MAX_WARNINGS)
		warnings = warnings.slice(0, _MAX_WARNINGS) + PackedStringArray([rest])
	shapes = Shapes.new(index.messages(8), plain.skeleton, body.name, body.positions)
	if index.is_damaged():
		PosekilnError.report("INVALID_PACK", 'The wardrobe of "%s" is damaged.' % plain.name)
	else:
		_make_rig(plain, body.scale)


func _make_rig(plain: PosekilnRig, scale: float) -> void:
	var blank := Message.new(PackedByteArray())
	rig = Shapes.copied(plain, PosekilnRig.new(blank, plain.format))
	rig.skeleton = Shapes.copied(plain.skeleton, Skeleton.new(blank, [], 0, 0))
	rig.skeleton.setup = shapes.setup()
	rig.skeleton.scale *= scale
	rig.skeleton.bindings = plain.skeleton.bindings.duplicate()
	for at in rig.parts.size():
		var part := rig.parts[at]
		var tint := _color_in(part.slot, Listing.list(_skins, part.skin))
		tint = tint if tint else _color_in(part.slot, _body_tints)
		if tint:
			var own := plain.skeleton.bindings[at]
			var binding: Binding = Shapes.copied(own, Binding.new(blank, part, [], []))
			binding.color = _multiplied(own.color, tint.rpad(8, "F").hex_to_int())
			rig.skeleton.bindings[at] = binding
	rig.skins = PackedStringArray(_skins.keys())
	rig.outfit = Outfit.new(rig.skeleton, rig.parts, rig.skins)


func _wear(plain: PosekilnRig, skins: Array, tints: Array) -> void:
	for skin: String in skins:
		if skin not in plain.skeleton.skin_names:
			warnings.append('Left out, because rig "%s" has no skin "%s".' % [plain.name, skin])
		elif skin != "default":
			_skins.erase(skin)  # if worn twice, it keeps its last position
			_skins[skin] = tints


static func _tints_of(worn: Dictionary, item: Dictionary) -> Array:
	var tints := []
	var first: String = worn.get("color", "")
	for channel: Dictionary in item.get("channels", [{"slots": ["*"]}]):
		var color: String = Listing.table(worn, "colors").get(channel.get("name"), first)
		color = color if color else channel.get("default", "")
		if color:
			tints.append([channel.get("slots", []), color])
		first = ""
	return tints


static func _color_in(slot: String, tints: Array) -> String:
	var color := ""
	for tint: Array in tints:
		for pattern: String in tint[0]:
			color = tint[1] if slot.match(pattern) else color
	return color


static func _multiplied(color: int, tint: int) -> int:
	var product := 0
	for shift: int in [0, 8, 16, 24]:
		product |= floori(((color >> shift & 255) * (tint >> shift & 255) + 127) / 255.0) << shift
	return product


static func _is_valid(character: Dictionary) -> bool:
	var fault := ""
	var colors := [character.get("skinColor", "")]
	for item: Dictionary in Listing.list(character, "items"):
		colors += [item.get("color", "")] + Listing.table(item, "colors").values()
	for color: String in colors:
		if (
			color
			and not (color.length() in [6, 8] and color[0] != "#" and color.is_valid_html_color())
		):
			fault = '"%s" is not RRGGBB or RRGGBBAA.' % color
	var total: float = character.get("height", 0.0)
	for shape: Dictionary in Listing.list(character, "blendshapes"):
		total += shape.get("value", 0.0)
	if not is_finite(total):
		fault = "A character's height and shapes must be finite."
	if not (character.get("body") or Body.gender_of(character)):
		fault = "A character needs a gender or a body."
	if fault:
		PosekilnError.report("INVALID_CHARACTER", fault)
	return not fault
