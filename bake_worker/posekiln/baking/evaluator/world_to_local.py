"""Finds the local pose of a bone whose world transform a constraint has changed.

Only Spine 4.3's result gives the same world transform back. Animators have tuned their rigs to
their own version's behaviour, so each version's result is reproduced.
"""

import numpy as np

from posekiln.baking.evaluator.affine2d import (
    DEGREE,
    IDENTITY,
    ZERO,
    Affine,
    angle,
    choose,
    inverse,
    point,
    short_way,
)
from posekiln.baking.evaluator.local import Local, by_inherit_mode, rigid_basis, without_shear
from posekiln.baking.model.arrays import Points, Reals
from posekiln.baking.model.properties import Inherit
from posekiln.baking.model.version_quirks import VersionQuirks, WorldToLocalMode


def world_to_local(
    world: Affine, parent: Affine, keyed: Local, before: Local, quirks: VersionQuirks
) -> Local:
    """If the parent has collapsed to no area, there is no solution and `before` is kept."""
    position = parent.point_in(world.origin)
    moved = before._replace(x=position.real, y=position.imag, shear_x=ZERO)

    def under(mode: Inherit) -> Local:
        if quirks.world_to_local is WorldToLocalMode.EXACT:
            return _exact_local(world, parent, mode, moved, quirks)
        if parent is IDENTITY:
            root = _inexact(world.x_axis, world.y_axis, moved, quirks.tiny, shear_sign=1)
            return root._replace(scale_y=abs(world.y_axis))
        if quirks.world_to_local is WorldToLocalMode.AGAINST_PARENT:
            x_axis, y_axis = map(parent.vector_in, world[:2])
            return _inexact(x_axis, y_axis, moved, quirks.tiny, shear_sign=1)
        x_axis, y_axis = (_in_keyed_basis(axis, parent, mode, keyed, quirks) for axis in world[:2])
        return _inexact(x_axis, y_axis, moved, quirks.tiny, shear_sign=-1)

    return by_inherit_mode(before.inherit, under).on(parent.area != 0, before)


def _exact_local(
    world: Affine, parent: Affine, mode: Inherit, moved: Local, quirks: VersionQuirks
) -> Local:
    if mode is Inherit.ALL:
        basis, heading = parent, ZERO
    elif mode is Inherit.NOTHING:
        basis, heading = IDENTITY, ZERO
    elif mode is Inherit.SCALE:
        basis, heading = without_shear(parent), angle(parent.x_axis)
    else:
        heading = angle(parent.vector_in(world.x_axis))
        basis = rigid_basis(parent, heading, mode, quirks)
    x_axis, y_axis = map(basis.vector_in, world[:2])
    has_x, has_y = abs(x_axis) > quirks.tiny, abs(y_axis) > quirks.tiny
    mirror = np.where(has_x & has_y & (Affine(x_axis, y_axis, x_axis).area < 0), -1.0, 1.0)
    upright = angle(y_axis) / DEGREE - 90 * mirror
    rotation = choose(has_x, angle(x_axis) / DEGREE, upright * has_y)
    return moved._replace(
        rotation=rotation + heading / DEGREE,
        scale_x=abs(x_axis) * has_x,
        scale_y=abs(y_axis) * mirror,
        shear_y=short_way(upright - rotation, 180) * has_y,
    )


def _in_keyed_basis(
    axis: Points, parent: Affine, mode: Inherit, keyed: Local, quirks: VersionQuirks
) -> Points:
    if mode is Inherit.ALL:
        return parent.vector_in(axis)
    if mode is Inherit.NOTHING:
        return axis
    if mode is Inherit.SCALE:
        return point(without_shear(parent).vector_in(axis).real, parent.vector_in(axis).imag)
    return rigid_basis(parent, keyed.rotation * DEGREE, mode, quirks).vector_in(axis)


def _inexact(x_axis: Points, y_axis: Points, moved: Local, tiny: float, shear_sign: int) -> Local:
    """Decompose as Spine did before 4.3: `scale_y` is the y axis's height above the x axis."""
    length: Reals = abs(x_axis)
    y_seen_from_x = y_axis * x_axis.conj() * inverse(length)
    ordinary = moved._replace(
        rotation=angle(x_axis) / DEGREE,
        scale_x=length,
        scale_y=y_seen_from_x.imag,
        shear_y=shear_sign * np.arctan2(y_seen_from_x.real, y_seen_from_x.imag) / DEGREE,
    )
    if (length > tiny).all():
        return ordinary
    without_x_axis = moved._replace(
        rotation=90 - angle(y_axis) / DEGREE, scale_x=ZERO, scale_y=abs(y_axis), shear_y=ZERO
    )
    return ordinary.on(length > tiny, without_x_axis)
