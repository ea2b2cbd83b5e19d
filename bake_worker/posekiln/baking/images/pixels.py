"""Decodes images within limits, and cuts regions out of pages."""

import io
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Self

import numpy as np
from PIL import Image

from posekiln.baking.images.cache import DecodedPage, ImageCache
from posekiln.baking.images.premultiplied import is_premultiplied
from posekiln.baking.sources.atlas_text import Page, Region
from posekiln.baking.sources.image_sets import ImageSet, content
from posekiln.core.errors import Reason, quoted
from posekiln.drawing.limits import MAX_PIXELS, check_size
from posekiln.drawing.png import encoded
from posekiln.v1.bake_service_pb2 import BakeOptions

MAX_TOTAL_PIXELS = 8 * MAX_PIXELS
"""For all the pages and images that one job reads."""

_UPRIGHT = {
    90: Image.Transpose.ROTATE_270,
    180: Image.Transpose.ROTATE_180,
    270: Image.Transpose.ROTATE_90,
}


class Decoder:
    """Decodes one job's images. It checks sizes first: a small file can decode to a huge one."""

    def __init__(self, premultiplied: bool | None = None, cache: ImageCache | None = None) -> None:
        self.warnings: list[str] = []
        self._premultiplied = premultiplied
        self._cache = cache or ImageCache()
        self._pixels = 0

    @classmethod
    def of(cls, options: BakeOptions, cache: ImageCache | None = None) -> Self:
        is_given = options.HasField("premultiplied_alpha")
        return cls(options.premultiplied_alpha if is_given else None, cache)

    def load(self, image_set: ImageSet, page: Page) -> Image.Image:
        file = image_set.locate(page.name)

        def decode() -> DecodedPage:
            known = len(self.warnings)
            image = self.decode(page, content(file) if file else b"")
            warnings, self.warnings[known:] = self.warnings[known:], []
            return image, warnings

        if isinstance(file, Path) and not image_set.regions:  # loose images are seldom shared
            image, warnings = decode()
        else:
            key = file if isinstance(file, Path) else image_set, page, self._premultiplied
            image, warnings = self._cache.page(key, decode)
        self.warnings += warnings
        return image

    def decode(self, page: Page, data: bytes) -> Image.Image:
        """Return RGBA with straight alpha, resized to the page size that the atlas gives."""
        image, premultiplied = self._open(page.name, data), self._premultiplied
        if premultiplied is None:
            is_lossy = not data.startswith(b"\x89PNG")
            premultiplied = is_premultiplied(image, page.premultiplied, is_lossy=is_lossy)
            if page.premultiplied and not premultiplied:
                self.warnings.append(
                    f"The page {quoted(page.name)} has straight alpha, though its atlas says "
                    '"pma: true". It is read as straight; --premultiplied-alpha overrides that.'
                )
        if premultiplied:
            image = Image.frombuffer("RGBa", image.size, image.tobytes()).convert("RGBA")
        if page.size and page.size != image.size:
            self._count(page.name, page.size)
            self.warnings.append(
                f"The page {quoted(page.name)} is {image.width}x{image.height}; it was stretched "
                f"to the {page.size[0]}x{page.size[1]} that its atlas says."
            )
            image = image.resize(
                page.size, Image.Resampling.NEAREST if page.nearest else Image.Resampling.BILINEAR
            )
        return image

    def cut(
        self, regions: Iterable[Region], load: Callable[[Page], Image.Image]
    ) -> Iterator[tuple[Region, Image.Image]]:
        """Yield each region upright and untrimmed, page by page."""
        by_page = defaultdict(list)
        for region in regions:
            self._count(region.name, region.full_size)
            by_page[region.page].append(region)
        for page, on_page in by_page.items():
            image = load(page)
            for region in on_page:
                yield region, _restored(region, image)

    def _count(self, name: str, size: tuple[int, int]) -> None:
        check_size(quoted(name), size)
        self._pixels += size[0] * size[1]
        if self._pixels > MAX_TOTAL_PIXELS:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The images have over {MAX_TOTAL_PIXELS:,} pixels in all. Export them smaller."
            )

    def _open(self, name: str, data: bytes) -> Image.Image:
        try:
            with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
                image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "WEBP", "JPEG"])
            self._count(name, image.size)
            if image.mode == "I;16":  # convert() would clip 16-bit grey, not scale it
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            image = image.convert("RGBA")
        except Image.DecompressionBombError:
            raise Reason.LIMIT_EXCEEDED.error(
                f"{quoted(name)} has over {MAX_PIXELS:,} pixels (8192x8192)."
            ) from None
        except (OSError, SyntaxError, ValueError, EOFError):
            raise Reason.INVALID_IMAGES.error(
                f"{quoted(name)} is not a whole PNG, WebP or JPEG image."
            ) from None
        image.info.clear()
        return image


def as_png(image: Image.Image) -> bytes:
    """Encode an RGBA image."""
    return encoded(np.asarray(image))


def _restored(region: Region, page: Image.Image) -> Image.Image:
    if region.box[2] > page.width or region.box[3] > page.height:
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(region.name)} lies outside its page {quoted(region.page.name)}, which is "
            f"{page.width}x{page.height}. Export them again together."
        )
    trimmed = page.crop(region.box)
    if region.degrees:
        trimmed = trimmed.transpose(_UPRIGHT[region.degrees])
    whole = Image.new("RGBA", region.full_size)
    whole.paste(trimmed, region.offset)
    return whole
