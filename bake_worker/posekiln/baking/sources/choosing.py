"""Chooses among the atlases and folders that hold some of a skeleton's images."""

import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from posekiln.baking.readers import rig_name
from posekiln.baking.sources.folders import folded
from posekiln.baking.sources.image_sets import ImageSet
from posekiln.baking.sources.required_images import RequiredImages

_EDITION = re.compile(r"([-_](pro|ess|pma|atlas)|_ske|_tex(_?\d+)?)*$", re.IGNORECASE)

Atlases = dict[Path, ImageSet | Exception]
"""Each atlas, or why it cannot be read."""


class Fit(NamedTuple):
    """How well one atlas or folder suits a skeleton."""

    images: ImageSet
    names: set[str]
    """The skeleton's images that it holds."""
    same_stem: bool

    @property
    def is_dedicated(self) -> bool:
        """Whether it is an atlas that was made for this skeleton, and not for several."""
        mostly_used = len(self.names) > 0.75 * len(self.images.images)
        return self.same_stem or (mostly_used and not self.images.is_folder)


class Choice(NamedTuple):
    sets: list[ImageSet]
    is_settled: bool
    """False when loose images might fit better."""


@lru_cache(4096)
def project_name(file: Path) -> str:
    """Return "hero" for hero-pro.skel.bytes, hero-pma.atlas and hero_tex_0.json alike."""
    return folded(_EDITION.sub("", rig_name(file.name).removesuffix(".atlas"), count=1))


def fits_of(skeleton: Path, required: RequiredImages, atlases: Atlases) -> list[Fit]:
    sets = (images for images in atlases.values() if isinstance(images, ImageSet))
    return [
        Fit(s, required.found_in(s), project_name(s.path) == project_name(skeleton)) for s in sets
    ]


def choose(
    skeleton: Path, required: RequiredImages, fits: Sequence[Fit], partial: bool = False
) -> Choice:
    """Choose the best fit, plus any of the skeleton's own atlases that add images to it.

    Names such as "head" occur in every rig. So a missing image is never taken from another rig's
    atlas, and a fit that lacks most images is rejected unless `partial` is set.
    """
    fits = [fit for fit in fits if fit.names]
    total = len(required.names)

    def holds_most(fit: Fit) -> bool:
        return 2 * len(fit.names) >= total

    def rank(fit: Fit) -> tuple[int, ...]:
        path, whole = fit.images.path, len(fit.names) == total
        is_beside = fit.is_dedicated and path.parent == skeleton.parent
        good = whole or (holds_most(fit) and (fit.same_stem or is_beside))
        regions, is_atlas = fit.images.regions, not fit.images.is_folder
        return (
            good,
            is_atlas,
            -_distance(skeleton, path) if good and is_atlas else 0,
            fit.same_stem,
            whole,
            path.name.split(".")[0] == skeleton.name.split(".")[0],
            fit.is_dedicated and good,
            len(fit.names),
            "pma" not in path.name and not (regions and regions[0].page.premultiplied),
        )

    eligible = (fit for fit in fits if partial or fit.is_dedicated or holds_most(fit))
    ranked = sorted(eligible, key=rank, reverse=True)
    if not ranked:
        return Choice([], is_settled=False)
    best, *others = ranked
    sets, names = [best.images], set(best.names)
    for fit in others:
        if fit.is_dedicated and 2 * len(fit.names - names) > len(fit.names):
            sets.append(fit.images)
            names |= fit.names
    return Choice(sets, len(names) == total or (best.same_stem and holds_most(best)))


def _distance(skeleton: Path, atlas: Path) -> int:
    here, there = skeleton.absolute().parent, atlas.absolute().parent
    ups = sum(not there.is_relative_to(folder) for folder in (here, *here.parents))
    return 100 * ups + len(there.parts)  # any subfolder counts as nearer than a parent
