"""A baked rig in memory, which spawns with no server."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from functools import cache, cached_property
from itertools import accumulate, chain
from pathlib import Path
from types import MappingProxyType
from typing import Self

from google.protobuf.message import DecodeError

from posekiln.client.requests import spawn_request
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import replacing
from posekiln.core.poses.debris import Debris, debris_of
from posekiln.core.poses.pack_format import PLAIN_FORMAT, PackFile, damaged
from posekiln.core.poses.placement import place, place_bodies, placer_for
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.core.poses.rig_index import RigIndex
from posekiln.core.poses.spawning import Shot, unplaced_debris, unplaced_spawn
from posekiln.core.wardrobe.dressing import dressed
from posekiln.v1 import pack_pb2
from posekiln.v1.character_pb2 import Character
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.spawn_pb2 import Placement, SpawnData, SpawnOptions
from posekiln.v1.wardrobe_service_pb2 import Wardrobe


class Pack:
    """Gives exactly the server's spawns, except for the rounding in a pack from a build."""

    pages: Sequence[pack_pb2.Page] = ()
    """The atlas pages of a pack from `posekiln build`."""
    images: Mapping[str, pack_pb2.PageImage] = MappingProxyType({})
    """Where each image lies on those pages."""

    def __init__(self, rig: Rig, frames: Sequence[FramePose]) -> None:
        """`frames` holds every frame of the first clip, then of the second, and so on."""
        self.rig = rig
        self._index = RigIndex(rig)
        starts = [0, *accumulate(clip.frame_count for clip in rig.clips)]
        self._frame: Callable[[int, int], FramePose] = lambda clip, i: frames[starts[clip] + i]
        self._compact = b""
        self._undressed: Self | None = None
        self.format_version = PLAIN_FORMAT
        self.skeletal: SkeletalRig | None = None
        """The bones and skins of format 3, which a `Player` plays."""

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls.from_bytes(Path(path).read_bytes(), name=str(path))

    @classmethod
    def from_bytes(cls, data: bytes, *, name: str = "The pack") -> Self:
        file = PackFile(data, name)
        pack = cls(file.index.rig, ())
        pack._frame = cache(file.frame)
        pack.format_version, pack.skeletal = file.version, file.skeletal
        if file.version != PLAIN_FORMAT:
            pack._compact, pack.pages = bytes(data), file.index.pages
            pack.images = {image.name: image for image in file.index.images}
        return pack

    @cached_property
    def wardrobe(self) -> Wardrobe | None:
        """The catalogue of a pack that was built with one."""
        if not (self.skeletal and self.skeletal.index.wardrobe):
            return None
        try:
            return Wardrobe.FromString(self.skeletal.index.wardrobe)
        except DecodeError:
            raise damaged("The pack", "has a damaged wardrobe") from None

    @property
    def thumbnails(self) -> dict[str, str]:
        """The file of each item's picture, by sku."""
        return {t.sku: t.file for t in self.skeletal.index.thumbnails} if self.skeletal else {}

    def dressed(self, character: Character) -> Self:
        """Return the pack dressed as that character. `rig.warnings` says what was left out."""
        plain = self._undressed or self
        if not (plain.skeletal and plain.wardrobe and plain.wardrobe.bodies):
            raise Reason.NO_WARDROBE.error(
                f"The pack of rig {quoted(self.rig.name)} has no wardrobe. "
                "Build it with posekiln build --wardrobe."
            )
        try:
            skeletal = dressed(plain.skeletal, plain.wardrobe, character)
        except (IndexError, ValueError, ArithmeticError):
            raise damaged("The pack", "has a damaged wardrobe") from None
        pack = copy(plain)
        pack.rig, pack._index = skeletal.index.rig, RigIndex(skeletal.index.rig)
        pack.skeletal, pack._frame, pack._undressed = skeletal, cache(skeletal.frame), plain
        return pack

    def to_bytes(self) -> bytes:
        """Return the bytes that were loaded, or else format 1. `dressed` does not change them."""
        if self._compact:
            return self._compact
        frames = chain.from_iterable(self.frames(clip.animation) for clip in self.rig.clips)
        pack = pack_pb2.Pack(format_version=PLAIN_FORMAT, rig=self.rig, frames=frames)
        return pack.SerializeToString()

    def save(self, path: str | Path) -> None:
        with replacing(Path(path)) as file:
            file.write(self.to_bytes())

    def frames(self, animation: str) -> Sequence[FramePose]:
        clip = self._index.clip(animation)
        return [self._frame(clip.position, index) for index in range(clip.frame_count)]

    def spawn(
        self,
        animation: str = "",
        *,
        frame: int | None = None,
        time: float | None = None,
        sprite_name: str | None = None,
        placement: Placement | None = None,
        options: SpawnOptions | None = None,
        loop: bool = False,
    ) -> SpawnData:
        """Return one placed frame, chosen by one of `frame`, `time` and `sprite_name`."""
        request = spawn_request(animation, frame, time, sprite_name, placement, options, loop)
        placer = placer_for(request.placement)
        clip, index = self._index.locate(request)
        shot = Shot(self._index, clip, index, request.options, loop)
        frames = {i: self._frame(clip.position, i) for i in shot.frames_needed()}
        try:
            spawn = unplaced_spawn(shot, frames, placer)
            place(spawn, placer)
        except (IndexError, ValueError, OverflowError):
            raise damaged("The pack", "has a damaged frame") from None
        return spawn

    def bodies(
        self,
        animation: str = "",
        *,
        frame: int | None = None,
        time: float | None = None,
        sprite_name: str | None = None,
        placement: Placement | None = None,
        options: SpawnOptions | None = None,
        loop: bool = False,
        loose: bool = False,
    ) -> Debris:
        """Return a frame's rigid bodies and joints. Only `bone` and `cut` of `options` apply."""
        request = spawn_request(animation, frame, time, sprite_name, placement, options, loop)
        request.options.velocities = True
        placer = placer_for(request.placement)
        clip, index = self._index.locate(request)
        shot = Shot(self._index, clip, index, request.options, loop)
        frames = {i: self._frame(clip.position, i) for i in shot.frames_needed()}
        try:
            spawn = unplaced_debris(shot, frames, placer, loose)
            place_bodies(spawn, placer)
        except (IndexError, ValueError, OverflowError):
            raise damaged("The pack", "has a damaged frame") from None
        return debris_of(spawn)
