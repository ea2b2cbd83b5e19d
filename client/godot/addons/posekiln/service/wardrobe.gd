class_name PosekilnWardrobe
extends RefCounted
## The catalogue, for a creator screen. Each entry is a Dictionary in protobuf's JSON that also has
## its "name" and always a "label". Lists come in the catalogue's order.

const Body := preload("../wardrobe/body.gd")
const WornItems := preload("../wardrobe/worn_items.gd")

var _bodies: Dictionary[String, Dictionary]
var _categories: Dictionary[String, Dictionary]
var _items: Dictionary[String, Dictionary]


func _init(listing: Dictionary) -> void:
	_bodies = _entries(listing.get("bodies", {}))
	_items = _entries(listing.get("items", {}))
	var listed: Dictionary = listing.get("categories", {})
	var all := listed.duplicate()
	for each in _items:
		all.get_or_add(_items[each].get_or_add("category", ""), {"order": 1 << 31})
	_categories = _entries(all)


func bodies() -> Array[Dictionary]:
	return _bodies.values()


## The body that a character is shown in: its own, or else its gender's, or else the first by name.
## An empty Dictionary if the wardrobe is only for the other gender.
func body_of(character: Dictionary) -> Dictionary:
	return Body.new(_bodies, character).entry


## The blend shapes of a character's body, each with a "range".
func shapes_for(character: Dictionary) -> Array[Dictionary]:
	var shapes := _entries(body_of(character).get("blendshapes", {}))
	for name in shapes:
		if not shapes[name].get("range"):
			shapes[name]["range"] = [0.0, 100.0]
	return shapes.values()


## Categories that only an item names, with no entry of their own, come last. Items with no category
## are in one named "".
func categories() -> Array[Dictionary]:
	return _categories.values()


## An empty Dictionary if there is no such item.
func item(sku: String) -> Dictionary:
	return _items.get(sku, {})


## The items of a category that a character can wear, locked or not.
func items_for(character: Dictionary, category: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	var body := Body.new(_bodies, character)
	for sku in _items:
		if _items[sku]["category"] == category and _fits(body, sku):
			found.append(_items[sku])
	return found


func can_wear(character: Dictionary, sku: String) -> bool:
	return _fits(Body.new(_bodies, character), sku)


## Puts an item on. What cannot be worn with it comes off, as does the oldest of a full category.
func wear(character: Dictionary, sku: String) -> void:
	if worn(character, sku):
		return
	var category: String = item(sku).get("category", "")
	var rules: Dictionary = _categories.get(category, {})
	var room: float = rules.get("max", INF) - 1
	var items: Array = character.get_or_add("items", [])
	for at in range(items.size() - 1, -1, -1):
		var other: String = items[at]["sku"]
		if _excludes(sku, other) or _excludes(other, sku):
			items.remove_at(at)
		elif item(other).get("category") == category:
			room -= 1
			if room < 0:
				items.remove_at(at)
	items.append({"sku": sku})


## A copy of the character that wears the item, as [method wear] puts it on. Empty, with
## ITEM_NOT_ALLOWED, if its body cannot wear that.
func put_on(character: Dictionary, sku: String) -> Dictionary:
	if not can_wear(character, sku):
		var fault := 'The wardrobe has no item "%s" that the body "%s" can wear.'
		PosekilnError.report("ITEM_NOT_ALLOWED", fault % [sku, body_of(character).get("name", "")])
		return {}
	var copy := character.duplicate(true)
	wear(copy, sku)
	return copy


func take_off(character: Dictionary, sku: String) -> void:
	var items: Array = character.get_or_add("items", [])
	items.assign(items.filter(func(each: Dictionary) -> bool: return each["sku"] != sku))


## The character's own entry for an item, which holds its colours. Empty if it does not wear it.
func worn(character: Dictionary, sku: String) -> Dictionary:
	for each: Dictionary in character.get("items", []):
		if each["sku"] == sku:
			return each
	return {}


## Gives a character another body. Items that the new body cannot wear come off, and its height and
## shapes are brought into their ranges. An item that the wardrobe no longer has stays.
func change_body(character: Dictionary, name: String) -> void:
	character["body"] = name
	if name in ["female", "male"]:
		character["gender"] = "GENDER_" + name.to_upper()
	var items: Array = character.get_or_add("items", [])
	var body := Body.new(_bodies, character)
	var stays := func(each: Dictionary) -> bool:
		return each["sku"] not in _items or _fits(body, str(each["sku"]))
	items.assign(items.filter(stays))
	var heights: Array = body.entry.get("heightRange", [])
	if heights and "height" in character:
		character["height"] = clamp(character["height"], heights[0], heights[1])
	for shape in shapes_for(character):
		for each: Dictionary in character.get("blendshapes", []):
			if each["name"] == shape["name"]:
				each["value"] = clamp(each.get("value", 0.0), shape["range"][0], shape["range"][1])


func _fits(body: Body, sku: String) -> bool:
	return sku in _items and WornItems.can_wear(_items[sku], body.name, body.gender)


func _excludes(sku: String, other: String) -> bool:
	var excluded: Array = item(sku).get("excludes", [])
	return other in excluded or item(other).get("category") in excluded


## One of protobuf's maps, sorted by order and then by name.
static func _entries(table: Variant) -> Dictionary[String, Dictionary]:
	var keys := []
	for name: String in table:
		var entry: Dictionary = table[name]
		var order: int = entry.get("order", 0)
		keys.append([order, name])
	keys.sort()
	var entries: Dictionary[String, Dictionary] = {}
	for key: Array in keys:
		var name: String = key[1]
		var entry: Dictionary = table[name]
		var label: String = entry.get("label", "")
		entries[name] = entry.merged({"name": name, "label": label if label else name}, true)
	return entries
