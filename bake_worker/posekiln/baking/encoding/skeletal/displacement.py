"""Measures how far rounding moves the points of each part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.meshes import MIN_REACH, Meshes
from posekiln.baking.model.arrays import Indexes, Points, Reals

_BONES_PER_CHUNK = 16
_VALUES_AT_ONCE = 2_000_000
_MAX_REFINEMENTS = 24
_SOCKET = np.array([[0, 0, 1], [MIN_REACH, 0, 1], [0, MIN_REACH, 1]], float)


class _Chunk(NamedTuple):
    """Several parts' point tables joined, so that one matrix product transforms them all."""

    bones: list[int]
    table: Reals
    starts: Indexes


class Displacement:
    """Each result has an entry for every part, and then one for every bone, used as a socket."""

    def __init__(self, channels: Channels, meshes: Meshes, bone_count: int) -> None:
        self._meshes = meshes
        self._tables = [(points.bones, points.table) for points in meshes.points]
        self._tables += [([bone], _SOCKET) for bone in range(bone_count)]
        self._chunks = list(_chunked(self._tables))
        self.bones = [bones for bones, _ in self._tables]
        self.morphs = {
            index: slice(morphs.start, morphs.stop)
            for index, part in enumerate(channels.table.parts)
            if (morphs := channels.morphs_of(part))
        }
        """The range of morphs of each part that has any."""
        self.extents = np.zeros(bone_count)
        """For each bone, the largest weighted distance of a point from its origin."""
        for bones, table in self._tables:
            reach = np.hypot(table[:, ::3], table[:, 1::3]).max(axis=0)
            self.extents[bones] = np.maximum(self.extents[bones], reach)
        self._weight_roundings: dict[int, Reals] = {}
        self._morph_roundings: dict[int, Reals] = {}

    def of_bones(self, change: Points) -> Reals:
        """Return the farthest that each entry's points move when the bone matrices `change`."""
        columns = _columns(change)
        farthest = [
            np.maximum.reduceat(_farthest(chunk.table, columns[chunk.bones]), chunk.starts)
            for chunk in self._chunks
        ]
        return np.concatenate([np.zeros(0), *farthest])

    def of_morphs(self, amounts: Reals, change: Reals, scales: Reals, skew: Reals) -> Reals:
        """`change` is the rounding error of `amounts`, and `skew` that of each bone's axes."""
        moves = np.zeros(len(self._tables))
        for part, morphs in self.morphs.items():
            sizes, bones = self._meshes.points[part].morph_sizes, self.bones[part]
            moves[part] = (sizes @ abs(change[morphs])).max() * scales[bones].max()
            moves[part] += (sizes @ abs(amounts[morphs])).max() * skew[bones].max()
        return moves

    def of_meshes(self, model: Points, amounts: Reals, scales: Reals, budget: float) -> Reals:
        """Refine weights and morphs until their error fits `budget`, and return that error."""
        moves, columns = np.zeros(len(self._tables)), _columns(model)
        for part in self._meshes.shapes:
            moves[part] = self._of_weights(part, columns[self.bones[part]], budget)
        for part, morphs in self.morphs.items():
            reach = abs(amounts[morphs]) * scales[self.bones[part]].max()
            moves[part] += self._of_morph_offsets(part, reach, budget) if reach.any() else 0
        return moves

    def _of_weights(self, part: int, columns: Reals, budget: float) -> float:
        shape, roundings = self._meshes.shapes[part], self._weight_roundings
        while True:
            if part not in roundings:
                roundings[part] = self._meshes.points[part].rounding(shape).astype(np.float32)
            move = float(_farthest(roundings[part], columns).max())
            refinements = shape.offset_refinements + shape.share_refinements
            if not move > budget or refinements >= _MAX_REFINEMENTS:
                return move
            points = self._meshes.points[part]
            by_shares = _farthest(points.rounding(shape, offsets=False), columns).max()
            if by_shares > budget / 2:
                shape.share_refinements += int(min(np.ceil(np.log2(2 * by_shares / budget)), 8))
            else:
                shape.offset_refinements += 1
            for other, other_shape in self._meshes.shapes.items():
                if other_shape is shape:
                    roundings.pop(other, None)

    def _of_morph_offsets(self, part: int, reach: Reals, budget: float) -> float:
        morphs, roundings = self.morphs[part], self._morph_roundings
        for _ in range(_MAX_REFINEMENTS):
            steps = self._meshes.morph_steps[morphs]
            if part not in roundings:
                roundings[part] = self._meshes.points[part].morph_rounding(steps[0])
            move = float((roundings[part] @ reach).max())
            if not (move > budget and self._meshes.refine_morphs(morphs)):
                break
            for other, other_morphs in self.morphs.items():
                if other_morphs == morphs:
                    roundings.pop(other, None)
        return move


def scales_of(model: Points) -> Reals:
    """Return the most that each bone stretches any vector, on any sample."""
    x_axis, y_axis = model[0], 1j * model[1]
    scales: Reals = (abs(x_axis + y_axis) + abs(x_axis - y_axis)).max(axis=1) / 2
    return scales


def _columns(model: Points) -> Reals:
    """Return (bones, 3, 2 * samples), with x and y side by side."""
    columns: Reals = model.transpose(1, 0, 2).astype(np.complex64, order="C").view(np.float32)
    return columns


def _farthest(table: Reals, columns: Reals) -> Reals:
    basis = columns.reshape(table.shape[1], -1)
    width, squared = 2 * max(_VALUES_AT_ONCE // len(table), 1), np.zeros(len(table))
    for start in range(0, basis.shape[1], width):
        moves = np.square(table @ basis[:, start : start + width])
        squared = np.maximum(squared, (moves[:, ::2] + moves[:, 1::2]).max(axis=1))
    return np.sqrt(squared)


def _chunked(tables: Sequence[tuple[list[int], Reals]]) -> Iterator[_Chunk]:
    start, bones = 0, set[int]()
    for end, (own, _) in enumerate(tables):
        if bones and len(bones.union(own)) > _BONES_PER_CHUNK:
            yield _joined(tables[start:end], sorted(bones))
            start, bones = end, set()
        bones.update(own)
    if bones:
        yield _joined(tables[start:], sorted(bones))


def _joined(tables: Sequence[tuple[list[int], Reals]], bones: list[int]) -> _Chunk:
    starts = np.cumsum([0, *(len(table) for _, table in tables)])
    joined = np.zeros((starts[-1], len(bones), 3), np.float32)
    for start, (own, table) in zip(starts, tables, strict=False):
        places = np.searchsorted(bones, own)
        joined[start : start + len(table), places] = table.reshape(len(table), -1, 3)
    return _Chunk(bones, joined.reshape(len(joined), -1), starts[:-1])
