class_name PosekilnReply
extends RefCounted
## The result of a call to the server.

const Message := preload("../packs/message.gd")
## For replies from a proxy, which name no reason.
const _REASONS_BY_STATUS: Dictionary[int, String] = {
	401: "INVALID_TOKEN",
	403: "ACCESS_DENIED",
	413: "LIMIT_EXCEEDED",
	429: "RATE_LIMITED",
	500: "INTERNAL",
	504: "DEADLINE_EXCEEDED",
}

var ok: bool:
	get:
		return reason.is_empty()
## A reason from docs/api.md, such as "STALE_ETAG". Branch on this.
var reason := ""
## The cause and what to do, for people to read.
var message := ""
## The response in protobuf's JSON, in which 64-bit numbers are strings.
var data := {}
var character: Dictionary:
	get:
		return data.get("character", {})
## What was left out of a character that is shown, and why.
var warnings: PackedStringArray:
	get:
		return data.get("warnings", [])
## The owner that a guest has signed in as.
var owner_id: String:
	get:
		return data.get("owner", "")
## After a guest's move, a map from each character's old id to its new one.
var ids: Dictionary:
	get:
		return data.get("ids", {})
## An owner's grants.
var skus: PackedStringArray:
	get:
		return data.get("skus", [])
## The rules that a character breaks, each with its "rule", "subject", "skus" and "message".
var broken: Array:
	get:
		return data.get("broken", [])
var wardrobe: PosekilnWardrobe
## After [method PosekilnLocalSave.sync]: "synced", "offline" or "conflict".
var state := ""
## In a conflict, the server's character. Empty if it was deleted.
var theirs := {}
## What a figure was given to show.
var pack: PosekilnPack
## A thumbnail.
var texture: Texture2D
## A save's id. If its outcome is unknown, send it again with this, and it still happens once.
var request_id := ""


func fail(with_reason: String, with_message: String) -> void:
	reason = with_reason
	message = with_message


## Reads a response of the Connect protocol.
func read(status: int, body: PackedByteArray) -> void:
	var json := JSON.new()
	var is_object := json.parse(body.get_string_from_utf8()) == OK and json.data is Dictionary
	var object: Dictionary = json.data if is_object else {}
	if status == 200 and is_object:
		data = object
		return
	var stranger := "The reply was HTTP %d, and not posekiln's. Is this its --http-port?" % status
	message = str(object.get("message", stranger))
	reason = _REASONS_BY_STATUS.get(status, "SERVER_UNAVAILABLE")
	if object.get("details") is Array:
		for detail: Variant in object["details"]:
			if detail is Dictionary:
				var table: Dictionary = detail
				_read_detail(table)


func _read_detail(detail: Dictionary) -> void:
	if str(detail.get("type")) == "google.rpc.ErrorInfo":
		var encoded := str(detail.get("value"))
		var padded := encoded + "=".repeat(posmod(-encoded.length(), 4))
		var named := Message.new(Marshalls.base64_to_raw(padded)).text(1)
		reason = named if named else reason
