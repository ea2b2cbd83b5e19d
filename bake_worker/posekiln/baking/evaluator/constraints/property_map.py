"""Transform constraints since 4.3: any property of the source can drive any of the bones'."""

import numpy as np

from posekiln.baking.evaluator.bones import Bones
from posekiln.baking.evaluator.constraints.world_properties import measure, move_towards
from posekiln.baking.evaluator.local import Local
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.constraints import Link, PropertyMap
from posekiln.baking.model.properties import MIX_OF, SCALES, Prop


def solve_property_map(constraint: PropertyMap, pose: Pose) -> None:
    bones, additive = pose.bones, constraint.additive
    mixes = {prop: pose.values[mix, constraint.index] for prop, mix in MIX_OF.items()}
    frames = np.zeros(1, bool)
    for mix in mixes.values():
        frames = frames | (mix != 0)

    if not constraint.reads_local:
        bones.world(constraint.source)
    links = [link for link in constraint.links if mixes[link.target].any()]
    with bones.changing(constraint.bones, locally=constraint.writes_local):
        if not frames.any():
            return
        drives = [(link.target, _drive(constraint, link, bones)) for link in links]
        for bone in constraint.bones:
            if constraint.writes_local:
                local = bones.local(bone)
                for prop, value in drives:
                    local = _move_local(local, prop, value, mixes[prop], additive)
                bones.set_local(bone, local, frames)
            else:
                world = bones.world(bone)
                for prop, value in drives:
                    world = move_towards(world, prop, value, mixes[prop], additive=additive)
                bones.set_world(bone, world, frames)


def read_property(
    bones: Bones, bone: int, prop: Prop, offsets: dict[Prop, float], *, local: bool
) -> Reals:
    """A rotation in skeleton space runs from 0 to 360."""
    if local:
        return bones.local(bone).value(prop) + offsets.get(prop, 0)
    value = measure(bones.world(bone), prop, offsets)
    return value + 360 * (value < 0) if prop is Prop.ROTATION else value


def _drive(constraint: PropertyMap, link: Link, bones: Bones) -> Reals:
    source = read_property(
        bones, constraint.source, link.source, constraint.offsets, local=constraint.reads_local
    )
    value = link.start + (source - link.source_start) * link.gain
    low, high = sorted((link.start, link.end))
    return value.clip(low, high) if constraint.clamped else value


def _move_local(local: Local, prop: Prop, value: Reals, mix: Reals, additive: bool) -> Local:
    own = local.value(prop)
    if prop in SCALES:
        change = own * (value - 1) if additive else (value - own) * (own != 0)
    else:
        change = value if additive else value - own
    return local.with_value(prop, own + change * mix)
