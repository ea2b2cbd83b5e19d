"""A picture of where a sheet and our drawing disagree."""

import math

import numpy as np
from PIL import Image, ImageDraw, ImageFont, ImageOps

from posekiln.baking.images.pixels import as_png

_ONLY_THEIRS, _ONLY_OURS, _OTHER_COLOUR = (230, 30, 60), (20, 110, 255), (255, 190, 0)
_LEGEND = [
    ("only on the sheet", _ONLY_THEIRS),
    ("only in the bake", _ONLY_OURS),
    ("another colour", _OTHER_COLOUR),
]
_COLOUR_GAP = 96  # of 255; a smaller difference can come from filtering
_WIDTH, _MAX_TILE, _LINE = 4096, 512, 22


class DifferencePicture:
    """A grid with one tile per sprite. Pixels that agree are drawn pale."""

    def __init__(self, count: int, mirrored: bool) -> None:
        self._columns = math.ceil(math.sqrt(2 * count))
        self._mirrored = mirrored
        self._tiles: list[tuple[Image.Image, str]] = []

    def add(self, theirs: Image.Image, ours: Image.Image, label: str) -> None:
        tile = _difference(theirs, ours)
        side = min(_MAX_TILE, _WIDTH // self._columns)
        tile.thumbnail((side, side))
        self._tiles.append((ImageOps.mirror(tile) if self._mirrored else tile, label))

    def png(self) -> bytes:
        width = max(110, *(tile.width + 8 for tile, _ in self._tiles))
        height = max(tile.height for tile, _ in self._tiles) + _LINE
        rows = math.ceil(len(self._tiles) / self._columns)
        size = max(450, self._columns * width), rows * height + 2 * _LINE
        picture = Image.new("RGB", size, "white")
        pen, font = ImageDraw.Draw(picture), ImageFont.load_default(14)
        for place, (meaning, colour) in enumerate(_LEGEND):
            pen.text((4 + 150 * place, 4), meaning, colour, font)
        for place, (tile, label) in enumerate(self._tiles):
            row, column = divmod(place, self._columns)
            x, y = 4 + column * width, 2 * _LINE + row * height
            pen.text((x, y), label, "black", font)
            picture.paste(tile, (x, y + _LINE))
        return as_png(picture.convert("RGBA"))


def _difference(theirs: Image.Image, ours: Image.Image) -> Image.Image:
    sheet, bake = np.asarray(theirs, np.int16), np.asarray(ours, np.int16)
    on_sheet, in_bake = sheet[..., 3] > 127, bake[..., 3] > 127
    darkness = (255 - np.asarray(theirs.convert("L"))) * 0.3 + 25
    pixels = np.repeat((255 - darkness * on_sheet)[..., None], 3, axis=2).astype(np.uint8)
    pixels[on_sheet & (np.abs(sheet - bake)[..., :3].max(axis=2) > _COLOUR_GAP)] = _OTHER_COLOUR
    pixels[on_sheet & ~in_bake] = _ONLY_THEIRS
    pixels[in_bake & ~on_sheet] = _ONLY_OURS
    return Image.fromarray(pixels)
