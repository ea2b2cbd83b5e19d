"""The subject of a pose request: a rig, plus colours and height if it is a character."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.v1.spawn_pb2 import SpawnData


class Look:
    """`tints` has a 0xRRGGBBAA for each part of the outfit's table."""

    def __init__(
        self, tints: Sequence[int], warnings: Sequence[str], skins: Iterable[str] = ()
    ) -> None:
        self.skins = tuple(skins)
        """In the character's own order. The shared outfit's bake may list them in another."""
        self.tints = tints
        self.warnings = warnings
        self.is_opaque = all(tint & 0xFF == 0xFF for tint in tints)
        self.encoded_warnings = SpawnData(warnings=warnings).SerializeToString()


class Subject(NamedTuple):
    rig: LoadedRig
    scale: float = 1
    look: Look | None = None

    @property
    def warnings(self) -> Sequence[str]:
        return self.look.warnings if self.look else ()
