"""Plane geometry on complex numbers, where multiplying by `cis(angle)` is a rotation."""

from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.model.arrays import Mask, Points, Reals

A = TypeVar("A", bound=NDArray[Any])

HALF_TURN = 3.1415927
"""Pi as Spine rounds it. The rounding decides the direction of an exact half turn."""
DEGREE = HALF_TURN / 180
ZERO: Reals = np.zeros(1)
"""An array with one entry stands for that value on every frame."""

_TABLE_STEP = 2 * np.pi / 8192  # keeps the series in `cis` accurate to 1e-11
_TABLE = np.exp(1j * _TABLE_STEP * np.arange(8192))
_TABLE_PAYS_FROM = 300


def point(x: Reals, y: Reals) -> Points:
    points = np.empty(max(x.shape, y.shape), complex)
    points.real, points.imag = x, y
    return points


def cis(radians: Reals) -> Points:
    """Return the unit vectors at these angles."""
    if radians.size < _TABLE_PAYS_FROM:
        return point(np.cos(radians), np.sin(radians))
    # Twice as fast as NumPy: look up the nearest angle, and rotate by the remainder with a series.
    steps = np.rint(radians * (1 / _TABLE_STEP))
    rest = radians - steps * _TABLE_STEP
    nearest: Points = _TABLE.take(steps.astype(int) & len(_TABLE) - 1)
    return nearest * point(1 - 0.5 * rest * rest, rest)


def is_always(values: Reals, constant: float) -> bool:
    """A fast test: it is true only for an array with a single entry for all frames."""
    return len(values) == 1 and values.item() == constant


def angle(vectors: Points) -> Reals:
    """Radians from +x. The zero vector has an angle of 0."""
    radians: Reals = np.arctan2(vectors.imag, vectors.real + 0.0)
    return radians


def axis_angle(axes: Points) -> Reals:
    """`angle` for a bone's axis. As in the runtimes, a zero axis points left if its x is -0."""
    radians: Reals = np.arctan2(axes.imag, axes.real)
    return radians


def scaled(vectors: Points, factors: Reals) -> Points:
    """Multiply x and y separately: a complex product would lose the sign of a zero."""
    return point(vectors.real * factors, vectors.imag * factors)


def cross(first: Points, second: Points) -> Reals:
    return (first.conj() * second).imag


def short_way(turn: Reals, half_turn: float = HALF_TURN) -> Reals:
    """Bring an angle nearer to zero, by at most one whole turn."""
    return turn - (2 * half_turn) * np.copysign(abs(turn) > half_turn, turn)


def inverse(values: Reals, tiny: float = 0.0) -> Reals:
    """Return 1 / values, and 0 where they are no larger than `tiny`."""
    return choose(abs(values) > tiny, 1 / values, np.zeros(1))


def choose(frames: Mask, chosen: A, otherwise: A) -> A:
    """`np.where`, at no cost when the choice is the same on every frame."""
    count = np.count_nonzero(frames)
    if count in (0, frames.size):
        return chosen if count else otherwise
    mixed: Any = np.where(frames, chosen, otherwise)
    return mixed  # type: ignore[no-any-return]


class Affine(NamedTuple):
    """An affine transform. Its `_out` methods apply it, and its `_in` methods its inverse."""

    x_axis: Points
    y_axis: Points
    origin: Points

    @property
    def area(self) -> Reals:
        """The determinant: negative for a mirrored space."""
        return cross(self.x_axis, self.y_axis)

    @property
    def handedness(self) -> Reals:
        return np.where(self.area > 0, 1.0, -1.0)

    def vector_out(self, vector: Points) -> Points:
        return self.x_axis * vector.real + self.y_axis * vector.imag

    def point_out(self, inner: Points) -> Points:
        return self.vector_out(inner) + self.origin

    def vector_in(self, vector: Points, tiny_area: float = 0.0) -> Points:
        """The inverse of `vector_out`. A space that has collapsed gives 0."""
        scaled = point(cross(vector, self.y_axis), cross(self.x_axis, vector))
        return scaled * inverse(self.area, tiny_area)

    def point_in(self, outer: Points, tiny_area: float = 0.0) -> Points:
        return self.vector_in(outer - self.origin, tiny_area)

    def turned(self, turn: Points) -> "Affine":
        return Affine(self.x_axis * turn, self.y_axis * turn, self.origin)

    def turned_within(self, radians: Reals) -> "Affine":
        """Return the space of a child that only rotates."""
        if is_always(radians, 0):
            return self
        turn = cis(radians)
        cosine, sine = turn.real.astype(complex), turn.imag.astype(complex)
        x_axis = self.x_axis * cosine + self.y_axis * sine
        return Affine(x_axis, self.y_axis * cosine - self.x_axis * sine, self.origin)

    def on(self, frames: Mask, otherwise: "Affine") -> "Affine":
        if frames.all():
            return self
        return Affine(*(choose(frames, *pair) for pair in zip(self, otherwise, strict=True)))


_ORIGIN = np.zeros(1, complex)
IDENTITY = Affine(_ORIGIN + 1, _ORIGIN + 1j, _ORIGIN)
COLLAPSED = Affine(_ORIGIN, _ORIGIN, _ORIGIN)
