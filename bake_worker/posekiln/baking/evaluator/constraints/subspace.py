"""Bone transforms relative to an ancestor, for constraints inside a nested armature."""

import numpy as np

from posekiln.baking.evaluator.affine2d import DEGREE, Affine, angle
from posekiln.baking.evaluator.pose import Heading, Pose

_ALWAYS = np.ones(1, bool)


class Subspace:
    def __init__(self, pose: Pose, space: int | None) -> None:
        self._pose, self._space = pose, space
        self._outer = None if space is None else pose.bones.world(space)

    def parent(self, bone: int) -> int | None:
        parent = self._pose.skinned.skeleton.bones[bone].parent
        return None if parent == self._space else parent

    def get(self, bone: int) -> Affine:
        world, outer = self._pose.bones.world(bone), self._outer
        if outer is None:
            return world
        axes = outer.vector_in(world.x_axis), outer.vector_in(world.y_axis)
        return Affine(*axes, outer.point_in(world.origin))

    def heading(self, bone: int) -> Heading:
        if bone in self._pose.headings:
            return self._pose.headings[bone]
        keyed = self._pose.bones.keyed[bone]
        backwards = keyed.scale_x < 0
        if self.parent(bone) is None:
            return Heading(keyed.rotation * DEGREE + np.pi * backwards, backwards)
        # With a parent, a negative scale counts only while the x axis points left.
        x_axis = self.get(bone).x_axis
        return Heading(angle(x_axis), backwards & (x_axis.real < 0))

    def put(self, bone: int, inner: Affine, heading: Heading) -> None:
        """Set a bone's transform. Its descendants follow."""
        world, outer = inner, self._outer
        if outer is not None:
            axes = outer.vector_out(inner.x_axis), outer.vector_out(inner.y_axis)
            world = Affine(*axes, outer.point_out(inner.origin))
        with self._pose.bones.changing([bone], locally=False):
            self._pose.bones.set_world(bone, world, _ALWAYS)
        self._pose.headings[bone] = heading
