"""Draws sprite sheets: PNG pages, each with its JSON."""

import json
import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from posekiln.baking.atlas.pages import bleed_reach
from posekiln.baking.atlas.skyline import (
    GAP,
    fit_on_one_page,
    gap_for,
    lay_out_rectangles,
    max_side_on,
)
from posekiln.baking.exports.file_names import safe_stem
from posekiln.baking.exports.sheet_json import Animation, Frame, Listing, Page
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import replacing
from posekiln.drawing import Painter
from posekiln.drawing.bleeding import bleed
from posekiln.drawing.filters import filter_name
from posekiln.drawing.png import encoded
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pack_pb2 import SheetLayout
from posekiln.v1.rig_pb2 import Rig

MAX_SCALE = 100
_SAMPLES = 8  # frames of each clip that an estimate looks at

Clips = Mapping[str, Sequence[FramePose]]
Progress = Callable[[float], None]


class Sheet(NamedTuple):
    pages: list[Path]
    """Each page's JSON. Its PNG has the same stem."""
    page_sizes: list[tuple[int, int]]
    frame_size: tuple[int, int]
    """The untrimmed size of every frame."""
    origin: tuple[int, int]
    """The skeleton's origin, in pixels from an untrimmed frame's top left."""

    def layout(self, rig: Rig, scale: float) -> SheetLayout:
        (x, y), (width, height) = self.origin, self.frame_size
        return SheetLayout(
            fps=rig.fps,
            first_number=rig.first_frame_number,
            origin_x=x,
            origin_y=y,
            scale=scale,
            frame_width=width,
            frame_height=height,
        )

    @property
    def files(self) -> list[Path]:
        return [path for page in self.pages for path in (page.with_suffix(".png"), page)]


class _PageShape(NamedTuple):
    side: int
    filter: int

    @property
    def gap(self) -> int:
        return gap_for(self.filter)


class _Picture(NamedTuple):
    size: tuple[int, int]
    rgba: bytes


_BLANK = _Picture((1, 1), bytes(4))


class _Sprite(NamedTuple):
    animation: str
    name: str
    picture: _Picture
    corner: tuple[int, int]
    """Its top left, from the skeleton's origin."""


def estimated_pixels(painter: Painter, clips: Clips, scale: float = 1) -> int:
    """Return about how many pixels the pages will have, from the bounds of a few frames."""
    _check_scale(scale)
    total = 0.0
    for poses in clips.values():
        sampled = poses[:: math.ceil(len(poses) / _SAMPLES)]
        areas = [_area(painter.view(pose, scale=scale).size) for pose in sampled]
        total += sum(areas) / len(areas) * len(poses)
    return round(total)


