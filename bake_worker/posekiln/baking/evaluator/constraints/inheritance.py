"""Places a bone that inherits only some of translation, rotation, scale and reflection."""

import numpy as np

from posekiln.baking.evaluator.affine2d import DEGREE, Affine, angle, choose, cis
from posekiln.baking.evaluator.constraints.subspace import Subspace
from posekiln.baking.evaluator.local import Local
from posekiln.baking.evaluator.pose import Heading, Pose
from posekiln.baking.model.arrays import Points, Reals
from posekiln.baking.model.constraints import PartialInheritance


def solve_inheritance(inherits: PartialInheritance, pose: Pose) -> None:
    [bone], space = inherits.bones, Subspace(pose, inherits.space)
    if (parent_bone := space.parent(bone)) is None:
        return
    parent, local = space.get(parent_bone), pose.bones.keyed[bone]
    origin = parent.point_out(local.position) if inherits.translation else local.position
    turn, backwards = local.rotation * DEGREE, local.scale_x < 0

    if inherits.scale:
        if not inherits.rotation:
            above = space.heading(parent_bone)
            turn = turn - above.radians + np.pi * above.backwards
        x_axis, y_axis = map(parent.vector_out, _axes(turn, local))
        heading = Heading(angle(x_axis), backwards & (x_axis.real < 0))
    else:
        mirrored = (parent.area < 0) & inherits.rotation
        if inherits.rotation:
            turn = space.heading(parent_bone).radians + choose(mirrored, -turn, turn)
        x_axis, y_axis = _axes(turn, local)
        y_axis = choose(mirrored & inherits.reflection, -y_axis, y_axis)
        heading = Heading(turn + np.pi * backwards, backwards)
    space.put(bone, Affine(x_axis, y_axis, origin), heading)


def _axes(turn: Reals, local: Local) -> tuple[Points, Points]:
    return cis(turn) * local.scale_x, 1j * cis(turn + local.shear_y * DEGREE) * local.scale_y
