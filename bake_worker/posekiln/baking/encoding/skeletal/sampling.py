"""Poses one outfit at every sample of some clips, and converts the poses to channel values."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.hierarchy import Hierarchy, identities
from posekiln.baking.encoding.skeletal.jumps import jump_times
from posekiln.baking.encoding.skeletal.parts import KeyedOutfit
from posekiln.baking.evaluator.pose import SETUP_IMAGE, Pose
from posekiln.baking.evaluator.poser import Poser
from posekiln.baking.evaluator.schedule import (
    ClipPlan,
    Run,
    cut_into_blocks,
    first_frames_at,
    just_after,
)
from posekiln.baking.model.animation import Animation
from posekiln.baking.model.arrays import Mask, Points, Reals
from posekiln.baking.model.constraints import Physics
from posekiln.baking.model.properties import COLOR, DARK_COLOR
from posekiln.core.poses.playback.channels import BONE_CHANNELS, COLOR_CHANNELS, ROTATION

_JUST_BEFORE = 2e-5
"""Seconds, scaled up for late times. It far exceeds the float32 rounding of a key's time."""
_JUMP_SHARE = 0.2
"""A track steps between two samples if a jump makes up this fraction of its change there."""
_LARGEST = 1e30


class Sampled(NamedTuple):
    """One clip's values, and the samples after which they jump. Both are (channels, samples)."""

    values: Reals
    jumps: Mask


class _Poses(NamedTuple):
    model: Points
    keyed: Reals
    """(6, bones, samples): the local poses before constraints."""
    others: Reals
    """(channels, samples) of all channels but the bones'."""

    def during(self, span: slice) -> "_Poses":
        return _Poses(self.model[..., span], self.keyed[..., span], self.others[..., span])


