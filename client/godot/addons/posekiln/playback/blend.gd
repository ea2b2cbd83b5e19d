@tool
extends RefCounted
## The second step of making a pose: mixing sampled poses, for fades and layers.

const ClipTracks := preload("../packs/clip_tracks.gd")
const Skeleton := preload("../packs/skeleton.gd")


## A copy of [param below] with a clip's pose laid over it, where that clip changes it.
static func overlay(
	skeleton: Skeleton, below: PackedFloat64Array, above: PackedFloat64Array, tracks: ClipTracks
) -> PackedFloat64Array:
	var pose := below.duplicate()
	for channel in tracks.changed:
		pose[channel] = above[channel]
	for channel in tracks.added:
		pose[channel] = below[channel] + above[channel] - skeleton.setup[channel]
	return pose


## The pose that lies [param weight] of the way between two, from 0 to 1. [param turns] holds how
## far each bone had to turn at the last call, and is updated, so that a bone keeps its direction.
static func blend(
	skeleton: Skeleton,
	from: PackedFloat64Array,
	to: PackedFloat64Array,
	weight: float,
	turns: PackedFloat64Array
) -> PackedFloat64Array:
	var pose := to.duplicate()
	for channel in skeleton.keys_start:
		if from[channel] != to[channel]:
			pose[channel] = lerpf(from[channel], to[channel], weight)
	turns.resize(skeleton.bone_count)
	for bone in skeleton.bone_count:
		var rotation := bone * Skeleton.BONE_CHANNELS + 2
		var turn := to[rotation] - from[rotation]
		turn -= 360 * floorf((turn - turns[bone]) / 360 + 0.5)
		turns[bone] = turn
		pose[rotation] = from[rotation] + turn * weight
		for scale in range(rotation + 1, rotation + 3):
			# A mirror flips at once, and never passes through a scale of 0.
			if from[scale] * to[scale] < 0:
				pose[scale] = lerpf(-from[scale], to[scale], weight)
	return pose
