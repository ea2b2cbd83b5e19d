"""Finds the frames of a grid image: equal cells that run in rows from the top left."""

import re

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.baking.sources.atlas_text import Page, Region
from posekiln.core.errors import Reason, quoted

_MIN_SIDE = 4
_MAX_CELLS = 10_000
_FAINT = 16
_MAX_CROSSING = 0.02
"""The fraction of a cell border that visible pixels may cross."""


def parse_frame_size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*([1-9][0-9]{0,4})\s*[xX,]\s*([1-9][0-9]{0,4})\s*", text)):
        raise Reason.INVALID_REQUEST.error(
            f"frame_size is {quoted(text)}; it must be a width and a height, such as 64x96."
        )
    return int(sides[1]), int(sides[2])


def grid_cells(name: str, image: Image.Image, frame_size: str) -> list[Region]:
    """Return the cells up to the last non-empty one. Without `frame_size`, detect the grid."""
    is_visible = np.asarray(image.getchannel("A")) > _FAINT
    size = parse_frame_size(frame_size) if frame_size else _likeliest_size(is_visible)
    (width, height), columns, rows = size, image.width // size[0], image.height // size[1]
    if not 0 < columns * rows <= _MAX_CELLS:
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(name)} is {image.width}x{image.height}, which makes {columns * rows} frames "
            f"of {width}x{height}. A grid can have 1 to {_MAX_CELLS:,}."
        )
    count = np.flatnonzero(_used_cells(is_visible, size)).max(initial=0) + 1
    corners = [(i % columns * width, i // columns * height) for i in range(count)]
    return [
        Region(f"{name} #{number}", Page(name), corner, size, (0, 0), size)
        for number, corner in enumerate(corners)
    ]


def _likeliest_size(is_visible: NDArray[np.bool_]) -> tuple[int, int]:
    """Take the finest grid that cuts through no figure, and leaves no hole in a row."""
    sizes = [(w, h) for w in _clear_steps(is_visible.T) for h in _clear_steps(is_visible)]
    for size in sorted(sizes, key=lambda size: size[0] * size[1]):
        used = _used_cells(is_visible, size)
        rows = used[:, 0]
        if (
            used.size <= _MAX_CELLS
            and (used[:, :-1] >= used[:, 1:]).all()
            and (rows[:-1] >= rows[1:]).all()
        ):
            return size
    return is_visible.shape[1], is_visible.shape[0]


def _clear_steps(is_visible: NDArray[np.bool_]) -> list[int]:
    """Return the cell heights that divide the image, and whose borders no figure crosses."""
    height = len(is_visible)
    crossings = (is_visible[:-1] & is_visible[1:]).sum(axis=1)
    allowed = _MAX_CROSSING * is_visible.sum(axis=1).max()
    steps = (step for step in range(_MIN_SIDE, height + 1) if height % step == 0)
    return [step for step in steps if crossings[step - 1 :: step].max(initial=0) <= allowed]


def _used_cells(is_visible: NDArray[np.bool_], size: tuple[int, int]) -> NDArray[np.bool_]:
    width, height = size
    rows, columns = len(is_visible) // height, is_visible.shape[1] // width
    cells = is_visible[: rows * height, : columns * width].reshape(rows, height, columns, width)
    return np.asarray(cells.any(axis=(1, 3)))
