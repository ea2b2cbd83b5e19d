"""Encodes a page as a palette PNG, which takes a byte for each pixel in place of four."""

import io
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from posekiln.drawing.raster import Pixels

_ENTRIES = 256
_MAX_CLEAR_ENTRIES = 32
MIN_PALETTE_BYTES = 4096
"""A PNG smaller than this gains too little from a palette."""


def palette_of(page: Path) -> bytes:
    """Return the colours of a palette PNG, without decoding it. Other files have none."""
    if page.stat().st_size < MIN_PALETTE_BYTES:
        return b""
    # A damaged file is reported later, when it is decoded.
    with suppress(OSError, SyntaxError, ValueError), PngImageFile(page) as image:
        return bytes(image.palette.palette) if image.mode == "P" and image.palette else b""
    return b""


def fits_palette(page: Pixels) -> bool:
    """Whether the page has at most 256 colours. Its transparent pixels must be all zeros."""
    return Image.fromarray(page).getcolors(_ENTRIES) is not None


def palette_png(page: Pixels) -> bytes:
    """Keep visible pixels exact, and quantise the bled colours into the spare palette entries."""
    words = page.view(np.uint32)[..., 0]
    is_visible = page[..., 3] > 0
    is_bled = ~is_visible & (words != 0)
    visible = np.unique(words[is_visible])
    indexes = np.zeros(words.shape, np.uint8)
    clear = np.zeros((1, 4), np.uint8)
    if is_bled.any():
        spare = min(_ENTRIES - len(visible), _MAX_CLEAR_ENTRIES)
        reduced = Image.fromarray(page[is_bled][None, :, :3]).quantize(spare)
        indexes[is_bled] = np.asarray(reduced)[0]
        colours = np.array(reduced.getpalette(), np.uint8).reshape(-1, 3)[:spare]
        clear = np.pad(colours, ((0, 0), (0, 1)))
    indexes[is_visible] = len(clear) + np.searchsorted(visible, words[is_visible])
    image, stream = Image.fromarray(indexes), io.BytesIO()
    image.putpalette(clear.tobytes() + visible.tobytes(), "RGBA")
    image.save(stream, "PNG", compress_level=8)
    return stream.getvalue()
