"""Traces the outline of each part's visible pixels, for its piece's collider."""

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
_MAX_BOUNDARY_POINTS = 64
_PIN_GRAIN = 256  # far finer than a collider needs, and its zeros deflate well


def add_outlines(rig: Rig, pngs: Mapping[str, bytes]) -> None:
    """Set each part's `outline`, and shrink each region's uvs to its visible pixels' bounds."""
    for part in rig.parts:
        if not (part.image and part.triangles):
            continue
        alpha = _alpha_of([pngs[name] for name in part.sequence or [part.image]])
        if not (box := alpha.getbbox()):
            continue
        if part.kind == PART_KIND_REGION:
            # Add a pixel, over which texture filtering fades the edge out.
            corners = np.add(box, (-1, -1, 1, 1)).reshape(2, 2)
            (left, top), (right, bottom) = (corners / alpha.size).clip(0, 1)
            part.uvs[:] = left, top, right, top, right, bottom, left, bottom
        triangles = corners_of(part, uvs_of(part))
        if part.kind == PART_KIND_REGION:
            points = outline(alpha) @ (1, 1j)
        else:
            opaque = opaque_pixels(_masked_to_triangles(alpha, triangles))
            points = _edge_points(opaque, _boundary_uvs(part))
        pins = pins_in(points, triangles, nearest_triangles(points, triangles))
        pins[:, 1:] = np.rint(pins[:, 1:] / _PIN_GRAIN) * _PIN_GRAIN
        part.outline[:] = pins.ravel().tolist()


def _alpha_of(pngs: list[bytes]) -> Image.Image:
    """Return the union of the images' alphas, since a sequence's images share one outline."""
    alphas = [Image.open(io.BytesIO(png)).getchannel("A") for png in pngs]
    size = max(alpha.width for alpha in alphas), max(alpha.height for alpha in alphas)
    return reduce(ImageChops.lighter, (alpha.resize(size) for alpha in alphas))


def _masked_to_triangles(alpha: Image.Image, triangles: Points) -> Image.Image:
    mask = Image.new("L", alpha.size)
    pen = ImageDraw.Draw(mask)
    pixels = xy(triangles).clip(-1, 2) * alpha.size - 0.5
    for triangle in pixels.round().reshape(-1, 6).tolist():
        pen.polygon(triangle, fill=255)
    return ImageChops.darker(alpha, mask)


def _edge_points(opaque: NDArray[np.bool_], boundary: Points) -> Points:
    """Return uvs on the opaque area's edge: the outermost, and those nearest to `boundary`.

    A mesh bends at those vertices, and a concave side becomes convex when it bends the other way.
    """
    if not opaque.any():
        return np.empty(0, complex)
    size = np.array(opaque.shape[::-1])
    edge = np.vstack([row_ends(opaque), row_ends(opaque.T)[..., ::-1]]).reshape(-1, 2)
    # Normalise the shape's spread, so that a long shape's sides get as many points as its ends.
    spread, axes = np.linalg.eigh(np.cov(edge.T))
    normalised = edge @ axes / np.sqrt(spread) @ (1, 1j)
    turns = np.exp(2j * np.pi * np.arange(_DIRECTIONS) / _DIRECTIONS)
    outermost = (normalised[:, None] * turns).real.argmax(axis=0)
    pixels, targets = edge @ (1, 1j), boundary.real * size[0] + 1j * boundary.imag * size[1]
    nearest = abs(pixels[:, None] - targets).argmin(axis=0)
    points: Points = np.unique(edge[[*outermost, *nearest]], axis=0) / size @ (1, 1j)
    return points


def _boundary_uvs(part: Part) -> Points:
    """Return the uvs of a mesh's outer vertices, whose edges belong to only one triangle."""
    triangles = np.reshape(part.triangles, (-1, 3))
    edges = np.sort([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()], axis=0)
    unique, counts = np.unique(edges, axis=1, return_counts=True)
    boundary: Points = uvs_of(part)[np.unique(unique[:, counts == 1])]
    return boundary[:: len(boundary) // _MAX_BOUNDARY_POINTS + 1]
