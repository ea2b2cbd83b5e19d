"""Samples how a skeleton's bones move and when its slots show, over all of its animations."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from posekiln.baking.encoding.bone_column import bone_table
from posekiln.baking.evaluator.affine2d import cross
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.evaluator.poser import Poser
from posekiln.baking.evaluator.schedule import Run, just_after, plan_clip, spans
from posekiln.baking.evaluator.skinned_skeleton import EMPTY, SkinnedSkeleton
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.attachments import Kind
from posekiln.baking.model.constraints import Physics
from posekiln.baking.model.properties import Prop
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skeleton

SETUP_FRAME = 0

_FPS = 30
_MAX_ANIMATIONS = 48
_MAX_FRAMES_PER_ANIMATION = 40
_MAX_CELLS = 400_000
"""Frames times the number of bones and slots, which bounds the memory."""
_FARTHEST = 1e9


@dataclass(frozen=True)
class Motion:
    """Tables are (bones, frames) or (slots, frames). The first frame is the setup pose."""

    skinned: SkinnedSkeleton
    """It wears every skin. Where several fill one key, it has the first skin's attachment."""
    x_axes: Points
    y_axes: Points
    origins: Points
    shown: Indexes
    """An index into `skinned.attachments`, or EMPTY where a slot shows no image."""
    alphas: Reals
    animations: list[slice]
    """The frames of each sampled animation."""

    @cached_property
    def determinants(self) -> Reals:
        return cross(self.x_axes, self.y_axes)

    @cached_property
    def angles(self) -> Reals:
        return np.angle(self.x_axes, deg=True)

    def is_still(self, bone: int) -> bool:
        """Whether no animation moves it."""
        tables = self.x_axes[bone], self.y_axes[bone], self.origins[bone]
        return all(np.allclose(table, table[SETUP_FRAME]) for table in tables)

    def to_world(self, bone: int, points: Points | complex, frames: Indexes) -> Points:
        """Return (..., frames) for points in a bone's space."""
        local = np.asarray(points)[..., None]
        x_axes, y_axes = self.x_axes[bone, frames], self.y_axes[bone, frames]
        world: Points = self.origins[bone, frames] + local.real * x_axes + local.imag * y_axes
        return world

    def bends(self, bone: int, parent: int, frames: Mask) -> Reals:
        """Return the angles from a parent to a bone, in degrees, with no jump of a whole turn.

        Frames on which the bone is mirrored against its usual state are left out.
        """
        signs = np.sign(self.determinants[parent, frames])
        angles = signs * (self.angles[bone, frames] - self.angles[parent, frames]) % 360
        agrees = signs == np.sign(self.determinants[bone, frames])
        angles = np.sort(angles[agrees == (2 * agrees.sum() >= len(agrees))])
        if not len(angles):
            return np.array([self.setup_bend(bone, parent)])
        after_gap = int(np.diff(angles, prepend=angles[-1] - 360).argmax())
        return np.concatenate([angles[after_gap:], angles[:after_gap] + 360])

    def setup_bend(self, bone: int, parent: int) -> float:
        turn = float(self.angles[bone, SETUP_FRAME] - self.angles[parent, SETUP_FRAME])
        return -turn if self.determinants[parent, SETUP_FRAME] < 0 else turn


def sample_motion(skeleton: Skeleton) -> Motion:
    # Physics only adds a wobble, and cannot be sampled without simulating every frame.
    constraints = [each for each in skeleton.constraints if not isinstance(each, Physics)]
    skins = [skin.name for skin in reversed(skeleton.skins) if skin.name != DEFAULT_SKIN]
    skinned = SkinnedSkeleton(replace(skeleton, constraints=constraints), [*skins, DEFAULT_SKIN])
    poser, runs = Poser(skinned, _FPS), _runs(skeleton)
    poses = [poser.rest_pose(), *([poser.pose(runs)] if runs else [])]
    x_axes, y_axes, origins, shown, alphas = map(np.hstack, zip(*map(_tables, poses), strict=True))
    is_image = [each.kind in (Kind.REGION, Kind.MESH) for each in skinned.attachments]
    shown = np.where(np.array([*is_image, False])[shown], shown, EMPTY)
    animations = [slice(span.start + 1, span.stop + 1) for _, span in spans(runs)]
    x_axes, y_axes, origins = (
        np.where(abs(t) < _FARTHEST, t, 0) for t in (x_axes, y_axes, origins)
    )
    return Motion(skinned, x_axes, y_axes, origins, shown, np.nan_to_num(alphas), animations)


def spread_out(count: int, most: int) -> Indexes:
    """Return at most `most` of the indexes below `count`, evenly spaced."""
    return np.arange(min(count, most)) * (count - 1) // max(min(count, most) - 1, 1)


def _runs(skeleton: Skeleton) -> list[Run]:
    budget = _MAX_CELLS // (len(skeleton.bones) + len(skeleton.slots) + 1)
    chosen = spread_out(len(skeleton.animations), min(_MAX_ANIMATIONS, budget // 2))
    runs = []
    for index in chosen.tolist():
        animation = skeleton.animations[index]
        most = min(_MAX_FRAMES_PER_ANIMATION, budget // len(chosen))
        frames = spread_out(plan_clip(animation, _FPS, 0).frame_count, most)
        times = just_after(frames / _FPS)
        runs.append(Run(index, animation, frames, times, is_warmup=False, starts_at_rest=True))
    return runs


def _tables(pose: Pose) -> tuple[Points, Points, Points, Indexes, Reals]:
    skeleton = pose.skinned.skeleton
    x_axes, y_axes, origins = bone_table(pose)
    shown = np.empty((len(skeleton.slots), pose.size), int)
    alphas = np.empty(shown.shape)
    for slot in range(len(skeleton.slots)):
        shown[slot], alphas[slot] = pose.shown[slot], pose.values[Prop.ALPHA, slot]
    return x_axes, y_axes, origins, shown, alphas
