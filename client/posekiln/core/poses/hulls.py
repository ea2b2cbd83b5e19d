"""Convex polygons, as lists of complex numbers. Windings assume that y is up."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

MAX_CORNERS = 8
"""The most that Box2D takes in one polygon."""


def convex_hull(points: Iterable[complex]) -> list[complex]:
    """Return the hull from its leftmost corner, counter-clockwise, with no collinear points."""
    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    hull = []
    for sweep in ordered, ordered[::-1]:
        chain: list[complex] = []
        for point in sweep:
            while len(chain) > 1 and cross(chain[-1] - chain[-2], point - chain[-2]) <= 0:
                chain.pop()
            chain.append(point)
        hull += chain[:-1]
    return hull


def collider_round(points: Iterable[complex]) -> list[complex]:
    """Enclose the points in a convex polygon of up to MAX_CORNERS. Empty if they have no area."""
    hull = convex_hull(points)
    if len(hull) < 3:
        return []
    removals = [_removal(hull, edge) for edge in range(len(hull))]
    while len(hull) > MAX_CORNERS:
        edge = min(range(len(hull)), key=lambda each: removals[each][0])
        hull[edge] = removals[edge][1]
        gone = (edge + 1) % len(hull)
        del hull[gone], removals[gone]
        for near in range(edge - 3, edge + 2):
            removals[near % len(hull)] = _removal(hull, near % len(hull))
    return hull


def area_and_centroid(polygon: Sequence[complex]) -> tuple[float, complex]:
    """The area is negative for a clockwise polygon."""
    doubled, moment = 0.0, 0j
    for corner, following in pairwise(polygon[1:]):
        weight = cross(corner - polygon[0], following - polygon[0])
        doubled += weight
        moment += weight * (polygon[0] + corner + following)
    return doubled / 2, moment / (3 * doubled) if doubled else 0j


def cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def _removal(hull: list[complex], edge: int) -> tuple[float, complex]:
    """Extend the neighbours of the edge that starts at `hull[edge]` until they meet.

    Return twice the area that this adds, and where they meet.
    """
    start, end = hull[edge], hull[(edge + 1) % len(hull)]
    before, after = start - hull[edge - 1], hull[(edge + 2) % len(hull)] - end
    closing = cross(before, after)
    if not closing > 1e-9:
        return math.inf, end
    reach = cross(end - start, after) / closing
    return reach * cross(before, end - start), start + reach * before
