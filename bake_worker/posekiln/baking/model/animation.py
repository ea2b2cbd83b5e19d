"""An animation's keys. Times are seconds, and never fall from one key to the next."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import Attachment, Shape
from posekiln.baking.model.properties import Address


class Easing(IntEnum):
    HOLD = 0
    LINEAR = 1
    BEZIER = 2
    PARABOLA = 3
    """A straight line, plus `(out_value - value) * (p² - p)` at progress p."""
    WAVE = 4
    """A straight line, plus `(out_value - value) * ((1 - cos πp) / 2 - p)`."""


class Key(NamedTuple):
    """A value at a time, and the interpolation from it to the next key."""

    time: float
    value: float
    easing: Easing = Easing.HOLD
    end_value: float = 0.0
    """The value that the interpolation reaches. The next key may jump to another."""
    out_time: float = 0.0
    """This and the next three place a Bezier's two handles."""
    out_value: float = 0.0
    in_time: float = 0.0
    in_value: float = 0.0


Curve: TypeAlias = Reals
"""(keys, 8): one `Key` a row. There is at least one, and the last one holds."""

VALUE_COLUMNS = slice(1, None, 2)
"""The columns of a `Curve` that hold values."""


@dataclass(frozen=True, eq=False)
class AttachmentTrack:
    slot: int
    times: Reals
    names: list[str | None]
    """Keys into the skins. None empties the slot."""


@dataclass(frozen=True, eq=False)
class Deform:
    """Added, from index `start`, to a shape's `Vertices.offset` written as x0, y0, x1, y1, ..."""

    start: int
    values: Reals


@dataclass(frozen=True, eq=False)
class DeformTrack:
    shape: Shape
    times: Reals
    progress: Curve
    """Runs from 0 to 1 between each of `times` and the next."""
    deforms: list[Deform]


class Playback(IntEnum):
    HOLD = 0
    ONCE = 1
    LOOP = 2
    BOUNCE = 3
    ONCE_BACKWARDS = 4
    LOOP_BACKWARDS = 5
    BOUNCE_BACKWARDS = 6


@dataclass(frozen=True, eq=False)
class SequenceTrack:
    attachment: Attachment
    times: Reals
    playbacks: list[Playback]
    first_images: list[int]
    seconds_per_image: Reals


@dataclass(frozen=True, eq=False)
class OrderTrack:
    """Reorders some slots among the positions that they occupy in the draw order."""

    slots: list[int]
    times: Reals
    moves: list[dict[int, int]]
    """For each key, new index -> old index, both into `slots`. The others keep their order."""


@dataclass(frozen=True)
class EventKey:
    time: float
    name: str
    int_value: int
    float_value: float
    string_value: str
    audio: str
    volume: float
    balance: float


STOPPED = -1.0
"""The value of a layer's clock while the layer does not play."""


@dataclass(frozen=True, eq=False)
class Layer:
    """An animation that plays inside another on its own clock, and overrides its values."""

    animation: "Animation"
    """It has no layers itself, and its events are not reported."""
    clock: Curve
    """The layer's time at each time of the animation. It is stopped before the first key."""
    needs: tuple[int, str] | None = None
    """(slot, skin): the layer plays only if that is the last worn skin to replace that slot."""


@dataclass(eq=False)
class Animation:
    name: str
    duration: float = 0.0
    curves: list[tuple[Address, Curve]] = field(default_factory=list)
    """Values are absolute, not offsets from the setup pose."""
    wrapped_until: dict[Address, float] = field(default_factory=dict)
    """Rotations that stay within half a turn of the setup pose before this time."""
    attachments: list[AttachmentTrack] = field(default_factory=list)
    deforms: list[DeformTrack] = field(default_factory=list)
    sequences: list[SequenceTrack] = field(default_factory=list)
    orders: list[OrderTrack] = field(default_factory=list)
    physics_resets: list[tuple[int, Reals]] = field(default_factory=list)
    """A constraint's index, and the times at which it is reset."""
    events: list[EventKey] = field(default_factory=list)
    layers: list[Layer] = field(default_factory=list)
    """Applied in order, after the rest."""

    def with_layers(self) -> list["Animation"]:
        return [self, *(layer.animation for layer in self.layers)]
