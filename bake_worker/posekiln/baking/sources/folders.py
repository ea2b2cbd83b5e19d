"""Finds files that another file refers to, such as an atlas's pages.

Such a reference cannot be trusted, and the file may get uploaded. So the file must lie in a folder
that the user named.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path

from posekiln.baking.sources.trees import DISK, Tree
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.source_files import (
    IMAGE_SUFFIXES,
    MAX_ATLAS_BYTES,
    image_file,
    is_searched,
)
from posekiln.core.formats.text import decode_text

_ENGINE_CACHES = (
    ({"Assets", "ProjectSettings"}, ("Library", "Temp")),  # Unity
    ({"assets", "settings"}, ("library", "temp")),  # Cocos Creator
)
"""For each engine: the folders that identify a project, and the cache folders beside them."""


class AllowedRoots:
    """The folders that the user named."""

    def __init__(self, folders: Iterable[Path], tree: Tree = DISK) -> None:
        self.tree = tree
        self._folders = set(filter(None, map(tree.real, folders)))

    def holds(self, path: Path) -> bool:
        """Whether `path` exists inside, once its links are followed."""
        real = self.tree.real(path)
        return real is not None and any(map(real.is_relative_to, self._folders))

    def holds_file(self, path: Path) -> bool:
        return self.holds(path) and self.tree.is_file(path)


def folded(name: str) -> str:
    """Normalise a name's case, Unicode form and slashes, which vary between file systems."""
    return unicodedata.normalize("NFC", name).strip().replace("\\", "/").casefold()


def path_parts(name: str) -> list[str]:
    """Split a path from any system into its names. The drive and root are dropped."""
    return [step for step in re.split(r"[/\\]", name) if step and ":" not in step]


def files_in(
    folder: Path, depth: int | None = None, skip: Path | None = None, tree: Tree = DISK
) -> Iterator[Path]:
    """Yield the files up to `depth` below a folder, in order, without hidden ones or caches."""
    for place, folders, names in tree.walk(folder):
        here = Path(place)
        deepest = len(here.parts) - len(folder.parts) == depth
        caches = {name for signs, own in _ENGINE_CACHES if signs <= set(folders) for name in own}
        folders[:] = sorted(
            name
            for name in set(folders) - caches
            if is_searched(name) and not deepest and not (skip and tree.real(here / name) == skip)
        )
        yield from (here / name for name in sorted(names) if is_searched(name))


def find_page(listing: Path, name: str, tree: Tree = DISK) -> Path | None:
    """Look for a page at its stated path, then beside the listing in any case or image format."""
    folder, parts = listing.parent, path_parts(name) or [name]
    allowed_roots = AllowedRoots([folder, (tree.real(listing) or listing).parent], tree)
    if allowed_roots.holds_file(as_named := folder.joinpath(*parts)):
        return as_named
    names = page_names(parts[-1])
    beside = [path for path in tree.inside(folder) if folded(path.name) in names]
    beside.sort(key=lambda path: (names.index(folded(path.name)), path))
    return next(filter(allowed_roots.holds_file, beside), None)


def page_names(name: str) -> list[str]:
    """Return the folded names that a page can have, since games convert pages to other formats."""
    stem = folded(name).rsplit(".", 1)[0]
    return [folded(name), *(stem + suffix for suffix in IMAGE_SUFFIXES)]


def read_listing_text(listing: Path, tree: Tree = DISK) -> str:
    return decode_text(tree.read(listing, MAX_ATLAS_BYTES), errors="replace")


def read_page(listing: Path, name: str) -> bytes:
    if path := find_page(listing, name):
        return image_file(path).data
    raise Reason.IMAGE_NOT_FOUND.error(
        f"{quoted(listing.name)} needs the page {quoted(name)}, which is not in its folder."
    )
