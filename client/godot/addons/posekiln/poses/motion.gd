@tool
class_name PosekilnMotion
extends RefCounted
## How fast the parts and bones of one pose move. Each speed is a Vector3: x and y in skeleton units
## a second, and the spin as z, in radians a second.

const Polygons := preload("polygons.gd")

## Pairs of frames. Each pair is a step, and a speed is the mean over the steps.
var _frames: Array[PosekilnFrame]
## How many such steps make a second.
var _rate: float
## For each of the frames, the row of each slot.
var _rows: Array[Dictionary] = []


func _init(pairs: Array[PosekilnFrame], rate: float) -> void:
	_frames = pairs
	_rate = rate


## Measures the steps into and out of one frame of a clip. [param frame_of] gives a frame by its
## index. At either end of a loop, the missing step is taken from the clip's other end. The jump
## back to frame 0 is never used: in a clip that travels, it would give huge velocities.
static func around(
	frame_of: Callable, clip: PosekilnClip, index: int, loop: bool
) -> PosekilnMotion:
	var pairs: Array[PosekilnFrame] = []
	var step_count := clip.frame_count - 1
	for step: int in [index - 1, index]:
		var first := posmod(step, step_count) if loop and step_count > 0 else step
		if 0 <= first and first < step_count:
			pairs.append_array([frame_of.call(first), frame_of.call(first + 1)])
	return PosekilnMotion.new(pairs, pairs[0].rig.fps if pairs else 0.0)


## The speed of a part's origin.
func of(part: PosekilnPart) -> Vector3:
	while _rows.size() < _frames.size():
		var frame := _frames[_rows.size()]
		_rows.append({})
		for row in frame.parts.size():
			_rows[-1][frame.part_of(row).slot] = row
	var ends: Array[Transform2D] = []
	for first in range(0, _frames.size(), 2):
		if part.slot in _rows[first] and part.slot in _rows[first + 1]:
			ends.append_array([_placed(part, first), _placed(part, first + 1)])
	return _mean_speed(ends)


## The speed of a bone's joint.
func of_bone(bone: int) -> Vector3:
	var ends: Array[Transform2D] = []
	for frame in _frames:
		ends.append(frame.bones[bone].translated_local(frame.rig.pivots[bone]))
	return _mean_speed(ends)


## The velocity that a speed gives a point that lies [param arm] away.
static func at_arm(speed: Vector3, arm: Vector2) -> Vector2:
	return Vector2(speed.x, speed.y) - arm.orthogonal() * speed.z


## A frame may show another part in the slot. Both parts are on one bone, so their anchors give the
## offset between their origins.
func _placed(part: PosekilnPart, at: int) -> Transform2D:
	var row: int = _rows[at][part.slot]
	var frame := _frames[at]
	return frame.transform_of(row).translated_local(frame.part_of(row).anchor - part.anchor)


func _mean_speed(ends: Array[Transform2D]) -> Vector3:
	var sum := Vector3.ZERO
	var counted := 0
	for first in range(0, ends.size(), 2):
		var from := ends[first]
		var to := ends[first + 1]
		if (from.determinant() < 0) == (to.determinant() < 0):  # a flip gives no velocity
			var move := to.origin - from.origin
			var turn := angle_difference(Polygons.angle_of(from), Polygons.angle_of(to))
			sum += Vector3(move.x, move.y, turn)
			counted += 1
	return sum * _rate / counted if counted else sum
