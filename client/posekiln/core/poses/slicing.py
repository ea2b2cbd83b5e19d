"""Splits a spawn's pieces along a line, in skeleton space. docs/debris.md has the rules."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from posekiln.core.errors import Reason
from posekiln.core.poses.bodies import (
    body_of,
    center_of,
    set_cut,
    set_motion,
    solid_area,
    velocity_at,
)
from posekiln.core.poses.hulls import area_and_centroid, collider_round, cross
from posekiln.core.poses.pieces import flattened, paired
from posekiln.core.poses.placement import Placer
from posekiln.v1.rig_pb2 import PART_ROLE_EFFECT, Rig, Vector
from posekiln.v1.spawn_pb2 import Body, Line, Piece, SpawnData, SpawnPart

_Corner = tuple[int, int]
"""A corner of a clipped polygon: the two ends of the edge that it is on, or one index twice."""


class CutLine(NamedTuple):
    """A line in skeleton space."""

    start: complex
    direction: complex
    """Of length 1. Side 0 is on its left, where `heights` (signed distances) are positive."""

    def heights(self, points: Sequence[complex]) -> list[float]:
        return [cross(self.direction, point - self.start) for point in points]


def cut_line(start: Sequence[float], end: Sequence[float]) -> Line:
    """Return `SpawnOptions.cut` for two (x, y) points. Its field `from` is a keyword in Python."""
    ends = {"from": Vector(x=start[0], y=start[1]), "to": Vector(x=end[0], y=end[1])}
    return Line(**ends)


def unplaced_line(line: Line, placer: Placer) -> CutLine:
    """Take a line from the world into skeleton space."""
    ends = getattr(line, "from"), line.to
    start, end = (placer.unplaced(point.x, point.y) for point in ends)
    if start == end or not cmath.isfinite(end - start):
        raise Reason.INVALID_REQUEST.error(
            "cut.from and cut.to must be two different, finite points."
        )
    return CutLine(start, (end - start) / abs(end - start) * placer.turn_sign)


def slice_spawn(spawn: SpawnData, rig: Rig, line: CutLine, velocities: bool) -> None:
    """Split the pieces, and add a body for each side."""
    whole = [index for index, part in enumerate(spawn.parts) if part.HasField("piece")]
    for index in whole:
        part = spawn.parts[index]
        part.effect = rig.parts[part.part_index].role == PART_ROLE_EFFECT
    parts: list[SpawnPart] = []
    sides: tuple[list[int], list[int]] = [], []
    for part in spawn.parts:
        for side, half in _halves(part, line).items():
            if half.HasField("piece"):
                sides[side].append(len(parts))
            parts.append(half)
    bodies = [body for side in sides if (body := body_of(rig, parts, side))]
    if len(bodies) == len(sides):
        _add_cut(spawn, rig, line, center_of(bodies[0]))
        sliced = SpawnData(parts=parts)
        del spawn.parts[:]
        spawn.MergeFrom(sliced)
    else:
        bodies = list(filter(None, [body_of(rig, spawn.parts, whole)]))
    for body in bodies if velocities else ():
        _add_motion(body, rig, spawn.parts)
    spawn.limbs.extend(bodies)


def _halves(part: SpawnPart, line: CutLine) -> dict[int, SpawnPart]:
    heights = line.heights(paired(part.piece.vertices))
    if min(heights, default=0) >= 0:
        return {0: part}
    if max(heights) <= 0:
        return {1: part}
    halves = {0: SpawnPart(), 1: SpawnPart()}
    for half, direction in zip(halves.values(), (line.direction, -line.direction), strict=True):
        half.CopyFrom(part)
        half.piece.CopyFrom(_left_of(part.piece, CutLine(line.start, direction)))
    return halves


def _left_of(piece: Piece, line: CutLine) -> Piece:
    vertices, uvs, collider = paired(piece.vertices), paired(piece.uvs), paired(piece.collider)
    heights, collider_heights = line.heights(vertices), line.heights(collider)
    numbers: dict[_Corner, int] = {}
    triangles, source = [], piece.triangles[:]
    for start in range(0, len(source), 3):
        corners = _clipped(source[start : start + 3], heights)
        for second, third in pairwise(corners[1:]):
            triangles += [numbers.setdefault(c, len(numbers)) for c in (corners[0], second, third)]
    rim = _clipped(range(len(collider)), collider_heights)
    return Piece(
        vertices=flattened(_at(corner, vertices, heights) for corner in numbers),
        uvs=flattened(_at(corner, uvs, heights) for corner in numbers),
        triangles=triangles,
        blend_mode=piece.blend_mode,
        collider=flattened(collider_round(_at(each, collider, collider_heights) for each in rim)),
    )


def _clipped(polygon: Sequence[int], heights: Sequence[float]) -> list[_Corner]:
    """Clip a convex polygon of vertex indexes, keeping the area where the height is at least 0."""
    corners = []
    for own, following in zip(polygon, [*polygon[1:], *polygon[:1]], strict=True):
        if heights[own] >= 0:
            corners.append((own, own))
        if heights[own] * heights[following] < 0:
            corners.append((min(own, following), max(own, following)))
    return corners


def _at(corner: _Corner, points: Sequence[complex], heights: Sequence[float]) -> complex:
    first, second = corner
    if first == second:
        return points[first]
    share = heights[first] / (heights[first] - heights[second])
    return points[first] + (points[second] - points[first]) * share


def _add_cut(spawn: SpawnData, rig: Rig, line: CutLine, center: complex) -> None:
    crossings = []
    for part in spawn.parts:
        if solid_area(rig, part):
            collider = paired(part.piece.collider)
            heights = line.heights(collider)
            corners = _clipped(range(len(collider)), heights)
            crossings += [
                _at(c, collider, heights) for c in corners if heights[c[0]] * heights[c[1]] <= 0
            ]
    along = [((point - line.start) / line.direction).real for point in crossings or [center]]
    middle = line.start + line.direction * (min(along) + max(along)) / 2
    set_cut(spawn, middle, 1j * line.direction, max(along) - min(along))


def _add_motion(body: Body, rig: Rig, parts: Sequence[SpawnPart]) -> None:
    total, velocity, spin = 0.0, 0j, 0.0
    for part in (parts[member] for member in body.parts):
        if area := solid_area(rig, part):
            total += area
            velocity += area * velocity_at(part, area_and_centroid(paired(part.piece.collider))[1])
            spin += area * math.radians(part.angular_velocity)
    set_motion(body, velocity / total, spin / total)
