@tool
class_name PosekilnClip
extends RefCounted
## One baked animation. It is decoded on its first use.

const ClipTracks := preload("../packs/clip_tracks.gd")
const FrameTracks := preload("../packs/frame_tracks.gd")
const LocalToModel := preload("../playback/local_to_model.gd")
const Message := preload("../packs/message.gd")
const PosedFrame := preload("posed_frame.gd")
const Sample := preload("../playback/sample.gd")
const Shapes := preload("../wardrobe/shapes.gd")
const StoredFrame := preload("stored_frame.gd")
## In frames. A sum of deltas, or a time that was a float32, can fall just short of a whole one.
const SLACK := 0.001

var animation: String
var frame_count: int
## The frames of a loop: without the last one, when that repeats the first.
var loop_frame_count: int
## Seconds.
var duration: float
## In frames. It need not be whole.
var length: float
## The sample that has the end pose. In a pack of format 1 or 2 it is the last frame.
var last_sample: int
## In format 1 the bytes of each FramePose, and otherwise those of one Deflated.
var encoded: Array[PackedByteArray] = []

## Null in a pack of format 1 or 2. This and the events are there after [method decode].
var tracks: ClipTracks
var events: Array[PosekilnEvent] = []
## Where each event lies, in frames: exactly, and on the frame that carries it.
var event_positions := PackedFloat64Array()
var stepped_event_positions := PackedFloat64Array()

var _rig: PosekilnRig
var _frames: Dictionary[int, PosekilnFrame] = {}
## Empty, or for each frame the cuts that the bake made.
var _frame_cuts: Array[PackedByteArray] = []
var _is_decoded := false
## For a character's clip, until it is decoded: the pack's own clip, and the shapes to apply to it.
var _undressed: PosekilnClip
var _shapes: Shapes


func _init(rig: PosekilnRig, clip: Message) -> void:
	_rig = rig
	animation = clip.text(1)
	frame_count = clip.integer(2) & 0xFFFFFFFF
	duration = clip.real(3)
	loop_frame_count = clip.integer(4)
	clip.expect(0 < loop_frame_count and loop_frame_count <= frame_count)
	length = loop_frame_count
	if frame_count == loop_frame_count:
		length = minf(duration * rig.fps, length) if duration * rig.fps >= SLACK else 0.0
	last_sample = loop_frame_count if rig.format >= 3 else frame_count - 1


## The same clip on a character's rig.
func dressed(rig: PosekilnRig, shapes: Shapes) -> PosekilnClip:
	var clip: PosekilnClip = Shapes.copied(
		self, PosekilnClip.new(rig, Message.new(PackedByteArray()))
	)
	clip._rig = rig
	clip._frames = {}
	clip._frame_cuts = []
	clip._is_decoded = false
	clip.encoded = []
	clip._undressed = self
	clip._shapes = shapes
	return clip


func is_decoded() -> bool:
	return _is_decoded


## False, with INVALID_PACK, if the clip is damaged.
func decode() -> bool:
	if _undressed and _undressed.decode():
		tracks = _shapes.applied_to(_undressed.tracks)
		events = _undressed.events
		event_positions = _undressed.event_positions
		stepped_event_positions = _undressed.stepped_event_positions
		_is_decoded = true
		_undressed = null
	if encoded:
		_is_decoded = _decode_columns() if _rig.format == 1 else _decode_deflated()
		encoded = []
		for event in events:
			event_positions.append(clampf(event.time * _rig.fps, 0, length))
			stepped_event_positions.append(minf(ceilf(event_positions[-1] - SLACK), length))
	if not _is_decoded:
		var fault := 'The clip "%s" of "%s" is damaged. Build its pack again.'
		PosekilnError.report("INVALID_PACK", fault % [animation, _rig.name])
	return _is_decoded


## False, with FRAME_OUT_OF_RANGE, outside the clip.
func has_frame(index: int) -> bool:
	if index < 0 or index >= frame_count:
		var fault := 'Frame %d is outside "%s", which has frames 0 to %d.'
		PosekilnError.report("FRAME_OUT_OF_RANGE", fault % [index, animation, frame_count - 1])
		return false
	return true


## A frame in the pack's own skins, or null. With [param loop], a later index wraps round.
func frame(index: int, loop := false) -> PosekilnFrame:
	if loop and index >= 0:
		index %= loop_frame_count
	if not (has_frame(index) and decode()):
		return null
	if index not in _frames:
		_frames[index] = _posed(index)
	return _frames[index]


func _posed(index: int) -> PosekilnFrame:
	var pose := Sample.sample(_rig.skeleton.setup, tracks, _rig.outfit, index, 0)
	var bones := LocalToModel.local_to_model(_rig.skeleton, _rig.outfit.bone_order, pose)
	var cuts := Message.new(_frame_cuts[index]) if _frame_cuts else null
	var posed := PosedFrame.new(_rig, _rig.outfit, pose, bones, not cuts)
	for position in cuts.count(1) if cuts else 0:
		posed.read_cut(cuts.message(1, position))
	if cuts and cuts.is_damaged():  # cut by the masks instead, which is nearly the same
		posed = PosedFrame.new(_rig, _rig.outfit, pose, bones)
	posed.animation = animation
	posed.index = index
	for at in events.size():
		if mini(ceili(event_positions[at] - SLACK), frame_count - 1) == index:
			posed.events.append(events[at])
	return posed


func _decode_columns() -> bool:
	for bytes in encoded:
		var pose := Message.new(bytes)
		var stored := _add_stored(pose)
		if not pose.is_damaged():
			stored.read_columns(pose)
		if pose.is_damaged():
			return false
	return true


func _decode_deflated() -> bool:
	var clip := Message.new(encoded[0]).inflated()
	if _rig.skeleton:
		tracks = ClipTracks.new(clip, _rig.skeleton, loop_frame_count + 1)
		for event in clip.messages(11):
			events.append(PosekilnEvent.new(event))
		for position in clip.count(12):
			_frame_cuts.append(clip.bytes_of(12, position))
		clip.expect(_frame_cuts.size() in [0, frame_count])
		return not clip.is_damaged()
	var stored: Array[StoredFrame] = []
	clip.expect(clip.count(1) == frame_count)
	while stored.size() < frame_count and not clip.is_damaged():
		stored.append(_add_stored(clip.message(1, stored.size())))
	if not clip.is_damaged():
		FrameTracks.unpack(clip, _rig, stored)
	return not clip.is_damaged()


func _add_stored(pose: Message) -> StoredFrame:
	var stored := StoredFrame.new(_rig, animation, _frames.size(), pose)
	_frames[stored.index] = stored
	events.append_array(stored.events)
	return stored
