@tool
class_name PosekilnTimeline
extends RefCounted
## The clips that play on each layer, with their clocks and fades. [PosekilnPlayer] adds the pose.
## A call that fails gives false and changes nothing: see [PosekilnError].

signal event_reached(event: PosekilnEvent)
signal looped(animation: String, layer: int)
## A clip that does not loop has reached its end.
signal completed(animation: String, layer: int)

const Entry := preload("entry.gd")
const PlayOptions := preload("play_options.gd")

## Below 0 it plays backwards.
var speed := 1.0:
	set(value):
		if PlayOptions.is_number(value, "speed"):
			speed = value
## Off, each clip steps from frame to frame as a sprite sheet does.
var smooth := true
var is_paused := false
## The newest entry of layer 0.
var base := Entry.new()
## The entries of all layers: by layer, and in a layer the oldest first.
var entries: Array[Entry] = [base]

var animation: String:
	get:
		return base.animation
var frame: int:
	get:
		return base.frame()
## Seconds.
var time: float:
	get:
		return base.position / _rig.fps if _rig else 0.0

var _pack: PosekilnPack
var _rig: PosekilnRig


func _init() -> void:
	base.is_halted = true


## Starts a clip. [param options] may have "loop", "fade", "layer", "restart", "frame" and "speed".
func play(clip_name: String, options := {}) -> bool:
	var asked := PlayOptions.new(options, _rig)
	var clip := _pack.clip(clip_name) if asked.is_valid else null
	if clip and asked.loop and asked.frame > 0:
		asked.frame %= clip.loop_frame_count
	if not (clip and clip.decode() and (asked.frame < 0 or clip.has_frame(asked.frame))):
		return false
	if asked.layer == 0 and is_finite(asked.speed):
		speed = asked.speed
	var entry := _newest(asked.layer)
	if asked.restart or not entry or entry.clip != clip or entry.is_halted:
		entry = Entry.new()
		entry.animation = clip_name
		entry.clip = clip
		entry.is_new = true
		var is_backwards := speed * (asked.speed if asked.layer and asked.speed < 0 else 1.0) < 0
		entry.position = float(asked.frame) if asked.frame >= 0 else clip.length * int(is_backwards)
		_add(entry, asked.layer, asked.fade)
	entry.loop = asked.loop
	if asked.layer > 0 and is_finite(asked.speed):
		entry.rate = asked.speed
	is_paused = false
	return true


## Ends a layer above 0, or halts layer 0 where it is. [param options] may have "layer" and "fade".
func stop(options := {}) -> bool:
	var asked := PlayOptions.new(options, _rig)
	if asked.is_valid and asked.layer == 0:
		base.is_halted = true
		base.is_interrupted = true
	elif asked.is_valid and _newest(asked.layer):
		_add(Entry.new(), asked.layer, asked.fade)
	return asked.is_valid


## Ends all layers and fades, and halts on one frame.
func show_frame(clip_name: String, index: int) -> bool:
	var clip := _pack.clip(clip_name)
	if not (clip and clip.has_frame(index) and clip.decode()):
		return false
	for entry in entries:
		entry.is_interrupted = true
	entries = []
	select(clip_name)
	base.position = index
	base.loop = false
	base.is_halted = true
	return true


## Puts a clip on layer 0, at its start, keeping the previous clip's halted and loop state. It
## reports no error, and needs no pack yet.
func select(clip_name: String) -> void:
	var entry := Entry.new()
	entry.animation = clip_name
	entry.loop = base.loop
	entry.is_halted = base.is_halted
	_find_clip(entry)
	_add(entry, 0, 0)


## Moves layer 0's clip, with no events.
func seek(seconds: float) -> bool:
	if not PlayOptions.is_number(seconds, "time"):
		return false
	var length := base.clip.length if base.clip else 0.0
	var frames := seconds * _rig.fps
	seek_frame(fposmod(frames, length) if base.loop and length else frames)
	return true


