"""Transform constraints up to 4.2: bones copy their source, property by property."""

import numpy as np

from posekiln.baking.evaluator.affine2d import Affine, choose, short_way
from posekiln.baking.evaluator.constraints.world_properties import measure, move_towards, sheared
from posekiln.baking.evaluator.local import Local
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.model.angles import wrapped
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.constraints import Transform
from posekiln.baking.model.properties import MIX_OF, SCALES, Prop
from posekiln.baking.model.version_quirks import VersionQuirks

_SMALLEST_SCALE = 1e-5


def solve_transform(constraint: Transform, pose: Pose) -> None:
    bones, quirks = pose.bones, pose.quirks
    mixes = {prop: pose.values[mix, constraint.index] for prop, mix in MIX_OF.items()}
    if not (quirks.negative_local_mixes_act if constraint.local else quirks.negative_mixes_act):
        mixes |= {prop: np.maximum(mixes[prop], 0) for prop in (*SCALES, Prop.SHEAR_Y)}
    mixes = {prop: mix for prop, mix in mixes.items() if mix.any()}
    frames = np.array([constraint.local and quirks.idle_constraints_act])
    for prop, mix in mixes.items():
        if prop is not Prop.SCALE_Y or quirks.scale_y_mix_acts_alone:
            frames = frames | (mix != 0)

    source = bones.world(constraint.source)
    for bone in constraint.bones if constraint.local else ():
        if (parent := pose.skinned.skeleton.bones[bone].parent) is not None:
            bones.world(parent)
    with bones.changing(constraint.bones, locally=constraint.local):
        if not frames.any():
            return
        if constraint.local:
            for bone in constraint.bones:
                copied = bones.local(constraint.source)
                before = bones.local(bone)
                local = _copy_local(constraint, before, copied, mixes, quirks)
                if quirks.local_shear_waits and not constraint.additive:
                    shear = bones.keyed[bone].shear_y + local.shear_y - before.shear_y
                    bones.keyed[bone] = bones.keyed[bone]._replace(shear_y=shear)
                    local = local._replace(shear_y=before.shear_y)
                bones.set_local(bone, local, frames)
            return
        values = {prop: measure(source, prop, constraint.offsets) for prop in mixes}
        side = source.handedness if quirks.offsets_mirror else np.ones(1)
        if Prop.ROTATION in values:
            turn = constraint.offsets[Prop.ROTATION] * side
            values[Prop.ROTATION] = measure(source, Prop.ROTATION, {}) + turn
        for bone in constraint.bones:
            world = _copy_world(constraint, bones.world(bone), side, values, mixes)
            bones.set_world(bone, world, frames)


def _copy_world(
    constraint: Transform,
    world: Affine,
    side: Reals,
    values: dict[Prop, Reals],
    mixes: dict[Prop, Reals],
) -> Affine:
    for prop, mix in mixes.items():
        if prop is not Prop.SHEAR_Y:
            world = move_towards(world, prop, values[prop], mix, additive=constraint.additive)
            continue
        # The offset is mirrored with the source, and added after the change has been wrapped.
        offset = constraint.offsets[prop]
        shear = values[prop] - offset
        if constraint.additive:
            change = short_way(shear + 90, 180) - 90
        else:
            change = short_way(shear - measure(world, prop, {}), 180)
        world = sheared(world, (change + offset * side) * np.maximum(mix, 0))
    return world


def _copy_local(
    constraint: Transform,
    local: Local,
    source: Local,
    mixes: dict[Prop, Reals],
    quirks: VersionQuirks,
) -> Local:
    for prop, mix in mixes.items():
        own, wanted = local.value(prop), source.value(prop) + constraint.offsets[prop]
        if prop in SCALES:
            # Without `additive` the runtimes keep the ratio of the new scale to the old one.
            if constraint.additive:
                new: Reals = own * (1 + (wanted - 1) * mix)
            else:
                new = 1 + (wanted / own - 1) * mix
            has_size = own > _SMALLEST_SCALE if quirks.local_scale_needs_positive else own != 0
            new = choose(has_size & (mix != 0), new, own)
        elif constraint.additive:
            new = own + wanted * mix
        elif prop in (Prop.ROTATION, Prop.SHEAR_Y) and quirks.local_turns_take_short_way:
            new = own + wrapped(wanted - own) * mix
        else:
            new = own + (wanted - own) * mix
        local = local.with_value(prop, new)
    return local
