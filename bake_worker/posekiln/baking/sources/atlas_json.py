"""Reads a DragonBones atlas: JSON that lists the images on one page."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from posekiln.baking.readers import rig_name
from posekiln.baking.sources.atlas_text import Page, Region
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.text import well_formed

_EXTENSIONS = re.compile(r"(\.(json|txt|bytes|atlas))+$", re.IGNORECASE)
_LARGEST = 1e9

_HasPage = Callable[[str], object]


def is_json_atlas(text: str) -> bool:
    return text.lstrip().startswith("{")


def read_json_atlas(name: str, text: str, has_page: _HasPage) -> list[Region]:
    """Prefer a page named after the atlas: `imagePath` goes stale when files are renamed."""
    with _reading(name):
        atlas, own = json.loads(text), _EXTENSIONS.sub("", name) + ".png"
        stated = well_formed(str(atlas.get("imagePath") or own))
        return _regions(atlas, own if has_page(own) else stated)


def read_embedded_atlases(skeleton: str, atlases: Any, has_page: _HasPage) -> list[Region]:
    """Read a skeleton file's `textureAtlas`. An atlas whose page is absent is left out."""
    regions, stem = [], rig_name(skeleton).removesuffix("_ske")
    with _reading(skeleton):
        for number, atlas in enumerate(atlases):
            own = f"{stem}_tex_{number}.png" if len(atlases) > 1 else f"{stem}_tex.png"
            names = own, well_formed(str(atlas.get("imagePath") or own))
            if page := next(filter(has_page, names), None):
                regions += _regions(atlas, page)
    return regions


def _regions(atlas: Any, page: str) -> list[Region]:
    entries, scale = atlas["SubTexture"], _number(atlas, "scale") or 1
    if scale < 1e-6:
        raise ValueError(f"its scale is {scale:g}")
    return [_region(entry, Page(page), scale) for entry in entries]


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as e:
        fault = f"it lacks {quoted(str(e.args[0]))}" if isinstance(e, KeyError) else str(e)
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(name)} is no DragonBones atlas: {fault}. Export the atlas again."
        ) from None


def _number(record: Any, field: str) -> float:
    number = float(record.get(field) or 0)
    if not abs(number) < _LARGEST:
        raise ValueError(f"a {field} in it is {number:g}")
    return number


def _region(entry: Any, page: Page, scale: float) -> Region:
    def pair(first: str, second: str) -> tuple[int, int]:
        return round(_number(entry, first)), round(_number(entry, second))

    name, corner, size = well_formed(str(entry["name"])), pair("x", "y"), pair("width", "height")
    if min(*corner, *size) < 0:
        raise ValueError(f"{quoted(name)} has no place and size on its page")
    rotated = entry.get("rotated") in (True, "true")
    if rotated:  # a quarter turn clockwise; the size is given as rotated
        size = size[1], size[0]
    (left, top), full_size = pair("frameX", "frameY"), pair("frameWidth", "frameHeight")
    if min(full_size) <= 0:
        (left, top), full_size = (0, 0), (max(size[0], 1), max(size[1], 1))
    return Region(name, page, corner, size, (-left, -top), full_size, 270 * rotated, scale=scale)
