class_name PosekilnClient
extends Node
## Loads, saves and shows characters through a server's HTTP port. Add it to the tree, and await
## its calls.
## A character is a Dictionary in protobuf's JSON; [PosekilnExtras] reaches the game's own keys.

const CharacterPacks := preload("character_packs.gd")
const JsonText := preload("../saves/json_text.gd")
const PendingPackRequest := preload("pending_pack_request.gd")
const Pages := preload("../drawing/pages.gd")
const _WORTH_RETRYING: Array[String] = [
	"SERVER_UNAVAILABLE",
	"STORE_UNAVAILABLE",
	"OUTFIT_NOT_READY",
	"DEADLINE_EXCEEDED",
	"RATE_LIMITED",
]
const _FIRST_PAUSE := 0.1
const _MAX_PAUSE := 2.0
const _MAX_CONFLICTS := 10
## A character's pack and pages, in base64.
const _MAX_REPLY_BYTES := 48 << 20

@export var url := "http://127.0.0.1:8080"
## For each attempt.
@export_range(0.1, 60, 0.1, "or_greater", "suffix:s") var timeout := 10.0
## How often a call is retried if the server is unreachable, busy or does not answer.
@export_range(0, 20) var retries := 4

## A bearer JWT. Set it again to refresh it.
var token := ""
## For a server whose certificate the system does not trust.
var tls_options: TLSOptions

var _packs := CharacterPacks.new(_call)
## What to ask for next, by the instance id of each figure that waits for a pack.
var _pending_packs: Dictionary[int, PendingPackRequest] = {}


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS  # games save from their pause menus


## Creates a guest's secret. Call it once, and keep the result on the device.
static func new_guest_secret() -> String:
	return Crypto.new().generate_random_bytes(32).hex_encode()


## Signs in for a day as the guest with this secret. Save under the reply's owner_id.
func sign_in_guest(secret: String) -> PosekilnReply:
	var reply := await _call("GuestService/SignInGuest", {"secret": secret})
	if reply.ok:
		token = str(reply.data.get("token", ""))
	return reply


## Moves all that a guest has to the token's account. Keep the secret until this has succeeded.
func move_guest(secret: String) -> PosekilnReply:
	return await _call("GuestService/MoveGuest", {"secret": secret})


## Fails with CHARACTER_NOT_FOUND for a new player. Save a default character only after that error,
## never after another.
func load_character(owner_id: String, id: String) -> PosekilnReply:
	return await _call("CharacterService/LoadCharacter", {"owner": owner_id, "id": id})


## Creates a character, or replaces the state that its "etag" names. Keep the reply's character,
## which has the next etag. Fails with CHARACTER_EXISTS or STALE_ETAG if another device came first.
func save_character(character: Dictionary, request_id := "") -> PosekilnReply:
	if request_id.is_empty():
		request_id = Crypto.new().generate_random_bytes(16).hex_encode()
	var request := {"character": character, "requestId": request_id}
	var reply := await _call("CharacterService/SaveCharacter", request)
	reply.request_id = request_id
	return reply


## Loads, lets [param change] edit the character, and saves. If another device saved in between it
## does all three again, so [param change] can run many times.
func update_character(owner_id: String, id: String, change: Callable) -> PosekilnReply:
	var reply: PosekilnReply
	for attempt in _MAX_CONFLICTS:
		if attempt > 0:
			await _pause(attempt - 1)
		reply = await load_character(owner_id, id)
		if reply.ok:
			await change.call(reply.character)
			reply = await save_character(reply.character)
		if reply.reason != "STALE_ETAG":
			break
	return reply


## Gives a figure the pack of a saved character, in its outfit, shapes, colours and height. Its
## clip plays on. After a failure it shows what it did before.
func show_character(figure: PosekilnFigure, owner_id: String, id: String) -> PosekilnReply:
	return await _show(figure, {"owner": owner_id, "id": id})


## The same for an unsaved character, which may wear locked items. Call it on every change. It is
## dressed on the device: the catalogue, its rig's pack and each page are fetched only once.
func show_draft(figure: PosekilnFigure, draft: Dictionary) -> PosekilnReply:
	return await _show(figure, {"draft": draft.duplicate(true)})


## The catalogue, as [member PosekilnReply.wardrobe]. Later drafts are dressed from it.
func get_wardrobe() -> PosekilnReply:
	var reply := await _call("WardrobeService/GetWardrobe", {})
	if reply.ok:
		var listing: Dictionary = reply.data.get("wardrobe", {})
		reply.wardrobe = PosekilnWardrobe.new(listing)
		_packs.take_catalogue(listing)
	return reply


