@tool
extends RefCounted
## Decodes the tracks of a format 2 clip into its frames. docs/packs.md describes the encoding.

const Message := preload("message.gd")
const StoredFrame := preload("../poses/stored_frame.gd")
const _STEPS_PER_PART := StoredFrame.VERTICES + 1


static func unpack(clip: Message, rig: PosekilnRig, frames: Array[StoredFrame]) -> void:
	var lengths := _track_lengths(clip, rig, frames)
	var starts := PackedInt64Array()
	var total := 0
	for part in lengths.size():
		starts.append(total)
		total += lengths[part] * _track_count(rig.parts[part])
	var steps := clip.floats(2)
	var changes := clip.integers(3, true)
	clip.expect(steps.size() == _STEPS_PER_PART * (lengths.size() - lengths.count(0)))
	clip.expect(changes.size() == total)
	if clip.is_damaged():
		return

	var numbers := PackedFloat32Array()
	numbers.resize(total)
	var first_step := 0
	for part in lengths.size():
		var length := lengths[part]
		if length == 0:
			continue
		for track in _track_count(rig.parts[part]):
			var start := starts[part] + track * length
			if track >= StoredFrame.VERTICES + 2:
				_add_vertex_before(changes, start, length)
			var step := steps[first_step + mini(track, StoredFrame.VERTICES)]
			_add_up(changes, numbers, start, length, step)
		first_step += _STEPS_PER_PART

	for frame in frames:
		frame.numbers = numbers
		for row in frame.parts.size():
			var part := frame.parts[row]
			frame.starts[row] = starts[part]
			frame.strides[row] = lengths[part]
			starts[part] += 1


static func _track_count(part: PosekilnPart) -> int:
	return StoredFrame.VERTICES + 2 * part.vertex_count


## By part: how many frames show it.
static func _track_lengths(
	clip: Message, rig: PosekilnRig, frames: Array[StoredFrame]
) -> PackedInt32Array:
	var lengths := PackedInt32Array()
	lengths.resize(rig.parts.size())
	var last_frames := lengths.duplicate()
	last_frames.fill(-1)
	for frame in frames:
		for part in frame.parts:
			if last_frames[part] == frame.index:
				clip.expect(false)
			last_frames[part] = frame.index
			lengths[part] += 1
	return lengths


static func _add_vertex_before(changes: PackedInt32Array, start: int, length: int) -> void:
	var back := 2 * length
	for at in range(start, start + length):
		changes[at] += changes[at - back]


## Rotations stay unwrapped, since only their sines and wrapped differences are used.
static func _add_up(
	changes: PackedInt32Array, numbers: PackedFloat32Array, start: int, length: int, step: float
) -> void:
	var level := changes[start]
	var slope := 0
	numbers[start] = level * step
	for at in range(start + 1, start + length):
		slope += changes[at]
		level += slope
		numbers[at] = level * step
