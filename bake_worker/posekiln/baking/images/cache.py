"""Caches decoded pages, PNGs and outlines, for a rig's next outfit or a build's next rig."""

import hashlib
import json
import mmap
from collections.abc import Callable, Hashable
from operator import itemgetter
from pathlib import Path
from typing import Any, TypeVar

from cachetools import LRUCache
from PIL import Image

Value = TypeVar("Value")
DecodedPage = tuple[Image.Image, list[str]]
"""An RGBA page, and the warnings that decoding it gave."""

_ENTRY_BYTES = 1000
_ROWS_PER_WRITE = 256


class ImageCache:
    def __init__(self, max_bytes: int = 0, folder: Path | None = None) -> None:
        """Keep up to `max_bytes` in memory, dropping the least recently used entries.

        With a `folder`, decoded atlas pages are kept in files there, which processes can share.
        """
        self._entries: LRUCache[Hashable, tuple[Any, int]] = LRUCache(max_bytes, itemgetter(1))
        self._folder = folder

    def get_or_compute(
        self, key: Hashable, compute: Callable[[], Value], size: Callable[[Value], int]
    ) -> Value:
        if (entry := self._entries.get(key)) is None:
            value = compute()
            entry = value, size(value) + _ENTRY_BYTES
            if entry[1] <= self._entries.maxsize:
                self._entries[key] = entry
        known: Value = entry[0]
        return known

    def page(self, key: Hashable, decode: Callable[[], DecodedPage]) -> DecodedPage:
        if self._folder is None:
            return self.get_or_compute(key, decode, lambda page: 4 * page[0].width * page[0].height)
        from filelock import FileLock

        pixels = self._folder / f"{digest(ascii(key).encode()).hex()}.rgba"
        header = pixels.with_suffix(".header")
        with FileLock(pixels.with_suffix(".lock")):
            if not header.exists():
                image, warnings = decode()
                with pixels.open("wb") as stream:
                    for top in range(0, image.height, _ROWS_PER_WRITE):
                        bottom = min(top + _ROWS_PER_WRITE, image.height)
                        stream.write(image.crop((0, top, image.width, bottom)).tobytes())
                header.write_text(json.dumps([image.size, warnings]))
        size, warnings = json.loads(header.read_text())
        with pixels.open("rb") as stream:
            mapped = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        return Image.frombuffer("RGBA", tuple(size), mapped, "raw", "RGBA", 0, 1), warnings  # type: ignore[arg-type]


def digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