class Sampler:
    def __init__(self, channels: Channels, hierarchy: Hierarchy, fps: float, block: int) -> None:
        """`block` is how many samples can be posed at once."""
        self._channels, self._hierarchy, self._fps, self._block = channels, hierarchy, fps, block
        self._jump_times = cache(jump_times)

    def setup(self, outfit: KeyedOutfit) -> Reals:
        """Return the setup pose, with its constraints applied."""
        run = Run(0, Animation(""), np.zeros(1, int), np.zeros(1), False, True)
        return self._values(self._posed(outfit.without_physics(), [[run]]))[:, 0]

    def values(self, outfit: KeyedOutfit, clips: Sequence[ClipPlan]) -> list[Reals]:
        plans = [replace(clip, frame_count=clip.loop_frame_count + 1) for clip in clips]
        blocks = (
            [_clamped_to_end(run, clips[run.clip]) for run in block]
            for block in cut_into_blocks(plans, self._block, self._fps)
        )
        poses = self._posed(outfit, blocks)
        ends = accumulate((plan.frame_count for plan in plans), initial=0)
        values = [self._values(poses.during(slice(*span))) for span in pairwise(ends)]
        for clip, own in zip(clips, values, strict=True):
            if not clip.animation.duration:
                own[:, -1] = own[:, 0]  # physics must not take a step
        return values

    def clips(self, outfit: KeyedOutfit, clips: Sequence[ClipPlan]) -> list[Sampled]:
        values = self.values(outfit, clips)
        jumps = self._jumps(outfit, clips, values)
        for clip, marks in zip(clips, jumps, strict=True):
            self._add_physics_jumps(outfit, clip.animation, marks)
        return list(map(Sampled, values, jumps))

    def _add_physics_jumps(self, outfit: KeyedOutfit, animation: Animation, jumps: Mask) -> None:
        """A physics bone jumps when a key resets its constraint, and when an ancestor jumps."""
        bones = jumps[: self._channels.layout.colors].reshape(-1, BONE_CHANNELS, jumps.shape[1])
        for each in outfit.constraints:
            if not isinstance(each, Physics):
                continue
            above = list(outfit.skeleton.with_ancestors([each.source]))
            bones[each.source] |= bones[above].any(axis=(0, 1))
            for constraint, times in animation.physics_resets:
                if constraint == each.index:
                    frames = first_frames_at(times, self._fps)
                    frames = frames[(frames > 0) & (frames < jumps.shape[1])]
                    bones[each.source, :, frames - 1] = True

    def _jumps(
        self, outfit: KeyedOutfit, clips: Sequence[ClipPlan], values: list[Reals]
    ) -> list[Mask]:
        """Find the jumps, by posing just before and just after each candidate time."""
        jumps = [np.zeros(each.shape, bool) for each in values]
        times = [self._jump_times(clip.animation) for clip in clips]
        probes = [np.column_stack([_just_before(t), just_after(t)]) for t in times]
        plans = [
            replace(clip, frame_count=own.size, warmup_frames=0)
            for clip, own in zip(clips, probes, strict=True)
        ]
        if not any(plan.frame_count for plan in plans):
            return jumps
        blocks = (
            [replace(run, times=probes[run.clip].ravel()[run.frames]) for run in block]
            for block in cut_into_blocks(plans, self._block, self._fps)
        )
        poses = self._posed(outfit.without_physics(), blocks)
        spans = pairwise(accumulate((plan.frame_count for plan in plans), initial=0))
        for marks, samples, own_times, span in zip(jumps, values, times, spans, strict=True):
            if not len(own_times):
                continue
            sides = self._values(poses.during(slice(*span)))
            sizes = sides[:, 1::2] - sides[:, ::2]
            rotations = sizes[ROTATION : self._channels.layout.colors : BONE_CHANNELS]
            before = (first_frames_at(own_times, self._fps) - 1).clip(0, samples.shape[1] - 2)
            changes = samples[:, before + 1] - samples[:, before]
            turned = changes[ROTATION : self._channels.layout.colors : BONE_CHANNELS]
            # Samples and probes can differ by whole turns, which are not jumps.
            rotations -= 360 * np.rint((rotations - turned) / 360) * (abs(rotations) > 180)
            channels, probe = np.nonzero(abs(sizes) > _JUMP_SHARE * abs(changes) + 1e-5)
            marks[channels, before[probe]] = True
        return jumps

    def _values(self, poses: _Poses) -> Reals:
        local = self._hierarchy.to_local(poses.model, poses.keyed)
        bones = local.transpose(1, 0, 2).reshape(-1, local.shape[2])
        return np.vstack([_finite(bones), poses.others])

    def _posed(self, outfit: KeyedOutfit, blocks: Iterable[list[Run]]) -> _Poses:
        poser, read = Poser(outfit, self._fps), []
        for block in blocks:
            pose = poser.pose(block)
            if not block[0].is_warmup:
                read.append(_Poses(*_bones(pose), _finite(self._others(pose, outfit))))
        return _Poses(*(np.concatenate(arrays, axis=-1) for arrays in zip(*read, strict=True)))

    def _others(self, pose: Pose, outfit: KeyedOutfit) -> Reals:
        channels, layout = self._channels, self._channels.layout
        first = layout.colors
        table = np.zeros((layout.count - first, pose.size))
        for index, slot in enumerate(outfit.skeleton.slots):
            for place, prop in enumerate(COLOR + DARK_COLOR if slot.has_dark_color else COLOR):
                table[COLOR_CHANNELS * index + place] = pose.values[prop, index]
            table[layout.keys - first + index] = pose.shown[index] + 1
        colors = table[: layout.morphs - first]
        colors[:] = np.floor(colors.clip(0, 1) * 255 + 0.5)
        table[layout.order - first : layout.sequences - first] = pose.order.T
        for (owner, source), morphs in pose.morphs.items():
            for morph in morphs:
                if (number := channels.morph_of.get((owner, source, morph.deform))) is not None:
                    table[layout.morphs - first + number, morph.frames] += morph.amounts
        for part, number in channels.sequences.items():
            keyed, images = pose.images[part.slot], len(part.picture.names)
            keys = [key for key in channels.table.keys_following(part.key_source)
                    if outfit.attachments[key] is part]  # fmt: skip
            is_keyed = (keyed != SETUP_IMAGE) & np.isin(pose.shown[part.slot], keys)
            chosen = np.where(is_keyed, keyed, part.picture.setup_index)
            table[layout.sequences - first + number] = np.minimum(chosen, images - 1)
        return table


def _just_before(times: Reals) -> Reals:
    return np.maximum(times - _JUST_BEFORE * np.maximum(times / 10, 1), 0)


def _clamped_to_end(run: Run, clip: ClipPlan) -> Run:
    """If a clip ends between two frames, move its last sample to that end."""
    if clip.frame_count > clip.loop_frame_count:
        return run
    end = just_after(np.array([clip.animation.duration]))
    return replace(run, times=np.minimum(run.times, end))


def _bones(pose: Pose) -> tuple[Points, Reals]:
    count = len(pose.skinned.skeleton.bones)
    model, keyed = identities(count + 1, pose.size), np.empty((BONE_CHANNELS, count, pose.size))
    for bone, local in enumerate(pose.bones.keyed):
        model[0, bone], model[1, bone], model[2, bone] = pose.bones.world(bone)
        rotation, shear = local.rotation + local.shear_x, local.shear_y - local.shear_x
        channels = local.x, local.y, rotation, local.scale_x, local.scale_y, shear
        for row, values in enumerate(channels):
            keyed[row, bone] = values
    return np.where(abs(model) < _LARGEST, model, 0), keyed


def _finite(values: Reals) -> Reals:
    """Replace NaN and huge values with 0. Only a rig whose numbers have overflowed has any."""
    return np.where(abs(values) < _LARGEST, values, 0)
