"""Physics constraints let a bone lag and sway on springs. This alone steps through time."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from posekiln.bake_worker.evaluator.constraints.springs import Clock, Material, Slide, Swing
from posekiln.bake_worker.evaluator.outfit import Outfit
from posekiln.bake_worker.evaluator.plane import cis
from posekiln.bake_worker.evaluator.pose import Pose
from posekiln.bake_worker.model.arrays import Reals
from posekiln.bake_worker.model.constraints import Girth, Physics
from posekiln.bake_worker.model.properties import Prop

_DAMPING_RATE = 60
"""Damping is the share of speed that is left after one step at this rate."""


class PhysicsSolver:
    def __init__(self, physics: Physics, outfit: Outfit, fps: float) -> None:
        self._physics = physics
        self._clock = Clock(physics, fps, outfit.skeleton.rules.physics_interpolates)
        self._slides = [
            (direction, amount, Slide(physics, direction))
            for direction, amount in ((1, physics.x), (1j, physics.y))
            if amount
        ]
        self._swing = Swing(physics, outfit.skeleton.bones[physics.source].length)

    def solve(self, pose: Pose) -> None:
        physics, bones = self._physics, pose.bones
        mix = pose.values[Prop.MIX, physics.index]
        resets = pose.physics_resets.get(physics.index, np.zeros(pose.size, bool))
        acting = np.broadcast_to(mix != 0, pose.size)
        ticks = self._clock.advance(pose.clip_starts.tolist(), resets.tolist(), acting.tolist())

        def listed(values: NDArray[Any]) -> list[Any]:
            return list(np.broadcast_to(values, pose.size)[acting].tolist())

        def scattered(values: list[float]) -> Reals:
            shown = np.zeros(pose.size)
            shown[acting] = values
            return shown * mix

        with bones.changing(physics.bones, locally=False):
            if not ticks:
                return
            materials = list(map(Material, *map(listed, self._material(pose))))
            world = bones.world(physics.source)
            origins = listed(world.origin)
            for direction, amount, slide in self._slides:
                lag = scattered(slide.follow(ticks, materials, origins))
                world = world._replace(origin=world.origin + lag * (amount * direction))
            if physics.rotation or physics.shear or physics.stretch:
                motion = ticks, materials, listed(world.origin), listed(world.x_axis)
                turn, growth = map(scattered, self._swing.follow(*motion))
                along = 1 + growth * physics.stretch
                world = world._replace(
                    x_axis=world.x_axis * cis(turn * (physics.rotation + physics.shear)) * along,
                    y_axis=world.y_axis * cis(turn * physics.rotation) * _across(along, physics),
                )
            bones.set_world(physics.source, world, acting)

    def _material(self, pose: Pose) -> list[NDArray[Any]]:
        def setting(prop: Prop) -> Reals:
            return pose.values[prop, self._physics.index]

        step = 1 / self._physics.steps_per_second
        return [
            setting(Prop.MIX),
            setting(Prop.INERTIA),
            setting(Prop.STRENGTH),
            setting(Prop.DAMPING) ** (_DAMPING_RATE * step),
            step / setting(Prop.MASS),
            setting(Prop.WIND) - 1j * setting(Prop.GRAVITY),
        ]


def _across(along: Reals, physics: Physics) -> Reals:
    if physics.girth is Girth.CONSTANT_AREA:
        # Below 0.7 the width rises in a straight line to 4, so that it stays finite.
        return np.where(abs(along) < 0.7, 4 - abs(along) * ((4 - 1 / 0.7) / 0.7), 1 / abs(along))
    return along if physics.girth is Girth.UNIFORM else np.ones(1)
