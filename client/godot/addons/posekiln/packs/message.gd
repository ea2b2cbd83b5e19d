@tool
extends RefCounted
## One protobuf message, read by field number. A read of damaged data gives zeros instead of
## failing, and [method is_damaged] is then true for every message of the same file.

enum Wire { VARINT = 0, FIXED_64 = 1, SIZED = 2, FIXED_32 = 5 }

const Message := preload("message.gd")
const MAX_INFLATED_BYTES := 64 << 20
const _BEST_DEFLATE_RATIO := 1032
const _MAX_FIELDS := 1_000_100

var _bytes: PackedByteArray
var _at := 0
## By field number: the start and end of each of its values.
var _spans: Dictionary[int, Array] = {}
## One flag, in an array so that a message shares it with those inside it.
var _damage: Array[bool]


func _init(bytes: PackedByteArray, damage: Array[bool] = [false]) -> void:
	_bytes = bytes
	_damage = damage
	var size := bytes.size()
	var fields := 0
	while _at < size:
		var tag := _varint()
		var start := _at
		match tag & 7:
			Wire.VARINT:
				_varint()
			Wire.SIZED:
				var length := _varint()
				start = _at
				_at += length if 0 <= length and length <= size else size
			Wire.FIXED_32:
				_at += 4
			Wire.FIXED_64:
				_at += 8
			_:
				_at += size
		fields += 1
		if not expect(_at <= size and tag > 7 and fields <= _MAX_FIELDS):
			_spans.clear()
			return
		var spans: Array = _spans.get_or_add(tag >> 3, [])
		spans.append(Vector2i(start, _at))


## Whether every value can index a list of this size.
static func all_below(values: PackedInt32Array, size: int) -> bool:
	var sorted := values.duplicate()
	sorted.sort()
	return sorted.is_empty() or (sorted[0] >= 0 and sorted[-1] < size)


## Turns x0, y0, x1, y1, ... with y up into points with y down.
static func as_points(numbers: Array, step := 1.0) -> PackedVector2Array:
	var even := PackedFloat32Array(numbers.slice(0, numbers.size() & ~1))
	var points := even.to_byte_array().to_vector2_array()
	return Transform2D(Vector2(step, 0), Vector2(0, -step), Vector2.ZERO) * points


func is_damaged() -> bool:
	return _damage[0]


## Marks the file as damaged unless the condition holds, and returns the condition.
func expect(condition: bool) -> bool:
	if not condition:
		_damage[0] = true
	return condition


func count(field: int) -> int:
	return _spans[field].size() if field in _spans else 0


func integer(field: int, absent := 0) -> int:
	if field not in _spans:
		return absent
	var span: Vector2i = _spans[field][-1]
	_at = span.x
	return _varint()


func signed(field: int) -> int:
	var zigzag := integer(field) & 0xFFFFFFFF
	return (zigzag >> 1) ^ -(zigzag & 1)


## A float or a double.
func real(field: int) -> float:
	var value := bytes_of(field)
	if value.is_empty() or not expect(value.size() in [4, 8]):
		return 0.0
	var number := value.decode_float(0) if value.size() == 4 else value.decode_double(0)
	return number if expect(is_finite(number)) else 0.0


func text(field: int, position := -1) -> String:
	return bytes_of(field, position).get_string_from_utf8()


func bytes_of(field: int, position := -1) -> PackedByteArray:
	if field not in _spans:
		return PackedByteArray()
	var span: Vector2i = _spans[field][position]
	return _bytes.slice(span.x, span.y)


func message(field: int, position := -1) -> Message:
	return Message.new(bytes_of(field, position), _damage)


func messages(field: int) -> Array[Message]:
	var found: Array[Message] = []
	for position in count(field):
		found.append(message(field, position))
	return found


func texts(field: int) -> PackedStringArray:
	var found := PackedStringArray()
	for position in count(field):
		found.append(text(field, position))
	return found


func floats(field: int) -> PackedFloat32Array:
	var values := _words(field).to_float32_array()
	var sum := 0.0
	for value in values:
		sum += value
	expect(is_finite(sum))
	return values


func fixed_integers(field: int) -> PackedInt32Array:
	return _words(field).to_int32_array()


## Integers that must index a list of this size.
func indexes(field: int, size: int) -> PackedInt32Array:
	var values := integers(field)
	return values if expect(all_below(values, size)) else PackedInt32Array()


## Most of a clip is read here, so the loop calls no function.
func integers(field: int, zigzag := false) -> PackedInt32Array:
	var bytes := _joined(field)
	var values := PackedInt32Array()
	values.resize(bytes.size())
	var filled := 0
	var value := 0
	var shift := 0
	for byte in bytes:
		if byte > 0x7F:
			value |= (byte & 0x7F) << shift
			shift = 28 if shift == 28 else shift + 7
			continue
		if shift:
			byte = value | byte << shift
			value = 0
			shift = 0
		values[filled] = (byte >> 1) ^ -(byte & 1) if zigzag else byte
		filled += 1
	expect(shift == 0)
	values.resize(filled)
	return values


## For a Deflated: whether its stated size is allowed, and can be true.
func is_safe_to_inflate() -> bool:
	var size := integer(1)
	return 0 <= size and size <= mini(MAX_INFLATED_BYTES, _BEST_DEFLATE_RATIO * bytes_of(2).size())


## For a Deflated: the message in it.
func inflated() -> Message:
	var bytes := PackedByteArray()
	if expect(is_safe_to_inflate()) and integer(1) > 0:  # a clip that moves nothing is empty
		bytes = bytes_of(2).decompress(integer(1), FileAccess.COMPRESSION_DEFLATE)
		expect(bytes.size() == integer(1))
	return Message.new(bytes, _damage)


func _joined(field: int) -> PackedByteArray:
	var joined := PackedByteArray()
	for position in count(field):
		joined.append_array(bytes_of(field, position))
	return joined


func _words(field: int) -> PackedByteArray:
	var joined := _joined(field)
	return joined if expect(joined.size() % 4 == 0) else PackedByteArray()


func _varint() -> int:
	var value := 0
	var shift := 0
	while _at < _bytes.size() and shift < 64:
		var byte := _bytes[_at]
		_at += 1
		value |= (byte & 0x7F) << shift
		if byte < 0x80:
			return value
		shift += 7
	expect(false)
	return 0
