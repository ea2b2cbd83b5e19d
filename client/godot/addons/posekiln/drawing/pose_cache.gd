@tool
extends RefCounted
## Cached drawings of clips that play with no fade or layer, shared by all figures with the same
## appearance. From one frame to the next the vertices follow curves. Where a mask cuts pieces, or a
## piece fades in or out, no curve fits, so it keeps a drawing for each of several steps instead.

const Appearance := preload("../playback/appearance.gd")
const Breakup := preload("../debris/breakup.gd")
const Drawing := preload("drawing.gd")
const Layout := preload("layout.gd")
const Painter := preload("painter.gd")
const Shares := preload("../debris/shares.gd")
const VertexCurve := preload("vertex_curve.gd")
## The steps from one frame to the next.
const STEPS := 8
## A parabola strays from an arc of this angle by 0.03% of its radius.
const _MAX_TURN := PI / 9
const _MAX_CURVES := 8
## Rough sizes, for the limit on memory.
const _FRAME_BYTES := 16_000
const _LAYOUT_BYTES_PER_VERTEX := 80

## About how much memory it holds.
var bytes := 0

var _painter: Painter
var _appearance: Appearance
var _taken: PackedByteArray
var _gaps: PackedInt32Array
var _by_limb: bool
## One number that all caches of a pack share: how many more bytes they may take.
var _budget: PackedInt64Array
## By clip, an Interval or null for each sample.
var _clips: Dictionary[PosekilnClip, Array] = {}
var _layouts: Dictionary[Array, Layout] = {}
## The number of each Layout.family, by everything that its layouts have in common.
var _families: Dictionary[Array, int] = {}
var _between := Drawing.new()


## The time from one sample to the next.
class Interval:
	var steps: Dictionary[int, Drawing] = {}
	var has_tried_curves := false
	## Each covers an equal part of the interval. Empty if no curve can.
	var curves: Array[VertexCurve] = []
	var bounds: Rect2
	## Null if the colours change.
	var layout: Layout


## [param taken] are the bones whose pieces it draws. [param gaps] are the slots in front of which
## the game draws nodes of its own.
func _init(
	painter: Painter,
	budget: PackedInt64Array,
	appearance: Appearance,
	taken: PackedByteArray,
	gaps: PackedInt32Array,
	by_limb: bool
) -> void:
	_painter = painter
	_budget = budget
	_appearance = appearance
	_taken = taken
	_gaps = gaps
	_by_limb = by_limb


## The drawing at [param moment], which is a sample's index plus a fraction. It is valid until the
## next call. Where no curve joins the poses, it is the nearest step's if [param may_round], and
## otherwise null. It is null too if the memory budget is used up.
func drawing_at(clip: PosekilnClip, moment: float, may_round: bool) -> Drawing:
	var index := int(moment)
	var share := moment - index
	var interval: Interval = _clips[clip][index] if clip in _clips else null
	if not interval or (share and not interval.has_tried_curves):
		if _budget[0] <= 0:
			return null
		interval = _interval(clip, index, share > 0)
	if not (share and interval.curves):
		return _step(clip, index, roundi(share * STEPS)) if may_round or not share else null
	_between.layout = interval.layout
	if not interval.layout:
		var step := _step(clip, index, roundi(share * STEPS))
		if step.frame.cuts:
			return step
		_between.layout = step.layout
	var along := share * interval.curves.size()
	_between.vertices = interval.curves[int(along)].at(along - int(along))
	_between.bounds = interval.bounds
	return _between


## The debris layout of one cached step, with the velocities of frame [param index].
func breakup_of(step: Drawing, clip: PosekilnClip, index: int, loop: bool) -> Breakup:
	loop = loop and (index == 0 or index >= clip.frame_count - 1)  # only the end frames differ
	if loop not in step.breakups:
		var frame_of := func(each: int) -> PosekilnFrame: return _step(clip, each, 0).frame
		var motion := PosekilnMotion.around(frame_of, clip, mini(index, clip.frame_count - 1), loop)
		var pieces := Shares.pieces_of(step.frame, _taken, _by_limb)
		if _by_limb:
			step.breakups[loop] = Breakup.into_limbs(step.frame, pieces, motion)
		else:
			step.breakups[loop] = Breakup.into_pieces(pieces, motion)
		_spend(step.layout.starts[-1] * _LAYOUT_BYTES_PER_VERTEX)
	return step.breakups[loop]


