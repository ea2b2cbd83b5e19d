"""Skyline layout: each rectangle goes to the lowest free position on top of the earlier ones."""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from posekiln.drawing.filters import has_mipmaps

GAP = 2
"""Transparent pixels around each rectangle, so that filtering does not sample its neighbour."""
MIPMAP_GAP = 16
"""A texel of the mipmap for 1/8 size is 8 pixels wide, and sampling it reaches 12 pixels out."""
_BLOCK = 4
"""A page's sides are multiples of this, since GPUs compress textures in blocks."""

Size = tuple[int, int]
_WIDTHS = 1.05, 0.8, 0.93, 1.2, 1.45
"""Page widths to try, as multiples of the side of a square with the rectangles' area."""


class PageLayout(NamedTuple):
    size: Size
    corners: dict[int, tuple[int, int]]
    """Each rectangle's top left, by its index."""


def gap_for(texture_filter: int) -> int:
    return MIPMAP_GAP if has_mipmaps(texture_filter) else GAP


def max_side_on(side: int, gap: int = GAP) -> int:
    """Return the longest side that a rectangle may have on a page of at most `side` pixels."""
    allowed = 1 << side.bit_length() - 1 if gap == MIPMAP_GAP else side - side % _BLOCK
    return allowed - 2 * gap


def fit_on_one_page(sizes: Sequence[Size], side: int, gap: int = GAP) -> bool:
    usable = max_side_on(side, gap) + gap
    return len(_fill(_tallest_first(sizes, gap), usable, usable, gap).corners) == len(sizes)


def lay_out_rectangles(sizes: Sequence[Size], side: int, gap: int = GAP) -> Iterator[PageLayout]:
    """Yield pages of at most `side`. A rectangle that is larger gets a page to itself."""
    usable, padded = max_side_on(side, gap) + gap, _tallest_first(sizes, gap)
    waiting = {}
    for index, size in padded.items():
        if max(size) > usable:
            yield _fill({index: size}, *size, gap)
        else:
            waiting[index] = size
    while waiting:
        square = math.sqrt(sum(map(math.prod, waiting.values())))
        widest = max(width for width, _ in waiting.values())
        widths = {max(widest, int(square * factor)) for factor in _WIDTHS}
        if gap == MIPMAP_GAP:
            widths = {_rounded_up(width + gap, gap) - gap for width in widths}
        widths = {usable, *(min(usable, width) for width in widths)}
        page = min(
            (_fill(waiting, width, usable, gap) for width in sorted(widths)),
            key=lambda page: (-sum(math.prod(padded[i]) for i in page.corners), _cost(page.size)),
        )
        yield page
        waiting = {index: size for index, size in waiting.items() if index not in page.corners}


def _tallest_first(sizes: Sequence[Size], gap: int) -> dict[int, Size]:
    """Return each size with its gap, by its index."""
    order = sorted(range(len(sizes)), key=lambda index: (-sizes[index][1], -sizes[index][0]))
    return {index: (sizes[index][0] + gap, sizes[index][1] + gap) for index in order}


def _cost(size: Size) -> float:
    return math.prod(size) + max(size) ** 2 / 100  # at about equal area, prefer the squarer


def _fill(sizes: dict[int, Size], width: int, height: int, gap: int) -> PageLayout:
    # The skyline is a row of segments: segment i runs from lefts[i] to lefts[i + 1], at tops[i].
    lefts, tops = [0, width], [0]
    corners, right = {}, 0
    for index, (wide, high) in sizes.items():
        y, first, end = height - high + 1, -1, 0
        for start, level in enumerate(tops):
            if level >= y:
                continue
            if (reach := lefts[start] + wide) > width:
                break
            stop = bisect_left(lefts, reach, start)
            if (level := max(tops[start:stop])) < y:
                y, first, end = level, start, stop
        if first < 0:
            continue
        x = lefts[first]
        corners[index] = x + gap, y + gap
        right = max(right, x + wide)
        rest = x + wide < lefts[end]
        lefts[first:end] = [x, x + wide][: 1 + rest]
        tops[first:end] = [y + high, tops[end - 1]][: 1 + rest]
        if first and tops[first - 1] == tops[first]:
            del lefts[first], tops[first]
    across, down = right + gap, max(tops) + gap
    return PageLayout((_rounded_up(across, gap), _rounded_up(down, gap)), corners)


def _rounded_up(side: int, gap: int) -> int:
    """Round a page's side up. WebGL 1, which Phaser uses, needs powers of two for mipmaps."""
    return 1 << (side - 1).bit_length() if gap == MIPMAP_GAP else side + -side % _BLOCK
