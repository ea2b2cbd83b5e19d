"""A bone's local pose, and the world transform that it gives under a parent."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, Self, TypeVar

import numpy as np

from posekiln.baking.evaluator.affine2d import (
    DEGREE,
    IDENTITY,
    ZERO,
    Affine,
    angle,
    choose,
    cis,
    inverse,
    is_always,
    point,
    scaled,
)
from posekiln.baking.model.arrays import Mask, Points, Reals
from posekiln.baking.model.properties import LOCAL_POSE, Inherit, Prop
from posekiln.baking.model.version_quirks import VersionQuirks


class Local(NamedTuple):
    """In the order of `LOCAL_POSE`."""

    x: Reals
    y: Reals
    rotation: Reals
    scale_x: Reals
    scale_y: Reals
    shear_x: Reals
    shear_y: Reals
    inherit: Reals

    @property
    def position(self) -> Points:
        return point(self.x, self.y)

    def value(self, prop: Prop) -> Reals:
        return self[LOCAL_POSE.index(prop)]

    def with_value(self, prop: Prop, value: Reals) -> "Local":
        return self._replace(**{self._fields[LOCAL_POSE.index(prop)]: value})

    def on(self, frames: Mask, otherwise: "Local") -> "Local":
        if frames.all():
            return self
        pairs = zip(self, otherwise, strict=True)
        return Local(*(new if new is old else choose(frames, new, old) for new, old in pairs))


class _PerFrame(Protocol):
    def on(self, frames: Mask, otherwise: Self) -> Self: ...


P = TypeVar("P", bound=_PerFrame)


def by_inherit_mode(modes: Reals, solve: Callable[[Inherit], P]) -> P:
    """Call `solve` for each inherit mode in use, and pick by frame: keys can change the mode."""
    result = solve(Inherit(int(modes[0])))
    if len(modes) > 1:
        for mode in Inherit:
            if mode != modes[0] and (frames := modes == mode).any():
                result = solve(mode).on(frames, result)
    return result


def compose(parent: Affine, local: Local, quirks: VersionQuirks, *, keep_signs: bool) -> Affine:
    """Return a bone's world transform.

    `keep_signs` multiplies the matrices entry by entry, as Spine does. That is slower, but it keeps
    two details that constraints depend on: the sign of each zero, which gives the angle of a bone
    with a scale of 0, and the rounding of 90 degrees, which decides the direction of a half turn.
    """
    origin = parent.point_out(local.position)
    axes = _signed_axes if keep_signs else _axes

    def under(mode: Inherit) -> Affine:
        return Affine(*axes(*_basis(parent, local.rotation * DEGREE, mode, quirks), local), origin)

    return by_inherit_mode(local.inherit, under)


def _basis(
    parent: Affine, radians: Reals, mode: Inherit, quirks: VersionQuirks
) -> tuple[Affine, Reals]:
    """Return the axes that a bone inherits, and how far it turns within them."""
    if mode is Inherit.ALL:
        return parent, radians
    if mode is Inherit.NOTHING:
        return IDENTITY, radians
    if mode is Inherit.SCALE:
        basis, heading = _scale_basis(parent, quirks)
        return basis, radians - heading
    return rigid_basis(parent, radians, mode, quirks), ZERO


def _axes(basis: Affine, radians: Reals, local: Local) -> tuple[Points, Points]:
    turned = basis.turned_within(radians)
    x_axis, y_axis, _ = turned
    if not is_always(local.shear_x, 0):
        x_axis = turned.vector_out(cis(local.shear_x * DEGREE))
    if not is_always(local.shear_y, 0):
        y_axis = turned.vector_out(1j * cis(local.shear_y * DEGREE))
    return _sized(x_axis, local.scale_x), _sized(y_axis, local.scale_y)


def _sized(axis: Points, scale: Reals) -> Points:
    return axis if is_always(scale, 1) else axis * scale


def _signed_axes(basis: Affine, radians: Reals, local: Local) -> tuple[Points, Points]:
    def axis(degrees: Reals, scale: Reals) -> Points:
        inner = scaled(cis(radians + degrees * DEGREE), scale)
        if basis is IDENTITY:
            return inner
        return scaled(basis.x_axis, inner.real) + scaled(basis.y_axis, inner.imag)

    return axis(local.shear_x, local.scale_x), axis(local.shear_y + 90, local.scale_y)


def without_shear(parent: Affine, least_squared_length: float = 0.0) -> Affine:
    """Return the parent without its shear and reflection: the same x axis, and the same area."""
    squared_length = np.maximum(abs(parent.x_axis) ** 2, least_squared_length)
    return parent._replace(y_axis=parent.x_axis * (1j * abs(parent.area) * inverse(squared_length)))


def rigid_basis(parent: Affine, radians: Reals, mode: Inherit, quirks: VersionQuirks) -> Affine:
    """Return unit axes, with x along the direction that the parent maps `radians` to."""
    direction = parent.vector_out(cis(radians))
    x_axis = direction * inverse(abs(direction), quirks.shortest_direction)
    y_axis = 1j * x_axis
    if mode is Inherit.ROTATION_AND_REFLECTION:
        y_axis = choose(parent.area < 0, -y_axis, y_axis)
    return Affine(x_axis, y_axis, parent.origin)


def _scale_basis(parent: Affine, quirks: VersionQuirks) -> tuple[Affine, Reals]:
    """Return the axes for a bone that inherits only scale, and the rotation to cancel."""
    has_x_axis = abs(parent.x_axis) ** 2 > quirks.tiny_axis_squared
    if has_x_axis.all():
        return without_shear(parent), angle(parent.x_axis)
    y_alone = Affine(np.zeros(1, complex), -parent.y_axis.conj(), parent.origin)
    heading = choose(has_x_axis, angle(parent.x_axis), 90 * DEGREE - angle(parent.y_axis))
    return without_shear(parent).on(has_x_axis, y_alone), heading
