@tool
extends RefCounted
## The fast path through a figure's tick, for when one clip plays alone and only its vertices and
## colours change: it moves the clock and replaces those, with no redraw. Any other tick takes the
## slow path, through the player and the figure's _draw, which takes five times as long.

const Entry := preload("../playback/entry.gd")
const Layout := preload("layout.gd")
const PoseCache := preload("pose_cache.gd")
const Renderer := preload("renderer.gd")
const SLACK := PosekilnClip.SLACK

## Between these positions, in frames, the clip has no event and no end.
var _from := 0.0
var _to := 0.0
var _player: PosekilnPlayer
var _entry: Entry
var _fps: float
var _steps: bool
var _intervals: Array
var _renderer: Renderer
var _frame_changed: Signal
## The current frame, and its interval. -1 until the first tick.
var _index := -1
var _interval: PoseCache.Interval


## Call it when a drawing of [param cache] has just been drawn.
func start(
	player: PosekilnPlayer, cache: PoseCache, renderer: Renderer, frame_changed: Signal
) -> void:
	_entry = player.base
	if _entry.is_new or not player.is_playing() or player.root_motion:
		return
	var clip := _entry.clip
	_player = player
	_fps = player.pack.rig.fps
	_steps = not (player.smooth and player.pack.rig.skeleton)
	_intervals = cache.intervals_of(clip)
	_renderer = renderer
	_frame_changed = frame_changed
	_index = -1
	_from = 0
	_to = floorf(clip.length)
	for place in clip.stepped_event_positions if _steps else clip.event_positions:
		if place > _entry.position:
			_to = minf(_to, place)
			break
		_from = place
	_from += SLACK
	_to -= SLACK


## Call it whenever anything but time changes the figure.
func stop() -> void:
	_to = 0
	_intervals = []
	_interval = null


## False, and nothing has changed, if this tick must take the slow path.
func advance(seconds: float) -> bool:
	var target := _entry.position + seconds * _player.speed * _fps if _to else 0.0
	if not (_from < target and target < _to):
		return false
	var index := int(target + SLACK)
	if index != _index and not _enter(index):
		return false
	if not _steps:
		var share := maxf(target - index, 0)
		if not (_interval.layout or _use_colors_of_step(roundi(share * PoseCache.STEPS))):
			return false
		var along := share * _interval.curves.size()
		_renderer.replace_vertices(_interval.curves[int(along)].at(along - int(along)))
	_entry.position = target
	return true


func _enter(index: int) -> bool:
	var interval: PoseCache.Interval = _intervals[index]
	if not interval or (_frame_changed.has_connections() and index != _entry.frame()):
		return false
	if _steps:
		var drawing := interval.steps[0] if 0 in interval.steps else null
		if not drawing or not _use_layout(drawing.layout):
			return false
		_renderer.replace_vertices(drawing.vertices)
		_renderer.replace_bounds(drawing.bounds)
	elif interval.curves and (not interval.layout or _use_layout(interval.layout)):
		_renderer.replace_bounds(interval.bounds)
	else:
		return false
	_index = index
	_interval = interval
	return true


func _use_colors_of_step(step: int) -> bool:
	return step in _interval.steps and _use_layout(_interval.steps[step].layout)


func _use_layout(layout: Layout) -> bool:
	return layout == _renderer.layout or _renderer.recolor(layout)
