"""Fills textured triangles and polygon masks, as a GPU would.

Pixel (i, j) is sampled at (i + 0.5, j + 0.5). Triangles that share an edge share no pixel and
leave none out, so a translucent mesh shows no seams.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.drawing.geometry import Floats, cross

Indexes = NDArray[np.intp]
Colours = NDArray[np.float32]
"""Rows of premultiplied r, g, b, a, from 0 to 1."""

_BATCH = 16384  # pixels at a time: few enough for their arrays to stay in the processor's cache
_MASK_ROWS = 4  # samples down each pixel of a mask; across, its coverage is exact
_LANES = np.uint64(0x00FF_00FF_00FF_00FF)
_HALVES = np.uint64(0x0080_0080_0080_0080)


class Texture:
    """An image for bilinear sampling. Outside it, all is clear."""

    def __init__(self, premultiplied: Image.Image) -> None:
        self.size = premultiplied.size
        channels = np.frombuffer(premultiplied.tobytes(), np.uint8).reshape(*self.size[::-1], 4)
        # Four 16-bit lanes in a word, so that one multiplication weighs a whole texel.
        bordered = np.pad(channels, ((1, 2), (1, 2), (0, 0))).astype(np.uint16)
        self._texels = bordered.view(np.uint64).ravel()

    def sample(self, u: Floats, v: Floats) -> Colours:
        width, height = self.size
        # In 256ths of a texel, from the centre of the border's first.
        x = (u * (256 * width) + 128.5).clip(0, 256 * (width + 1)).astype(np.intp)
        y = (v * (256 * height) + 128.5).clip(0, 256 * (height + 1)).astype(np.intp)
        across, down = (x & 255).astype(np.uint64), (y & 255).astype(np.uint64)
        at = (y >> 8) * (width + 3) + (x >> 8)
        upper, lower = self._texels, self._texels[width + 3 :]
        mixed = _mix(
            _mix(upper.take(at), upper[1:].take(at), across),
            _mix(lower.take(at), lower[1:].take(at), across),
            down,
        )
        return mixed.view(np.uint16).reshape(-1, 4).astype(np.float32) / np.float32(255)


def _mix(
    first: NDArray[np.uint64], second: NDArray[np.uint64], share: NDArray[np.uint64]
) -> NDArray[np.uint64]:
    total: NDArray[np.uint64] = first * (np.uint64(256) - share) + second * share + _HALVES
    return total >> np.uint64(8) & _LANES


class Fragments(NamedTuple):
    """Pixels, none of them twice, as indexes into the flattened canvas, and where each samples."""

    pixels: Indexes
    u: Floats
    v: Floats


def _runs(counts: Indexes) -> tuple[Indexes, Indexes]:
    """Return each item's run and its place in it: [2, 1] gives [0, 0, 1] and [0, 1, 0]."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (counts.cumsum() - counts)[run]


def _first_sample(edge: Floats, limit: int) -> Indexes:
    return np.ceil(edge - 0.5).clip(0, limit).astype(np.intp)


def _x_at(top: Floats, bottom: Floats, y: Floats) -> Floats:
    rise = bottom[:, 1] - top[:, 1]
    return top[:, 0] + (y - top[:, 1]) * (bottom[:, 0] - top[:, 0]) / np.where(rise, rise, 1)


def fragments(triangles: Floats, size: tuple[int, int]) -> Iterator[Fragments]:
    """Yield, in drawing order, the pixels of (n, 3, 4) triangles whose corners are x, y, u, v."""
    # With corners sorted by y, both owners of an edge compute it with the same rounding.
    triangles = np.take_along_axis(triangles, triangles[..., 1:2].argsort(axis=1), axis=1)
    sides = triangles[:, 1:] - triangles[:, :1]
    areas = cross(sides[:, 0], sides[:, 1])
    visible = np.abs(areas) > 1e-9
    triangles, sides, areas = triangles[visible], sides[visible], areas[visible, None]
    first, second = sides[:, 0], sides[:, 1]
    per_x = (first[:, 2:] * second[:, 1:2] - second[:, 2:] * first[:, 1:2]) / areas
    per_y = (second[:, 2:] * first[:, :1] - first[:, 2:] * second[:, :1]) / areas

    top_rows, end_rows = _first_sample(triangles[:, ::2, 1], size[1]).T
    owner, row = _runs(end_rows - top_rows)
    row += top_rows[owner]
    y = row.astype(np.float64) + 0.5
    top, middle, bottom = triangles[owner].transpose(1, 0, 2)
    long_side = _x_at(top, bottom, y)
    short_side = np.where(y < middle[:, 1], _x_at(top, middle, y), _x_at(middle, bottom, y))
    left = _first_sample(np.minimum(long_side, short_side), size[0])
    lengths = _first_sample(np.maximum(long_side, short_side), size[0]) - left
    steps = per_x[owner]
    starts = top[:, 2:] + steps * (left + 0.5 - top[:, 0])[:, None]
    starts += per_y[owner] * (y - top[:, 1])[:, None]

    first_pixels = row * size[0] + left
    folded = _overlap(first_pixels, lengths)
    batches = np.flatnonzero(np.diff(lengths.cumsum() // _BATCH)) + 1
    for spans in np.split(np.arange(len(lengths)), batches):
        span, along = _runs(lengths[spans])
        u, v = (starts[spans, axis][span] + steps[spans, axis][span] * along for axis in (0, 1))
        batch = Fragments(first_pixels[spans][span] + along, u, v)
        yield from _layers(batch) if folded else [batch]


def _overlap(starts: Indexes, lengths: Indexes) -> bool:
    starts, lengths = starts[lengths > 0], lengths[lengths > 0]
    order = starts.argsort()
    return bool((np.diff(starts[order]) < lengths[order][:-1]).any())


def _layers(batch: Fragments) -> Iterator[Fragments]:
    """Split the pixels of a mesh that folds over itself: first visits, then second, and so on."""
    order = batch.pixels.argsort(kind="stable")
    _, visit = _runs(np.unique(batch.pixels, return_counts=True)[1])
    for layer in range(visit.max(initial=-1) + 1):
        chosen = order[visit == layer]
        yield Fragments(batch.pixels[chosen], batch.u[chosen], batch.v[chosen])


def coverage(polygon: Floats, size: tuple[int, int]) -> NDArray[np.float32]:
    """Return the share of each pixel that lies inside a polygon, for the flattened canvas."""
    width, height = size
    starts = polygon * (1, _MASK_ROWS)
    ends = np.roll(starts, -1, axis=0)
    start_rows = _first_sample(starts[:, 1], height * _MASK_ROWS)
    end_rows = _first_sample(ends[:, 1], height * _MASK_ROWS)
    edge, row = _runs(np.abs(end_rows - start_rows))
    row += np.minimum(start_rows, end_rows)[edge]
    x = _x_at(starts[edge], ends[edge], row.astype(np.float64) + 0.5).clip(0, width)
    column = x.astype(np.intp)
    weight = np.sign(end_rows - start_rows)[edge] / _MASK_ROWS
    changes = np.zeros((height, width + 2), np.float32)
    np.add.at(changes, (row // _MASK_ROWS, column), weight * (column + 1 - x))
    np.add.at(changes, (row // _MASK_ROWS, column + 1), weight * (x - column))
    winding: NDArray[np.float32] = changes.cumsum(axis=1)[:, :width]
    return np.abs(winding).clip(0, 1).ravel()
