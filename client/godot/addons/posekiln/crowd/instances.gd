extends RefCounted
## The state of a crowd's members and cheap debris, and the textures that hold it. Each has a
## numbered slot. The shader computes each one's time from the clock, so playing changes nothing
## here.

## How many texels a slot has in [member states]. crowd.gdshaderinc says what they hold.
const STATE_SIZE := 5
const ROW := 256
const MAX_SLOTS := ROW * 4096

## Seconds.
var clock := 0.0
## By slot: y, the slot and x, so that the engine's own sort orders them. A free slot's y is INF.
var places := PackedVector3Array()
var states := PackedVector4Array()
var have_states_changed := false
## The places of those in use, from back to front, as of the last upload.
var sorted := PackedVector3Array()
var place_texture := ImageTexture.new()
var state_texture := ImageTexture.new()

var _free := PackedInt32Array()
var _uploaded := PackedVector3Array()


func count() -> int:
	return places.size() - _free.size()


func take_slot() -> int:
	if _free:
		var slot := _free[-1]
		_free.resize(_free.size() - 1)
		return slot
	if STATE_SIZE * places.size() == states.size():
		states.resize(maxi(2 * states.size(), STATE_SIZE * ROW))
	places.append(Vector3.ZERO)
	return places.size() - 1


func free_slot(slot: int) -> void:
	places[slot] = Vector3(INF, slot, 0)
	_free.append(slot)


## Gives each slot its point. False, with no change, if one is not finite.
func move(slots: PackedInt32Array, points: PackedVector2Array) -> bool:
	var sum := Vector2.ZERO
	for point in points:
		sum += point
	if not sum.is_finite():
		return false
	var own := places  # a local is quicker, and shares the array
	var at := 0
	for point in points:
		var slot := slots[at]
		own[slot] = Vector3(point.y, slot, point.x)
		at += 1
	return true


## The clock as whole seconds and a fraction, since one GPU float is too coarse after hours.
func split_clock() -> Vector2:
	return Vector2(floorf(clock), clock - floorf(clock))


func upload() -> void:
	if places != _uploaded:
		_uploaded = places.duplicate()
		sorted = places.duplicate()
		sorted.sort()
		sorted.resize(nearest_po2(maxi(places.size(), ROW)))
		_show(place_texture, ROW, sorted.size(), Image.FORMAT_RGBF, sorted.to_byte_array())
		sorted.resize(count())
	if have_states_changed:
		have_states_changed = false
		var width := STATE_SIZE * ROW
		_show(state_texture, width, states.size(), Image.FORMAT_RGBAF, states.to_byte_array())


static func _show(
	texture: ImageTexture, width: int, size: int, format: Image.Format, bytes: PackedByteArray
) -> void:
	@warning_ignore("integer_division")
	var image := Image.create_from_data(width, size / width, false, format, bytes)
	if texture.get_height() == image.get_height():
		texture.update(image)
	else:
		texture.set_image(image)
