"""Turns a pair of axes into the rotation, scales and shear that posekiln publishes."""

from typing import NamedTuple

import numpy as np

from posekiln.bake_worker.model.arrays import Points, Reals


class Decomposed(NamedTuple):
    rotation: Reals
    scale_x: Reals
    scale_y: Reals
    shear: Reals


def decompose(x_axis: Points, y_axis: Points) -> Decomposed:
    """The result has the axes' precision. Without an x axis, the y axis gives the rotation."""
    scale_x, scale_y = abs(x_axis), abs(y_axis)
    heading = x_axis if scale_x.all() else np.where(scale_x > 0, x_axis, y_axis * -1j + 0)
    rotation = np.degrees(np.arctan2(heading.imag, heading.real))
    rotation[rotation <= -180] = 180
    y_from_x = y_axis * heading.conj()
    mirror = 1 - 2 * (y_from_x.imag < 0).astype(scale_y.dtype)
    shear = np.degrees(np.arctan2(-mirror * y_from_x.real, abs(y_from_x.imag)))
    return Decomposed(rotation, scale_x, scale_y * mirror, shear)
