@tool
extends RefCounted
## Which of a character's items are shown, by the server's rules for a draft.

const Body := preload("body.gd")
const Listing := preload("listing.gd")

## In the order worn: the categories' defaults, then the character's own.
var shown: Array[Dictionary] = []
var warnings := PackedStringArray()

var _items: Dictionary
var _categories: Dictionary
var _body: Body
## The skus that have been put on so far.
var _worn: Array[String] = []
## Maps each excluded sku or category to the worn item that excludes it.
var _excluded: Dictionary[String, String] = {}


func _init(listing: Dictionary, body: Body, own: Array) -> void:
	_items = listing.get("items", {})
	_categories = listing.get("categories", {})
	_body = body
	var wearable := _wearable(own)
	var skus := wearable.keys()
	_warn_of_too_many(skus)
	skus.reverse()
	for sku: String in skus:
		var clash := _clash_with(sku)
		if clash:
			_warn('"%s" left out' % sku, clash)
		elif _of(_worn, _category_of(sku)).size() < _max_of(_category_of(sku)):
			_add(sku)
			shown.push_front(Listing.table(wearable, sku))
	var names := _categories.keys()
	names.sort()
	var defaults := 0
	for name: String in names:
		var sku: String = Listing.text(_categories[name], "default")
		if sku and not (_of(_worn, name) or _unwearable(sku) or _clash_with(sku)):
			_add(sku)
			shown.insert(defaults, {"sku": sku})
			defaults += 1
	for name: String in names:
		_warn_of_too_few(name)


## Whether a body or a gender may wear an item, which is an entry of the wardrobe's items.
static func can_wear(item: Dictionary, body: String, gender: String) -> bool:
	var genders := Listing.list(item, "genders")
	var wearers := genders + Listing.list(item, "bodies")
	return not wearers or body in wearers or gender in genders


func _wearable(own: Array) -> Dictionary:
	var wearable := {}
	for worn: Dictionary in own:
		var sku: String = worn.get("sku", "")
		if _unwearable(sku):
			_warn("Left out", _unwearable(sku))
			continue
		var name_of := func(channel: Dictionary) -> String: return channel.get("name", "")
		var known: Array = Listing.list(_items[sku], "channels").map(name_of)
		var given: Array = Listing.table(worn, "colors").keys()
		given.sort()
		for name: String in given:
			if name not in known:
				var cause := 'the item "%s" has no colour channel "%s" (it has %s)'
				_warn("A colour was left out", cause % [sku, name, Body.listed(known)])
		wearable.erase(sku)  # if worn twice, it keeps its last position
		wearable[sku] = worn
	return wearable


func _unwearable(sku: String) -> String:
	if sku not in _items:
		return 'the wardrobe has no item "%s"' % sku
	if can_wear(Listing.table(_items, sku), _body.name, _body.gender):
		return ""
	var names := " or ".join(PackedStringArray(_wearers_of(sku).slice(0, 6)))
	return 'the item "%s" is for %s characters, not %s' % [sku, names, _body.name]


func _clash_with(sku: String) -> String:
	var excluder: String = _excluded.get(sku, _excluded.get(_category_of(sku), ""))
	if excluder:
		return 'the item "%s" excludes "%s"' % [excluder, sku]
	for name: String in Listing.list(_items[sku], "excludes"):
		var others := [name] if name in _worn else _of(_worn, name)
		if others:
			return 'the item "%s" excludes "%s"' % [sku, others[0]]
	return ""


func _add(sku: String) -> void:
	_worn.append(sku)
	for name: String in Listing.list(_items[sku], "excludes"):
		_excluded[name] = sku


func _warn_of_too_many(skus: Array) -> void:
	for name: String in skus.map(_category_of):
		var alike := _of(skus, name)
		if alike.size() > _max_of(name):
			var most := int(_max_of(name))
			var cause := 'the category "%s" takes at most %d (max), and it wears %s'
			var dropped := Body.listed(alike.slice(0, alike.size() - most))
			_warn("%s left out" % dropped, cause % [name, most, Body.listed(alike)])


## An excluded category needs no item: a dress that excludes trousers replaces them.
func _warn_of_too_few(name: String) -> void:
	var rules: Dictionary = _categories[name]
	var least: int = rules.get("min", 0)
	if _of(_worn, name).size() >= least or name in _excluded:
		return
	for sku: String in _of(_items.keys(), name):
		var wearers := _wearers_of(sku)
		if not wearers or _body.name in wearers or _body.gender in wearers:
			var cause := 'the category "%s" needs at least %d (min), and it wears %s'
			_warn("Shown as it is", cause % [name, least, Body.listed(_of(_worn, name))])
			return


func _warn(remedy: String, cause: String) -> void:
	var line := "%s, because %s." % [remedy, cause]
	if line not in warnings:
		warnings.append(line)


func _of(skus: Array, category: String) -> Array:
	return skus.filter(func(sku: String) -> bool: return _category_of(sku) == category)


func _category_of(sku: String) -> String:
	return Listing.text(_items[sku], "category")


func _max_of(category: String) -> float:
	return Listing.table(_categories, category).get("max", INF)


func _wearers_of(sku: String) -> Array:
	return Listing.list(_items[sku], "genders") + Listing.list(_items[sku], "bodies")
