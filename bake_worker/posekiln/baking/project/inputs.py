"""Finds each rig's images, and hashes all that the rig is built from."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from posekiln.baking.atlas.palette import palette_of
from posekiln.baking.images.cache import ImageCache
from posekiln.baking.images.part_images import cut_images
from posekiln.baking.images.pixels import Decoder
from posekiln.baking.project.digests import digest, file_digest
from posekiln.baking.project.scratch import Scratch
from posekiln.baking.project.settings import Project, ProjectRig
from posekiln.baking.project.wardrobes import wardrobe_for
from posekiln.baking.readers import rig_name
from posekiln.baking.sources.finder import Finder
from posekiln.baking.sources.image_sets import ImageSet, locate_images
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.baking.verify.listings import sheet_files


class Inputs:
    """Reads each folder, atlas and page only once per build."""

    def __init__(self, project: Project, scratch: Scratch) -> None:
        self.finder = Finder(project.folders, skip=project.output)
        self.cache = ImageCache(folder=scratch.folder)
        self.file_digest = cache(file_digest)
        self.version = version("posekiln")
        self._palette_of = cache(palette_of)

    def settings_hash(self, rig: ProjectRig, skeleton: bytes) -> str:
        settings = replace(rig.settings, file=None, atlas=(), sheet=(), wardrobe=None)
        sheets = [digest(data) for sheet in rig.settings.sheet for data in sheet_files(sheet)]
        names = [sheet.name for sheet in rig.settings.sheet]
        if wardrobe := wardrobe_for(rig.name, rig.settings.wardrobe):
            sheets.append(digest(wardrobe.SerializeToString(deterministic=True)))
        return digest(self.version, skeleton, rig_name(rig.skeleton), settings, sheets, names)

    def sources_hash(self, required: RequiredImages, sets: Sequence[ImageSet]) -> str:
        atlases = [(each.name, sha) for each in sets if (sha := self.file_digest(each.path))]
        pages = [
            (name, location.page.name, isinstance(file, Path) and self.file_digest(file))
            for name, location in locate_images(sets, required.names, required.rig).items()
            if (file := location.file)
        ]
        return digest(atlases, pages)

    def pixels_hash(
        self, rig: ProjectRig, required: RequiredImages, sets: Sequence[ImageSet]
    ) -> str:
        options = rig.settings.options()
        decoder = Decoder.of(options, self.cache)
        cutouts = sorted(
            (
                each.name,
                each.image.size,
                digest(each.image.tobytes()),
                each.has_neighbour_inside,
                (each.page.nearest, each.page.mipmaps),
                each.region.scale if each.region else 1.0,
            )
            for each in cut_images(
                required.names, required.unworn, sets, required.rig, options, decoder
            )
        )
        return digest(cutouts, self.palettes(required, sets), decoder.warnings)

    def palettes(self, required: RequiredImages, sets: Sequence[ImageSet]) -> dict[str, str]:
        """Return, by image name, a digest of its atlas page's palette, if the page has one."""
        return {
            name: digest(palette)
            for name, location in locate_images(sets, required.names, required.rig).items()
            if location.image_set.regions
            and isinstance(file := location.file, Path)
            and (palette := self._palette_of(file))
        }
