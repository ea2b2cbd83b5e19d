"""Chooses what to upload with a skeleton: the images of every skin, for its later outfits."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from posekiln.baking.sources.image_sets import ImageSet, locate_images
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.core.formats.source_files import atlas_file, image_file, is_atlas
from posekiln.v1.bake_service_pb2 import SourceFile

FindImages = Callable[[RequiredImages], list[ImageSet]]


class UploadEntry(NamedTuple):
    """An atlas or an image to upload."""

    name: str
    path: Path
    is_atlas: bool = False

    def read(self) -> SourceFile:
        return (atlas_file if self.is_atlas else image_file)(self.path, self.name)


def upload_entries(
    find: FindImages, worn: RequiredImages, every_skin: RequiredImages
) -> Iterator[UploadEntry]:
    """Missing pages are skipped. The bake fails on one only if it holds a worn part's image."""
    sets = find(worn)
    if worn.names and not sets:  # uploading only other skins' atlases would fail the bake
        return
    for_every_skin = find(every_skin)
    if not sets or sets[0] in for_every_skin:
        sets = list(dict.fromkeys([*sets, *for_every_skin]))
    used = [
        location
        for required in (worn, every_skin)
        for location in locate_images(sets, required.names, required.rig).values()
    ]
    for images in sets:
        if images.regions and not images.is_embedded:
            name = images.name if is_atlas(images.name) else f"{images.name}.atlas"
            yield UploadEntry(name, images.path, is_atlas=True)
        for page in dict.fromkeys(each.page.name for each in used if each.image_set is images):
            if isinstance(file := images.locate(page), Path):
                yield UploadEntry(page, file)
