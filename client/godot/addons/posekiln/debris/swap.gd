@tool
extends RefCounted
## What debris starts from: the current pose, and how it falls apart, in the skeleton's space.

const Breakup := preload("breakup.gd")
const Drawing := preload("../drawing/drawing.gd")
const Layout := preload("../drawing/layout.gd")
const PoseCache := preload("../drawing/pose_cache.gd")
const Shares := preload("shares.gd")
const Swap := preload("swap.gd")
## Speeds between frames are measured over this fraction of a frame.
const _STEP := 1.0 / 16

var breakup: Breakup
var layout: Layout
## As a drawing has them.
var vertices: PackedByteArray
var bounds: Rect2
## How far root motion moves all of this.
var offset := Vector2.ZERO
## Empty, unless the breakup is that of an earlier frame. Then, for each body, how it has moved
## since that frame, and the speed of its centre, as [PosekilnMotion] gives speeds.
var moves: Array[Transform2D] = []
var speeds := PackedVector3Array()

var _frame: PosekilnFrame


## A body for each limb or else each piece. [param taken] and [param may_round] are as in
## [code]drawing_source.gd[/code].
static func of_bodies(
	player: PosekilnPlayer, taken: PackedByteArray, by_limb: bool, may_round: bool
) -> Swap:
	var swap := Swap.new()
	var moment := player.sole_moment()
	if moment >= 0:
		var cache := player.pack.caches.of(player.appearance, taken, PackedInt32Array(), by_limb)
		var drawing := cache.drawing_at(player.base.clip, moment, may_round)
		if drawing and (drawing.frame or by_limb):
			swap._take_cached(player, cache, drawing, moment)
			return swap
	var frame := player.current_frame()
	var pieces := Shares.pieces_of(frame, taken, by_limb)
	if by_limb:
		swap.breakup = Breakup.into_limbs(frame, pieces, player.motion())
	else:
		swap.breakup = Breakup.into_pieces(pieces, player.motion())
	swap._take_pieces(player, frame)
	return swap


## A body for each side of a line. Null if the line misses.
static func of_sides(
	player: PosekilnPlayer, taken: PackedByteArray, line: PackedVector2Array
) -> Swap:
	var swap := Swap.new()
	var frame := player.current_frame()
	swap.breakup = Breakup.into_sides(Shares.pieces_of(frame, taken), line[0], line[1])
	if not swap.breakup:
		return null
	var motion := player.motion()
	for body in swap.breakup.bodies:
		body.move_as_parts(motion)
	swap._take_pieces(player, frame)
	return swap


## The pose that it shows, without [member offset].
func frame_of(player: PosekilnPlayer) -> PosekilnFrame:
	if _frame:
		return _frame
	var moment := player.sole_moment()
	return player.appearance.frame_of_clip(player.base.clip, int(moment), moment - int(moment))


func _take_pieces(player: PosekilnPlayer, frame: PosekilnFrame) -> void:
	var drawing := Drawing.new()
	drawing.pose(player.pack.painter.layout_of(breakup.pieces), frame)
	_take(drawing)


func _take(drawing: Drawing) -> void:
	_frame = drawing.frame
	layout = drawing.layout
	vertices = drawing.vertices
	bounds = drawing.bounds


func _take_cached(
	player: PosekilnPlayer, cache: PoseCache, drawing: Drawing, moment: float
) -> void:
	var clip := player.base.clip
	var index := int(moment)
	_take(drawing)
	offset = player.root_offset() if player.root_motion else Vector2.ZERO
	var step := drawing if drawing.frame else cache.drawing_at(clip, index, true)
	breakup = cache.breakup_of(step, clip, index, player.wraps())
	if drawing.frame:
		return
	var ahead := _STEP if moment - index < 0.5 else -_STEP
	var rate := player.pack.rig.fps / (ahead * minf(1, clip.length - index))
	var tail := -16 * player.pack.rig.limbs.size()
	var now := vertices.slice(tail).to_vector2_array()
	var then := cache.drawing_at(clip, moment + ahead, true).vertices.slice(tail).to_vector2_array()
	for at in breakup.bodies.size():
		var body := breakup.bodies[at]
		var joint := now[2 * body.limb]
		var direction := now[2 * body.limb + 1] - joint
		var move := Transform2D(direction.angle(), joint) * breakup.anchors[at].inverse()
		var later := then[2 * body.limb]
		var spin := direction.angle_to(then[2 * body.limb + 1] - later) * rate
		var velocity := (later - joint) * rate - (move * body.center - joint).orthogonal() * spin
		moves.append(move)
		speeds.append(Vector3(velocity.x, velocity.y, spin))
