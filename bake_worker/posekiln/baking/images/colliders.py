"""Convex colliders from an image's alpha."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.core.poses.hulls import collider_round
from posekiln.core.poses.pieces import flattened
from posekiln.drawing.geometry import Floats, carried, image_to_part, signed_area
from posekiln.v1.rig_pb2 import Part


def outline(image: Image.Image) -> Floats:
    """Return a convex polygon around the opaque pixels, 0 to 1 from the image's top left."""
    corners = row_ends(opaque_pixels(image)).reshape(-1, 2) @ (1, 1j)
    polygon: Floats = np.array(flattened(collider_round(corners.tolist()))).reshape(-1, 2)
    return polygon / np.array(image.size, dtype=np.float64)


def opaque_pixels(image: Image.Image) -> NDArray[np.bool_]:
    """Return the pixels over half of the image's highest alpha, so that smoke and glass count."""
    alpha = np.asarray(image.getchannel(len(image.getbands()) - 1))
    opaque: NDArray[np.bool_] = alpha > alpha.max() // 2
    return opaque


def row_ends(opaque: NDArray[np.bool_]) -> Floats:
    """Return (rows, 4, 2): for each row with an opaque pixel, the corners of its span."""
    rows = np.flatnonzero(opaque.any(axis=1))
    lefts = opaque.argmax(axis=1)[rows]
    rights = opaque.shape[1] - opaque[:, ::-1].argmax(axis=1)[rows]
    corners = [(x, y) for x in (lefts, rights) for y in (rows, rows + 1)]
    return np.array(corners, np.float64).transpose(2, 0, 1)


def set_collider(part: Part, image_outline: Floats) -> None:
    polygon = carried(image_to_part(part.transform), image_outline)
    area = signed_area(polygon)
    part.area = abs(area)
    part.collider[:] = (polygon if area > 0 else polygon[::-1]).ravel().tolist() if area else []
