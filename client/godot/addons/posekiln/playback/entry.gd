@tool
extends RefCounted
## One clip that plays on a layer, with its clock. docs/playback.md has the rules.

## What a clock reports besides events.
enum Report { LOOP, COMPLETE }

const SLACK := PosekilnClip.SLACK
const _MAX_LOOPS := 1000

var animation: String
## Null for an entry that fades a layer out or holds a [member pose], and for a clip that the pack
## does not have.
var clip: PosekilnClip
## The channels of a fixed pose, such as a ragdoll's.
var pose: PackedFloat64Array
var layer := 0
## In frames.
var position := 0.0
var loop := true
## Multiplies the player's speed.
var rate := 1.0
var is_halted := false
## True until it first moves, when it reports the events at its start.
var is_new := false
## Set when a listener changes the playback, so that the move that called it stops.
var is_interrupted := false

## Seconds.
var fade := 0.0
## Rises from 0 to 1 during the fade.
var weight := 1.0
## How far each bone had to turn when this entry was last blended.
var turns := PackedFloat64Array()

## Where the last move ended, before any change by a listener, and how often it wrapped.
var reached := 0.0
var laps := 0


func frame() -> int:
	var index := floori(position + SLACK)
	if not clip:
		return index
	return mini(index, (clip.loop_frame_count if loop else clip.frame_count) - 1)


## The sample that shows at a position, plus the fraction of the way to the next.
func moment_at(at: float, steps: bool) -> float:
	var length := clip.length
	if at >= length - SLACK:
		return clip.loop_frame_count - 1 if loop and steps else clip.last_sample
	var index := floorf(at + SLACK)
	if steps or at - index < SLACK:
		return index
	return index + (at - index) / minf(1, length - index)


## Moves by a number of frames. [param report] takes this entry and a PosekilnEvent or a Report.
func move(frames: float, steps: bool, report: Callable) -> void:
	var length := clip.length
	var target := position + frames
	var way := -1 if frames < 0 else 1
	var from_start := is_new
	is_new = false
	is_interrupted = false
	laps = 0
	while true:
		reached = position
		if clip.events:
			_report_events(target if length else position, way, from_start, steps, report)
			if is_interrupted:
				return
		var is_past_end := target >= length - SLACK if way > 0 else target < -SLACK
		if not loop and (not length or frames and (is_past_end if way > 0 else target <= SLACK)):
			_go_to(length if way > 0 else 0.0)
			is_halted = true
			report.call(self, Report.COMPLETE)
			return
		if not (is_past_end and length and frames):
			position = clampf(target, 0, length)
			reached = position
			return
		_go_to(0.0 if way > 0 else length)
		laps += way
		target -= way * length
		if absi(laps) >= _MAX_LOOPS:
			target = fposmod(target, length)
		from_start = true
		report.call(self, Report.LOOP)
		if is_interrupted:
			return


func _go_to(at: float) -> void:
	position = at
	reached = at


func _report_events(
	target: float, way: int, from_start: bool, steps: bool, report: Callable
) -> void:
	var start := position
	var events := clip.events
	var places := clip.stepped_event_positions if steps else clip.event_positions
	for count in places.size():
		var index := count if way > 0 else -1 - count
		var place := places[index]
		if way * (place - target) > SLACK or (is_interrupted and place != reached):
			return
		var ahead := way * (place - start)
		if ahead > SLACK or (from_start and ahead >= -SLACK):
			if not is_interrupted:
				_go_to(place)
			report.call(self, events[index])
