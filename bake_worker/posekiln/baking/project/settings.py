"""What a build is asked to do. A field's name is its key in posekiln.toml, and its flag."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from posekiln.baking.exports.pack import DEFAULT_TOLERANCE, check_tolerance
from posekiln.baking.verify.grids import parse_frame_size
from posekiln.core.errors import Reason
from posekiln.core.formats.bake_options import (
    DEFAULT_FPS,
    MAX_FIRST_FRAME_NUMBER,
    checked_options,
    filter_named,
)
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.rig_pb2 import LimbOptions


@dataclass(frozen=True)
class RigSettings:
    file: Path | None = None
    """The skeleton, for a rig that is not named after it."""
    atlas: tuple[Path, ...] = ()
    fps: float = float(DEFAULT_FPS)
    skins: tuple[str, ...] = ()
    animations: tuple[str, ...] = ()
    armature: str = ""
    scale: float = 1.0
    """A sheet's pixels per skeleton unit. Below 1, it also shrinks the images on atlas pages."""
    tolerance: float = DEFAULT_TOLERANCE
    physics_warmup: float = 0.0
    first_frame_number: int = 0
    premultiplied_alpha: bool | None = None
    allow_missing_images: bool = False
    sheets: bool = False
    prefix_frames: bool = False
    filter: str = ""
    sheet: tuple[Path, ...] = ()
    """The game's own sprite sheets, which `frame_size` and `sprites` describe."""
    frame_size: str = ""
    sprites: tuple[str, ...] = ()
    limbs: bytes = b""
    """An encoded `LimbOptions`."""
    wardrobe: Path | None = None
    """It goes into the packs of the rigs that its bodies name."""

    def __post_init__(self) -> None:
        check_tolerance(self.tolerance)
        _check("fps", self.fps, 0.001, math.inf)
        _check("scale", self.scale, 0.01, 100)
        _check("first_frame_number", self.first_frame_number, 0, MAX_FIRST_FRAME_NUMBER)
        self.options()
        if self.frame_size:
            parse_frame_size(self.frame_size)
        if any("=" not in text for text in self.sprites):
            raise Reason.INVALID_SETTINGS.error('each of sprites must be "CLIP=NAME".')

    def options(self, *, pieces: bool = True) -> BakeOptions:
        options = BakeOptions(
            fps=self.fps,
            skins=self.skins,
            animations=self.animations,
            armature=self.armature,
            pieces=pieces,
            vertices=not pieces,
            physics_warmup=self.physics_warmup,
            first_frame_number=self.first_frame_number,
            premultiplied_alpha=self.premultiplied_alpha,
            allow_missing_images=self.allow_missing_images,
            filter=filter_named(self.filter),
            limbs=LimbOptions.FromString(self.limbs) if self.limbs else None,
        )
        return checked_options(options)


class ProjectRig(NamedTuple):
    name: str
    skeleton: Path
    settings: RigSettings
    source: str = ""
    """Its path relative to the project's sources. Empty if a `[rigs.NAME]` table names the file."""
    armature: str = ""


@dataclass(frozen=True)
class Project:
    sources: tuple[Path, ...]
    output: Path
    exclude: tuple[str, ...] = ()
    """Patterns for the skeletons to leave out: their rigs' names, or paths below a source."""
    page_size: int = 2048
    max_texture_mb: float = math.inf
    max_disk_mb: float = math.inf
    defaults: RigSettings = field(default_factory=RigSettings)
    rigs: Mapping[str, RigSettings] = field(default_factory=dict)
    file: Path | None = None
    """The posekiln.toml that it came from."""

    def __post_init__(self) -> None:
        if not self.sources and not self.rigs:
            raise Reason.INVALID_SETTINGS.error("sources is empty; name a skeleton or a folder.")
        _check("page_size", self.page_size, 64, 8192)
        _check("max_texture_mb", self.max_texture_mb, 0, math.inf)
        _check("max_disk_mb", self.max_disk_mb, 0, math.inf)

    @property
    def folders(self) -> list[Path]:
        return [source for source in self.sources if source.is_dir()]

    @property
    def is_whole_game(self) -> bool:
        """Whether the build replaces all earlier outputs. A build of single files only adds."""
        return bool(self.file or self.folders)


def _check(key: str, value: float, minimum: float, maximum: float) -> None:
    if not minimum <= value <= maximum:
        allowed = f"{minimum:g} to {maximum:,}" if maximum < math.inf else f"at least {minimum:g}"
        raise Reason.INVALID_SETTINGS.error(f"{key} is {value}; it must be {allowed}.")
