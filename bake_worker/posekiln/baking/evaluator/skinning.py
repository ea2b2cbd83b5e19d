"""Skinning as a matrix product: vertices = weights @ the bones' axes and origins.

Any linear function of the vertices, such as their mean, is then a smaller matrix times the same
axes and origins, so the vertices themselves need not be computed.
"""

from collections.abc import Callable

import numpy as np

from posekiln.baking.evaluator.affine2d import point
from posekiln.baking.evaluator.pose import Morph, Pose, select_frames
from posekiln.baking.model.animation import Deform
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.attachments import SLOT_BONE, Shape


class Skinning:
    def __init__(self, shape: Shape, slot_bone: int) -> None:
        self.shape, self.slot_bone = shape, slot_bone
        vertices = shape.vertices
        bones = np.where(vertices.bone == SLOT_BONE, slot_bone, vertices.bone)
        self.bones: list[int] = sorted({slot_bone, *bones.tolist()})
        """The slot's bone is always among them."""
        self._width = 3 * len(self.bones)
        self._cells = vertices.vertex * self._width + 3 * np.searchsorted(self.bones, bones)

    def weights(self) -> Reals:
        """Return (vertices, 3 * bones): the weight of each bone's x axis, y axis and origin."""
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


class PosedShape:
    """A shape on some of a pose's frames. It stores x and y separately, for matrix products."""

    def __init__(self, skinning: Skinning, pose: Pose, frames: Mask) -> None:
        self._skinning = skinning
        self.frames = frames_of(frames)
        count = pose.size if frames.all() else np.count_nonzero(frames)
        self._basis = np.empty((3 * len(skinning.bones), 2, count))
        vectors = (vector for bone in skinning.bones for vector in pose.bones.world(bone))
        for row, vector in zip(self._basis, vectors, strict=True):
            chosen = select_frames(vector, self.frames)
            row[0], row[1] = chosen.real, chosen.imag
        shape = skinning.shape
        morphs = pose.morphs.get((shape.slot, shape.key_source), [])
        self._morphs = morphs if frames.all() else [_within(morph, frames) for morph in morphs]

    def measure(self, weights: Reals, derive: Callable[[Reals], Reals]) -> Reals:
        """Apply a linear function to the vertices. Return (rows, 2, frames) in `weights`' dtype.

        `derive` is that function, and `weights` its result for `Skinning.weights()`.
        """
        basis = self._basis.astype(weights.dtype, copy=False)
        result = _product(weights, basis)
        for morph in self._morphs:
            added = derive(self._skinning.deform_weights(morph.deform)).astype(weights.dtype)
            columns = _as_slice(morph.frames)
            scaled = basis[..., columns] * morph.amounts.astype(weights.dtype)
            result[..., columns] += _product(added, scaled)
        return result

    def vertices(self) -> Points:
        """Return (vertices, frames)."""
        vertices = self.measure(self._skinning.weights(), lambda weights: weights)
        return point(vertices[:, 0], vertices[:, 1])


def _product(matrix: Reals, basis: Reals) -> Reals:
    product: Reals = matrix @ basis.reshape(len(basis), -1)
    return product.reshape(len(matrix), *basis.shape[1:])


def frames_of(frames: Mask) -> slice | Indexes:
    """Turn a mask, which may have one entry for all frames, into the cheapest index."""
    return slice(None) if frames.all() else _as_slice(np.flatnonzero(frames))


def _as_slice(rising: Indexes) -> slice | Indexes:
    if len(rising) and rising[-1] - rising[0] == len(rising) - 1:
        return slice(rising[0], rising[-1] + 1)
    return rising


def _within(morph: Morph, frames: Mask) -> Morph:
    """Keep a morph's entries on the chosen `frames`, renumbered as indexes among those."""
    kept = frames[morph.frames]
    return Morph(morph.deform, np.cumsum(frames)[morph.frames[kept]] - 1, morph.amounts[kept])