def write_sheet(
    painter: Painter,
    clips: Clips,
    folder: Path,
    *,
    scale: float = 1,
    page_size: int = 4096,
    prefix: str = "",
    progress: Progress = lambda share: None,
) -> Sheet:
    """Draw every frame of `clips` into RIG-sheet.png and .json, then RIG-sheet-1 and so on.

    `prefix` goes before the name of every frame and animation.
    """
    _check_scale(scale)
    rig, stem = painter.rig, safe_stem(painter.rig.name)
    shape = _PageShape(page_size, _filter_of(rig))
    pages: list[Page] = []
    pngs, is_blank = [], True  # nothing is written until every frame has been drawn
    for sprites in _by_page(_sprites(painter, clips, scale, shape, progress), shape):
        png, size, frames = _laid_out(sprites, shape, prefix)
        number = f"-{len(pages)}" if pages else ""
        pages.append(Page(folder / f"{stem}-sheet{number}.json", size, frames))
        pngs.append(png)
        is_blank &= all(sprite.picture == _BLANK for sprite in sprites)
    if is_blank:
        raise Reason.INVALID_REQUEST.error("Every frame is blank. Check the skins and the scale.")

    loops = {clip.animation: clip.loop_frame_count for clip in rig.clips}
    animations = {
        prefix + name: Animation([prefix + pose.name for pose in poses], loops[name])
        for name, poses in clips.items()
    }
    listing = Listing(pages, animations, scale, rig.fps, filter_name(shape.filter))
    for page, png, document in zip(pages, pngs, listing.documents(stem, prefix), strict=True):
        with replacing(page.path.with_suffix(".png")) as stream:
            stream.write(png)
        with replacing(page.path) as stream:
            stream.write(json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n")
    paths, sizes = [page.path for page in pages], [page.size for page in pages]
    return Sheet(paths, sizes, listing.frame_size, listing.origin)


def _filter_of(rig: Rig) -> int:
    """A sheet has one filter, so it takes the one that most parts have."""
    filters = Counter(part.filter for part in rig.parts if part.image)
    return max(filters, key=filters.__getitem__, default=0)


def _check_scale(scale: float) -> None:
    if not 0 < scale <= MAX_SCALE:
        raise Reason.INVALID_REQUEST.error(f"The scale must be above 0 and at most {MAX_SCALE}.")


def _area(size: tuple[int, int]) -> int:
    return (size[0] + GAP) * (size[1] + GAP)


def _sprites(
    painter: Painter, clips: Clips, scale: float, shape: _PageShape, progress: Progress
) -> Iterator[_Sprite]:
    poses = [(animation, pose) for animation, frames in clips.items() for pose in frames]
    for done, (animation, pose) in enumerate(poses, 1):
        yield _Sprite(animation, pose.name, *_trimmed(painter, pose, scale, shape))
        progress(done / len(poses))


def _trimmed(
    painter: Painter, pose: FramePose, scale: float, shape: _PageShape
) -> tuple[_Picture, tuple[int, int]]:
    pixels, corner = painter.sprite(pose, scale)
    height, width = pixels.shape[:2]
    if (longest := max(width, height)) > (allowed := max_side_on(shape.side, shape.gap)):
        fitting = math.floor(100 * scale * (allowed - 2 * GAP) / longest) / 100
        raise Reason.LIMIT_EXCEEDED.error(
            f"The frame {quoted(pose.name)} is {width}x{height}, too large for pages "
            f"of {shape.side}. Use larger pages, or a scale of at most {fitting:g}."
        )
    return _Picture((width, height), pixels.tobytes()) if longest else _BLANK, corner


def _by_page(sprites: Iterable[_Sprite], shape: _PageShape) -> Iterator[list[_Sprite]]:
    """Yield a page's sprites as soon as it is full, since a long sheet can take gigabytes."""
    waiting: list[_Sprite] = []
    pictures: dict[_Picture, _Picture] = {}
    area = 0
    for sprite in sprites:
        area += 0 if sprite.picture in pictures else _area(sprite.picture.size)
        shared = pictures.setdefault(sprite.picture, sprite.picture)
        waiting.append(sprite._replace(picture=shared))
        if area > shape.side**2:
            yield _take_page(waiting, shape)
            pictures = {each.picture: each.picture for each in waiting}
            area = sum(_area(picture.size) for picture in pictures)
    while waiting:
        yield _take_page(waiting, shape)


def _take_page(waiting: list[_Sprite], shape: _PageShape) -> list[_Sprite]:
    """Pop the leading sprites that fit on a page. A clip that would be split waits for the next."""

    def overflows(last: int) -> bool:
        sizes = [picture.size for picture in _distinct(waiting[: last + 1])]
        return not fit_on_one_page(sizes, shape.side, shape.gap)

    count = len(waiting)
    if overflows(count - 1):
        count = bisect_left(range(count - 1), True, key=overflows)
        count = [sprite.animation for sprite in waiting].index(waiting[count].animation) or count
    while overflows(count - 1):  # the layout is a heuristic: fewer rectangles can fit worse
        count -= 1
    taken, waiting[:count] = waiting[:count], []
    return taken


def _distinct(sprites: Iterable[_Sprite]) -> list[_Picture]:
    return list(dict.fromkeys(sprite.picture for sprite in sprites))


def _laid_out(
    sprites: Sequence[_Sprite], shape: _PageShape, prefix: str
) -> tuple[bytes, tuple[int, int], dict[str, Frame]]:
    """Return one page's PNG, its size and its frames."""
    pictures = _distinct(sprites)
    sizes = [picture.size for picture in pictures]
    [(size, corners)] = lay_out_rectangles(sizes, shape.side, shape.gap)
    places = {pictures[index]: corner for index, corner in corners.items()}
    page = np.zeros((size[1], size[0], 4), np.uint8)
    for ((width, height), rgba), (x, y) in places.items():
        page[y : y + height, x : x + width] = np.frombuffer(rgba, np.uint8).reshape(height, -1, 4)
    bleed(page, bleed_reach(shape.filter))
    frames = {
        prefix + sprite.name: Frame(places[sprite.picture], sprite.picture.size, sprite.corner)
        for sprite in sprites
    }
    return encoded(page), size, frames
