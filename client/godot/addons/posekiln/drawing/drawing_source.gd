@tool
extends RefCounted
## Gives one figure the drawing of its current pose: from the pack's caches while one clip plays
## alone, and otherwise by skinning that pose.

const Appearance := preload("../playback/appearance.gd")
const Drawing := preload("drawing.gd")
const PoseCache := preload("pose_cache.gd")
const Shares := preload("../debris/shares.gd")

## The bones whose pieces it draws: 1 for each such bone, or empty for all.
var taken := PackedByteArray():
	set(value):
		taken = value
		_appearance = null
## The slots in front of which the game draws nodes of its own.
var gaps := PackedInt32Array():
	set(value):
		gaps = value
		_appearance = null
## Whether it may show the nearest cached step where there is no curve. False in slow motion.
var may_round := false
## How far root motion moves the last drawing, if that is not in its vertices yet.
var offset := Vector2.ZERO

## The cache that the last drawing came from, or null.
var used_cache: PoseCache

var _appearance: Appearance
var _cache: PoseCache
var _live := Drawing.new()
var _live_key := []


## Null if the player shows nothing.
func drawing_of(player: PosekilnPlayer) -> Drawing:
	if player.appearance != _appearance or not _cache:
		_find_cache(player)
	var moment := player.sole_moment()
	if moment >= 0 and _cache:
		var cached := _cache.drawing_at(player.base.clip, moment, may_round)
		if cached:
			offset = player.root_offset() if player.root_motion else Vector2.ZERO
			used_cache = _cache
			return cached
	offset = Vector2.ZERO
	used_cache = null
	var frame := player.current_frame()
	if not frame:
		return null
	var key := frame.layout_key()
	if key.is_empty() or key != _live_key:
		_live_key = key
		_live.pose(player.pack.painter.layout_of(Shares.pieces_of(frame, taken), gaps), frame)
	elif frame != _live.frame:
		_live.pose(_live.layout, frame)
	return _live


## A new appearance gets a cache only after it has lasted a while. Otherwise a colour tween would
## create one on every tick.
func _find_cache(player: PosekilnPlayer) -> void:
	var has_lasted := player.appearance == _appearance
	_appearance = player.appearance
	_cache = null
	_live_key = []
	if not _appearance:
		_live = Drawing.new()
		return
	var caches := player.pack.caches
	if has_lasted or _appearance.overrides.is_empty() or caches.has(_appearance, taken, gaps):
		_cache = caches.of(_appearance, taken, gaps, false)
