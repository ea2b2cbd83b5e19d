"""Lists the sprites of a Spine atlas, TexturePacker or Aseprite JSON, a grid, or a folder."""

import json
import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from posekiln.baking.images.pixels import Decoder
from posekiln.baking.sources.atlas_text import Page, Region, read_atlas
from posekiln.baking.sources.folders import (
    AllowedRoots,
    files_in,
    read_listing_text,
    read_page,
)
from posekiln.baking.verify.grids import grid_cells
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.source_files import ATLAS_SUFFIXES, as_text, image_file, is_image

_FRAME_NUMBER = re.compile(r"([0-9]{1,9})[^0-9]*$")
_NEEDED = "a Spine sheet atlas, TexturePacker or Aseprite JSON, a grid image, or a folder"


class Entry(NamedTuple):
    name: str
    number: int | None = None
    """Its frame number, where the sheet gives one apart from the name."""
    region: Region | None = None
    """None for a sprite that is a file of its own."""


@dataclass
class Listing:
    name: str
    read: Callable[[str], bytes]
    """Returns a page or a loose frame by its name."""
    entries: list[Entry]
    tags: dict[str, list[Entry]] = field(default_factory=dict)
    """Aseprite's named ranges, numbered from 0."""
    is_grid: bool = False


def sheet_files(sheet: Path) -> Iterator[bytes]:
    """Yield all of a sheet's contents, so that a build can detect changes."""
    if is_image(sheet.name) and sheet.is_file():
        yield image_file(sheet).data
        return
    listing = read_listing(sheet)
    yield ascii((listing.entries, listing.tags)).encode()
    names = (entry.region.page.name if entry.region else entry.name for entry in listing.entries)
    yield from map(listing.read, dict.fromkeys(names))


def read_listing(sheet: Path, frame_size: str = "") -> Listing:
    if sheet.is_dir():
        return _folder(sheet)
    if is_image(sheet.name):
        return _grid(sheet, frame_size)
    text = read_listing_text(sheet)
    listing = Listing(sheet.name, lambda page: read_page(sheet, page), [])
    is_json = ".json" in sheet.name.lower() or text.lstrip().startswith("{")
    if sheet.name.lower().endswith(ATLAS_SUFFIXES) or not is_json:
        regions = read_atlas(sheet.name, text)
        listing.entries = [Entry(region.name, region.index, region) for region in regions]
        return listing
    try:
        _add_json(listing, sheet, json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError) as e:
        fault = f"it lacks {quoted(str(e.args[0]))}" if isinstance(e, KeyError) else str(e)
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(sheet.name)} is no sprite sheet: {fault}. --sheet needs {_NEEDED}."
        ) from None
    return listing


def _grid(sheet: Path, frame_size: str) -> Listing:
    name, data = as_text(sheet.name), image_file(sheet).data
    cells = grid_cells(name, Decoder().decode(Page(name), data), frame_size)
    stem = name.rpartition(".")[0]
    entries = [Entry(stem, number, cell) for number, cell in enumerate(cells)]
    return Listing(name, lambda _: data, entries, is_grid=True)


def _folder(folder: Path) -> Listing:
    allowed_roots = AllowedRoots([folder])
    images = sorted(p for p in files_in(folder) if is_image(p.name) and allowed_roots.holds(p))
    pages = [image for image in images if image.with_suffix(".json").is_file()]
    if pages and 2 * len(pages) >= len(images):  # these are atlas pages, not loose frames
        return read_listing(min(pages, key=lambda page: len(page.name)).with_suffix(".json"))
    entries = [Entry(image.relative_to(folder).as_posix()) for image in images]
    return Listing(folder.resolve().name, lambda name: image_file(folder / name).data, entries)


def _add_json(listing: Listing, sheet: Path, document: Any) -> None:
    meta = document.get("meta", {})
    listing.entries += _json_entries(sheet, document)
    for name in meta.get("related_multi_packs", []):
        other = sheet.with_name(Path(name).name)
        if other != sheet:
            listing.entries += _json_entries(other, json.loads(read_listing_text(other)))
    # A first page can list the frames of the others too.
    listing.entries = list({(e.name, e.region): e for e in listing.entries}.values())
    tags = meta.get("frameTags", [])
    for tag in tags:
        if entries := _tagged(listing.entries, tag, tags):
            if "reverse" in tag.get("direction", ""):
                entries.reverse()
            listing.tags[str(tag["name"])] = [e._replace(number=n) for n, e in enumerate(entries)]


def _tagged(entries: list[Entry], tag: Any, tags: Any) -> list[Entry]:
    """Return an Aseprite tag's sprites. Its range counts all frames, even in a partial export."""
    first, count = int(tag["from"]), int(tag["to"]) - int(tag["from"]) + 1
    label = re.compile(rf"(?<![^\W_]){re.escape(str(tag['name']))}[\W_]*[0-9]*(?![^\W_])")
    labelled = [entry for entry in entries if label.search(entry.name)]
    if all(int(each["to"]) < len(entries) for each in tags):  # the export has every frame
        whole = entries[first : first + count]
        return labelled if len(labelled) == count else whole
    if len(labelled) == count:
        return labelled
    numbers = [_FRAME_NUMBER.search(entry.name) for entry in entries]
    by_number = {int(n[1]): entry for n, entry in zip(numbers, entries, strict=True) if n}
    if by_number and min(by_number) > 1:  # the names keep the original frame numbers
        start = first if first in by_number or len(by_number) != count else first + 1
        found = [entry for number, entry in by_number.items() if 0 <= number - start < count]
        return found if len(found) == count or len(tags) == 1 else []
    return list(entries) if count == len(entries) else []


def _json_entries(path: Path, document: Any) -> Iterator[Entry]:
    meta = document.get("meta", {})
    # Phaser's layout has all pages in one file.
    for texture in document.get("textures") or [meta | {"frames": document["frames"]}]:
        page = Page(str(texture.get("image") or path.with_suffix(".png").name))
        frames = texture["frames"]
        named = frames.items() if isinstance(frames, dict) else ((f["filename"], f) for f in frames)
        for name, frame in named:
            yield Entry(str(name), region=_region(str(name), page, frame))


def _region(name: str, page: Page, frame: Any) -> Region:
    x, y, width, height = (int(frame["frame"][key]) for key in "xywh")
    trim = frame.get("spriteSourceSize", {"x": 0, "y": 0})
    full = frame.get("sourceSize", {"w": width, "h": height})
    full_size = int(full["w"]), int(full["h"])
    offset = int(trim["x"]), int(trim["y"])
    pivot = frame.get("pivot") or frame.get("anchor")
    origin = (float(pivot["x"]) * full_size[0], float(pivot["y"]) * full_size[1]) if pivot else None
    far = not all(math.fabs(value) < 1e6 for value in (*offset, *(origin or ())))
    if min(x, y, width, height) < 0 or min(full_size) < 1 or far:
        raise ValueError(f"{quoted(name)} has an impossible size or place")
    # These packers turn a sprite clockwise.
    degrees = 270 if frame.get("rotated") else 0
    return Region(name, page, (x, y), (width, height), offset, full_size, degrees, origin=origin)
