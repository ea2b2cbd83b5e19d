"""The fixed settings of constraints. Settings that can be keyed are in `Skeleton.setup`."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypedDict

from posekiln.baking.model.properties import Address, Prop


class StretchMode(Enum):
    """What happens to a bone's width when the bone is stretched along its length."""

    KEPT = auto()
    UNIFORM = auto()
    CONSTANT_AREA = auto()


@dataclass(frozen=True, kw_only=True)
class Constraint:
    index: int
    name: str
    needs_skin: bool
    bones: tuple[int, ...]
    """The bones that it moves."""
    source: int | None
    """The bone that it follows. The constraint is off while that bone is inactive."""


class CommonFields(TypedDict):
    """The fields of `Constraint` that a reader fills in the same way for every kind."""

    index: int
    name: str
    needs_skin: bool


@dataclass(frozen=True, kw_only=True)
class Ik(Constraint):
    source: int
    stretch_mode: StretchMode


@dataclass(frozen=True, kw_only=True)
class RigidIk(Constraint):
    """IK that rotates its bones rigidly in `space`, whatever their parents' scale and shear."""

    source: int
    space: int | None
    """An ancestor of its bones, or None for the skeleton's own space."""


@dataclass(frozen=True, kw_only=True)
class PartialInheritance(Constraint):
    """Makes one bone inherit only the flagged properties from its parent, the rest from `space`."""

    space: int | None
    translation: bool
    rotation: bool
    scale: bool
    reflection: bool
    """Counts only with rotation, and without scale."""


@dataclass(frozen=True, kw_only=True)
class Tint(Constraint):
    """Multiplies colours and opacities by those of parent bones and slots."""

    products: tuple[tuple[Address, Address], ...]
    """In this order, the first of each pair is multiplied by the second."""


@dataclass(frozen=True, kw_only=True)
class Transform(Constraint):
    """Copies each property of its source to the same property of its bones."""

    source: int
    offsets: dict[Prop, float]
    local: bool
    additive: bool


@dataclass(frozen=True)
class Link:
    """Drives `target` with `start + (source - source_start) * gain`."""

    source: Prop
    target: Prop
    source_start: float
    start: float
    end: float
    gain: float


@dataclass(frozen=True, kw_only=True)
class PropertyMap(Constraint):
    """Drives any properties of its bones from any properties of its source."""

    source: int
    offsets: dict[Prop, float]
    links: tuple[Link, ...]
    reads_local: bool
    writes_local: bool
    additive: bool
    clamped: bool


class Spacing(Enum):
    BONE_LENGTH = auto()
    FIXED = auto()
    SHARE_OF_PATH = auto()
    PROPORTIONAL = auto()


class Heading(Enum):
    TANGENT = auto()
    CHAIN = auto()
    STRETCHED_CHAIN = auto()


@dataclass(frozen=True, kw_only=True)
class FollowPath(Constraint):
    source: int
    slot: int
    position_is_share: bool
    spacing: Spacing
    heading: Heading
    rotation_offset: float


@dataclass(frozen=True, kw_only=True)
class Physics(Constraint):
    source: int
    x: float
    """This and the next four say how much of the simulated motion shows, 0 to 1."""
    y: float
    rotation: float
    shear: float
    stretch: float
    stretch_mode: StretchMode
    speed_limit: float
    steps_per_second: float
    force_scale: float
    """The length, in skeleton units, that wind and gravity are measured in."""
    shared: frozenset[Prop]
    """The properties for which it follows the global physics keys."""


@dataclass(frozen=True)
class SliderDriver:
    """Sets a slider's time to `start + (a bone's property - source_start) * gain`."""

    bone: int
    prop: Prop
    local: bool
    source_start: float
    start: float
    gain: float


@dataclass(frozen=True, kw_only=True)
class Slider(Constraint):
    """Applies one moment of an animation to the pose."""

    animation: int
    loops: bool
    additive: bool
    driver: SliderDriver | None
