@tool
class_name PosekilnError
extends RefCounted
## Why the last call that gave null or false failed. Each failure is also an error in the log.

const _MAX_LISTED := 30

## A reason from docs/api.md, such as "INVALID_PACK". Branch on this.
static var last_reason := ""
## The cause and what to do, for people to read.
static var last_message := ""


static func report(reason: String, message: String) -> void:
	last_reason = reason
	last_message = message
	push_error("posekiln: %s (%s)" % [message, reason])


static func listed(names: PackedStringArray) -> String:
	var more := names.size() - _MAX_LISTED
	return ", ".join(names.slice(0, _MAX_LISTED)) + (" and %d more" % more if more > 0 else "")
