"""Rasterises textured triangles, by calling raster.c."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.core.process.wasm_kernel import Kernel, Result, Scratch
from posekiln.drawing.geometry import Floats
from posekiln.v1 import rig_pb2

Pixels = NDArray[np.uint8]
"""(height, width, 4): RGBA with straight alpha."""

_BAND_ROWS = 16
_BLENDS: dict[int, int] = {
    rig_pb2.BLEND_MODE_ADDITIVE: 1,
    rig_pb2.BLEND_MODE_MULTIPLY: 2,
    rig_pb2.BLEND_MODE_SCREEN: 3,
}
_SHAPE = np.dtype(
    [
        ("light", "<f4", 4),
        ("dark", "<f4", 4),
        ("texels", "<u4"),
        ("width", "<i4"),
        ("height", "<i4"),
        ("blend", "<i4"),
        ("triangle_count", "<i4"),
        ("mask_start", "<i4"),
        ("mask_end", "<i4"),
        ("mask_is_inverse", "<i2"),
        ("is_nearest", "<i2"),
    ]
)


class Texture(NamedTuple):
    address: int
    width: int
    height: int


class Paint(NamedTuple):
    """As a FramePose and its Part give them."""

    color: int
    dark_color: int
    blend_mode: int
    is_nearest: bool


class Stencil(NamedTuple):
    polygon: Floats
    """In the picture's pixels."""
    is_inverse: bool


class Fill(NamedTuple):
    triangles: Floats
    """(n, 3, 4): each corner is x and y in the picture's pixels, then u and v."""
    texture: Texture
    paint: Paint
    stencil: Stencil | None


class Rasteriser:
    """Only the rasteriser that made a texture can draw with it."""

    def __init__(self) -> None:
        self._kernel = Kernel(Path(__file__).with_suffix(".wasm"))

    def texture(self, premultiplied: Image.Image) -> Texture:
        width, height = premultiplied.size
        bordered = premultiplied.crop((-1, -1, width + 2, height + 2))
        return Texture(self._kernel.keep(memoryview(bordered.tobytes())), width, height)

    def draw(self, fills: Iterable[Fill], size: tuple[int, int]) -> Pixels:
        shapes, triangles, polygons = [], [np.empty((0, 3, 4))], [np.empty((0, 2))]
        stencil, start, end = None, 0, 0
        for fill in fills:
            if fill.stencil is not stencil:
                stencil, start = fill.stencil, end
                if stencil:
                    polygons.append(stencil.polygon)
                    end += len(stencil.polygon)
            mask = start, end, bool(stencil and stencil.is_inverse)
            blend = _BLENDS.get(fill.paint.blend_mode, 0)
            settings = blend, len(fill.triangles), *mask, fill.paint.is_nearest
            shapes.append((*_tints(fill.paint), *fill.texture, *settings))
            triangles.append(fill.triangles)
        width, height = size
        picture = np.empty((height, width, 4), np.uint8)
        self._kernel.call(
            "draw",
            np.array(shapes, _SHAPE).data,
            len(shapes),
            np.concatenate(triangles).data,
            np.concatenate(polygons).data,
            width,
            height,
            _BAND_ROWS,
            Scratch(min(_BAND_ROWS, height) * width * 16),
            Scratch(min(_BAND_ROWS, height) * (width + 2) * 4),
            Result(picture.data),
        )
        return picture


def _tints(paint: Paint) -> tuple[list[float], list[float]]:
    """Return the shader factors that map white to the colour, and black to the dark colour."""
    *light, alpha = (channel / 255 for channel in paint.color.to_bytes(4))
    dark = [channel / 255 for channel in paint.dark_color.to_bytes(4)[1:]]
    return (
        [*((lit - unlit) * alpha for lit, unlit in zip(light, dark, strict=True)), alpha],
        [*(unlit * alpha for unlit in dark), 0],
    )
