"""Image sets (an atlas, or a group of loose images), and finding a rig's images in them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from posekiln.baking.readers import embedded_atlases_in
from posekiln.baking.sources.atlas_json import is_json_atlas, read_embedded_atlases, read_json_atlas
from posekiln.baking.sources.atlas_text import Page, Region, read_atlas
from posekiln.baking.sources.folders import folded, page_names
from posekiln.baking.sources.image_names import Matches, NameIndex
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.source_files import image_file, is_atlas, is_image
from posekiln.core.formats.text import decode_text
from posekiln.v1.bake_service_pb2 import SourceFile
from posekiln.v1.rig_pb2 import Part, Rig

PageFile = Path | SourceFile


@dataclass(eq=False)
class ImageSet:
    name: str
    """For messages."""
    images: Mapping[str, Region | Page]
    """By name. A loose image is a whole page."""
    locate: Callable[[str], PageFile | None]
    """Finds a page by its name."""
    path: Path = Path()
    """The atlas or the folder, when it is on disk."""
    regions: Sequence[Region] = ()
    """Empty for loose images."""
    aliases: Mapping[str, Region | Page] = field(default_factory=dict)
    """Other names for its images. They are ignored when choosing a set for a skeleton."""
    is_folder: bool = False
    """True when no file lists its images."""
    is_embedded: bool = False
    """True for an atlas that lies inside the skeleton's own file."""
    warning: str = ""
    """Set if its images may be the wrong ones."""

    @cached_property
    def index(self) -> NameIndex:
        return NameIndex(self.images)

    @cached_property
    def alias_index(self) -> NameIndex:
        return NameIndex(self.aliases)

    @cached_property
    def paths(self) -> list[Path]:
        """Its files on disk."""
        pages = {ImageLocation(self, place).page.name for place in self.images.values()}
        return [self.path, *(file for file in map(self.locate, pages) if isinstance(file, Path))]

    @cached_property
    def by_page(self) -> dict[Page, list[Region]]:
        pages: dict[Page, list[Region]] = {}
        for region in self.regions:
            pages.setdefault(region.page, []).append(region)
        return pages


class ImageLocation(NamedTuple):
    """Where one image is."""

    image_set: ImageSet
    place: Region | Page

    @property
    def page(self) -> Page:
        return self.place.page if isinstance(self.place, Region) else self.place

    @property
    def file(self) -> PageFile | None:
        return self.image_set.locate(self.page.name)


def content(file: PageFile) -> bytes:
    return image_file(file).data if isinstance(file, Path) else file.data


def atlas_images(
    name: str, text: str, locate: Callable[[str], PageFile | None], path: Path = Path()
) -> ImageSet:
    regions = read_json_atlas(name, text, locate) if is_json_atlas(text) else read_atlas(name, text)
    images: dict[str, Region] = {}
    for region in regions:  # libGDX's packer makes "fx_1" into "fx" with index 1
        indexed = f"{region.name.rstrip()}_{region.index}"
        images.setdefault(region.name if region.index is None else indexed, region)
    aliases = {region.name: region for region in reversed(regions) if region.index is not None}
    return ImageSet(name, images, locate, path, regions, aliases)


def embedded_images(
    skeleton: SourceFile, locate: Callable[[str], PageFile | None], path: Path = Path()
) -> list[ImageSet]:
    """Return the atlas inside a skeleton's file, if it has one whose page can be found."""
    name, regions = Path(skeleton.name).name, []
    with suppress(PosekilnError):  # the rig may have a good atlas beside it
        regions = read_embedded_atlases(name, embedded_atlases_in(skeleton.data) or [], locate)
    images = {region.name: region for region in reversed(regions)}
    return [ImageSet(name, images, locate, path, regions, is_embedded=True)] if regions else []


def loose_images(name: str, files: Mapping[str, PageFile], path: Path = Path()) -> ImageSet:
    images: dict[str, Page] = {}
    for file in sorted(files, key=lambda file: not file.lower().endswith(".png")):
        images.setdefault(file.rpartition(".")[0], Page(file))
    return ImageSet(name, images, files.get, path, aliases={file: Page(file) for file in files})


