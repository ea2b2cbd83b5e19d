"""A shape's vertices as a matrix times its bones' axes and origins.

Whatever is linear in the vertices, such as their mean, is then one smaller matrix times the same
axes and origins, and the vertices themselves need never be made.
"""

from collections.abc import Callable

import numpy as np

from posekiln.bake_worker.evaluator.pose import Morph, Pose, part_of
from posekiln.bake_worker.model.animation import Deform
from posekiln.bake_worker.model.arrays import Indexes, Mask, Points, Reals
from posekiln.bake_worker.model.attachments import SLOT_BONE, Shape


class Skinning:
    def __init__(self, shape: Shape, slot_bone: int) -> None:
        self.shape = shape
        vertices = shape.vertices
        bones = np.where(vertices.bone == SLOT_BONE, slot_bone, vertices.bone)
        self.bones: list[int] = sorted({slot_bone, *bones.tolist()})
        """The slot's bone is always among them."""
        self._width = 3 * len(self.bones)
        self._cells = vertices.vertex * self._width + 3 * np.searchsorted(self.bones, bones)

    def weights(self) -> Reals:
        """Return (vertices, 3 * bones): how much of each x axis, y axis and origin to add up."""
        offsets = self.shape.vertices.offset
        return self._spread(offsets.real, offsets.imag, np.ones(len(offsets)))

    def deform_weights(self, deform: Deform) -> Reals:
        """Return what a deform adds to `weights`."""
        offsets = np.zeros(2 * len(self._cells))
        offsets[deform.start : deform.start + len(deform.values)] = deform.values
        return self._spread(offsets[0::2], offsets[1::2])

    def _spread(self, *columns: Reals) -> Reals:
        vertices = self.shape.vertices
        cells = np.concatenate([self._cells + column for column in range(len(columns))])
        amounts = (np.array(columns) * vertices.weight).ravel()
        table = np.bincount(cells, amounts, minlength=vertices.count * self._width)
        return table.astype(float, copy=False).reshape(vertices.count, self._width)


class Posed:
    """A shape on some of a pose's frames."""

    def __init__(self, skinning: Skinning, pose: Pose, frames: Mask) -> None:
        self._skinning = skinning
        self.frames = frames_of(frames)
        count = pose.size if frames.all() else np.count_nonzero(frames)
        self.basis = np.empty((3 * len(skinning.bones), count), complex)
        vectors = (vector for bone in skinning.bones for vector in pose.bones.world(bone))
        for row, vector in zip(self.basis, vectors, strict=True):
            row[:] = part_of(vector, self.frames)
        shape = skinning.shape
        morphs = pose.morphs.get((shape.slot, shape.key_source), [])
        self.morphs = morphs if frames.all() else [_within(morph, frames) for morph in morphs]

    def measure(self, weights: Reals, derive: Callable[[Reals], Reals]) -> Points:
        """Return (rows, frames). `weights` is what `derive` makes of the skinning's weights."""
        basis = self.basis.astype(np.result_type(weights, np.complex64), copy=False)
        result = times_points(weights, basis)
        for morph in self.morphs:
            added = derive(self._skinning.deform_weights(morph.deform)).astype(weights.dtype)
            columns = _as_slice(morph.frames)
            scaled = basis[:, columns] * morph.amounts.astype(weights.dtype)
            result[:, columns] += times_points(added, scaled)
        return result

    def vertices(self) -> Points:
        return self.measure(self._skinning.weights(), lambda weights: weights)


def times_points(matrix: Reals, points: Points) -> Points:
    """A real matrix times complex rows, at the cost of a real product."""
    product: Points = (matrix @ np.ascontiguousarray(points).view(matrix.dtype)).view(points.dtype)
    return product


def frames_of(frames: Mask) -> slice | Indexes:
    """Turn a mask, which may have one entry for all frames, into the cheapest index."""
    return slice(None) if frames.all() else _as_slice(np.flatnonzero(frames))


def _as_slice(rising: Indexes) -> slice | Indexes:
    if len(rising) and rising[-1] - rising[0] == len(rising) - 1:
        return slice(rising[0], rising[-1] + 1)
    return rising


def _within(morph: Morph, frames: Mask) -> Morph:
    """Renumber a morph's frames by their places among the chosen ones."""
    kept = frames[morph.frames]
    return Morph(morph.deform, np.cumsum(frames)[morph.frames[kept]] - 1, morph.amounts[kept])
