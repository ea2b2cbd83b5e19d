extends RefCounted
## Splits JSON into the text of its values. Godot's JSON class would turn each number into a float,
## which rounds a 64-bit id.

const _STRING := r'"(?:[^"\\]++|\\.)*+"'
const _TOKEN := _STRING + r'|[\[\]{}]|[^\s,:\[\]{}"]+'
const _NUMBER := r"-?(?:0|[1-9]\d*+)(?:\.\d++)?(?:[eE][-+]?\d++)?"
## Group 1 is any value, and "(?1)" is another one inside it.
const _VALUE := (
	r"^(\s*+(?:%s|%s|true|false|null|\[(?:(?1)(?:,(?1))*+|\s*+)\]"
	+ r"|\{(?:(\s*+%s\s*+:(?1))(?:,(?2))*+|\s*+)\})\s*+)$"
)


## Godot's own parser accepts missing commas and text after the end.
static func is_valid(text: String) -> bool:
	return RegEx.create_from_string(_VALUE % [_STRING, _NUMBER, _STRING]).search(text) != null


## An object's keys, each with the text of its value.
static func members(text: String) -> Dictionary[String, String]:
	var all := items(text)
	var found: Dictionary[String, String] = {}
	for at in range(1, all.size(), 2):
		found[str(JSON.parse_string(all[at - 1]))] = all[at]
	return found


## The text of each thing directly inside an array or object.
static func items(text: String) -> PackedStringArray:
	var found := PackedStringArray()
	var depth := 0
	var start := 0
	for token in RegEx.create_from_string(_TOKEN).search_all(text):
		var first := text[token.get_start()]
		if depth == 1:
			start = token.get_start()
		depth += int(first in "[{") - int(first in "]}")
		if depth == 1 and first not in "[{":
			found.append(text.substr(start, token.get_end() - start))
	return found


static func object_of(texts: Dictionary[String, String]) -> String:
	var written := PackedStringArray()
	for key in texts:
		written.append("%s:%s" % [of(key), texts[key]])
	return "{%s}" % ",".join(written)


## As JSON.stringify, but with every digit, and valid when a text has control characters.
static func of(value: Variant) -> String:
	var pieces := JSON.stringify(value, "", false, true).split("\\\\")
	for at in pieces.size():
		pieces[at] = pieces[at].replace("\\v", "\\u000b")
	var text := "\\\\".join(pieces)
	for code in range(1, 0x20):
		text = text.replace(char(code), "\\u%04x" % code)
	return text


## The same JSON in ASCII, with no spaces between its tokens.
static func compact(text: String) -> String:
	var units := (
		RegEx.create_from_string(r"(%s)|\s+" % _STRING).sub(text, "$1", true).to_utf16_buffer()
	)
	var letters := PackedStringArray()
	for at in range(0, units.size(), 2):
		var unit := units.decode_u16(at)
		letters.append(char(unit) if unit < 0x7F else "\\u%04x" % unit)
	return "".join(letters)
