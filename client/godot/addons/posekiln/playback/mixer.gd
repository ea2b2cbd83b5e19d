@tool
extends RefCounted
## Makes one pose of the entries of all layers, as docs/playback.md says.

const Blend := preload("blend.gd")
const Entry := preload("entry.gd")
const Outfit := preload("outfit.gd")
const Sample := preload("sample.gd")
const Skeleton := preload("../packs/skeleton.gd")


## The blended channels. With [param ahead], each clip is extrapolated linearly by that many frames.
## Velocities are measured against such a pose, so that a stepped key adds none.
static func mix(
	skeleton: Skeleton, outfit: Outfit, entries: Array[Entry], steps: bool, ahead := 0.0
) -> PackedFloat64Array:
	var pose := skeleton.setup
	var below := pose
	var layer := 0
	for entry in entries:
		if entry.layer != layer:
			layer = entry.layer
			below = pose
		var target := entry.pose.duplicate() if entry.pose else below
		if entry.clip:
			target = _sample(skeleton, outfit, entry, steps, ahead)
			if layer > 0:
				target = Blend.overlay(skeleton, below, target, entry.clip.tracks)
		if entry.weight == 1:
			pose = target
		else:
			var turns := entry.turns.duplicate() if ahead else entry.turns
			pose = Blend.blend(skeleton, pose, target, entry.weight, turns)
	return pose


static func _sample(
	skeleton: Skeleton, outfit: Outfit, entry: Entry, steps: bool, ahead: float
) -> PackedFloat64Array:
	var clip := entry.clip
	var moment := entry.moment_at(entry.position, steps)
	var index := int(moment)
	var pose := Sample.sample(skeleton.setup, clip.tracks, outfit, index, moment - index)
	if ahead and clip.length and not (entry.is_halted and entry.layer > 0):
		var step := mini(index, clip.loop_frame_count - 1)
		var share := entry.rate * ahead / minf(1, clip.length - step)
		Sample.look_ahead(pose, clip.tracks, outfit, step, share)
	return pose
