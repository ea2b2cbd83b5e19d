"""Cuts a weighted mesh into shares: the areas that its bones carry.

Each point of the mesh goes to the bone with the most weight there. Weights are linear across a
triangle, so the borders are straight within it, and they lie where the artist blended two bones.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from posekiln.baking.evaluator.affine2d import cross
from posekiln.baking.model.arrays import Indexes, Reals
from posekiln.baking.model.attachments import SLOT_BONE, Shape
from posekiln.core.poses.pieces import PIN_UNIT
from posekiln.v1.rig_pb2 import Part, Share

_SMALLEST_SHARE = 0.02
"""A bone that carries less of a mesh than this leaves it to another bone of its limb."""
_GRAIN = 64
"""New vertices lie on a grid this fine within their triangle, which keeps packs small."""

_Corner = tuple[float, float, float]
"""A point of a triangle, as the weights of its three vertices."""
_WHOLE: list[_Corner] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


def weight_table(mesh: Shape, slot_bone: int) -> tuple[list[int], Reals]:
    """Return a mesh's bones, and their weights as (vertices, bones)."""
    vertices = mesh.vertices
    of = np.where(vertices.bone == SLOT_BONE, slot_bone, vertices.bone)
    bones, columns = np.unique(of, return_inverse=True)
    weights = np.zeros((vertices.count, len(bones)))
    np.add.at(weights, (vertices.vertex, columns), vertices.weight)
    return bones.tolist(), weights


def shares_of(mesh: Shape, slot_bone: int, limbs: Sequence[int]) -> Part:
    """Return a part with only its shares and their pins. `limbs` has each bone's limb."""
    part = Part()
    if not mesh.triangles or (mesh.vertices.bone == SLOT_BONE).all():
        return part
    triangles = np.reshape(mesh.triangles, (-1, 3))
    bones, weights = _carriers(mesh, triangles, *weight_table(mesh, slot_bone), limbs)
    carriers = weights.argmax(axis=1)[triangles].tolist()
    shares: dict[int, list[int]] = defaultdict(list)
    cutter = _Cutter(part, mesh.vertices.count)
    for index, (triangle, of) in enumerate(zip(triangles.tolist(), carriers, strict=True)):
        if of[0] == of[1] == of[2]:
            shares[of[0]] += triangle
            continue
        columns = sorted(set(of))
        fields = weights[triangle][:, columns].T.tolist()
        for column, field in zip(columns, fields, strict=True):
            polygon = _WHOLE
            for other in fields:
                if other is not field:
                    polygon = _where_positive(
                        polygon, [a - b for a, b in zip(field, other, strict=True)]
                    )
            shares[column] += cutter.fan(index, triangle, polygon)
    kept = [Share(bone=bones[column], triangles=own) for column, own in shares.items() if own]
    if len(kept) > 1:
        part.shares.extend(kept)
        return part
    return Part(shares=[Share(bone=each.bone) for each in kept if each.bone != slot_bone])


def _carriers(
    mesh: Shape, triangles: Indexes, bones: list[int], weights: Reals, limbs: Sequence[int]
) -> tuple[list[int], Reals]:
    """Drop the bones that carry little area, and give their weights to the rest of their limb."""
    a, b, c = (mesh.uvs @ (1, 1j))[triangles].T
    vertex_areas = np.bincount(triangles.ravel(), abs(cross(b - a, c - a)).repeat(3), len(weights))
    areas = np.bincount(weights.argmax(axis=1), vertex_areas, len(bones)).tolist()
    least, largest = _SMALLEST_SHARE * sum(areas), max(areas)
    in_limb: dict[int, list[int]] = defaultdict(list)
    for column, bone in enumerate(bones):
        in_limb[limbs[bone]].append(column)
    kept, merged = [], []
    for columns in in_limb.values():
        if sum(areas[column] for column in columns) < min(least / 2, largest):
            continue
        carriers = [column for column in columns if areas[column] >= least]
        carriers = carriers or [max(columns, key=areas.__getitem__)]
        own, total = weights[:, carriers] + 1e-9, weights[:, columns].sum(axis=1, keepdims=True)
        kept += [bones[column] for column in carriers]
        merged.append(own / own.sum(axis=1, keepdims=True) * total)
    return kept, np.hstack(merged)


def _where_positive(polygon: list[_Corner], field: Sequence[float]) -> list[_Corner]:
    """Clip a convex polygon to where a value, given at its triangle's vertices, is at least 0."""
    values = [a * field[0] + b * field[1] + c * field[2] for a, b, c in polygon]
    kept = []
    for index, (corner, value) in enumerate(zip(polygon, values, strict=True)):
        (a, b, c), before = polygon[index - 1], values[index - 1]
        if (value >= 0) != (before >= 0):
            t = before / (before - value)
            kept.append((a + (corner[0] - a) * t, b + (corner[1] - b) * t, c + (corner[2] - c) * t))
        if value >= 0:
            kept.append(corner)
    return kept


class _Cutter:
    """Adds pins to a part. Neighbouring triangles get the same vertex on their common edge."""

    def __init__(self, part: Part, vertex_count: int) -> None:
        self._pins, self._vertex_count = part.share_pins, vertex_count
        self._known: dict[frozenset[tuple[int, int]], int] = {}

    def fan(self, index: int, triangle: Sequence[int], polygon: list[_Corner]) -> list[int]:
        corners = list(dict.fromkeys(self._vertex(index, triangle, each) for each in polygon))
        return [
            vertex
            for second, third in pairwise(corners[1:])
            for vertex in (corners[0], second, third)
        ]

    def _vertex(self, index: int, triangle: Sequence[int], corner: _Corner) -> int:
        if 1 in corner:
            return triangle[corner.index(1)]
        # The nudge rounds a half the same way from whichever triangle it is reached.
        steps = [round(weight * _GRAIN + 1e-6) for weight in corner]
        steps[steps.index(max(steps))] += _GRAIN - sum(steps)
        if _GRAIN in steps:
            return triangle[steps.index(_GRAIN)]
        key = frozenset(pair for pair in zip(triangle, steps, strict=True) if pair[1])
        if key not in self._known:
            self._known[key] = self._vertex_count + len(self._known)
            self._pins.extend([index, *(step * (PIN_UNIT // _GRAIN) for step in steps[1:])])
        return self._known[key]