## A square picture of an item, as [member PosekilnReply.texture].
func get_thumbnail(sku: String, body := "", size := 128) -> PosekilnReply:
	var request := {"sku": sku, "body": body, "size": size}
	var reply := await _call("WardrobeService/GetThumbnail", request)
	if reply.ok:
		reply.texture = Pages.from_png(Marshalls.base64_to_raw(str(reply.data.get("png", ""))))
		if not reply.texture:
			reply.fail("INVALID_IMAGES", 'The thumbnail of "%s" came damaged.' % sku)
	return reply


## The locked items that an owner may save, as [member PosekilnReply.skus].
func list_grants(owner_id: String) -> PosekilnReply:
	return await _call("WardrobeService/ListGrants", {"owner": owner_id})


## What a save would be refused for, as [member PosekilnReply.broken].
func check_character(character: Dictionary) -> PosekilnReply:
	return await _call("WardrobeService/CheckCharacter", {"character": character})


## A figure has one request under way at most, so no reply can overtake a newer one.
func _show(figure: PosekilnFigure, character: Dictionary) -> PosekilnReply:
	var id := figure.get_instance_id()
	var is_busy := id in _pending_packs
	var pending: PendingPackRequest = _pending_packs.get_or_add(id, PendingPackRequest.new())
	pending.character = character
	if not is_busy:
		_fetch_in_turn(id)
	return pending.reply if pending.reply else await pending.answered


func _fetch_in_turn(figure_id: int) -> void:
	while _pending_packs[figure_id].character:
		var pending := _pending_packs[figure_id]
		_pending_packs[figure_id] = PendingPackRequest.new()
		var reply := await _packs.fetch(pending.character)
		pending.finish(instance_from_id(figure_id) as PosekilnFigure, reply)
	_pending_packs.erase(figure_id)


## Every call is safe to repeat: it only reads, is idempotent, or has a request id.
func _call(method: String, request: Dictionary) -> PosekilnReply:
	var body := JsonText.of(request)
	var reply := await _post(method, body)
	for attempt in retries:
		if reply.reason not in _WORTH_RETRYING:
			break
		await _pause(attempt)
		reply = await _post(method, body)
	return reply


func _post(method: String, body: String) -> PosekilnReply:
	var reply := PosekilnReply.new()
	if not (is_inside_tree() and (url.begins_with("http://") or url.begins_with("https://"))):
		var fault := "Add the client to the tree, and give it a url like http://127.0.0.1:8080."
		reply.fail("INVALID_SETTINGS", fault)
		return reply
	var headers := PackedStringArray(["Content-Type: application/json"])
	if token.strip_edges():
		headers.append("Authorization: Bearer " + token.strip_escapes().strip_edges())
	var http := HTTPRequest.new()
	http.timeout = timeout
	http.max_redirects = 0  # a redirect would carry the token elsewhere
	http.accept_gzip = false  # a browser decompresses replies itself, and Godot would try again
	http.body_size_limit = _MAX_REPLY_BYTES
	if tls_options:
		http.set_tls_options(tls_options)
	add_child(http)
	var address := "%s/posekiln.v1.%s" % [url.trim_suffix("/"), method]
	var outcome := [HTTPRequest.RESULT_CANT_CONNECT]
	if http.request(address, headers, HTTPClient.METHOD_POST, body) == OK:
		# A request that leaves the tree is dropped with no signal.
		http.tree_exiting.connect(
			http.request_completed.emit.bind(outcome[0], 0, PackedStringArray(), PackedByteArray())
		)
		outcome = await http.request_completed
	http.queue_free()
	match outcome:
		[HTTPRequest.RESULT_SUCCESS, ..]:
			var status: int = outcome[1]
			var response: PackedByteArray = outcome[3]
			reply.read(status, response)
		[HTTPRequest.RESULT_TIMEOUT, ..]:
			reply.fail("DEADLINE_EXCEEDED", "%s did not answer in %s s." % [url, timeout])
		[HTTPRequest.RESULT_TLS_HANDSHAKE_ERROR, ..]:
			reply.fail("SERVER_UNAVAILABLE", "TLS with %s failed. Check its certificate." % url)
		_:
			reply.fail("SERVER_UNAVAILABLE", "No posekiln answers at %s." % url)
	return reply


func _pause(attempt: int) -> void:
	var seconds := minf(_FIRST_PAUSE * 2.0 ** attempt, _MAX_PAUSE) * randf_range(0.5, 1.5)
	if is_inside_tree():
		await get_tree().create_timer(seconds, true, false, true).timeout
