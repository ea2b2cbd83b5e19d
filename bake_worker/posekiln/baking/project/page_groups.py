"""Decides which images of a game share a page, and names the pages.

The layout depends only on the rigs, never on an earlier build, so an incremental build gives the
same pages as a clean one. It uses only names and sizes, so repainting an image moves nothing.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby

from posekiln.baking.atlas.layout import AtlasPage, Layout, RigImage, lay_out, size_of
from posekiln.baking.atlas.pages import Box, union
from posekiln.baking.atlas.skyline import gap_for
from posekiln.baking.exports.file_names import safe_stem
from posekiln.baking.project.build_cache import BuildCache, RigRecord
from posekiln.baking.project.digests import digest
from posekiln.drawing.filters import filter_name

_FULL = 0.8
"""The fraction of a page that a group may cover, so that it seldom overflows onto another."""
_FEW_USERS = 3

_Boxes = dict[str, Box]
"""By image key."""


def layout_for(rigs: Mapping[str, RigRecord], side: int, earlier: BuildCache) -> Layout:
    known = defaultdict(list)
    for page in earlier.pages:
        known[page.group].append(page)
    pages: list[AtlasPage] = []
    for texture_filter, boxes in _groups(rigs, side):
        group = digest(side, boxes, texture_filter)
        laid_out = known.get(group) or lay_out(boxes, side, texture_filter)
        pages += (page._replace(group=group) for page in laid_out)
    stem = safe_stem(min(rigs)) if len(rigs) == 1 else "shared"
    is_same_game = not earlier.rigs.keys().isdisjoint(rigs)
    return Layout(_named(pages, stem, earlier.pages if is_same_game else ()))


def _named(
    pages: Sequence[AtlasPage], stem: str, earlier: Sequence[AtlasPage]
) -> Iterator[AtlasPage]:
    """Name the pages. Reuse earlier names, since engines keep import settings by file name."""
    names: dict[int, str] = {}
    unused = list(earlier)
    for needs_same_filter in True, False:
        for index, page in enumerate(pages):
            suitable = (old for old in unused if old.filter == page.filter or not needs_same_filter)
            if index not in names and (old := next(suitable, None)):
                names[index] = old.file
                unused.remove(old)
    taken = {name.casefold() for name in names.values()}
    for index, page in enumerate(pages):
        prefix = f"{stem}-{filter_name(page.filter)}" if page.filter else stem
        choices = (f"{prefix}-page-{number}.png" for number in count())
        file = names.get(index) or next(name for name in choices if name.casefold() not in taken)
        taken.add(file.casefold())
        yield page._replace(file=file)


def _groups(rigs: Mapping[str, RigRecord], side: int) -> Iterator[tuple[int, _Boxes]]:
    """Yield about a page of images at a time, with their filter.

    Images with different filters cannot share a page. Neither do those with different palettes,
    since together they would have too many colours for one.
    """
    uses: dict[str, list[tuple[str, RigImage]]] = defaultdict(list)
    for name in sorted(rigs):
        for image in rigs[name].images:
            uses[image.key].append((name, image))
    kinds: dict[tuple[int, str], dict[tuple[str, ...], _Boxes]] = defaultdict(dict)
    for key, by_rig in uses.items():
        users, first = tuple(name for name, _ in groupby(name for name, _ in by_rig)), by_rig[0][1]
        boxes = kinds[first.filter, first.palette].setdefault(users, {})
        boxes[key] = union(image.box for _, image in by_rig)
    for kind in sorted(kinds, key=lambda kind: (kind[0], bool(kind[1]))):
        yield from ((kind[0], group) for group in _filled(kinds[kind], side, gap_for(kind[0])))


def _filled(by_users: Mapping[tuple[str, ...], _Boxes], side: int, gap: int) -> Iterator[_Boxes]:
    """Group images by the rigs that use them. Those that many rigs use come first.

    The rest follow in the order of their rigs' names, which keeps similarly named rigs together.
    """
    covered = 0
    group: _Boxes = {}
    for users in sorted(by_users, key=lambda users: (len(users) <= _FEW_USERS, users)):
        sizes = map(size_of, by_users[users].values())
        area = sum((width + gap) * (height + gap) for width, height in sizes)
        if group and covered + area > _FULL * side**2:
            yield group
            group, covered = {}, 0
        group |= by_users[users]
        covered += area
    yield group
