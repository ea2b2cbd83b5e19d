"""Reads one property of a bone's world transform, or moves it towards a value."""

import numpy as np

from posekiln.baking.evaluator.affine2d import (
    DEGREE,
    Affine,
    axis_angle,
    choose,
    cis,
    inverse,
    point,
    scaled,
    short_way,
)
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.properties import Prop


def measure(world: Affine, prop: Prop, offsets: dict[Prop, float]) -> Reals:
    """Angles are degrees, and are not wrapped. An offset in x and y lies in the bone's space."""
    offset = offsets.get(prop, 0)
    match prop:
        case Prop.X | Prop.Y:
            spot = world.point_out(np.array([offsets.get(Prop.X, 0) + 1j * offsets.get(Prop.Y, 0)]))
            return spot.real if prop is Prop.X else spot.imag
        case Prop.ROTATION:
            return axis_angle(world.x_axis) / DEGREE + (offset * world.handedness if offset else 0)
        case Prop.SCALE_X:
            return abs(world.x_axis) + offset
        case Prop.SCALE_Y:
            return abs(world.y_axis) + offset
        case _:
            return (axis_angle(world.y_axis) - axis_angle(world.x_axis)) / DEGREE - 90 + offset


def move_towards(world: Affine, prop: Prop, value: Reals, mix: Reals, *, additive: bool) -> Affine:
    """Move `mix` of the way to `value`. With `additive`, add it, or multiply by it for a scale."""
    if prop in (Prop.SCALE_X, Prop.SCALE_Y):
        axis = world.x_axis if prop is Prop.SCALE_X else world.y_axis
        ratio = value if additive else choose(axis != 0, value * inverse(abs(axis)), np.ones(1))
        axis = scaled(axis, 1 + (ratio - 1) * mix)
        return world._replace(x_axis=axis) if prop is Prop.SCALE_X else world._replace(y_axis=axis)
    change = value if additive else value - measure(world, prop, {})
    match prop:
        case Prop.X:
            return world._replace(origin=world.origin + change * mix)
        case Prop.Y:
            return world._replace(origin=world.origin + point(np.zeros(1), change * mix))
        case Prop.ROTATION:
            return world.turned(cis(short_way(change, 180) * mix * DEGREE))
        case _:
            return sheared(world, (change if additive else short_way(change, 180)) * mix)


def sheared(world: Affine, degrees: Reals) -> Affine:
    y_axis = scaled(cis(axis_angle(world.y_axis) + degrees * DEGREE), abs(world.y_axis))
    return world._replace(y_axis=y_axis)
