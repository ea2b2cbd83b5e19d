"""Decides which files of the same name are distinct rigs, and which are copies or stale exports."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from posekiln.baking.project.contents import Contents
from posekiln.baking.project.inputs import Inputs
from posekiln.baking.project.search import SkeletonFile, Skipped
from posekiln.baking.project.settings import RigSettings
from posekiln.baking.readers import rig_name
from posekiln.baking.sources.image_sets import locate_images
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.core.errors import PosekilnError, listed


class Export(NamedTuple):
    file: SkeletonFile
    digest: str
    contents: Contents
    images_hash: str = ""
    """A digest of the files that hold its images. Empty when none was found."""
    missing_images: Sequence[str] = ()
    is_first_in_folder: bool = True
    """False if a better export of the same name is in the same folder."""

    @property
    def missing_worn_images(self) -> list[str]:
        return [name for name in self.missing_images if name not in self.contents.unworn_images]

    @property
    def is_broken(self) -> bool:
        return bool(self.contents.error or self.missing_worn_images)


def with_images(export: Export, settings: RigSettings, inputs: Inputs) -> Export:
    path, contents = export.file.path, export.contents
    required = RequiredImages(
        rig_name(path), contents.images, contents.images_folder, contents.unworn_images
    )
    try:
        sets = inputs.finder.find(path, required, settings.atlas) if contents.images else []
        found = locate_images(sets, required.names, required.rig)
        missing = [name for name in required.names if name not in found or not found[name].file]
        images_hash = inputs.sources_hash(required, sets) if sets else ""
    except (PosekilnError, OSError):  # a unique hash, so that its bake reports the error
        return export._replace(images_hash=export.file.source, missing_images=contents.images)
    return export._replace(images_hash=images_hash, missing_images=missing)


def distinct(
    exports: Sequence[Export], built_sources: Collection[str]
) -> tuple[list[Export], list[Skipped]]:
    """Return the exports to build, best first, and those to skip. One built before is kept."""

    def rank(export: Export) -> tuple[int | str, ...]:
        source = export.file.source
        faults = export.is_broken, source not in built_sources, len(export.missing_images)
        return *faults, export.file.is_binary, source.count("/"), source

    kept: list[Export] = []
    skipped = []
    for export in sorted(exports, key=rank):
        is_established = export.file.source in built_sources and not export.is_broken
        reasons = () if is_established else (_why_skipped(export, better) for better in kept)
        if reason := next(filter(None, reasons), None):
            skipped.append(reason)
        else:
            is_first = all(each.file.folder != export.file.folder for each in kept)
            kept.append(export._replace(is_first_in_folder=is_first))
    return kept, skipped


def _why_skipped(export: Export, better: Export) -> Skipped | None:
    path, other = export.file.path, better.file.path
    has_same_images = export.images_hash in ("", better.images_hash)
    is_beside = export.file.folder == better.file.folder
    if export.digest == better.digest and has_same_images:
        return Skipped(path, f"it is a copy of {other}")
    if is_beside and not better.is_broken:
        if export.contents.error:
            return Skipped(
                path, f"{other} is built in its place, since {export.contents.error}", True
            )
        if missing := export.missing_worn_images:
            cause = f"the atlas lacks its images {listed(missing, 5)}"
            return Skipped(path, f"it seems older than {other}, since {cause}", True)
    if has_same_images and export.contents.is_same_rig(better.contents):
        if export.file.is_binary != better.file.is_binary:
            return Skipped(path, f"it is the same rig as {other}, in the editor's other format")
        if is_beside:
            return Skipped(path, f"it is another version of {other}; remove the older one", True)
    return None
