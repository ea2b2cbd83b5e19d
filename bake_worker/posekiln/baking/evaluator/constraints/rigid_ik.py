"""DragonBones' IK, which rotates bones rigidly in place and so keeps their scale and shear."""

import numpy as np

from posekiln.baking.evaluator.affine2d import ZERO, angle, cis
from posekiln.baking.evaluator.constraints.subspace import Subspace
from posekiln.baking.evaluator.pose import Heading, Pose
from posekiln.baking.model.arrays import Mask, Points, Reals
from posekiln.baking.model.constraints import RigidIk
from posekiln.baking.model.properties import Prop


def solve_rigid_ik(ik: RigidIk, pose: Pose) -> None:
    space = Subspace(pose, ik.space)
    target, mix = space.get(ik.source).origin, pose.values[Prop.MIX, ik.index]
    tip = ik.bones[-1]
    last, heading = space.get(tip), space.heading(tip)
    carried = full_turn = ZERO
    if len(ik.bones) == 2:
        root = ik.bones[0]
        first, root_heading = space.get(root), space.heading(root)
        clockwise = pose.values[Prop.BEND_POSITIVE, ik.index] == 0
        if (parent := space.parent(root)) is not None:
            clockwise = clockwise != (space.get(parent).area < 0)
        upper = last.origin - first.origin
        lower_length = abs(last.x_axis) * abs(pose.skinned.skeleton.bones[tip].length)
        wanted = _upper_direction(target - first.origin, abs(upper), lower_length, clockwise)
        full_turn = _shortest(wanted - angle(upper))
        carried = full_turn * mix
        turn = cis(carried)
        space.put(root, first.turned(turn), _turned(root_heading, carried))
        last = last._replace(origin=first.origin + upper * turn)
    own = _shortest(angle(target - last.origin) - full_turn - heading.radians) * mix
    space.put(tip, last.turned(cis(carried + own)), _turned(heading, carried + own))


def _upper_direction(reach: Points, upper: Reals, lower: Reals, clockwise: Mask) -> Reals:
    """Return the angle from a limb's root to its joint. `clockwise` is how the joint bends."""
    distance = abs(reach)
    too_far = upper + lower <= distance
    too_near = distance <= abs(upper - lower)
    cosine = (upper**2 + distance**2 - lower**2) / (2 * upper * distance)
    opening = np.where(clockwise, 1, -1) * np.arccos(cosine.clip(-1, 1))
    folded = np.pi * (~too_far & (upper < lower))
    direction: Reals = angle(reach) + np.where(too_far | too_near, folded, opening)
    return direction


def _shortest(radians: Reals) -> Reals:
    turns: Reals = np.rint(radians / (2 * np.pi))
    return radians - 2 * np.pi * turns


def _turned(heading: Heading, radians: Reals) -> Heading:
    return heading._replace(radians=heading.radians + radians)
