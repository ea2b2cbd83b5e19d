@tool
extends RefCounted
## Measures how far one bone travels in the clips of layer 0, in the skeleton's space.

const Entry := preload("entry.gd")
const LocalToModel := preload("local_to_model.gd")
const Outfit := preload("outfit.gd")
const Sample := preload("sample.gd")
const Skeleton := preload("../packs/skeleton.gd")

var _skeleton: Skeleton
var _outfit: Outfit
var _bone: int
## The bone and its ancestors, parents first.
var _chain := PackedInt32Array()
## A cache of the last origin computed, and of each clip's first, since most calls ask for those.
var _last_key := []
var _last_origin: Vector2
var _starts: Dictionary[PosekilnClip, Vector2] = {}


func _init(skeleton: Skeleton, outfit: Outfit, bone: int) -> void:
	_skeleton = skeleton
	_outfit = outfit
	_bone = bone
	var needed := [bone]
	for at in range(outfit.bone_order.size() - 1, -1, -1):
		var each := outfit.bone_order[at]
		if each in needed:
			_chain.insert(0, each)
			needed.append_array([skeleton.parents[each], skeleton.axis_parents[each]])


## How much of the pose an entry of layer 0 makes, from 0 to 1.
static func share_of(entry: Entry, entries: Array[Entry]) -> float:
	var share := entry.weight
	for at in range(entries.find(entry) + 1, entries.size()):
		if entries[at].layer == 0:
			share *= 1 - entries[at].weight
	return share


## How far the bone is from where the entry's clip starts it, at a position.
func travel(entry: Entry, position: float, steps: bool) -> Vector2:
	if entry.clip not in _starts:
		_starts[entry.clip] = _origin(entry.clip, 0)
	var is_at_end := position >= entry.clip.length - Entry.SLACK
	return (
		_origin(entry.clip, entry.moment_at(position, steps and not is_at_end))
		- _starts[entry.clip]
	)


## How far the bone travels in one whole loop.
func lap(entry: Entry) -> Vector2:
	return travel(entry, entry.clip.length, false)


func _origin(clip: PosekilnClip, moment: float) -> Vector2:
	if _last_key != [clip, moment]:
		_last_key = [clip, moment]
		var index := int(moment)
		var pose := Sample.sample(_skeleton.setup, clip.tracks, _outfit, index, moment - index)
		_last_origin = LocalToModel.local_to_model(_skeleton, _chain, pose)[_bone].origin
	return _last_origin
