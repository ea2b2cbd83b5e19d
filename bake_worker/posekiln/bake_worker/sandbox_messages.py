"""The messages between a sandbox process and its worker. Each is a length, then a pickle."""

import struct
from typing import NamedTuple, TypeAlias

READY = b"\0ready\0"
LENGTH = struct.Struct("<Q")


class Task(NamedTuple):
    source: bytes | None
    """An encoded `SubmitBakeRequest`. None to bake a variant of the previous task's upload."""
    variant: bytes | None
    """An encoded `OutfitJob`. None for the rig itself."""
    plan: bytes | None
    """An encoded `PlanBakeRequest`, which takes its files and options from `source`."""


class Images(NamedTuple):
    pngs: dict[str, bytes]


class Frames(NamedTuple):
    clip: int
    first_frame: int
    frames: list[bytes]
    progress: float


class Runs(NamedTuple):
    runs: dict[tuple[int, int], bytes]
    """Compressed runs of consecutive frames, by clip and first frame."""


class Packed(NamedTuple):
    pack: bytes
    pages: dict[str, bytes]


class Done(NamedTuple):
    rig: bytes
    content: str
    """The upload's `content_digest`. Empty for a variant."""
    skin_conflicts: list[tuple[str, ...]] | None
    """Sent only with a process's first bake."""


class Planned(NamedTuple):
    plan: bytes


Result: TypeAlias = Images | Frames | Runs | Packed | Done | Planned
