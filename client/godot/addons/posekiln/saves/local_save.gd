class_name PosekilnLocalSave
extends RefCounted
## Keeps one character on the device, and sends it to a server when one can be reached.

signal sync_ended

const JsonText := preload("json_text.gd")
const Listing := preload("../wardrobe/listing.gd")
const _MAX_REPLACED := 1000
const _OFFLINE: Array[String] = [
	"SERVER_UNAVAILABLE", "STORE_UNAVAILABLE", "DEADLINE_EXCEEDED", "RATE_LIMITED"
]
## After these errors, or the offline ones, it is unknown whether an earlier attempt stored the
## save.
const _UNDECIDED: Array[String] = ["INVALID_TOKEN", "INTERNAL", "INVALID_SETTINGS"]
const _CONFLICTS: Array[String] = ["STALE_ETAG", "CHARACTER_EXISTS", "CHARACTER_NOT_FOUND"]

var _owner_id: String
var _id: String
## A JSON object with these keys:
## - "character": the newest version.
## - "is_edited": it has changes that no request carries yet.
## - "sending", "request_id": a request that may have arrived. It is repeated until it is answered.
## - "replaced": the etags that this device's own saves replaced. A draft that has one is not stale.
var _path: String
var _is_syncing := false


func _init(owner_id: String, id: String, folder := "user://posekiln") -> void:
	_owner_id = owner_id
	_id = id
	_path = folder.path_join(JsonText.of([owner_id, id]).sha256_text() + ".json")


## Empty if nothing has been saved.
func load() -> Dictionary:
	return Listing.table(_read(), "character")


## Writes it to the device. Its "etag" says which of the server's versions it was made from.
## False if the file cannot be written: see [PosekilnError].
func save(character: Dictionary) -> bool:
	var stored := _read()
	var etag := Listing.text(character, "etag")
	if etag in Listing.list(stored, "replaced"):
		etag = Listing.text(Listing.table(stored, "character"), "etag")
	var own := character.merged({"owner": _owner_id, "id": _id, "etag": etag}, true)
	return _write(stored, {"character": own, "is_edited": true})


## Sends unsent changes or, if there are none, loads the server's version. The reply has a
## [member PosekilnReply.state]. After a conflict both versions stay as they are: save the one to
## keep with the "etag" of [member PosekilnReply.theirs]. After a refusal the reply is not ok.
func sync(client: PosekilnClient) -> PosekilnReply:
	while _is_syncing:
		await sync_ended
	_is_syncing = true
	var reply := PosekilnReply.new() if _is_pending(_read()) else await _take_theirs(client)
	while reply.ok and not reply.state and _is_pending(_read()):
		reply = await _send(client)
	if reply.reason in _OFFLINE:
		reply = PosekilnReply.new()
		reply.state = "offline"
	elif reply.ok and not reply.state:
		reply.state = "synced"
	reply.data = {"character": self.load()}
	_is_syncing = false
	sync_ended.emit.call_deferred()
	return reply


func _take_theirs(client: PosekilnClient) -> PosekilnReply:
	var reply := await _fetch(client)
	var stored := _read()
	var own := Listing.table(stored, "character")
	if reply.theirs and reply.theirs["etag"] != own.get("etag") and not _is_pending(stored):
		return _outcome(_write(stored, {"character": reply.theirs, "replaced": []}))
	reply.theirs = {}
	return reply


func _send(client: PosekilnClient) -> PosekilnReply:
	var stored := _read()
	var sent := Listing.table(stored, "sending")
	var id := Listing.text(stored, "request_id")
	if not sent:
		sent = Listing.table(stored, "character")
		id = Crypto.new().generate_random_bytes(16).hex_encode()
		if not _write(stored, {"sending": sent, "request_id": id, "is_edited": false}):
			return _outcome(false)
	var reply := await client.save_character(sent, id)
	if reply.ok:
		return _accept(sent, reply.character)
	if reply.reason in _CONFLICTS:
		reply = await _fetch(client)
		# A server forgets a request id after a day, and then rejects the repeat as a stale save.
		if reply.theirs and _is_same_save(sent, reply.theirs):
			return _accept(sent, reply.theirs)
		reply.state = "conflict" if reply.ok else ""
	if reply.reason not in _OFFLINE + _UNDECIDED:
		_write(_read(), {"sending": {}, "is_edited": true})
	return reply


func _accept(sent: Dictionary, saved: Dictionary) -> PosekilnReply:
	var stored := _read()
	var newest := Listing.table(stored, "character") if stored["is_edited"] else saved
	if newest["etag"] == sent["etag"]:
		newest["etag"] = saved["etag"]
	var replaced := (Listing.list(stored, "replaced") + [sent["etag"]]).slice(-_MAX_REPLACED)
	return _outcome(_write(stored, {"character": newest, "sending": {}, "replaced": replaced}))


func _fetch(client: PosekilnClient) -> PosekilnReply:
	var reply := await client.load_character(_owner_id, _id)
	reply.theirs = reply.character
	return PosekilnReply.new() if reply.reason == "CHARACTER_NOT_FOUND" else reply


## Read again after each await, since the game may have saved meanwhile.
func _read() -> Dictionary:
	var text := FileAccess.get_file_as_string(_path)
	var stored: Variant = JSON.parse_string(text) if text else null
	return stored if stored is Dictionary else {}


## Writes a temporary file and renames it, so that a crash leaves either the old or the new save.
func _write(stored: Dictionary, changes: Dictionary) -> bool:
	DirAccess.make_dir_recursive_absolute(_path.get_base_dir())
	var text := JsonText.of(stored.merged(changes, true))
	var draft_path := _path + ".new"
	var file := FileAccess.open(draft_path, FileAccess.WRITE)
	if file:
		file.store_string(text)
		file.close()
		var is_whole := FileAccess.get_file_as_string(draft_path) == text  # fails on a full disk
		if is_whole and DirAccess.rename_absolute(draft_path, _path) == OK:
			return true
	PosekilnError.report("INVALID_SETTINGS", "%s cannot be written. Is the disk full?" % _path)
	return false


static func _is_pending(stored: Dictionary) -> bool:
	return stored.get("is_edited") or stored.get("sending")


static func _outcome(is_written: bool) -> PosekilnReply:
	var reply := PosekilnReply.new()
	if not is_written:
		reply.fail(PosekilnError.last_reason, PosekilnError.last_message)
	return reply


## Whether two characters differ only in fields that the server sets, such as the etag.
static func _is_same_save(sent: Dictionary, stored: Dictionary) -> bool:
	return (
		sent.get("displayName", "") == stored.get("displayName", "")
		and sent.get("public", false) == stored.get("public", false)
		and PosekilnLegacy.to_legacy_json(sent) == PosekilnLegacy.to_legacy_json(stored)
	)
