"""What a bake's process sends to its worker."""

import struct
from typing import NamedTuple, TypeAlias

READY = b"\0ready\0"
LENGTH = struct.Struct("<Q")


class Image(NamedTuple):
    name: str
    png: bytes


class Frames(NamedTuple):
    clip: int
    first_frame: int
    frames: list[bytes]
    progress: float


class Done(NamedTuple):
    rig: bytes


Result: TypeAlias = Image | Frames | Done