def uploaded(files: Sequence[SourceFile], skeleton: SourceFile | None = None) -> list[ImageSet]:
    """Group an upload's files. If page names repeat, an atlas takes the first one after it."""
    sets = [
        atlas_images(
            file.name, decode_text(file.data, "replace"), _page_finder([*files[at:], *files[:at]])
        )
        for at, file in enumerate(files)
        if is_atlas(file.name)
    ]
    sets += embedded_images(skeleton, _page_finder(files)) if skeleton else []
    pages = {folded(page.name) for atlas in sets for page in atlas.by_page}
    rest = [file for file in files if not is_atlas(file.name) and folded(file.name) not in pages]
    if not sets and (odd := [file.name for file in rest if not is_image(file.name)]):
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(odd[0])} is neither an atlas nor a PNG, WebP or JPEG image."
        )
    images = {file.name: file for file in reversed(rest) if is_image(file.name)}
    if images:
        sets.append(loose_images("the uploaded images", dict(reversed(images.items()))))
    return sets


def locate_images(
    sets: Iterable[ImageSet], wanted: Collection[str], rig: str, *, aliases: bool = True
) -> dict[str, ImageLocation]:
    """Locate each of `wanted` that exists. A closer name wins, and then an earlier set."""
    sets = list(sets)
    found: dict[str, ImageLocation] = {}

    def take(image_set: ImageSet, matches: Matches, places: Mapping[str, Region | Page]) -> None:
        for name, match in matches.items():
            found.setdefault(name, ImageLocation(image_set, places[match]))

    for match in NameIndex.as_written, NameIndex.in_any_case, NameIndex.respelled:
        for image_set in sets:
            if missing := [name for name in wanted if name not in found]:
                take(image_set, match(image_set.index, missing), image_set.images)
                if aliases and match is not NameIndex.respelled:
                    take(image_set, match(image_set.alias_index, missing), image_set.aliases)
    for image_set in sets:
        if len(found) < len(wanted):
            others = [
                name for name in wanted if name not in found or found[name].image_set is image_set
            ]
            take(image_set, image_set.index.moved(others, rig), image_set.images)
    return {name: found[name] for name in wanted if name in found}


def image_users(rig: Rig) -> dict[str, list[Part]]:
    """Return the parts that show each image."""
    users: dict[str, list[Part]] = {}
    for part in rig.parts:
        for name in filter(None, dict.fromkeys([part.image, *part.sequence])):
            users.setdefault(name, []).append(part)
    return users


def unworn_images(rig: Rig) -> list[str]:
    """Return the images that only unworn skins show."""
    worn = {"", *rig.skins}
    users = image_users(rig).items()
    return [name for name, parts in users if worn.isdisjoint(part.skin for part in parts)]


def missing_images_error(missing: str) -> PosekilnError:
    return Reason.IMAGE_NOT_FOUND.error(
        f"{missing} Export again, add another --atlas, or pass --allow-missing-images."
    )


def describe_missing(names: Collection[str], sets: Sequence[ImageSet], rig: str) -> str:
    """Say which images or pages are missing, if any."""
    found = locate_images(sets, names, rig)
    if not (missing := [name for name in names if name not in found or not found[name].file]):
        return ""
    where = listed((image_set.name for image_set in sets), 5)
    if pages := dict.fromkeys(found[name].page.name for name in missing if name in found):
        return f"{where} needs the page {listed(pages, 10)}, which is not in its folder."
    return f"There is no image {listed(missing, 10)} in {where if sets else 'its folder'}."


def _page_finder(files: Sequence[SourceFile]) -> Callable[[str], SourceFile | None]:
    exact = {file.name: file for file in reversed(files)}
    any_case = {folded(file.name): file for file in reversed(files)}
    return lambda name: (
        exact.get(name) or next(filter(None, map(any_case.get, page_names(name))), None)
    )
