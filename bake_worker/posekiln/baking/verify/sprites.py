"""Loads one animation's sprites from a sheet."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image, ImageOps

from posekiln.baking.images.pixels import Decoder
from posekiln.baking.sources.atlas_text import Page
from posekiln.baking.verify.listings import Entry, Listing, read_listing
from posekiln.baking.verify.sprite_names import chosen_entries
from posekiln.core.errors import Reason, listed, quoted
from posekiln.drawing.geometry import Floats

_EDGE_TOLERANCE = 0.2  # pixels


@dataclass(frozen=True)
class Sprite:
    """One frame of a sheet. Positions count in pixels from the untrimmed frame's top left."""

    name: str
    number: int
    size: tuple[int, int]
    pivot: tuple[float, float] | None
    trimmed: Image.Image
    """The frame without its transparent margins."""
    corner: tuple[int, int]
    """The top left of `trimmed`."""

    @cached_property
    def mass(self) -> tuple[float, Floats]:
        area, centre = mass(self.trimmed)
        return area, centre + self.corner

    def usual_min_overlap(self) -> float:
        """Return 0.95, or less for a sprite so small that renderers' edges differ by more."""
        opaque = np.pad(np.asarray(self.trimmed.getchannel("A")) > 127, 1)
        outline = sum(np.diff(opaque, axis=axis).sum() for axis in (0, 1))
        return float(np.clip(1 - _EDGE_TOLERANCE * outline / max(opaque.sum(), 1), 0.5, 0.95))

    def window(self, box: tuple[int, int, int, int]) -> Image.Image:
        x, y = self.corner
        return self.trimmed.crop((box[0] - x, box[1] - y, box[2] - x, box[3] - y))

    def mirrored(self) -> Self:
        width = self.size[0]
        return replace(
            self,
            pivot=self.pivot and (width - self.pivot[0], self.pivot[1]),
            trimmed=ImageOps.mirror(self.trimmed),
            corner=(width - self.corner[0] - self.trimmed.width, self.corner[1]),
        )


def mass(image: Image.Image) -> tuple[float, Floats]:
    """Return the area that an image covers, and the centre of that area."""
    alpha = np.asarray(image.getchannel("A"))
    total = float(alpha.sum())
    sums = alpha.sum(axis=0), alpha.sum(axis=1)
    centre = [line @ (np.arange(len(line)) + 0.5) / (total or 1) for line in sums]
    return total / 255, np.array(centre)


def read_sprites(
    sheet: Path, animation: str, group: str | None = None, frame_size: str = ""
) -> list[Sprite]:
    """Return the sprites called `group`, else those that belong to `animation`, in order."""
    listing = read_listing(sheet, frame_size)
    return load_sprites(listing, chosen_entries(listing, group or animation, group is not None))


def load_sprites(listing: Listing, entries: list[Entry]) -> list[Sprite]:
    if repeated := [n for n, count in Counter(e.number for e in entries).items() if count > 1]:
        names = (entry.name for entry in entries if entry.number == repeated[0])
        raise Reason.INVALID_IMAGES.error(f"The sprites {listed(names)} have the same number.")
    decoder = Decoder()

    def load(page: Page) -> Image.Image:
        return decoder.decode(page, listing.read(page.name))

    by_region = {entry.region: entry for entry in entries if entry.region}
    sprites = [
        _sprite(by_region[region], image) for region, image in decoder.cut(by_region, load)
    ] + [_sprite(entry, load(Page(entry.name))) for entry in entries if not entry.region]
    if all(sprite.mass[0] == sprite.size[0] * sprite.size[1] for sprite in sprites):
        raise Reason.INVALID_IMAGES.error(
            f"The sprites of {quoted(listing.name)} are wholly opaque, so they have no outline to "
            "compare. Export them with a transparent background."
        )
    if not any(sprite.mass[0] for sprite in sprites):
        raise Reason.INVALID_IMAGES.error(f"The sprites of {quoted(listing.name)} are blank.")
    return sorted(sprites, key=lambda sprite: sprite.number)


def _sprite(entry: Entry, image: Image.Image) -> Sprite:
    box = image.getbbox() or (0, 0, 1, 1)
    pivot = entry.region.origin if entry.region else None
    return Sprite(entry.name, entry.number or 0, image.size, pivot, image.crop(box), box[:2])
