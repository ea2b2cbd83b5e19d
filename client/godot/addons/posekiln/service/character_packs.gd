extends RefCounted
## Gets the packs that a client shows. A saved character's comes from the server. A draft is dressed
## on the device, so that a preview costs the server no bake.

const Body := preload("../wardrobe/body.gd")
const Listing := preload("../wardrobe/listing.gd")
const PageCache := preload("page_cache.gd")
const Pages := preload("../drawing/pages.gd")

## Takes a method's name and its request, and gives a [PosekilnReply].
var _call: Callable
var _pages := PageCache.new()
var _bodies := {}
## Each rig's undressed pack, with no pages.
var _rig_packs: Dictionary[String, PosekilnPack] = {}


func _init(call_server: Callable) -> void:
	_call = call_server


func take_catalogue(listing: Dictionary) -> void:
	_bodies = Listing.table(listing, "bodies")
	_rig_packs = {}


## [param who] is a CharacterRef. The reply has a [member PosekilnReply.pack] if it is ok.
func fetch(who: Dictionary) -> PosekilnReply:
	var held := _pages.held()
	var reply: PosekilnReply
	if "draft" in who:
		reply = await _dressed(Listing.table(who, "draft"), held)
	else:
		var request := {"character": who, "knownPages": held.keys()}
		reply = await _call.call("PoseService/GetCharacterPack", request)
		for page: Dictionary in reply.data.get("pages", []):
			held[str(page.get("file"))] = _texture_in(page)
		if reply.ok:
			reply.pack = _pack_in(reply, _pages.use.bind(held))
	if reply.ok and not reply.pack:
		reply.fail(PosekilnError.last_reason, PosekilnError.last_message)
	elif reply.ok and not reply.pack.painter.has_images():
		reply.fail("NOT_BAKED", "The character's rig has no images. Bake it with its atlas.")
		reply.pack = null
	return reply


func _dressed(draft: Dictionary, held: Dictionary[String, Texture2D]) -> PosekilnReply:
	var reply := await _undressed(draft)
	var pack := reply.pack.dressed(draft) if reply.pack else null
	reply.pack = null
	if not pack:
		return reply
	for file in pack.worn_pages():
		if file not in held:
			var request := {"character": {"draft": {}}, "file": file}
			var page: PosekilnReply = await _call.call("PoseService/GetCharacterPage", request)
			if not page.ok:
				return page
			held[file] = _texture_in(page.data)
	reply.data = {"warnings": pack.warnings}
	reply.pack = pack if pack.take_worn_pages(_pages.use.bind(held)) else null
	return reply


func _undressed(draft: Dictionary) -> PosekilnReply:
	var reply := PosekilnReply.new()
	if not _bodies:
		reply = await _call.call("WardrobeService/GetWardrobe", {})
		if not reply.ok:
			return reply
		take_catalogue(Listing.table(reply.data, "wardrobe"))
	# If the draft has no valid body, use any rig's pack: dressing it reports the error.
	var body := Body.new(_bodies, draft).entry
	var rig := Listing.text(body if body else _bodies.values()[0], "rig")
	reply.pack = _rig_packs.get(rig)
	if not reply.pack:
		reply = await _call.call("PoseService/GetCharacterPack", {"rig": rig, "omitPages": true})
		if reply.ok:
			var blank := func(_file: String) -> Texture2D: return PlaceholderTexture2D.new()
			reply.pack = _pack_in(reply, blank)
			_rig_packs[rig] = reply.pack
	return reply


static func _pack_in(reply: PosekilnReply, page_of: Callable) -> PosekilnPack:
	var bytes := Marshalls.base64_to_raw(Listing.text(reply.data, "pack"))
	return PosekilnPack.from_bytes(bytes, page_of, "The character's pack")


static func _texture_in(page: Dictionary) -> Texture2D:
	return Pages.from_png(Marshalls.base64_to_raw(Listing.text(page, "png")))
