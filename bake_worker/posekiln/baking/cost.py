"""Estimates the time and memory of a bake before it runs."""

from collections.abc import Sequence

from posekiln.baking import limits
from posekiln.baking.evaluator.schedule import ClipPlan
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.model.attachments import Attachment, Path, Shape
from posekiln.baking.model.constraints import FollowPath, Physics, Slider
from posekiln.v1.rig_pb2 import Rig

_BLOCK_BYTES = 160_000_000
_MAX_FRAMES_PER_BLOCK = 8192
_BYTES_PER_PART = 46
_BYTES_PER_EVENT = 40
_WEIGHTS_PER_STEP = 100
"""This many skinning weights take about as long as posing one bone."""


def skinning_weights(attachments: Sequence[Attachment]) -> int:
    shapes = [each for each in attachments if isinstance(each, Shape)]
    return sum(shape.vertices.count * _bone_count(shape) for shape in shapes)


def _bone_count(shape: Shape) -> int:
    return len(set(shape.vertices.bone.tolist())) + 1


def check_totals(
    skinned: SkinnedSkeleton, rig: Rig, clips: Sequence[ClipPlan], steps_per_frame: int
) -> None:
    posed = sum(clip.frame_count + clip.warmup_frames for clip in clips)
    limits.FRAMES.check(posed)
    weights = skinning_weights(skinned.attachments)
    limits.WORK.check(posed * (steps_per_frame + weights // _WEIGHTS_PER_STEP))
    # A frame with no physics step still costs as much as one step.
    physics = [each for each in skinned.constraints if isinstance(each, Physics)]
    seconds = (posed - len(clips)) / rig.fps
    limits.PHYSICS_STEPS.check(sum(max(each.steps_per_second * seconds, posed) for each in physics))
    frame_bytes = _frame_bytes(rig)
    limits.OUTPUT_BYTES.check(
        sum(
            clip.frame_count * (frame_bytes + len(clip.animation.name.encode()))
            + sum(
                _BYTES_PER_EVENT + len(e.name + e.string_value + e.audio)
                for e in clip.animation.events
            )
            for clip in clips
        )
    )


def _frame_bytes(rig: Rig) -> int:
    """Return the size of a frame in which each slot shows its largest part."""
    by_slot: dict[int, int] = {}
    for part in rig.parts:
        size = _BYTES_PER_PART + 8 * part.vertex_count
        by_slot[part.slot_index] = max(size, by_slot.get(part.slot_index, 0))
    return sum(by_slot.values()) + _BYTES_PER_PART + 24 * len(rig.bones) * rig.has_pieces


def block_size(skinned: SkinnedSkeleton, rig: Rig, clips: Sequence[ClipPlan]) -> int:
    """Return how many frames can be posed at once within `_BLOCK_BYTES` of memory."""
    skeleton = skinned.skeleton
    sliders = (each for each in skinned.constraints if isinstance(each, Slider))
    slider_animations = [skeleton.animations[each.animation] for each in sliders]
    played = [each for clip in clips for each in clip.animation.with_layers()] + slider_animations
    keyed = {address for animation in played for address, _ in animation.curves}
    shapes = [each for each in skinned.attachments if isinstance(each, Shape)]
    bytes_per_frame = (
        64 * len(skinned.active_bones)
        + 96 * sum(len(constraint.bones) for constraint in skinned.constraints)
        + 64 * len(skeleton.slots)
        + 8 * len(keyed)
        + 32 * max(sum(len(a.deforms) for a in clip.animation.with_layers()) for clip in clips)
        + 32 * sum(len(animation.deforms) for animation in slider_animations)
        + 4 * _frame_bytes(rig)
    )
    largest_temporary = max(
        [16 * len(animation.curves) for animation in played]
        + [
            (160 if isinstance(s, Path) else 32) * s.vertices.count + 72 * _bone_count(s)
            for s in shapes
        ]
        + [400 * len(each.bones) for each in skinned.constraints if isinstance(each, FollowPath)]
    )
    frames = _BLOCK_BYTES // (bytes_per_frame + largest_temporary + 1)
    return min(max(frames, 1), _MAX_FRAMES_PER_BLOCK)
