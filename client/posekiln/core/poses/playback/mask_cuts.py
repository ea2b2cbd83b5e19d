"""Cuts a frame's parts by the masks over them."""

from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from posekiln.core.poses.hulls import cross
from posekiln.core.poses.masks import masked_rows
from posekiln.core.poses.pieces import PIN_UNIT, posed_vertices
from posekiln.v1.frame_pb2 import Cut, FramePose
from posekiln.v1.rig_pb2 import Part, Rig

Polygon: TypeAlias = list[complex]
Shard: TypeAlias = list[tuple[complex, complex]]
"""A convex piece of a triangle: each corner's position, and its barycentric weights as b + ic."""

_MIN_AREA = 1e-6
_WHOLE = 0.999999
_CORNER_PINS = 0j, PIN_UNIT + 0j, PIN_UNIT * 1j


def add_cuts(rig: Rig, frame: FramePose) -> None:
    if not frame.clip_ends:
        return
    last_mask, windows = None, []
    for row, part, own, mask in masked_rows(rig, frame):
        if mask is None or not part.triangles:
            continue
        if mask is not last_mask:
            last_mask, windows = mask, _convex_parts(mask.polygon)
        if cut := _cut(part, posed_vertices(part, frame, row, own), windows, mask.is_inverse):
            cut.row = row
            frame.cuts.append(cut)


def _convex_parts(polygon: Polygon) -> list[Polygon]:
    """Split a mask into convex polygons that run counter-clockwise."""
    if len(polygon) < 3:
        return []
    polygon = polygon[::-1] if _area(polygon) < 0 else polygon.copy()
    if all(_side(*_around(polygon, corner)) >= 0 for corner in range(len(polygon))):
        return [polygon] if _area(polygon) > 0 else []
    windows = []
    while len(polygon) > 2:
        ear = next((corner for corner in range(len(polygon)) if _is_ear(polygon, corner)), None)
        if ear is not None:
            windows.append(_around(polygon, ear))
        del polygon[ear or 0]
    return windows


def _around(polygon: Polygon, corner: int) -> Polygon:
    return [polygon[corner - 1], polygon[corner], polygon[(corner + 1) % len(polygon)]]


def _is_ear(polygon: Polygon, corner: int) -> bool:
    a, b, c = _around(polygon, corner)
    return _side(a, b, c) > 0 and not any(
        _side(a, b, point) > 0 and _side(b, c, point) > 0 and _side(c, a, point) > 0
        for point in polygon
    )


def _side(start: complex, end: complex, point: complex) -> float:
    """Positive for a point on the left of the line."""
    return cross(end - start, point - start)


def _area(polygon: Polygon) -> float:
    return sum(_side(polygon[0], a, b) for a, b in pairwise(polygon[1:])) / 2


def _cut(part: Part, vertices: Polygon, windows: list[Polygon], is_inverse: bool) -> Cut | None:
    """Return what the mask leaves of a part, or None if it hides nothing."""
    cut, is_whole, corners = Cut(), True, part.triangles[:]
    for triangle in range(len(corners) // 3):
        own = corners[3 * triangle : 3 * triangle + 3]
        points = [vertices[corner] for corner in own]
        if not (area := abs(_area(points))) > _MIN_AREA:
            continue
        whole = list(zip(points, _CORNER_PINS, strict=True))
        sized = ((s, abs(_area([at for at, _ in s]))) for s in _shards(whole, windows, is_inverse))
        shards = [(shard, size) for shard, size in sized if size > _MIN_AREA]
        if sum(size for _, size in shards) >= _WHOLE * area:
            cut.triangles.extend(own)
            continue
        is_whole = False
        for shard, _ in shards:
            first = len(vertices) + len(cut.pins) // 3
            for _, pin in shard:
                cut.pins.extend([triangle, int(pin.real + 0.5), int(pin.imag + 0.5)])
            for corner in range(first + 1, first + len(shard) - 1):
                cut.triangles.extend([first, corner, corner + 1])
    return None if is_whole else cut


def _shards(triangle: Shard, windows: list[Polygon], is_inverse: bool) -> Iterator[Shard]:
    if is_inverse and not windows:
        yield triangle
    for window in windows:
        rest = triangle
        for start, end in pairwise([*window, window[0]]):
            if is_inverse:
                yield _left_of(rest, end, start)
            if not (rest := _left_of(rest, start, end)):
                break
        if not is_inverse:
            yield rest


def _left_of(shard: Shard, start: complex, end: complex) -> Shard:
    """One step of Sutherland-Hodgman clipping."""
    sides, kept = [_side(start, end, at) for at, _ in shard], []
    for corner, (at, pin) in enumerate(shard):
        following = (corner + 1) % len(shard)
        if sides[corner] >= 0:
            kept.append((at, pin))
        if sides[corner] * sides[following] < 0:
            share = sides[corner] / (sides[corner] - sides[following])
            next_at, next_pin = shard[following]
            kept.append((at + (next_at - at) * share, pin + (next_pin - pin) * share))
    return kept
