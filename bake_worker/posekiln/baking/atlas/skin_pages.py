"""Gives each skin of an outfit a page of its own.

Such a page is the same in nearly every outfit that wears the skin. So it is stored once, and a
player who changes a hat downloads only the hat.
"""

import io
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PIL import Image

from posekiln.baking.atlas.layout import AtlasPage, Layout, RigImage, lay_out
from posekiln.baking.atlas.pages import needed_box, page_png
from posekiln.baking.images.cache import ImageCache, digest
from posekiln.baking.sources.image_sets import image_users
from posekiln.store.page_files import page_file
from posekiln.v1.pack_pb2 import Page, PageImage
from posekiln.v1.rig_pb2 import Part, Rig

_PAGE_SIDE = 2048


class _Skin(NamedTuple):
    images: list[RigImage]
    pages: list[AtlasPage]
    pngs: dict[str, bytes]


def skin_pages(
    rig: Rig, pngs: Mapping[str, bytes], cache: ImageCache
) -> tuple[tuple[list[Page], list[PageImage]], dict[str, bytes]]:
    """Return the pack index's `pages` and `images`, and each page's PNG by file name."""
    by_skin: dict[tuple[str, int], dict[str, list[Part]]] = defaultdict(dict)
    for name, parts in sorted(image_users(rig).items() if pngs else ()):
        by_skin[min(part.skin for part in parts), parts[0].filter][name] = parts
    skins = [
        cache.get_or_compute(
            ("pages", texture_filter, *((n, digest(pngs[n]), _uvs_key(users[n])) for n in users)),
            partial(_render_pages, users, pngs, texture_filter),
            lambda skin: sum(map(len, skin.pngs.values())),
        )
        for (_, texture_filter), users in sorted(by_skin.items())
    ]
    layout = Layout(page for skin in skins for page in skin.pages)
    index = layout.index_of([image for skin in skins for image in skin.images])
    return index, {file: png for skin in skins for file, png in skin.pngs.items()}


def _uvs_key(parts: Sequence[Part]) -> frozenset[bytes]:
    return frozenset(digest(Part(uvs=part.uvs).SerializeToString()) for part in parts)


def _render_pages(
    users: Mapping[str, Sequence[Part]], pngs: Mapping[str, bytes], texture_filter: int
) -> _Skin:
    decoded = {name: Image.open(io.BytesIO(pngs[name])) for name in users}
    boxes = {name: needed_box(decoded[name], parts) for name, parts in users.items()}
    skin = _Skin([RigImage(name, name, decoded[name].size, boxes[name]) for name in users], [], {})
    for page in lay_out(boxes, _PAGE_SIDE, texture_filter):
        crops = ((decoded[tile.key].crop(tile.box), tile.corner) for tile in page.tiles)
        png = page_png(page.size, texture_filter, crops)
        skin.pngs[file := page_file(png)] = png
        skin.pages.append(page._replace(file=file))
    return skin
