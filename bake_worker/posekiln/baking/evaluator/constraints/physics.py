"""Physics constraints let a bone lag and sway on springs. No other depends on earlier frames."""

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.evaluator.affine2d import Affine, cis, point
from posekiln.baking.evaluator.constraints.springs import FRAME, Springs
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.constraints import Physics, StretchMode
from posekiln.baking.model.properties import Prop

_DAMPING_RATE = 60
"""Damping is the fraction of the speed that remains after one step at this rate."""


class PhysicsSolver:
    def __init__(self, physics: Physics, skinned: SkinnedSkeleton, fps: float) -> None:
        self._physics = physics
        skeleton = skinned.skeleton
        length = skeleton.bones[physics.source].length
        self._springs = Springs(physics, length, fps, skeleton.quirks.physics_interpolates)

    def solve(self, pose: Pose) -> None:
        physics, bones = self._physics, pose.bones
        with bones.changing(physics.bones, locally=False):
            world = bones.world(physics.source)
            motions = self._springs.follow(self._frames(pose, world))
            acting = np.broadcast_to(pose.values[Prop.MIX, physics.index] != 0, pose.size)
            if not acting.any():
                return
            if physics.x or physics.y:
                world = world._replace(origin=motions["origin"].copy())
            if physics.rotation or physics.shear or physics.stretch:
                world = _swung(world, physics, motions["turn"], motions["growth"])
            bones.set_world(physics.source, world, acting)

    def _frames(self, pose: Pose, world: Affine) -> NDArray[np.void]:
        def setting(prop: Prop) -> Reals:
            return pose.values[prop, self._physics.index]

        step = 1 / self._physics.steps_per_second
        frames = np.empty(pose.size, FRAME)
        frames["origin"], frames["axis"] = world.origin, world.x_axis
        frames["force"] = point(setting(Prop.WIND), -setting(Prop.GRAVITY))
        frames["mix"] = setting(Prop.MIX)
        frames["inertia"] = setting(Prop.INERTIA)
        frames["strength"] = setting(Prop.STRENGTH)
        frames["speed_kept"] = setting(Prop.DAMPING) ** (_DAMPING_RATE * step)
        frames["speed_per_force"] = step / setting(Prop.MASS)
        frames["starts_clip"] = pose.clip_starts
        frames["resets"] = pose.physics_resets.get(self._physics.index, False)
        return frames


def _swung(world: Affine, physics: Physics, turn: Reals, growth: Reals) -> Affine:
    along = 1 + growth * physics.stretch
    x_turn = cis(turn * (physics.rotation + physics.shear))
    y_turn = cis(turn * physics.rotation) if physics.shear else x_turn
    return world._replace(
        x_axis=world.x_axis * x_turn * along, y_axis=world.y_axis * y_turn * _across(along, physics)
    )


def _across(along: Reals, physics: Physics) -> Reals:
    if physics.stretch_mode is StretchMode.CONSTANT_AREA:
        # Below 0.7 the width rises in a straight line to 4, so that it stays finite.
        return np.where(abs(along) < 0.7, 4 - abs(along) * ((4 - 1 / 0.7) / 0.7), 1 / abs(along))
    return along if physics.stretch_mode is StretchMode.UNIFORM else np.ones(1)
