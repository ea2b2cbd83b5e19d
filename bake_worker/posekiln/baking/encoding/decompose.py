"""Turns a pair of float32 axes into the rotation, scales and shear that posekiln publishes."""

from typing import NamedTuple

import numpy as np

from posekiln.baking.model.arrays import Points, Reals

_ANGLE_NOISE = 3e-5
"""Degrees: the rounding noise of float32 axes."""
_SHORTEST_RUN = 1e-30


class Decomposed(NamedTuple):
    rotation: Reals
    scale_x: Reals
    scale_y: Reals
    shear: Reals


def decompose(x_axis: Points, y_axis: Points) -> Decomposed:
    """If the x axis has no length, the y axis gives the rotation. If neither has, it is 0."""
    scale_x, scale_y = abs(x_axis), abs(y_axis)
    heading = x_axis if scale_x.all() else np.where(scale_x > 0, x_axis, y_axis * -1j)
    rotation = _slope_angle(heading.imag, heading.real)
    half_turn = np.copysign(np.float32(180), rotation + _ANGLE_NOISE)
    rotation = np.minimum(np.where(heading.real < 0, half_turn - rotation, rotation), 180)
    y_from_x = y_axis * heading.conj()
    mirror = 1 - 2 * (y_from_x.imag < 0).astype(np.float32)
    shear = _slope_angle(y_from_x.real, y_from_x.imag)
    shear *= (abs(shear) > _ANGLE_NOISE) * -mirror
    return Decomposed(rotation, scale_x, scale_y * mirror, shear + 0)


def _slope_angle(rise: Reals, run: Reals) -> Reals:
    """Return degrees within ±90, ignoring the sign of `run`. This is twice as fast as arctan2."""
    degrees: Reals = np.arctan(rise / np.maximum(abs(run), _SHORTEST_RUN)) * np.float32(180 / np.pi)
    return degrees