func seek_frame(frames: float) -> void:
	base.position = clampf(frames, 0, base.clip.length if base.clip else INF)
	base.is_new = false
	base.is_interrupted = true


func pause() -> void:
	is_paused = true
	for entry in entries:
		entry.is_interrupted = true


## Also lets a halted clip on layer 0 go on.
func resume() -> void:
	is_paused = false
	base.is_halted = false


func is_playing() -> bool:
	return not (is_paused or base.is_halted)


## The newest clip of a layer. Empty if it has none.
func animation_of(layer: int) -> String:
	var entry := _newest(layer)
	return entry.animation if entry else ""


func advance(seconds: float) -> void:
	if is_paused or not (_rig and (is_finite(seconds) or PlayOptions.is_number(seconds, "time"))):
		return
	if entries.size() > 1:
		_advance_fades(absf(seconds * speed))
	var frames := seconds * speed * _rig.fps
	for entry in entries:  # safe: a listener replaces this list, and never mutates it
		if entry.clip and not (entry.is_halted or is_paused) and entry in entries:
			_move(entry, frames * entry.rate)


func _move(entry: Entry, frames: float) -> void:
	entry.move(frames, not (smooth and _rig.skeleton), _report)


func _report(entry: Entry, what: Variant) -> void:
	if what is PosekilnEvent:
		if entry.is_interrupted or entry == _newest(entry.layer):
			event_reached.emit(what)
	elif entry == _newest(entry.layer):
		(looped if what == Entry.Report.LOOP else completed).emit(entry.animation, entry.layer)


## The clocks keep running, so that a change of outfit causes no jump and repeats no event.
func _use_pack(pack: PosekilnPack) -> void:
	var old_rig := _rig
	_pack = pack
	_rig = pack.rig if pack else null
	for entry in entries:
		_find_clip(entry)
		if entry.clip:
			var rescaled := entry.position * (_rig.fps / old_rig.fps if old_rig else 1.0)
			entry.position = minf(rescaled, entry.clip.length)
	var can_blend := _rig and _rig.skeleton
	var stays := func(entry: Entry) -> bool:
		return (
			entry == base or (can_blend and (entry.clip or not entry.animation) and not entry.pose)
		)
	entries = entries.filter(stays)
	entries[0].weight = 1


func _find_clip(entry: Entry) -> void:
	entry.clip = null
	if _rig and entry.layer == 0 and not entry.animation and not entry.pose:
		entry.animation = _pack.animations()[0]
	if _rig and _pack.has_animation(entry.animation) and _pack.clip(entry.animation).decode():
		entry.clip = _pack.clip(entry.animation)


func _newest(layer: int) -> Entry:
	for at in range(entries.size() - 1, -1, -1):
		if entries[at].layer == layer:
			return entries[at]
	return null


func _add(entry: Entry, layer: int, fade: float) -> void:
	var newest := _newest(layer)
	if newest:
		newest.is_interrupted = true
	entry.layer = layer
	entry.fade = fade
	entry.weight = 0.0 if fade else 1.0
	var listed: Array[Entry] = []
	for old in entries:
		if old.layer < layer or (old.layer == layer and fade and (old != newest or old.weight)):
			listed.append(old)
	if entry.animation or entry.pose or fade or layer == 0:
		listed.append(entry)
	entries = listed + entries.filter(func(old: Entry) -> bool: return old.layer > layer)
	if layer == 0:
		base = entry


func _advance_fades(seconds: float) -> void:
	var listed: Array[Entry] = []
	for entry in entries:
		if entry.weight < 1:
			entry.weight = minf(entry.weight + seconds / entry.fade, 1)
			entry.weight = 1.0 if entry.weight > 1 - 1e-9 else entry.weight
		while entry.weight == 1 and listed and listed[-1].layer == entry.layer:
			listed.pop_back()
		var is_first := not listed or listed[-1].layer != entry.layer
		if entry.animation or entry.layer == 0 or not is_first:
			listed.append(entry)
	entries = listed
