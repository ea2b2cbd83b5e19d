"""A document's values, as loosely typed as DragonBones' editors and converters write them."""

import cmath
import math
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from posekiln.baking.model.arrays import Points
from posekiln.baking.readers.node import Node
from posekiln.core.errors import PosekilnError, Reason

Coordinates = TypeVar("Coordinates", complex, Points)

RADIAN = math.pi / 180
_FALSE = "", "0", "NaN", "false", "null", "undefined"


def short_way(radians: float) -> float:
    """Wrap an angle into (-π, π]."""
    rest = math.fmod(radians + math.pi, 2 * math.pi)
    return rest - math.pi if rest > 0 else rest + math.pi


def hundredths(number: float) -> float:
    """Round to hundredths, as the binary format does. The runtime rounds JSON values so too."""
    return math.floor(100 * number + 0.5) / 100


class Transform(NamedTuple):
    """As in the file: y is down, and angles are radians clockwise."""

    x: float = 0.0
    y: float = 0.0
    rotation: float = 0.0
    skew: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0

    def apply_to_vector(self, inner: Coordinates) -> Coordinates:
        x_axis = cmath.rect(self.scale_x, self.rotation)
        y_axis = 1j * cmath.rect(self.scale_y, self.rotation + self.skew)
        return x_axis * inner.real + y_axis * inner.imag

    def apply_to_point(self, inner: Coordinates) -> Coordinates:
        return self.apply_to_vector(inner) + complex(self.x, self.y)


class Fields(Node):
    __slots__ = ()

    def number(self, field: str, default: float | None = None) -> float:
        if default is not None and self.get(field, "NaN") in ("NaN", ""):
            return float(default)
        return super().number(field, default)

    def flag(self, field: str, default: bool = False) -> bool:
        value = self.get(field, default)
        return bool(value) and value not in _FALSE

    def kind(self, field: str, codes: Mapping[str, int], default: int = 0) -> int:
        """Read an enum, written as a word or a number. An unknown word gives 0."""
        value = self.get(field)
        if isinstance(value, str):
            return codes.get(value.lower(), 0)
        return self.integer(field, default, lowest=-1)

    def points(self, field: str) -> Points:
        numbers = self.numbers(field)
        if len(numbers) % 2:
            raise self.invalid(f"{field} must hold pairs of numbers")
        return numbers.view(complex)

    def transform(self) -> Transform:
        node = self.child("transform")
        if not node.record:
            return Transform()
        if node.has("rotate") or node.has("skew"):
            rotation, skew = node.direction("rotate"), node.direction("skew")
        else:
            rotation = node.direction("skY")
            skew = node.direction("skX") - rotation
        place = node.number("x", 0), node.number("y", 0)
        return Transform(*place, rotation, skew, node.number("scX", 1), node.number("scY", 1))

    def direction(self, field: str) -> float:
        return short_way(self.number(field, 0) * RADIAN)

    def multipliers(self) -> tuple[float, ...]:
        """Return a colour's red, green, blue and alpha, where 1 changes nothing."""
        return tuple(0.01 * self.number(field, 100) for field in ("rM", "gM", "bM", "aM"))

    def unsupported(self, feature: str, advice: str) -> PosekilnError:
        return Reason.INVALID_SKELETON.error(
            f"{self.place}: posekiln cannot bake DragonBones {feature}. {advice}"
        )
