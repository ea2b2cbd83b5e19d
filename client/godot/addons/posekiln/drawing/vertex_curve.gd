@tool
extends RefCounted
## The paths of all vertices over a short time, as parabolas through three poses. Skinning a figure
## takes GDScript over 100 microseconds, and reading these takes a few, since no loop runs in
## script.

## For each coordinate, its value at the start, in the middle and at the end.
var _samples := PackedVector3Array()
var _scratch := Image.new()


## Each pose is the bytes of a PackedVector2Array.
func _init(start: PackedByteArray, middle: PackedByteArray, end: PackedByteArray) -> void:
	var first := start.to_float32_array()
	var second := middle.to_float32_array()
	var third := end.to_float32_array()
	_samples.resize(first.size())
	for index in first.size():
		_samples[index] = Vector3(first[index], second[index], third[index])


## The vertices at a fraction of the way, from 0 to 1. To avoid a script loop, a Transform3D mixes
## each coordinate's three samples into x, and converting an image from three channels to one then
## drops y and z.
func at(share: float) -> PackedByteArray:
	var mix := Transform3D(
		Vector3((2 * share - 1) * (share - 1), 0, 0),
		Vector3(4 * share * (1 - share), 0, 0),
		Vector3(share * (2 * share - 1), 0, 0),
		Vector3.ZERO
	)
	_scratch.set_data(
		_samples.size(), 1, false, Image.FORMAT_RGBF, (mix * _samples).to_byte_array()
	)
	_scratch.convert(Image.FORMAT_RF)
	return _scratch.get_data()
