"""Where a skeleton's loose images, and an atlas's pages, are kept when they are not beside it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from posekiln.baking.readers import is_default_name
from posekiln.baking.sources.folders import AllowedRoots, folded, steps_of
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.core.formats.source_files import is_atlas

DEPTH_BELOW_A_FILE = 2
"""A skeleton can lie in a huge folder, so only a folder that the user named is searched whole."""

Place = tuple[Path, int | None]
"""A folder, and how deep to search it."""


def image_folders(
    skeleton: Path, required: RequiredImages, allowed_roots: AllowedRoots
) -> Iterator[Place]:
    """The header's folder is often a path on the artist's machine, so its endings are tried too."""
    usual = "images", f"{required.rig.removesuffix('_ske')}_texture", "texture"
    for name in (required.folder, *usual):
        steps = steps_of(name)[-32:]
        endings = (skeleton.parent.joinpath(*steps[start:]) for start in range(len(steps)))
        allowed = filter(allowed_roots.holds, endings)
        if folder := next(filter(allowed_roots.tree.is_folder, allowed), None):
            yield folder, DEPTH_BELOW_A_FILE if folder == skeleton.parent else None


def moved_page(name: str, files: Sequence[Path]) -> Path | None:
    """Return the game's only image of this name, unless another atlas lies beside it."""
    claimed = {path.parent for path in files if is_atlas(path.name)}
    wanted = folded((steps_of(name) or [name])[-1])
    found = {p for p in files if folded(p.name) == wanted and p.parent not in claimed}
    is_certain = len(found) == 1 and not is_default_name(wanted.rsplit(".", 1)[0])
    return found.pop() if is_certain else None
