"""Decides whether a page's colours were multiplied by its alpha.

A premultiplied pixel has no channel above its alpha. Straight art breaks that rule wherever an edge
fades out, unless the edge is black, and black reads the same either way.
"""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops

_FAINT = 128
"""Only pixels up to this alpha are judged: a more opaque one seldom has a channel above it."""
_SLIGHT, _MAX_SLIGHT_SHARE = 8, 0.12
_LARGE, _MAX_LARGE_SHARE = 40, 0.015
"""How far a channel may exceed alpha, and in what fraction of the pixels. A palette, compression or
resizing leaves such errors on a premultiplied page. Straight pages have fractions of 0.2 to 1."""
_LENIENCE = 2.5
_SOFT_EDGE_LEVELS = 16

_ALPHA, _BRIGHTEST = np.ogrid[:256, :256]


def is_premultiplied(image: Image.Image, stated: bool | None, *, is_lossy: bool = False) -> bool:
    """`stated` is what the atlas says, if anything. The pixels can overrule a stated True."""
    if stated is False:
        return False
    counts, lenience = _histogram(image), _LENIENCE if stated or is_lossy else 1
    if (
        _share_above_alpha(counts, _SLIGHT) > lenience * _MAX_SLIGHT_SHARE
        or _share_above_alpha(counts, _LARGE) > lenience * _MAX_LARGE_SHARE
    ):
        return False
    if stated:
        return True
    # A dark, uniform shadow looks the same either way, so require a soft edge or a bright pixel.
    has_soft_edges = counts[: _FAINT + 1].any(axis=1).sum() >= _SOFT_EDGE_LEVELS
    is_any_above = counts[_BRIGHTEST > _ALPHA + _SLIGHT].any()
    is_any_bright = counts[(2 * _BRIGHTEST > _ALPHA) & (_ALPHA <= _FAINT)].any()
    is_any_full = counts[_BRIGHTEST == _ALPHA].any()
    return bool(has_soft_edges or (not is_any_above and (is_any_bright or is_any_full)))


def _histogram(image: Image.Image) -> NDArray[np.intp]:
    """Count the translucent pixels that are not black, by alpha and then by brightest channel."""
    red, green, blue, alpha = image.split()
    brightest = np.asarray(ImageChops.lighter(ImageChops.lighter(red, green), blue))
    alphas = np.asarray(alpha)
    is_counted = (alphas > 0) & (alphas < 255) & (brightest > 0)
    cells = alphas[is_counted].astype(np.uint16) << 8 | brightest[is_counted]
    return np.bincount(cells, minlength=256 * 256).reshape(256, 256)


def _share_above_alpha(counts: NDArray[np.intp], excess: int) -> float:
    """Return the fraction of pixels over alpha + `excess`, averaged over the alpha levels.

    Each level counts equally, so that one large flat area cannot outweigh the edges.
    """
    faint = counts[: _FAINT + 1]
    above = (faint * (_ALPHA + excess < _BRIGHTEST)[: _FAINT + 1]).sum(axis=1)
    totals = faint.sum(axis=1)
    return float((above / np.maximum(totals, 1)).sum() / max(np.count_nonzero(totals), 1))