## An Interval or null for each sample of a clip that it has drawn.
func intervals_of(clip: PosekilnClip) -> Array:
	return _clips[clip]


## A layout for a frame that has this cache's appearance.
func layout_of(frame: PosekilnFrame) -> Layout:
	var key := frame.layout_key()
	var layout: Layout = _layouts.get(key)
	if not layout:
		layout = _painter.layout_of(Shares.pieces_of(frame, _taken, _by_limb), _gaps)
		if key and _budget[0] > 0:
			_layouts[key] = layout
			var materials := layout.runs.map(
				func(run: Layout.Run) -> Array: return [run.material, run.end_piece]
			)
			var kind := [layout.shape, frame.sequence_indexes, frame.draw_order, materials]
			layout.family = _families.get_or_add(kind, layout.get_instance_id())
			_spend(_FRAME_BYTES + layout.starts[-1] * _LAYOUT_BYTES_PER_VERTEX)
	return layout


func _interval(clip: PosekilnClip, index: int, with_curves := false) -> Interval:
	if clip not in _clips:
		_clips[clip] = []
		_clips[clip].resize(clip.frame_count + 1)
	if not _clips[clip][index]:
		_clips[clip][index] = Interval.new()
	var interval: Interval = _clips[clip][index]
	if with_curves:
		interval.has_tried_curves = true
		_add_curves(interval, clip, index)
	return interval


func _step(clip: PosekilnClip, index: int, step: int) -> Drawing:
	var steps := _interval(clip, index).steps
	if step not in steps:
		steps[step] = _drawn(_appearance.frame_of_clip(clip, index, float(step) / STEPS))
		_spend(_FRAME_BYTES + steps[step].vertices.size())
	return steps[step]


func _drawn(frame: PosekilnFrame) -> Drawing:
	var drawing := Drawing.new()
	drawing.pose(layout_of(frame), frame, _by_limb)
	if frame.cuts:
		_spend(drawing.layout.starts[-1] * _LAYOUT_BYTES_PER_VERTEX)
	return drawing


func _add_curves(interval: Interval, clip: PosekilnClip, index: int) -> void:
	var start := _step(clip, index, 0)
	if start.frame.cuts or start.vertices.is_empty():
		return
	var end := _drawn(_appearance.frame_of_clip(clip, index, 1))
	var count := clampi(ceili(_widest_turn(start.frame, end.frame) / _MAX_TURN), 1, _MAX_CURVES)
	var poses: Array[Drawing] = [start]
	for at in range(1, 2 * count):
		poses.append(_drawn(_appearance.frame_of_clip(clip, index, at / (2.0 * count))))
	poses.append(end)
	interval.layout = start.layout
	interval.bounds = start.bounds
	for pose in poses:
		if pose.frame.cuts or pose.layout.shape != start.layout.shape:
			return
		interval.layout = interval.layout if pose.layout == start.layout else null
		interval.bounds = interval.bounds.merge(pose.bounds)
	interval.bounds = interval.bounds.grow(interval.bounds.size.length() / 100)
	for at in range(0, 2 * count, 2):
		var middle := poses[at + 1].vertices
		interval.curves.append(VertexCurve.new(poses[at].vertices, middle, poses[at + 2].vertices))
		_spend(4 * middle.size())


## In radians. A bone's own channel counts too, since it can turn full circle.
static func _widest_turn(from: PosekilnFrame, to: PosekilnFrame) -> float:
	var before: PackedFloat64Array = from.get(&"channels")
	var after: PackedFloat64Array = to.get(&"channels")
	var widest := 0.0
	for bone in from.rig.bones.size():
		var own := deg_to_rad(absf(after[6 * bone + 2] - before[6 * bone + 2]))
		widest = maxf(
			widest, own if own > PI else absf(from.bones[bone].x.angle_to(to.bones[bone].x))
		)
	return widest


func _spend(size: int) -> void:
	bytes += size
	_budget[0] -= size
