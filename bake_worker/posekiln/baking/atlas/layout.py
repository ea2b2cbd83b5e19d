"""The positions of images on atlas pages, and their entries in a pack's index."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from posekiln.baking.atlas.pages import Box
from posekiln.baking.atlas.skyline import Size, gap_for, lay_out_rectangles
from posekiln.drawing.filters import has_mipmaps, is_nearest
from posekiln.v1.pack_pb2 import Page, PageImage


class RigImage(NamedTuple):
    """One image of one rig."""

    name: str
    key: str
    """Equal for identical images with the same filter, which are then stored once."""
    size: Size
    box: Box
    """The area of the image that must be stored on a page."""
    filter: int = 0
    """As in `Part.filter`."""
    palette: str = ""
    """A digest of the source page's palette, if that page is a large palette PNG."""


class Tile(NamedTuple):
    key: str
    box: Box
    corner: tuple[int, int]
    """The top left of `box` on the page."""


class AtlasPage(NamedTuple):
    file: str
    size: Size
    tiles: Sequence[Tile]
    group: str = ""
    """A digest of the group of images that this page was laid out for. A group can span pages."""
    filter: int = 0


def lay_out(boxes: Mapping[str, Box], side: int, texture_filter: int) -> Iterator[AtlasPage]:
    """Lay out `boxes`, given by image key, and yield the pages. They have no file names yet."""
    items = list(boxes.items())
    sizes = [size_of(box) for _, box in items]
    for size, corners in lay_out_rectangles(sizes, side, gap_for(texture_filter)):
        tiles = [Tile(*items[i], corner) for i, corner in corners.items()]
        yield AtlasPage("", size, tiles, filter=texture_filter)


class Layout:
    def __init__(self, pages: Iterable[AtlasPage]) -> None:
        self.pages = list(pages)
        self.places = {tile.key: (page, tile) for page in self.pages for tile in page.tiles}

    def pages_of(self, images: Sequence[RigImage]) -> list[AtlasPage]:
        pages = (self.places[image.key][0] for image in images)
        return list({page.file: page for page in pages}.values())

    def index_of(self, images: Sequence[RigImage]) -> tuple[list[Page], list[PageImage]]:
        """Return the `pages` and `images` of one rig's pack index."""
        pages = self.pages_of(images)
        numbers = {page.file: number for number, page in enumerate(pages)}
        entries = []
        for name, key, (width, height), *_ in images:
            page, tile = self.places[key]
            x, y = tile.corner[0] - tile.box[0], tile.corner[1] - tile.box[1]
            entries.append(
                PageImage(name=name, page=numbers[page.file], x=x, y=y, width=width, height=height)
            )
        return list(map(_page_entry, pages)), entries


def _page_entry(page: AtlasPage) -> Page:
    (width, height), nearest, mipmaps = page.size, is_nearest(page.filter), has_mipmaps(page.filter)
    return Page(file=page.file, width=width, height=height, nearest=nearest, mipmaps=mipmaps)


def size_of(box: Box) -> Size:
    return box[2] - box[0], box[3] - box[1]
