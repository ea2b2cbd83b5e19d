"""How a bone inherits only rotation, or only scale, before Spine 3.5.

Later versions derive that from the parent's world axes. Earlier ones accumulate it from the
ancestors' local poses, so it ignores what constraints did to their world transforms.
"""

from collections.abc import Iterable

from posekiln.baking.evaluator.affine2d import DEGREE, IDENTITY, Affine, choose, cis
from posekiln.baking.evaluator.local import Local
from posekiln.baking.model.properties import Inherit


def gathered_basis(mode: Inherit, ancestors: Iterable[Local]) -> Affine:
    """`ancestors` start at the parent. Stop after the first that does not inherit `mode`."""
    basis = IDENTITY
    for ancestor in ancestors:
        radians = ancestor.rotation * DEGREE
        basis = basis.turned(cis(radians)) if mode is Inherit.ROTATION else _scaled(basis, ancestor)
        if ancestor.inherit[0] not in (Inherit.ALL, mode):
            break
    return basis


def _scaled(basis: Affine, bone: Local) -> Affine:
    """Scale along a bone's axes. A negative x scale also adds twice the bone's rotation."""
    radians = bone.rotation * DEGREE
    x_axis, y_axis, origin = basis.turned_within(radians)
    stretched = Affine(x_axis * bone.scale_x, y_axis * bone.scale_y, origin)
    return stretched.turned_within(choose(bone.scale_x < 0, radians, -radians))
