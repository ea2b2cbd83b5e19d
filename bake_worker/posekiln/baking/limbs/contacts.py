"""Measures how the bones that carry solid art touch, and how they move against each other."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np

from posekiln.baking.evaluator.affine2d import cross
from posekiln.baking.limbs.motion import Motion
from posekiln.baking.limbs.patches import Ellipses, Patch, any_visible, middle, some_frames
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skeleton

_FEW_SKINS = 3
NEAR = 0.08
"""How far a joint may be from the art that it joins, as a fraction of the figure's size."""


class Contacts:
    def __init__(self, motion: Motion, solid: Sequence[Patch]) -> None:
        self.motion = motion
        core = _core_patches(motion.skinned.skeleton, solid)
        core_bones = {patch.bone for patch in core}
        self.patches: dict[int, list[Patch]] = {}
        """By bone, in the skeleton's order. Accessories are left out on a bone with core art."""
        added = [patch for patch in solid if patch.bone not in core_bones]
        for patch in sorted([*core, *added], key=lambda each: each.bone):
            self.patches.setdefault(patch.bone, []).append(patch)
        self.areas = {bone: sum(p.area for p in own) for bone, own in self.patches.items()}
        self.visible = {bone: _on_show(any_visible(own)) for bone, own in self.patches.items()}
        self.reversed: set[int] = set()
        """Bones that may point towards the body, with their joints at their far ends."""
        self.accessories = self.patches.keys() - core_bones
        """Bones whose art only a few skins add to the body, such as a cape's."""
        self.size = math.sqrt(_covered_area(motion, core))
        """The square root of the area that the figure covers. Thresholds are fractions of it."""

    def patches_of(self, bones: Sequence[int]) -> list[Patch]:
        return [patch for bone in bones for patch in self.patches[bone]]

    def share_a_mesh(self, bone: int, other: int) -> bool:
        """Whether they carry neighbouring areas of one mesh."""
        return any(other in patch.borders for patch in self.patches[bone])

    def far_end(self, bone: int) -> complex:
        """Return the end of a bone's art that is away from its origin, in its own space."""
        patch = max(self.patches[bone], key=lambda each: each.area)
        return max(patch.center + patch.first_axis, patch.center - patch.first_axis, key=abs)

    def misfits(self, bone: int, others: Sequence[int], joint: complex = 0j) -> tuple[Reals, Reals]:
        """Measure how well a point of a bone fits as its joint with each of the others.

        Return how far the two are apart, and how far the point drifts against the other bone.
        """
        frames = some_frames(self.visible[bone])
        under = Ellipses(self.motion, self.patches_of(others), frames)
        starts = np.cumsum([0, *(len(self.patches[other]) for other in others[:-1])])
        largest = max(self.patches[bone], key=lambda patch: patch.area)
        samples = Ellipses(self.motion, [largest], frames).samples()[-7:, 0]
        joints = self.motion.to_world(bone, joint, frames)
        gaps = np.minimum.reduceat(under.gaps(np.vstack([joints, samples])), starts, axis=1)
        gaps = np.minimum(gaps / self.size, 2)
        apart = (gaps.min(axis=0) + np.minimum(gaps[0], 0.3) / 4).mean(axis=-1)
        drifts = self._drifts(joints, others, frames)
        return np.nan_to_num(apart, nan=2), np.nan_to_num(drifts, nan=2)

    def pivot(self, bone: int, parent: int) -> complex:
        """Return the joint in the bone's space: its origin, unless that is far from the joint."""
        motion, near = self.motion, NEAR * self.size
        frames = some_frames(self.visible[bone] & self.visible[parent])
        own, under = (Ellipses(motion, self.patches[each], frames) for each in (bone, parent))
        ends = [0j, self.far_end(bone)] if bone in self.reversed else [0j]
        usual = min(
            ends, key=lambda e: abs(motion.to_world(bone, e, frames) - under.centers[0]).sum()
        )
        origins = motion.to_world(bone, usual, frames)
        is_near = middle(under.gaps(origins).min(axis=0)) < near
        if is_near and self._drifts(origins, [parent], frames)[0] < NEAR / 2:
            return usual
        samples = own.samples().reshape(-1, len(frames))
        closeness = under.gaps(samples).min(axis=1) + abs(samples - under.centers[0]) / 10
        touching = samples[closeness.argmin(axis=0), range(len(frames))]
        start = usual if is_near else complex(self._in_space_of([bone], touching, frames).mean())
        found = self._stillest_point(bone, parent, start, frames)
        gaps = (
            each.gaps(motion.to_world(bone, found, frames)).min(axis=0) for each in (own, under)
        )
        pivot = found if max(map(middle, gaps)) < near else start
        return pivot if math.isfinite(abs(pivot)) else 0j

    def followed_by(self, bare: int, usual: int) -> int:
        """Return the bone with art that a bare bone moves with. Prefer `usual`, if it fits."""
        frames, bones = some_frames(self.visible[usual]), list(self.patches)
        length = self.motion.skinned.skeleton.bones[bare].length
        probes = self.motion.to_world(bare, complex(0.75 * length), frames)
        if not (drift := self._drifts(probes, [usual], frames)[0]) > NEAR / 3:
            return usual
        gaps = Ellipses(self.motion, self.patches_of(bones), frames).gaps(probes).mean(axis=-1)
        starts = np.cumsum([0, *(len(self.patches[bone]) for bone in bones[:-1])])
        costs = np.minimum.reduceat(gaps, starts) / self.size + self._drifts(probes, bones, frames)
        best = int(np.nan_to_num(costs, nan=np.inf).argmin())
        return bones[best] if costs[best] < min(NEAR, drift) else usual

    def _stillest_point(self, bone: int, parent: int, start: complex, frames: Indexes) -> complex:
        """Return the point of a bone that moves least against the parent, or else near `start`."""
        probes = self.motion.to_world(bone, np.array([start, start + 1, start + 1j]), frames)
        moves = np.array([self._in_space_of([parent], probe, frames)[0] for probe in probes])
        moves = np.nan_to_num(moves - moves.mean(axis=1, keepdims=True), posinf=0, neginf=0)
        axes = moves[1:] - moves[0]
        normal = (axes.conj() @ axes.T).real + 0.003 * len(frames) * np.eye(2)
        x, y = np.linalg.pinv(normal) @ -(axes.conj() @ moves[0]).real
        return start + complex(x, y)

    def _drifts(self, points: Points, bones: Sequence[int], frames: Indexes) -> Reals:
        local = self._in_space_of(bones, points, frames)
        scales = abs(self.motion.determinants[np.array(bones)[:, None], frames]).mean(axis=1) ** 0.5
        drifts: Reals = abs(local - local.mean(axis=1, keepdims=True)).mean(axis=1) * scales
        return drifts / self.size

    def _in_space_of(self, bones: Sequence[int], points: Points, frames: Indexes) -> Points:
        """Return (bones, frames) for one point on each frame."""
        motion, cells = self.motion, (np.array(bones)[:, None], frames)
        offsets, determinants = points - motion.origins[cells], motion.determinants[cells]
        local = cross(offsets, motion.y_axes[cells]) + 1j * cross(motion.x_axes[cells], offsets)
        return np.where(determinants != 0, local / determinants, 0)


