"""Cuts each part's image from an atlas, or takes it from among loose files."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from posekiln.baking.encoding.ragdoll import link_parts
from posekiln.baking.images.cache import ImageCache, digest
from posekiln.baking.images.colliders import outline, set_collider
from posekiln.baking.images.outlines import add_outlines
from posekiln.baking.images.pixels import Decoder, as_png
from posekiln.baking.images.sizing import fit_to_image
from posekiln.baking.sources.atlas_text import Page, Region
from posekiln.baking.sources.image_sets import (
    ImageSet,
    describe_missing,
    image_users,
    locate_images,
    missing_images_error,
    unworn_images,
)
from posekiln.drawing.filters import filter_with, has_mipmaps, is_nearest
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.rig_pb2 import PART_KIND_MESH, Part, Rig, TextureFilter


class Cutout(NamedTuple):
    """One image, as it was taken from its page."""

    name: str
    image: Image.Image
    """Upright and untrimmed."""
    page: Page
    has_neighbour_inside: bool = False
    """Whether polygon packing has put part of another image inside this one's rectangle."""
    region: Region | None = None


def add_images(
    rig: Rig, sets: Sequence[ImageSet], options: BakeOptions, cache: ImageCache | None = None
) -> dict[str, bytes]:
    """Give the rig its colliders, and return an upright, untrimmed PNG for each image name."""
    users, pngs, cache = image_users(rig), {}, cache or ImageCache()
    decoder = Decoder.of(options, cache)
    cutouts = cut_images(users, unworn_images(rig), sets, rig.name, options, decoder)
    for name, image, page, has_neighbour_inside, region in cutouts:
        for part in users[name]:
            part.filter = _filter(page, options.filter)
        for part in users[name] if rig.sized_by_images else ():
            fit_to_image(part, image.size, region)
        if has_neighbour_inside and all(part.kind == PART_KIND_MESH for part in users[name]):
            image = _inside_meshes(image, users[name])
        # One name can have other pixels in another outfit.
        pixels = image.size, digest(image.tobytes())
        pngs[name] = cache.get_or_compute(("png", pixels), partial(as_png, image), len)
        if shown_by := [part for part in users[name] if part.image == name]:
            polygon = cache.get_or_compute(("outline", pixels), partial(outline, image), len)
            for part in shown_by:
                set_collider(part, polygon)
    if rig.sized_by_images:
        link_parts(rig)  # the sizes decide which part is each bone's main one
    for part in rig.parts if rig.has_pieces else ():
        if part.image:
            _add_outline(part, pngs, cache)
    rig.has_images = True
    rig.warnings.extend(decoder.warnings)
    return {name: pngs[name] for name in users}


def _add_outline(part: Part, pngs: dict[str, bytes], cache: ImageCache) -> None:
    alone = Rig()
    shape = alone.parts.add(
        kind=part.kind,
        image=part.image,
        sequence=part.sequence,
        uvs=part.uvs,
        triangles=part.triangles,
    )

    def trace() -> Part:
        add_outlines(alone, pngs)
        return shape

    images = (digest(pngs[name]) for name in part.sequence or [part.image])
    key = "traced", digest(shape.SerializeToString()), *images
    traced = cache.get_or_compute(key, trace, lambda traced: 3 * traced.ByteSize())
    part.uvs[:], part.outline[:] = traced.uvs, traced.outline


def cut_images(
    names: Collection[str],
    unworn: Collection[str],
    sets: Sequence[ImageSet],
    rig: str,
    options: BakeOptions,
    decoder: Decoder,
) -> Iterator[Cutout]:
    """Yield the named images. A missing one is an error, or only a warning if it is in `unworn`."""
    locations = locate_images(sets, names, rig)
    decoder.warnings += [image_set.warning for image_set in sets if image_set.warning]
    if missing := [name for name in names if name not in locations or not locations[name].file]:
        message = describe_missing(names, sets, rig)
        if not (options.allow_missing_images or set(unworn).issuperset(missing)):
            raise missing_images_error(message)
        decoder.warnings.append(f"{message} Those parts are left blank.")
        yield from (Cutout(name, Image.new("RGBA", (1, 1)), Page("")) for name in missing)
    regions: dict[ImageSet, dict[Region, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name, location in locations.items():
        if location.file and isinstance(location.place, Region):
            regions[location.image_set][location.place].append(name)
        elif location.file:
            yield Cutout(name, decoder.load(location.image_set, location.page), location.page)
    for image_set, known_as in regions.items():
        pages = {region.page for region in known_as}
        boxes = {
            page: np.array([region.box for region in image_set.by_page[page]]) for page in pages
        }
        for region, image in decoder.cut(known_as, partial(decoder.load, image_set)):
            overlaps = _overlaps_another(region, boxes[region.page])
            for name in known_as[region]:
                yield Cutout(name, image, region.page, overlaps, region)


def _filter(page: Page, override: TextureFilter) -> TextureFilter:
    if override:
        return filter_with(nearest=is_nearest(override), mipmaps=has_mipmaps(override))
    return filter_with(nearest=page.nearest, mipmaps=page.mipmaps)


def _overlaps_another(region: Region, boxes: NDArray[np.int64]) -> bool:
    overlaps = (boxes[:, :2] < region.box[2:]) & (boxes[:, 2:] > region.box[:2])
    return bool((overlaps.all(axis=1) & (boxes != region.box).any(axis=1)).any())


def _inside_meshes(image: Image.Image, meshes: Sequence[Part]) -> Image.Image:
    mask = Image.new("1", image.size)
    pen = ImageDraw.Draw(mask)
    for mesh in meshes:
        points = np.reshape(mesh.uvs, (-1, 2)).clip(-1, 2) * image.size
        for triangle in points[np.reshape(mesh.triangles, (-1, 3))]:
            pen.polygon(triangle.ravel().tolist(), fill=1, outline=1)
    return Image.composite(image, Image.new("RGBA", image.size), mask)
