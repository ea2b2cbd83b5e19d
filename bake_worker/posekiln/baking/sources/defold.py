"""Reads Defold's .atlas, which packs nothing: it lists image files, for the engine to pack."""

import codecs
import re
from pathlib import Path, PurePosixPath

from posekiln.baking.sources.folders import AllowedRoots, path_parts
from posekiln.baking.sources.image_sets import ImageSet, loose_images

_LIST = re.compile(r"^[ \t]*(images|animations)[ \t]*:?[ \t]*\{", re.MULTILINE)
_FIELD = re.compile(r'\b(image|id|rename_patterns)[ \t]*:[ \t]*"((?:[^"\\\n]|\\.)*)"')
_MAX_PARTS = 32


def is_defold_list(text: str) -> bool:
    return _LIST.search(text) is not None


def read_defold_list(listing: Path, text: str, allowed_roots: AllowedRoots) -> ImageSet:
    """Name each image by its file's stem, and an animation's first image also by its `id`."""
    fields = [(key, _unescaped(value)) for key, value in _FIELD.findall(text)]
    patterns = dict(fields).get("rename_patterns", "").split(",")
    renames = [pattern.strip().partition("=")[::2] for pattern in patterns[:100] if "=" in pattern]
    files: dict[str, Path] = {}
    animation = None
    for key, value in fields:
        if key == "image" and (path := _find(listing, value, allowed_roots)):
            name = PurePosixPath(value).stem
            for old, new in renames:
                name = name.replace(old, new)[:1000] if old else name
            for known_as in filter(None, (name, animation)):
                files.setdefault(known_as + path.suffix, path)
        animation = value if key == "id" else None
    return loose_images(listing.name, files, listing)


def _unescaped(value: str) -> str:
    """Protobuf's text format writes each byte outside ASCII as an octal escape."""
    raw = codecs.decode(value.encode(), "unicode_escape", "replace").encode("latin-1", "replace")
    return raw.decode(errors="replace")


def _find(listing: Path, name: str, allowed_roots: AllowedRoots) -> Path | None:
    """Find an image. Paths start at the Defold project's root, which may not have been copied."""
    parts = path_parts(name)[-_MAX_PARTS:]
    folder = allowed_roots.tree.real(listing.parent) or listing.parent
    places = [root.joinpath(*parts) for root in (folder, *folder.parents)]
    places += (folder.joinpath(*parts[start:]) for start in range(1, len(parts)))
    return next(filter(allowed_roots.holds_file, places), None)
