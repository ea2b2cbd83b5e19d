"""A rig's part images, decoded and shrunk as they are needed."""

import io
import math
from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from posekiln.core.errors import Reason, quoted
from posekiln.drawing.raster import Rasteriser, Texture

_SLACK = 0.01  # of a mipmap level: after a chain of bones, a scale of 1 is seldom exactly that


class Bounds(NamedTuple):
    size: tuple[int, int]
    visible_box: tuple[int, int, int, int] | None


def level_for(texel: float, side: int) -> int:
    """Return the mipmap level for an image whose texels are drawn `texel` pixels wide."""
    halvings = -math.log2(texel)
    # Down to half size, bilinear sampling skips no texel, and shows what an engine shows.
    return int(min(halvings + _SLACK, math.log2(side))) if halvings > 1 + _SLACK else 0


class Textures:
    def __init__(self, pngs: Mapping[str, bytes], rasteriser: Rasteriser) -> None:
        self._pngs = pngs
        self._rasteriser = rasteriser
        self._images: dict[str, Image.Image] = {}
        self._bounds: dict[str, Bounds] = {}
        self._textures: dict[tuple[str, int], Texture] = {}

    def bounds(self, name: str) -> Bounds:
        if name not in self._bounds:
            image = self._premultiplied(name)
            self._bounds[name] = Bounds(image.size, image.getbbox())
        return self._bounds[name]

    def texture(self, name: str, level: int) -> Texture:
        if (name, level) not in self._textures:
            image = self._premultiplied(name)
            width, height = (math.ceil(side / 2**level) for side in image.size)
            # A box filter would shift an image whose sides do not divide evenly.
            smaller = image.resize((width, height), Image.Resampling.HAMMING)
            self._textures[name, level] = self._rasteriser.texture(smaller)
        return self._textures[name, level]

    def _premultiplied(self, name: str) -> Image.Image:
        if name not in self._images:
            if name not in self._pngs:
                raise Reason.IMAGE_NOT_FOUND.error(f"There is no image {quoted(name)} to draw.")
            image = Image.open(io.BytesIO(self._pngs[name]), formats=["PNG"])
            self._images[name] = image.convert("RGBA").convert("RGBa")
        return self._images[name]
