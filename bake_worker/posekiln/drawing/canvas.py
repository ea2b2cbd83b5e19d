"""A picture in the making: tints and blends what the rasteriser yields."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.drawing.geometry import Floats
from posekiln.drawing.raster import Colours, Texture, fragments
from posekiln.v1.rig_pb2 import BLEND_MODE_ADDITIVE, BLEND_MODE_MULTIPLY, BLEND_MODE_SCREEN

_WHITE = 0xFFFFFFFF
_PIXEL = np.dtype("V16")  # four floats as one item, which NumPy gathers much faster than a row


class Paint(NamedTuple):
    """As a FramePose and its Part give them."""

    color: int
    dark_color: int
    blend_mode: int


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self._colours = np.zeros((size[0] * size[1], 4), np.float32)

    def fill(
        self, triangles: Floats, texture: Texture, paint: Paint, mask: NDArray[np.float32] | None
    ) -> None:
        """Draw (n, 3, 4) triangles, whose corners are x, y, u, v, through `mask`."""
        stored = self._colours.view(_PIXEL).ravel()
        tint = _tint(paint) if paint.color != _WHITE or paint.dark_color else None
        for pixels, u, v in fragments(triangles, self.size):
            source = texture.sample(u, v)
            if tint is not None:
                source = source @ tint
            if mask is not None:
                source *= mask.take(pixels)[:, None]
            behind = stored.take(pixels).view(np.float32).reshape(-1, 4)
            stored[pixels] = _blended(source, behind, paint.blend_mode).view(_PIXEL).ravel()

    def image(self) -> Image.Image:
        """Return RGBA with straight alpha."""
        alpha = self._colours[:, 3].copy()
        factor = np.where(alpha < 0.5 / 255, 0, 255 / np.maximum(alpha, 1e-6))
        straight = self._colours * factor[:, None]
        straight[:, 3] = alpha * 255
        straight += 0.5
        data = straight.clip(0, 255, out=straight).astype(np.uint8)
        return Image.frombytes("RGBA", self.size, data.tobytes())


def _tint(paint: Paint) -> NDArray[np.float32]:
    """Return the matrix that takes a texel's white to the colour and its black to the dark one."""
    *light, alpha = (channel / 255 for channel in paint.color.to_bytes(4))
    dark = np.array(list(paint.dark_color.to_bytes(4)[1:])) / 255
    matrix = np.diag([*(light - dark), 1])
    matrix[3, :3] = dark
    return np.asarray(matrix * alpha, np.float32)


def _blended(source: Colours, behind: Colours, mode: int) -> Colours:
    if mode == BLEND_MODE_ADDITIVE:
        # Light over nothing has no alpha of its own: give it the least that can hold its colour.
        source[:, 3] = np.maximum(np.maximum(source[:, 0], source[:, 1]), source[:, 2])
        return (source + behind).clip(0, 1)
    if mode == BLEND_MODE_SCREEN:
        return source + behind * (1 - source)
    uncovered: Colours = np.repeat(1 - source[:, 3], 4).reshape(-1, 4)
    if mode == BLEND_MODE_MULTIPLY:
        source *= behind + 1 - behind[:, 3:]
    return source + behind * uncovered
