"""Rounds the weights and deform keys of a pack's parts, and measures the resulting error."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.evaluator.affine2d import point
from posekiln.baking.evaluator.affine_fit import AffineFit
from posekiln.baking.evaluator.skinning import Skinning
from posekiln.baking.model.animation import Deform
from posekiln.baking.model.arrays import Indexes, Reals, xy
from posekiln.baking.model.attachments import SLOT_BONE, Attachment, Kind, Shape
from posekiln.core.poses.pieces import in_part_space
from posekiln.v1.pack_pb2 import MeshWeights, Morph, PackSkeleton
from posekiln.v1.rig_pb2 import Part

MIN_REACH = 20
"""Units. Errors are measured at least this far from a bone, which bounds rotation and scale."""
_MAX_COUNT = 2**30
_FIRST_SHARE_STEP = 2.0**-10


class PartPoints:
    """The points of a part that the error bound covers: its vertices and its flat image's corners.

    `table` has a row for each point: the weights of the x axis, y axis and origin of each of
    `bones`.
    """

    def __init__(self, part: Part, fit: AffineFit | None, morphs: Sequence[Deform]) -> None:
        self.fit, self._morphs = fit, morphs
        self.bones = fit.skinning.bones if fit else [part.bone]
        corners = np.array(in_part_space(part.transform, (0, 1, 1j, 1 + 1j)))
        if fit:
            self._corners = np.column_stack([corners.real, corners.imag, np.ones(4)])
            self.table = np.vstack([fit.skinning.weights(), self._corners @ fit.fit_weights])
        else:
            corners -= complex(part.anchor.x, part.anchor.y)
            self.table = np.column_stack([corners.real, corners.imag, np.ones(4)])
        self.morph_sizes = np.array([self._size_of(morph) for morph in morphs])
        """How far each morph moves a point at most, on bones of scale 1."""

    def rounding(self, rounded: "RoundedShape", *, offsets: bool = True) -> Reals:
        """Return the error in `table` from rounding the shares and, optionally, the offsets."""
        assert self.fit
        skinning = Skinning(rounded.shape(offsets=offsets), self.fit.skinning.slot_bone)
        return self._with_corners(skinning.weights() - self.table[:-4])

    def morph_rounding(self, step: float) -> Reals:
        rests = (replace(m, values=_counts(m.values, step) * step - m.values) for m in self._morphs)
        return np.array([self._size_of(rest) for rest in rests])

    def _with_corners(self, vertices: Reals) -> Reals:
        assert self.fit
        return np.vstack([vertices, self._corners @ self.fit.fitted(vertices)])

    def _size_of(self, deform: Deform) -> float:
        assert self.fit
        table = self._with_corners(self.fit.skinning.deform_weights(deform))
        return float(np.hypot(table[:, ::3], table[:, 1::3]).sum(axis=1).max())


class RoundedShape:
    """A shape's rounded weights. Each refinement halves the step of its offsets or shares."""

    def __init__(self, shape: Shape, slot_bone: int, offset_step: float) -> None:
        self._shape, self._slot_bone = shape, slot_bone
        self._first_step = offset_step
        self.offset_refinements = self.share_refinements = 0

    @cached_property
    def _offsets(self) -> Reals:
        return xy(self._shape.vertices.offset).ravel()

    def shape(self, *, offsets: bool) -> Shape:
        vertices, (offset_step, share_step) = self._shape.vertices, self._steps()
        numbers = _counts(self._offsets, offset_step) * offset_step if offsets else self._offsets
        rounded = replace(
            vertices,
            offset=point(numbers[::2], numbers[1::2]),
            weight=self._share_counts(share_step) * share_step,
        )
        return replace(self._shape, vertices=rounded)

    def message(self, fit: AffineFit) -> MeshWeights:
        vertices, (offset_step, share_step) = self._shape.vertices, self._steps()
        order = vertices.vertex.argsort(kind="stable")
        offsets = _counts(self._offsets, offset_step).reshape(-1, 2)
        shares = self._share_counts(share_step)
        unit = max(int(np.gcd.reduce(shares)), 1) if len(shares) else 1
        bones = np.where(vertices.bone == SLOT_BONE, self._slot_bone, vertices.bone)
        return MeshWeights(
            counts=np.bincount(vertices.vertex, minlength=vertices.count).tolist(),
            bones=bones[order].tolist(),
            offsets=offsets[order].ravel().tolist(),
            shares=(shares[order] // unit).tolist(),
            offset_step=offset_step,
            share_step=share_step * unit,
            rest=[] if self._shape.kind is Kind.MESH else fit.rest[:, :2].ravel().tolist(),
        )

    def _steps(self) -> tuple[float, float]:
        return (
            _step_for(self._offsets, self._first_step / 2**self.offset_refinements),
            _step_for(self._shape.vertices.weight, _FIRST_SHARE_STEP / 2**self.share_refinements),
        )

    def _share_counts(self, step: float) -> Indexes:
        """Round the running sums, so that each vertex's shares keep their total."""
        vertices = self._shape.vertices
        order = vertices.vertex.argsort(kind="stable")
        shares, owners = vertices.weight[order], vertices.vertex[order]
        sums, firsts = np.cumsum(shares), owners.searchsorted(owners)
        running = _counts(sums - (sums - shares)[firsts], step)
        counts = np.empty(len(order), np.int64)
        counts[order] = running - np.roll(running, 1) * (firsts != np.arange(len(order)))
        return counts


class Meshes:
    def __init__(
        self, channels: Channels, parts: Sequence[Part], fits: dict[int, AffineFit], step: float
    ) -> None:
        """`step` is the coarsest step that offsets may be rounded to."""
        self._channels, self._fits = channels, fits
        self.points: list[PartPoints] = []
        self.shapes: dict[int, RoundedShape] = {}
        """By part. Linked meshes share one."""
        self.morph_steps = np.zeros(len(channels.morphs))
        known: dict[tuple[int, int, Kind], RoundedShape] = {}
        for index, (attachment, part) in enumerate(zip(channels.table.parts, parts, strict=True)):
            morphs = [channels.morphs[number] for number in channels.morphs_of(attachment)]
            self.points.append(PartPoints(part, fits.get(index), morphs))
            if isinstance(attachment, Shape):
                key = id(attachment.vertices), part.bone, attachment.kind
                shape = RoundedShape(attachment, part.bone, step)
                self.shapes[index] = known.setdefault(key, shape)
        for own in channels.morph_ranges.values():
            self._set_morph_step(slice(own.start, own.stop), step)

    def refine_morphs(self, morphs: slice) -> bool:
        """Halve the step of a part's morphs, unless their counts would overflow."""
        step = self.morph_steps[morphs.start]
        return self._set_morph_step(morphs, step / 2) < float(step)

    def _set_morph_step(self, morphs: slice, wanted: float) -> float:
        sizes = np.array([abs(morph.values).max() for morph in self._channels.morphs[morphs]])
        self.morph_steps[morphs] = step = _step_for(sizes, wanted)
        return step

    def write(self, skeleton: PackSkeleton) -> None:
        channels, numbers = self._channels, dict[bytes, int]()
        for index, part in enumerate(channels.table.parts):
            morphs = channels.morphs_of(part)
            binding = skeleton.bindings.add(
                color=_color_of(part),
                first_morph=morphs.start if morphs else 0,
                morph_count=len(morphs),
                sequence=channels.sequences.get(part, -1) + 1,
            )
            if index in self.shapes:
                mesh = self.shapes[index].message(self._fits[index])
                binding.mesh = numbers.setdefault(mesh.SerializeToString(), len(numbers) + 1)
                if binding.mesh > len(skeleton.meshes):
                    skeleton.meshes.append(mesh)
        skeleton.morphs.extend(
            Morph(start=morph.start, offsets=_counts(morph.values, step).tolist(), step=step)
            for morph, step in zip(channels.morphs, self.morph_steps.tolist(), strict=True)
        )


def _color_of(part: Attachment) -> int:
    return int.from_bytes(int(255 * min(max(level, 0), 1) + 0.5) for level in part.picture.color)


def _step_for(numbers: Reals, wanted: float) -> float:
    """Return a power of two, at most `wanted` unless the counts would then overflow."""
    finest = 2 * abs(numbers).max(initial=0) / _MAX_COUNT
    return float(2 ** np.floor(np.log2(max(wanted, finest, 1e-30))))


def _counts(numbers: Reals, step: float) -> Indexes:
    counts: Reals = np.rint(numbers / step).clip(1 - 2 * _MAX_COUNT, 2 * _MAX_COUNT - 1)
    return counts.astype(np.int64)
