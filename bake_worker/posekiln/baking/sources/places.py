"""Finds a skeleton's loose images, and an atlas's pages, when they are in another folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from posekiln.baking.readers import is_default_name
from posekiln.baking.sources.folders import AllowedRoots, folded, path_parts
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.core.formats.source_files import is_atlas

DEPTH_BELOW_A_FILE = 2
"""How deep to search a skeleton's own folder, which may be huge. Named folders have no limit."""

Place = tuple[Path, int | None]
"""A folder, and how deep to search it."""


def image_folders(
    skeleton: Path, required: RequiredImages, allowed_roots: AllowedRoots
) -> Iterator[Place]:
    """Yield likely folders. The skeleton's is often a path on another machine, so try its tails."""
    usual = "images", f"{required.rig.removesuffix('_ske')}_texture", "texture"
    for name in (required.folder, *usual):
        parts = path_parts(name)[-32:]
        endings = (skeleton.parent.joinpath(*parts[start:]) for start in range(len(parts)))
        allowed = filter(allowed_roots.holds, endings)
        if folder := next(filter(allowed_roots.tree.is_folder, allowed), None):
            yield folder, DEPTH_BELOW_A_FILE if folder == skeleton.parent else None


def moved_page(name: str, files: Sequence[Path]) -> Path | None:
    """Return the only image of this name in `files`, ignoring folders that have an atlas."""
    claimed = {path.parent for path in files if is_atlas(path.name)}
    wanted = folded((path_parts(name) or [name])[-1])
    found = {p for p in files if folded(p.name) == wanted and p.parent not in claimed}
    is_certain = len(found) == 1 and not is_default_name(wanted.rsplit(".", 1)[0])
    return found.pop() if is_certain else None
