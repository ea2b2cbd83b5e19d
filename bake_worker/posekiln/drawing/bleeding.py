"""Bleeds colour under transparent pixels, where a GPU's filter would otherwise mix in black."""

import numpy as np
from numpy.typing import NDArray

REACH = 4
"""Pixels: a compression block, or two levels of mipmaps."""

_CLEAR, _COLOURED, _OUTSIDE = range(3)
_ROWS, _COLUMNS = np.array([[0, 0, -1, 1, -1, -1, 1, 1], [-1, 1, 0, 0, -1, 1, -1, 1]])
"""The offsets to a pixel's neighbours, nearest first."""


def bleed(pixels: NDArray[np.uint8], reach: int = REACH) -> None:
    """Give transparent pixels their visible neighbours' colour. `pixels` is contiguous RGBA."""
    height, width = pixels.shape[:2]
    words = pixels.view(np.uint32).reshape(-1)
    # With a border added, every pixel's neighbours are at the same flat offsets.
    bordered = np.full((height + 2, width + 2), _OUTSIDE, np.uint8)
    np.not_equal(pixels[..., 3], 0, out=bordered[1:-1, 1:-1].view(bool))
    states, steps = bordered.ravel(), _ROWS * (width + 2) + _COLUMNS

    def unbordered(places: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.asarray(places - 2 * (places // (width + 2)) - (width + 1), np.intp)

    ring = _first_ring(states, width + 2)
    around = unbordered(ring)[:, None] + (_ROWS * width + _COLUMNS)
    is_coloured = states.take(ring[:, None] + steps) == _COLOURED
    words[unbordered(ring)] = _mixed(words.take(around, mode="clip") * is_coloured)
    states[ring] = _COLOURED
    for _ in range(reach - 1):
        reached = []
        for step in steps:
            sources = ring[states.take(ring + step) == _CLEAR]
            words[unbordered(sources + step)] = words.take(unbordered(sources))
            states[sources + step] = _COLOURED
            reached.append(sources + step)
        ring = np.concatenate(reached)


def _first_ring(states: NDArray[np.uint8], width: int) -> NDArray[np.intp]:
    near = states == _COLOURED
    for step in 1, width:
        near[step:-step] |= near[: -2 * step] | near[2 * step :]
    near &= states == _CLEAR
    return np.flatnonzero(near)


def _mixed(neighbours: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """Average each row's pixels weighted by alpha, since a faint pixel's colour is imprecise."""
    channels = neighbours.view(np.uint8).reshape(*neighbours.shape, 4).astype(np.float32)
    alphas = channels[..., 3]
    colours = (alphas[:, None] @ channels)[:, 0] / alphas.sum(axis=1, keepdims=True)
    colours[:, 3] = 0
    return np.asarray(colours + 0.5, np.uint8).view(np.uint32).ravel()
