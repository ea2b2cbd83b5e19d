"""Convex colliders from an image's alpha."""

import numpy as np
from PIL import Image

from posekiln.drawing.geometry import (
    Floats,
    carried,
    convex_hull,
    cross,
    image_to_part,
    signed_area,
)
from posekiln.v1.rig_pb2 import Part

MAX_CORNERS = 8
"""The most that Box2D takes in one polygon."""


def outline(image: Image.Image) -> Floats:
    """Return a convex polygon round the opaque pixels, 0 to 1 from the image's top left."""
    alpha = np.asarray(image.getchannel("A"))
    # Opaque is relative, so that smoke and glass get a collider too.
    opaque = alpha > alpha.max() // 2
    rows = np.flatnonzero(opaque.any(axis=1))
    if not rows.size:
        return np.empty((0, 2))
    lefts = opaque.argmax(axis=1)[rows]
    rights = image.width - opaque[:, ::-1].argmax(axis=1)[rows]
    corners = [np.stack([x, y], axis=1) for x in (lefts, rights) for y in (rows, rows + 1)]
    hull = convex_hull(np.concatenate(corners))
    while len(hull) > MAX_CORNERS:
        hull = _without_one_edge(hull)
    return hull / np.array(image.size, dtype=np.float64)


def set_collider(part: Part, image_outline: Floats) -> None:
    polygon = carried(image_to_part(part.transform), image_outline)
    area = signed_area(polygon)
    part.area = abs(area)
    part.collider[:] = (polygon if area > 0 else polygon[::-1]).ravel().tolist() if area else []


def _without_one_edge(hull: Floats) -> Floats:
    """Extend the two neighbours of an edge until they meet, where that adds the least area."""
    edges = np.roll(hull, -1, axis=0) - hull
    before, after = np.roll(edges, 1, axis=0), np.roll(edges, -1, axis=0)
    closing = cross(before, after)
    meet = closing > 1e-9
    reach = cross(edges, after) / np.where(meet, closing, 1)
    edge = int(np.where(meet, reach * cross(before, edges), np.inf).argmin())
    grown = hull.copy()
    grown[edge] += reach[edge] * before[edge]
    return np.delete(grown, (edge + 1) % len(hull), axis=0)
