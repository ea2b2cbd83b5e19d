"""Pins: points given as a triangle and barycentric weights, so that they bend with their part."""

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.model.arrays import Points
from posekiln.core.poses.pieces import PIN_UNIT
from posekiln.v1.rig_pb2 import Part


def uvs_of(part: Part) -> Points:
    return np.array(part.uvs, np.float64).view(np.complex128)


def corners_of(part: Part, vertices: Points) -> Points:
    """Return (triangles, 3): each triangle's corners, taken from vertices or uvs."""
    return vertices[np.array(part.triangles, np.intp).reshape(-1, 3)]


def weights(points: Points, corners: Points) -> NDArray[np.float64]:
    """Return the points' barycentric weights for the second and third of `corners`."""
    first = corners[..., 0]
    to_b, to_c, to_point = corners[..., 1] - first, corners[..., 2] - first, points - first
    crossed = (to_point.conj() * to_c).imag, (to_b.conj() * to_point).imag
    with np.errstate(all="ignore"):
        shares: NDArray[np.float64] = np.stack(crossed, -1) / (to_b.conj() * to_c).imag[..., None]
    return shares


def pins_in(points: Points, corners: Points, triangles: NDArray[np.intp]) -> NDArray[np.int64]:
    """Pin `points[i]` to triangle `triangles[i]`, an index into the (n, 3) `corners`."""
    shares = np.nan_to_num(weights(points, corners[triangles])).clip(-100, 100)
    return np.column_stack([triangles, np.rint(shares * PIN_UNIT)]).astype(np.int64)


def nearest_triangles(points: Points, corners: Points) -> NDArray[np.intp]:
    """Return the triangle that contains each point, or else the one that it is least outside of."""
    shares = weights(points[:, None], corners)
    outside = np.maximum(-shares.min(axis=-1), shares.sum(axis=-1) - 1)
    nearest: NDArray[np.intp] = np.nan_to_num(outside, nan=np.inf).argmin(axis=1)
    return nearest
