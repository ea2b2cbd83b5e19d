@tool
@abstract class_name PosekilnAnimatedActor
extends PosekilnActor
## The clock of a [PosekilnFigure]: it plays clips, with fades and layers, and has the members and
## signals of an AnimatedSprite2D. docs/playback.md has the rules.

## Playing has reached an event. None is lost when frames are skipped.
signal event_reached(event: PosekilnEvent)
## A clip on any layer has started again.
signal looped(animation: String, layer: int)
## A clip on any layer that does not loop has reached its end.
signal completed(animation: String, layer: int)
## These four are about layer 0, as in an AnimatedSprite2D.
signal frame_changed
signal animation_changed
signal animation_looped
signal animation_finished

const FastPlayback := preload("../drawing/fast_playback.gd")
const PoseCache := preload("../drawing/pose_cache.gd")
const _MAX_FRAME_SIGNALS := 1000

## The clip on layer 0. Empty for the pack's first.
@export var animation := "":
	set(value):
		if pack and pack.rig and value:
			pack.clip(value)  # logs an error if there is no such clip
		_player.select(value)
		_after_jump()
	get:
		return _player.animation
@export var frame := 0:
	set(value):
		var clip := _player.base.clip
		_player.base.loop = loop and playing
		_player.seek_frame(mini(value, clip.frame_count - 1) if clip else value)
		_after_jump()
	get:  # in the editor, playing must not change the scene's saved frame
		return _signalled_frame if Engine.is_editor_hint() else _player.frame
## While it is false, all clocks and fades pause.
@export var playing := false:
	set(value):
		if value:
			resume()
		else:
			pause()
	get:
		return _player.is_playing()
@export var loop := true:
	set(value):
		loop = value
		if not _player.base.is_halted:
			_player.base.loop = value
## Negative plays backwards.
@export var speed_scale := 1.0:
	set(value):
		_player.speed = value
	get:
		return _player.speed
## Blends the pose between frames. Off, it steps as a sprite sheet does.
@export var smooth := true:
	set(value):
		_player.smooth = value
		_on_pose_changed()
	get:
		return _player.smooth

## Seconds into the clip on layer 0. Setting it seeks.
var time: float:
	set(value):
		seek(value)
	get:
		return _player.time

var _fast := FastPlayback.new()
var _signalled_frame := 0
var _signalled_animation := ""
## Whether it has stopped its own processing, since nothing moves.
var _is_idle := false


func _process(delta: float) -> void:
	if _fast.advance(delta):
		return
	if _player.is_paused or (_player.base.is_halted and _player.entries.size() == 1):
		_is_idle = true
		set_process(false)
	else:
		advance(delta)


func _validate_property(property: Dictionary) -> void:
	if property["name"] == "animation" and pack:
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(pack.animations())


## Starts a clip, unless it is playing already. With no name it goes on with [member animation].
## [param options] is whether it loops, or a Dictionary that may have "loop", "fade" in seconds,
## "layer", "restart", "frame" and "speed".
func play(clip_name := "", options: Variant = {}) -> bool:
	var asked: Dictionary = options if options is Dictionary else {"loop": options}
	var before := _player.base
	if not (_can_show_pieces() and _player.play(clip_name if clip_name else animation, asked)):
		return false
	if asked.get("layer", 0) == 0:
		loop = _player.base.loop
	_wake()
	if _player.base != before or asked.get("layer", 0):
		_after_jump()
	return true


## Ends a layer above 0, or halts layer 0 where it is. [param options] may have "layer" and "fade".
func stop(options := {}) -> bool:
	var is_done := _has_pack() and _player.stop(options)
	_on_pose_changed()
	return is_done


## Ends all layers and fades, and halts on one frame.
func show_frame(clip_name: String, index: int) -> bool:
	var is_done := _can_show_pieces() and _player.show_frame(clip_name, index)
	_after_jump()
	return is_done


## Moves the clip on layer 0, with no events.
func seek(seconds: float) -> bool:
	var is_done := _has_pack() and _player.seek(seconds)
	_after_jump()
	return is_done


func pause() -> void:
	_player.pause()
	_fast.stop()


## Also lets a halted clip on layer 0 go on.
func resume() -> void:
	if not (is_node_ready() or _player.base.position):
		_player.base.is_new = true  # a scene that starts playing reports the events at its start
	_player.resume()
	_player.base.loop = loop
	_wake()


func is_playing() -> bool:
	return _player.is_playing()


## The newest clip of a layer. Empty if it has none.
func animation_of(layer: int) -> String:
	return _player.animation_of(layer)


## Advances time. It is called for you; to use your own clock, call set_process(false) after
## [method play].
func advance(seconds: float) -> void:
	if _player.is_paused or not _player.base.clip or _fast.advance(seconds):
		return
	_fast.stop()
	var frames := absf(seconds * _player.speed * pack.rig.fps)
	if frame_changed.has_connections() and not Engine.is_editor_hint():
		_advance_by_frames(seconds, frames)
	else:
		_player.advance(seconds)
	if frames:
		_source.may_round = frames * PoseCache.STEPS >= 1
	_on_pose_changed()


## Emits frame_changed for each frame that is passed, unless a listener changes the playback.
func _advance_by_frames(seconds: float, frames: float) -> void:
	var entry := _player.base
	var count := clampi(ceili(frames), 1, _MAX_FRAME_SIGNALS) if is_finite(frames) else 1
	for _step in count:
		_signalled_frame = _player.frame
		_player.advance(seconds / count)
		_signal_frame()
		if _player.base != entry or (entry.is_interrupted and not entry.is_halted):
			return


func _after_jump() -> void:
	_source.may_round = false
	_on_pose_changed()
	if animation != _signalled_animation:
		_signalled_animation = animation
		animation_changed.emit()
	_signal_frame()


func _signal_frame() -> void:
	if _player.frame != _signalled_frame:
		_signalled_frame = _player.frame
		frame_changed.emit()


func _on_pack_changed() -> void:
	if not _player.looped.has_connections():  # not in _init, which a game's script may replace
		_player.event_reached.connect(_on_event)
		_player.looped.connect(_on_looped)
		_player.completed.connect(_on_completed)
	super()


func _wake() -> void:
	if _is_idle:
		_is_idle = false
		set_process(true)


func _on_event(event: PosekilnEvent) -> void:
	_source.may_round = false
	_on_pose_changed()  # so that a listener finds attached nodes where the event has them
	event_reached.emit(event)


func _on_looped(clip_name: String, layer: int) -> void:
	looped.emit(clip_name, layer)
	if layer == 0:
		animation_looped.emit()


func _on_completed(clip_name: String, layer: int) -> void:
	if Engine.is_editor_hint():  # it must not untick the scene's "playing"
		_player.play(clip_name, {"loop": false})
		return
	completed.emit(clip_name, layer)
	if layer == 0:
		animation_finished.emit()


func _pace() -> float:
	return speed_scale


func _on_shattered() -> void:
	_player.stop()
	_player.pause()
	_fast.stop()
