"""Inverse kinematics: turn one bone, or a limb of two, towards a target."""

from typing import NamedTuple

import numpy as np

from posekiln.baking.evaluator.affine2d import DEGREE, ZERO, angle, choose, point, short_way
from posekiln.baking.evaluator.constraints.two_bone_chain import (
    circular_chain,
    elliptic_chain,
    softened,
)
from posekiln.baking.evaluator.local import Local, by_inherit_mode, without_shear
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.model.arrays import Mask, Points, Reals
from posekiln.baking.model.constraints import Ik, StretchMode
from posekiln.baking.model.properties import Inherit, Prop

_NEVER = np.zeros(1, bool)


class _Goal(NamedTuple):
    target: Points
    mix: Reals
    compress: Mask
    stretch: Mask
    stretch_mode: StretchMode


def solve_ik(ik: Ik, pose: Pose) -> None:
    bones = pose.bones
    goal = _Goal(
        target=bones.world(ik.source).origin,
        mix=pose.values[Prop.MIX, ik.index],
        compress=pose.values[Prop.COMPRESS, ik.index] != 0,
        stretch=pose.values[Prop.STRETCH, ik.index] != 0,
        stretch_mode=ik.stretch_mode,
    )
    bones.world(ik.bones[0])
    frames = (goal.mix != 0) | pose.quirks.idle_constraints_act
    with bones.changing(ik.bones, locally=True, as_chain=True):
        if not frames.any():
            return
        if len(ik.bones) == 1:
            bones.set_local(ik.bones[0], _aim(pose, ik.bones[0], goal), frames)
            return
        upper, lower = _bend(pose, ik, goal)
        if pose.quirks.ik_needs_full_inheritance:
            frames = frames & (upper.inherit == Inherit.ALL) & (lower.inherit == Inherit.ALL)
        bones.set_local(ik.bones[0], upper, frames & (goal.mix != 0))
        bones.set_local(ik.bones[1], lower.on(goal.mix != 0, bones.keyed[ik.bones[1]]), frames)


def _aim(pose: Pose, bone: int, goal: _Goal) -> Local:
    quirks, local = pose.quirks, pose.bones.local(bone)
    parent = pose.bones.parent_world(bone)
    unscaled = goal.target - pose.bones.world(bone).origin
    length = pose.skinned.skeleton.bones[bone].length * local.scale_x

    def under(mode: Inherit) -> Local:
        """`reach` runs from the bone to the target, in the space in which the bone turns."""
        heading = ZERO
        if mode is Inherit.NOTHING:
            reach = unscaled
        else:
            space = parent
            if mode is Inherit.SCALE:
                space, heading = without_shear(parent, quirks.ik_tiny_area), angle(parent.x_axis)
            has_area = abs(space.area) > quirks.ik_tiny_area
            reach = (space.point_in(goal.target) - local.position) * has_area
        wanted = (heading + angle(reach)) / DEGREE - local.shear_x + 180 * (local.scale_x < 0)
        aimed = _turned_towards(local, wanted, goal.mix)

        ignores_scale = mode in (Inherit.ROTATION, Inherit.ROTATION_AND_REFLECTION)
        ratio = abs(unscaled if ignores_scale else reach) / length
        resizes = (length > quirks.tiny) & np.where(ratio < 1, goal.compress, goal.stretch)
        return _resized(aimed, ratio, goal).on(resizes, aimed)

    if not quirks.ik_aims_by_inherit_mode:
        return under(Inherit.ALL)
    return by_inherit_mode(local.inherit, under)


def _bend(pose: Pose, ik: Ik, goal: _Goal) -> tuple[Local, Local]:
    """Solve a limb in the space of its parent, with both bones unmirrored."""
    bones, quirks = pose.bones, pose.quirks
    first, second = ik.bones
    upper, lower = bones.local(first), bones.local(second)
    scale_x, scale_y = abs(upper.scale_x), abs(upper.scale_y)
    is_uniform = abs(scale_x - scale_y) <= quirks.tiny
    keeps_offset = is_uniform & ~(goal.stretch & quirks.ik_stretch_straightens)
    lower = lower._replace(y=choose(keeps_offset, lower.y, ZERO))

    def from_root(spot: Points) -> Points:
        return bones.parent_world(first).point_in(spot, quirks.ik_tiny_area) - upper.position

    upper_length = abs(from_root(bones.world(first).point_out(lower.position)))
    lower_length = pose.skinned.skeleton.bones[second].length * abs(lower.scale_x)
    full_length = upper_length + lower_length * scale_x
    softness = pose.values[Prop.SOFTNESS, ik.index] * scale_x * (abs(lower.scale_x) + 1) / 2
    reach = softened(from_root(goal.target), full_length, softness)

    side = 2 * pose.values[Prop.BEND_POSITIVE, ik.index] - 1
    chain = circular_chain(reach, upper_length, lower_length * scale_x, side)
    if not is_uniform.all():
        radii = lower_length * scale_x, lower_length * scale_y
        chain = chain.on(is_uniform, elliptic_chain(reach, upper_length, radii, side))

    mirror = np.where((upper.scale_x < 0) != (upper.scale_y < 0), -1.0, 1.0)
    joint_angle = angle(point(lower.x, lower.y)) * mirror
    root_rotation = (chain.root - joint_angle) / DEGREE + 180 * (upper.scale_x < 0)
    joint_rotation = ((chain.joint + joint_angle) / DEGREE - lower.shear_x) * mirror
    new_upper = _turned_towards(upper, root_rotation, goal.mix)
    new_lower = _turned_towards(lower, joint_rotation + 180 * (lower.scale_x < 0), goal.mix)
    if (stretches := goal.stretch & is_uniform & chain.falls_short).any():
        new_upper = _resized(new_upper, abs(reach) / full_length, goal).on(stretches, new_upper)
    if quirks.ik_clears_shear:
        new_upper = new_upper._replace(shear_x=ZERO, shear_y=ZERO)

    if quirks.ik_aims_jointless_limbs and (has_no_joint := upper_length < quirks.tiny).any():
        aimed = _aim(pose, first, goal._replace(compress=_NEVER, stretch_mode=StretchMode.KEPT))
        new_upper = aimed.on(has_no_joint, new_upper)
        new_lower = lower._replace(rotation=ZERO).on(has_no_joint, new_lower)
    return new_upper, new_lower


def _turned_towards(local: Local, rotation: Reals, mix: Reals) -> Local:
    return local._replace(rotation=local.rotation + short_way(rotation - local.rotation, 180) * mix)


def _resized(local: Local, ratio: Reals, goal: _Goal) -> Local:
    along = 1 + (ratio - 1) * goal.mix
    across: Reals = np.ones(1)
    if goal.stretch_mode is StretchMode.UNIFORM:
        across = along
    elif goal.stretch_mode is StretchMode.CONSTANT_AREA:
        # Below 0.7 the divisor falls linearly to 0.25, not to 0, so that the width stays finite.
        across = 1 / np.where(along < 0.7, 0.25 + along * (0.45 / 0.7), along)
    return local._replace(scale_x=local.scale_x * along, scale_y=local.scale_y * across)
