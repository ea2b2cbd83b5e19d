"""Tells each part where its image has pixels, for its pieces."""

import io
from collections.abc import Mapping
from functools import reduce

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from posekiln.baking.encoding.pins import (
    corners_of,
    nearest_triangles,
    pins_in,
    uvs_of,
)
from posekiln.baking.images.colliders import opaque_pixels, outline, row_ends
from posekiln.baking.model.arrays import Points, xy
from posekiln.v1.rig_pb2 import PART_KIND_REGION, Part, Rig

_DIRECTIONS = 20
_MAX_JOINTS = 64
_PIN_GRAIN = 256  # far finer than a collider needs, and its zeros deflate well


def add_outlines(rig: Rig, pngs: Mapping[str, bytes]) -> None:
    """Give each part its `outline`, and shrink each region's uvs to the box round its pixels."""
    for part in rig.parts:
        if not (part.image and part.triangles):
            continue
        alpha = _alpha_of([pngs[name] for name in part.sequence or [part.image]])
        if not (box := alpha.getbbox()):
            continue
        if part.kind == PART_KIND_REGION:
            # One more pixel, over which the filter fades the edge out.
            corners = np.add(box, (-1, -1, 1, 1)).reshape(2, 2)
            (left, top), (right, bottom) = (corners / alpha.size).clip(0, 1)
            part.uvs[:] = left, top, right, top, right, bottom, left, bottom
        triangles = corners_of(part, uvs_of(part))
        if part.kind == PART_KIND_REGION:
            points = outline(alpha) @ (1, 1j)
        else:
            points = _edge_points(opaque_pixels(_within(alpha, triangles)), _rim(part))
        pins = pins_in(points, triangles, nearest_triangles(points, triangles))
        pins[:, 1:] = np.rint(pins[:, 1:] / _PIN_GRAIN) * _PIN_GRAIN
        part.outline[:] = pins.ravel().tolist()


def _alpha_of(pngs: list[bytes]) -> Image.Image:
    """The images of a sequence share one shape, which must hold them all."""
    alphas = [Image.open(io.BytesIO(png)).getchannel("A") for png in pngs]
    size = max(alpha.width for alpha in alphas), max(alpha.height for alpha in alphas)
    return reduce(ImageChops.lighter, (alpha.resize(size) for alpha in alphas))


def _within(alpha: Image.Image, triangles: Points) -> Image.Image:
    mask = Image.new("L", alpha.size)
    pen = ImageDraw.Draw(mask)
    pixels = xy(triangles).clip(-1, 2) * alpha.size - 0.5
    for triangle in pixels.round().reshape(-1, 6).tolist():
        pen.polygon(triangle, fill=255)
    return ImageChops.darker(alpha, mask)


def _edge_points(opaque: NDArray[np.bool_], joints: Points) -> Points:
    """Return uvs on the edge of the opaque pixels: the outermost, and those nearest to `joints`.

    A mesh bends at its vertices, and a hollow side is the outer one once it bends the other way.
    """
    if not opaque.any():
        return np.empty(0, complex)
    size = np.array(opaque.shape[::-1])
    edge = np.vstack([row_ends(opaque), row_ends(opaque.T)[..., ::-1]]).reshape(-1, 2)
    # Stretched to be round, so that a long shape's sides get as many points as its ends.
    spread, axes = np.linalg.eigh(np.cov(edge.T))
    rounded = edge @ axes / np.sqrt(spread) @ (1, 1j)
    turns = np.exp(2j * np.pi * np.arange(_DIRECTIONS) / _DIRECTIONS)
    outermost = (rounded[:, None] * turns).real.argmax(axis=0)
    pixels, targets = edge @ (1, 1j), joints.real * size[0] + 1j * joints.imag * size[1]
    nearest = abs(pixels[:, None] - targets).argmin(axis=0)
    points: Points = np.unique(edge[[*outermost, *nearest]], axis=0) / size @ (1, 1j)
    return points


def _rim(part: Part) -> Points:
    """Return the uvs of a mesh's outer vertices, whose edges belong to only one triangle."""
    triangles = np.reshape(part.triangles, (-1, 3))
    edges = np.sort([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()], axis=0)
    unique, counts = np.unique(edges, axis=1, return_counts=True)
    rim: Points = uvs_of(part)[np.unique(unique[:, counts == 1])]
    return rim[:: len(rim) // _MAX_JOINTS + 1]