def _core_patches(skeleton: Skeleton, patches: Sequence[Patch]) -> Sequence[Patch]:
    """Drop accessories. Keep the slots of the default skin, of many skins, or of most outfits."""
    skins = {skin.name: {slot for slot, _ in skin.attachments} for skin in skeleton.skins}
    default, largest = skins.pop(DEFAULT_SKIN, set()), max(map(len, skins.values()), default=0)
    outfits = [slots for slots in skins.values() if 2 * len(slots) > largest]
    in_skins, in_outfits = (
        Counter(chain.from_iterable(each)) for each in (skins.values(), outfits)
    )
    common = default | {slot for slot in in_skins if in_skins[slot] > _FEW_SKINS}
    common |= {slot for slot in in_outfits if 2 * in_outfits[slot] > len(outfits)}
    core = [p for p in patches if p.slot in common and not skeleton.bones[p.bone].needs_skin]
    return core if len(core) > max(3, len(patches) / 5) else patches


def _on_show(frames: Mask) -> Mask:
    """Leave out the setup pose if there are other frames: it is often a pose that never shows."""
    frames[0] &= not frames[1:].any()
    return frames


def _covered_area(motion: Motion, patches: Sequence[Patch]) -> float:
    """Return the area that patches cover on a usual frame, with overlaps counted once."""
    counts = np.sum([patch.visible for patch in patches], axis=0)
    shown = np.flatnonzero(counts)
    frame = shown[np.argsort(counts[shown], kind="stable")[[len(shown) // 2]]]
    shapes = Ellipses(motion, patches, frame)
    depths = np.maximum((shapes.gaps(shapes.samples()) == 0).sum(axis=-2), 1)
    return float(shapes.areas @ ((1 / depths).mean(axis=0) * shapes.visible)[:, 0]) or 1.0
