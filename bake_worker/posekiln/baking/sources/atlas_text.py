"""Reads the text of a Spine atlas, in the layouts before and after 4.0."""

import re
from dataclasses import dataclass, field

from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.formats.source_files import is_image

_WORD_FIELDS = {"format", "filter", "repeat", "pma", "rotate"}
_NUMBER_FIELDS = {"size", "scale", "xy", "bounds", "orig", "offset", "offsets", "index", "origin"}
_TURNS = {"false": 0, "true": 90, "0": 0, "90": 90, "180": 180, "270": 270, "-90": 270}


@dataclass(frozen=True)
class Page:
    name: str
    size: tuple[int, int] | None = None
    premultiplied: bool | None = False
    """None in the layout before 4.0, which does not say."""
    nearest: bool = False
    mipmaps: bool = False


@dataclass(frozen=True, slots=True)
class Region:
    name: str
    page: Page
    corner: tuple[int, int]
    """Its top left on the page."""
    size: tuple[int, int]
    """Upright and trimmed."""
    offset: tuple[int, int]
    """The trimmed image's top left in the untrimmed one."""
    full_size: tuple[int, int]
    degrees: int = 0
    """Its rotation on the page, counter-clockwise."""
    index: int | None = None
    """Its frame number, in a sprite sheet."""
    origin: tuple[float, float] | None = None
    """A sprite's pivot, from the untrimmed image's top left."""
    scale: float = 1.0
    """Pixels per skeleton unit, for a skeleton that does not size its own regions."""

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom on the page."""
        width, height = self.size[::-1] if self.degrees % 180 else self.size
        return *self.corner, self.corner[0] + width, self.corner[1] + height


@dataclass
class _Entry:
    """A name and the `key: value` lines under it."""

    file: str
    line: int
    name: str
    after_blank_line: bool
    fields: dict[str, str] = field(default_factory=dict)

    def error(self, fault: str) -> PosekilnError:
        return Reason.INVALID_IMAGES.error(
            f"{quoted(self.file)}, line {self.line}: {quoted(self.name)} {fault}. "
            "Export the atlas again."
        )

    def numbers(self, key: str, count: int) -> list[float]:
        """Return a field's numbers, or none when it is absent."""
        if key not in self.fields:
            return []
        words = self.fields[key].split(",")
        if len(words) != count or not all(map(_is_number, words)):
            raise self.error(f"has {key} {quoted(self.fields[key])}, which is not {count} numbers")
        return [float(word) for word in words]

    def integers(self, key: str, count: int) -> list[int]:
        return [int(number) for number in self.numbers(key, count)]


def read_atlas(name: str, text: str) -> list[Region]:
    regions = []
    page = None
    entries = _entries(name, text)
    is_old_layout = any("xy" in entry.fields for entry in entries)
    for entry in entries:
        if entry.fields.keys() & {"xy", "bounds"}:
            if page is None:
                raise entry.error("comes before any page")
            regions.append(_region(entry, page))
        elif is_image(entry.name.strip()) or (entry.after_blank_line and "size" in entry.fields):
            page = _page(entry, is_old_layout)
        elif page is None:
            break
        else:
            raise entry.error("has no bounds")
    if not regions:
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(name)} lists no images. An atlas (.atlas or _tex.json) is needed."
        )
    return regions


def _is_number(word: str) -> bool:
    return re.fullmatch(r"[-+]?[0-9]{1,9}(\.[0-9]{0,30})?", word.strip()) is not None


def _entries(file: str, text: str) -> list[_Entry]:
    entries: list[_Entry] = []
    after_blank_line = True
    for number, line in enumerate(re.split(r"\r{0,2}\n|\r", text), 1):
        key, colon, value = (piece.strip() for piece in line.partition(":"))
        known = key in _WORD_FIELDS or key in _NUMBER_FIELDS
        in_header = not entries and not is_image(value)
        if not line.strip():
            after_blank_line = True
        elif colon and (known or in_header or all(map(_is_number, value.split(",")))):
            if entries:  # fields before the first entry are a header, which is ignored
                entries[-1].fields[key] = value
        else:
            entries.append(_Entry(file, number, line, after_blank_line))
            after_blank_line = False
    return entries


def _page(entry: _Entry, is_old_layout: bool) -> Page:
    width, height = entry.integers("size", 2) or (0, 0)
    premultiplied: bool | None = entry.fields.get("pma", "").lower() == "true"
    # The new layout leaves out a field that has its default value, such as "repeat: none".
    if "pma" not in entry.fields and (is_old_layout or entry.fields.get("repeat") == "none"):
        premultiplied = None
    size = (width, height) if width > 0 and height > 0 else None
    # The default filter is nearest, except for a page with no size: Spine did not write that.
    filters = entry.fields.get("filter", "nearest" if size else "linear").lower().split(",")
    nearest, mipmaps = filters[-1].strip() == "nearest", filters[0].startswith("mipmap")
    return Page(entry.name.strip(), size, premultiplied, nearest, mipmaps)


def _region(entry: _Entry, page: Page) -> Region:
    bounds = entry.integers("bounds", 4) or entry.integers("xy", 2) + entry.integers("size", 2)
    if len(bounds) != 4 or min(bounds) < 0:
        raise entry.error("has no place and size on its page")
    x, y, width, height = bounds
    offsets = entry.integers("offsets", 4)
    left, bottom = offsets[:2] or entry.integers("offset", 2) or (0, 0)
    full_width, full_height = offsets[2:] or entry.integers("orig", 2) or (0, 0)
    if full_width <= 0 or full_height <= 0:
        full_width, full_height = max(width, 1), max(height, 1)
    turn = entry.fields.get("rotate", "0").lower()
    if turn not in _TURNS:
        raise entry.error(f"is rotated by {quoted(turn)}, which is no quarter turn")
    [index] = entry.integers("index", 1) or [-1]
    origin = entry.numbers("origin", 2)
    # The file counts y from the bottom.
    return Region(
        name=entry.name,
        page=page,
        corner=(x, y),
        size=(width, height),
        offset=(left, full_height - height - bottom),
        full_size=(full_width, full_height),
        degrees=_TURNS[turn],
        index=index if index >= 0 else None,
        origin=(origin[0], full_height - origin[1]) if origin else None,
    )
