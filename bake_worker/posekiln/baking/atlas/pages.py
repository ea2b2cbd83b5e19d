"""Crops images for atlas pages, and renders those pages."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from PIL import Image

from posekiln.baking.atlas.palette import MIN_PALETTE_BYTES, fits_palette, palette_png
from posekiln.baking.atlas.skyline import GAP, gap_for
from posekiln.drawing.bleeding import REACH, bleed
from posekiln.drawing.png import encoded
from posekiln.v1.rig_pb2 import Part

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in an untrimmed image's pixels."""

_STRIP = 128
"""Rows to bleed at once. Bleeding a whole page of small images takes ten times its memory."""


def needed_box(image: Image.Image, parts: Sequence[Part]) -> Box:
    """Return the area of an image that these parts' triangles can sample.

    Texture filtering reads up to a pixel beyond the triangles. Transparent pixels at the edge of
    that area are left out, because the gap around the box on the page is transparent too.
    """
    uvs = [number for part in parts for number in part.uvs]
    pixels = (np.reshape(uvs or (0, 0), (-1, 2)).clip(-0.5, 1.5) * image.size).round(2)
    left, top = (math.floor(low) - 1 for low in pixels.min(axis=0))
    right, bottom = (math.ceil(high) + 1 for high in pixels.max(axis=0))
    x, y = min(left + GAP, right - 1), min(top + GAP, bottom - 1)
    boxes = [(x, y, max(right - GAP, x + 1), max(bottom - GAP, y + 1))]
    if visible := image.getchannel("A").crop((left, top, right, bottom)).getbbox():
        boxes.append((left + visible[0], top + visible[1], left + visible[2], top + visible[3]))
    return union(boxes)


def union(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def page_png(
    size: tuple[int, int], texture_filter: int, crops: Iterable[tuple[Image.Image, tuple[int, int]]]
) -> bytes:
    """Render a page. Old bleeding is discarded, so a crop may come from an earlier page."""
    page = np.zeros((size[1], size[0], 4), np.uint8)
    for crop, (x, y) in crops:
        pixels = np.asarray(crop)
        page[y : y + crop.height, x : x + crop.width] = pixels * (pixels[..., 3:] > 0)
    has_few_colours, reach = fits_palette(page), bleed_reach(texture_filter)
    for top in range(0, len(page), _STRIP):
        start = max(top - reach, 0)
        strip = page[start : top + _STRIP + reach].copy()
        bleed(strip, reach)
        page[top : top + _STRIP] = strip[top - start :][:_STRIP]
    png = encoded(page)
    if has_few_colours and len(png) >= MIN_PALETTE_BYTES:
        return min(png, palette_png(page), key=len)
    return png


def bleed_reach(texture_filter: int) -> int:
    return max(REACH, gap_for(texture_filter))
