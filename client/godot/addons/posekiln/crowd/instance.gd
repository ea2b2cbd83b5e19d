extends RefCounted
## The clock and look of one member of a crowd, or of the cheap debris that it left. No script runs
## while it plays: its position in the clip is computed from the crowd's clock.

const Entry := preload("../playback/entry.gd")
const GpuClip := preload("gpu_clip.gd")
const Instances := preload("instances.gd")

var slot: int
var clip: GpuClip
var entry := Entry.new()
var fps: float
var speed := 1.0
var scale := 1.0
var flip_h := false
var modulate := Color.WHITE
## When its cheap debris has faded, by the crowd's clock. INF for a member.
var ends_at := INF
## Counts the calls of [method write].
var writes := 0

var _all: Instances
## The crowd's clock when the entry's position was last updated.
var _since: float


func _init(all: Instances, rig_fps: float) -> void:
	_all = all
	fps = rig_fps
	slot = all.take_slot()
	all.states[Instances.STATE_SIZE * slot + 4] = Vector4.ZERO
	_since = all.clock


func scales() -> Vector2:
	return Vector2(-scale if flip_h else scale, scale)


## In frames.
func position() -> float:
	var length := clip.clip.length
	if entry.is_halted or _since == _all.clock:
		return entry.position
	var frames := entry.position + (_all.clock - _since) * speed * fps
	if entry.loop and length:
		return maxf(fposmod(frames + Entry.SLACK, length) - Entry.SLACK, 0)
	return clampf(frames, 0, length)


func has_ended() -> bool:
	if entry.is_halted or entry.loop or _since == _all.clock or not speed:
		return entry.is_halted
	return absf(position() - (clip.clip.length if speed > 0 else 0.0)) <= Entry.SLACK


## Starts a clip. [param frames] is its position.
func start(of_clip: GpuClip, frames: float) -> void:
	clip = of_clip
	entry.is_interrupted = true
	entry = Entry.new()
	entry.clip = clip.clip
	entry.is_new = true
	seek(frames)


func seek(frames: float) -> void:
	entry.position = frames
	entry.is_interrupted = true
	_since = _all.clock


## Brings the entry up to the crowd's clock. [param report] is as Entry.move takes it, or null.
func catch_up(report := Callable()) -> void:
	if _since == _all.clock:
		return
	if report.is_null() or entry.is_halted:
		var is_over := has_ended()
		entry.position = position()
		entry.is_halted = is_over
		entry.is_new = false
		_since = _all.clock
		return
	var frames := (_all.clock - _since) * speed * fps
	_since = _all.clock
	entry.move(frames, false, report)


## When it next reaches an event, a loop or its end, by the crowd's clock. INF if never.
func next_report() -> float:
	if entry.is_new or not (clip.clip.length or entry.loop or entry.is_halted):
		return _since
	if entry.is_halted or not (speed and clip.clip.length):
		return INF
	var frames := clip.clip.length - entry.position if speed > 0 else entry.position
	for place in clip.clip.event_positions:
		var ahead := (place - entry.position) * signf(speed)
		if ahead > Entry.SLACK:
			frames = minf(frames, ahead)
	return _since + (frames - Entry.SLACK) / absf(speed * fps)


## Writes its state for the shader. crowd.gdshaderinc says what the texels hold.
func write() -> void:
	var at := Instances.STATE_SIZE * slot
	var clock := _all.split_clock()
	writes += 1
	var rate := 0.0 if entry.is_halted else speed * fps
	_all.states[at] = Vector4(-scale if flip_h else scale, scale, clip.address, int(entry.loop))
	if ends_at == INF:
		_all.states[at + 1] = Vector4(clock.x, clock.y, position(), rate)
	_all.states[at + 2] = Vector4(modulate.r, modulate.g, modulate.b, modulate.a)
	_all.have_states_changed = true


## Holds its pose, and lets the limbs fly. The arguments are the shader's texels.
func scatter(launch: Vector4, fall: Vector4) -> void:
	var at := Instances.STATE_SIZE * slot
	var clock := _all.split_clock()
	_all.states[at + 1] = Vector4(clock.x, clock.y, position(), 0)
	_all.states[at + 3] = launch
	_all.states[at + 4] = fall
	_all.have_states_changed = true
	ends_at = _all.clock + fall.z
