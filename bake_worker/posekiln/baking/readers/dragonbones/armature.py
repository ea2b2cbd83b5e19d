"""An armature as its file describes it: y is down, and times are frames of its own rate."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from posekiln.baking.model.animation import EventKey
from posekiln.baking.model.arrays import Points, Reals
from posekiln.baking.model.attachments import Kind, Vertices
from posekiln.baking.model.skeleton import Blend
from posekiln.baking.readers.dragonbones.easing import Ease
from posekiln.baking.readers.dragonbones.fields import Transform


class Inherits(NamedTuple):
    translation: bool
    rotation: bool
    scale: bool
    reflection: bool


class BoneData(NamedTuple):
    name: str
    parent: int | None
    length: float
    transform: Transform
    inherits: Inherits
    alpha: float


class IkData(NamedTuple):
    name: str
    bones: tuple[int, ...]
    target: int
    clockwise: bool
    weight: float


class SlotData(NamedTuple):
    name: str
    bone: int
    display: int
    blend: Blend
    color: tuple[float, ...]
    alpha: float
    z_index: float


class Play(NamedTuple):
    """An action that starts an animation: in the slot's child armature, the bone's, or its own."""

    animation: str
    bone: int | None = None
    slot: int | None = None


Action = Play | EventKey


@dataclass(eq=False)
class Geometry:
    vertices: Vertices
    """In the display's space, unless the mesh is `weighted`."""
    weighted: bool = False
    uvs: Reals | None = None
    triangles: tuple[int, ...] = ()
    to_bones: tuple[Points, Points] | None = None
    """For each weight, a deform's x and y axes in its bone's space. Only JSON needs them."""


@dataclass(eq=False)
class Display:
    name: str
    path: str
    transform: Transform
    kind: Kind | None
    """None for an armature."""
    pivot: complex = 0.5 + 0.5j
    geometry: Geometry | None = None
    deforms: bool = True
    armature: "Armature | None" = None
    actions: list[Action] = field(default_factory=list)


Displays = dict[int, list[Display | None]]
"""A skin: by slot, what each display index shows."""


class Channel(IntEnum):
    """What a timeline animates, numbered as in the file. The notes describe a key's values."""

    Z_ORDER = 1
    """The slots, from back to front."""
    TRANSFORM = 10
    """The six numbers of a `Transform`. The next three each key two of them."""
    TRANSLATE = 11
    ROTATE = 12
    SCALE = 13
    DISPLAY = 20
    COLOR = 21
    DEFORM = 22
    """x and y for each weight."""
    Z_INDEX = 23
    SLOT_ALPHA = 24
    IK = 30
    """The bend direction (above 0 is clockwise), and the weight."""
    BONE_ALPHA = 60


class TimeScale(NamedTuple):
    """A timeline's own time is `time / scale + offset * duration`."""

    scale: float = 1.0
    offset: float = 0.0
    last_key: int = 0
    """The frame of the last key, at which the runtime decides whether the timeline loops."""


@dataclass(frozen=True, eq=False)
class Timeline:
    channel: Channel
    owner: int
    """A bone, slot or IK constraint."""
    time_scale: TimeScale
    frames: list[int]
    """Increasing from 0. There is at least one."""
    eases: list[Ease]
    values: Reals
    """(keys, numbers)"""
    geometry: Geometry | None = None


@dataclass(eq=False)
class Clip:
    name: str
    frames: int = 0
    frame_seconds: float = 1.0
    play_times: int = 1
    """0 for endless."""
    timelines: list[Timeline] = field(default_factory=list)
    actions: list[tuple[int, Action]] = field(default_factory=list)
    """With their frames, in order."""

    @property
    def duration(self) -> float:
        return self.frames * self.frame_seconds


@dataclass(eq=False)
class Armature:
    """Lists are in the file's order. Each `_index` maps a name to its first occurrence."""

    name: str
    frame_rate: float
    bones: list[BoneData] = field(default_factory=list)
    bone_index: dict[str, int] = field(default_factory=dict)
    bone_order: list[int] = field(default_factory=list)
    """Each bone comes after its parent, and after the targets of any IK that starts at it."""
    iks: list[IkData] = field(default_factory=list)
    ik_index: dict[str, int] = field(default_factory=dict)
    slots: list[SlotData] = field(default_factory=list)
    slot_index: dict[str, int] = field(default_factory=dict)
    skins: dict[str, Displays] = field(default_factory=dict)
    """The default skin is among them."""
    clips: dict[str, Clip] = field(default_factory=dict)
    default_clip: str = ""

    def owners(self, channel: Channel) -> dict[str, int]:
        if channel is Channel.IK:
            return self.ik_index
        return self.slot_index if Channel.DISPLAY <= channel < Channel.IK else self.bone_index


def chosen_index(displays: list[Display | None], index: float) -> int:
    """An index past the end shows the last display. Below 0, none is shown."""
    return max(min(int(index), len(displays) - 1), -1)
