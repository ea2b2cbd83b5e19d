"""Describes a sheet's pages, in the layouts that engines' own loaders read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

Json = dict[str, Any]


class Frame(NamedTuple):
    place: tuple[int, int]
    """Its top left on its page."""
    size: tuple[int, int]
    corner: tuple[int, int]
    """Its top left, from the skeleton's origin."""


class Page(NamedTuple):
    path: Path
    """The page's JSON file."""
    size: tuple[int, int]
    frames: dict[str, Frame]


class Animation(NamedTuple):
    frames: list[str]
    loop_frame_count: int


@dataclass
class Listing:
    """Each page has TexturePacker's hash layout. The first also describes the whole sheet."""

    pages: Sequence[Page]
    animations: Mapping[str, Animation]
    scale: float
    fps: float
    filter_name: str

    def __post_init__(self) -> None:
        frames = [frame for page in self.pages for frame in page.frames.values()]
        left, top = (min(frame.corner[axis] for frame in frames) for axis in (0, 1))
        right, bottom = (max(f.corner[axis] + f.size[axis] for f in frames) for axis in (0, 1))
        self.frame_size = right - left, bottom - top
        self.origin = -left, -top

    def documents(self, texture_key: str, prefix: str) -> Iterator[Json]:
        """Yield each page's JSON. Phaser's animations look for the sheet under `texture_key`."""
        for page in self.pages:
            is_first = page is self.pages[0]
            document = {
                "frames": {name: self._frame(frame) for name, frame in page.frames.items()},
                "animations": {
                    name: animation.frames
                    for name, animation in self.animations.items()
                    if is_first or all(frame in page.frames for frame in animation.frames)
                },
                "meta": self._meta(page) | {"prefix": prefix},
            }
            if is_first:
                document["textures"] = [self._phaser_texture(each) for each in self.pages]
                document["anims"] = list(self._phaser_animations(texture_key))
            yield document

    def _frame(self, frame: Frame) -> Json:
        size = dict(zip("wh", frame.size, strict=True))
        (width, height), (x, y) = self.frame_size, self.origin
        pivot = {"x": round(x / width, 7), "y": round(y / height, 7)}
        return {
            "frame": {"x": frame.place[0], "y": frame.place[1]} | size,
            "rotated": False,
            "trimmed": frame.size != self.frame_size,
            "spriteSourceSize": {"x": frame.corner[0] + x, "y": frame.corner[1] + y} | size,
            "sourceSize": {"w": width, "h": height},
            "pivot": pivot,
            "anchor": pivot,  # PixiJS's word for it
        }

    def _image(self, page: Page) -> Json:
        return {
            "image": page.path.with_suffix(".png").name,
            "format": "RGBA8888",
            "size": dict(zip("wh", page.size, strict=True)),
        }

    def _meta(self, page: Page) -> Json:
        return {
            "app": "posekiln",
            **self._image(page),
            "scale": f"{self.scale:g}",
            "related_multi_packs": [other.path.name for other in self.pages if other is not page],
            "fps": self.fps,
            "filter": self.filter_name,
            "origin": dict(zip("xy", self.origin, strict=True)),
            "loop_frame_counts": {
                name: animation.loop_frame_count for name, animation in self.animations.items()
            },
        }

    def _phaser_texture(self, page: Page) -> Json:
        return self._image(page) | {
            "scale": self.scale,
            # `load.multiatlas` keeps only this entry, where `load.atlas` keeps the page's `meta`.
            "meta": {"scale": f"{self.scale:g}"},
            "frames": [{"filename": name} | self._frame(f) for name, f in page.frames.items()],
        }

    def _phaser_animations(self, texture_key: str) -> Iterator[Json]:
        for name, (frames, loop_frame_count) in self.animations.items():
            yield {
                "key": name,
                "frameRate": self.fps,
                "repeat": -1,
                "frames": [
                    {"key": texture_key, "frame": frame} for frame in frames[:loop_frame_count]
                ],
            }
