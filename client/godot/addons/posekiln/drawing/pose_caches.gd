@tool
extends RefCounted
## One pack's pose caches, one for each appearance. Together they take a bounded amount of memory.

const Appearance := preload("../playback/appearance.gd")
const Painter := preload("painter.gd")
const PoseCache := preload("pose_cache.gd")
const _MAX_BYTES := 128 << 20
const _MAX_CACHES := 256

var _painter: Painter
var _caches: Dictionary[Array, PoseCache] = {}
## How many more bytes they may take. It is an array so that the caches can share it.
var _budget := PackedInt64Array([_MAX_BYTES])


func _init(painter: Painter) -> void:
	_painter = painter


func has(appearance: Appearance, taken: PackedByteArray, gaps: PackedInt32Array) -> bool:
	return [appearance.key(), taken, gaps, false] in _caches


## The arguments are as [code]pose_cache.gd[/code] takes them.
func of(
	appearance: Appearance, taken: PackedByteArray, gaps: PackedInt32Array, by_limb: bool
) -> PoseCache:
	var key := [appearance.key(), taken, gaps, by_limb]
	if key not in _caches:
		if _caches.size() >= _MAX_CACHES or _budget[0] < _MAX_BYTES >> 1:
			_drop_unused()
		_caches[key] = PoseCache.new(_painter, _budget, appearance, taken, gaps, by_limb)
	return _caches[key]


## Fills the caches with a decoded clip's drawings, and with each frame's debris layout.
func prepare(clip: PosekilnClip, appearance: Appearance) -> void:
	var has_limbs := not appearance.rig.limbs.is_empty()
	var steps := PoseCache.STEPS if appearance.outfit else 1
	for by_limb: bool in [false, true] if has_limbs else [false]:
		var cache := of(appearance, PackedByteArray(), PackedInt32Array(), by_limb)
		for step in clip.last_sample * steps + 1:
			var moment := float(step) / steps
			var drawing := cache.drawing_at(clip, moment, true)
			if drawing and drawing.frame and by_limb == has_limbs:
				cache.breakup_of(drawing, clip, int(moment), false)
				cache.breakup_of(drawing, clip, int(moment), true)


## Drops the caches that no figure uses, except those of the pack's default appearance.
func _drop_unused() -> void:
	for key: Array in _caches.keys():
		var cache := _caches[key]
		if cache.get_reference_count() <= 2 and (key[0] or key[1] or key[2]):
			_budget[0] += cache.bytes
			_caches.erase(key)
