"""Writes the limbs into a rig: its limb table, and each bone's limb, pivot and `hangs_from`."""

import numpy as np

from posekiln.baking.limbs.anatomy import Anatomy
from posekiln.baking.limbs.grouping import MAX_LIMBS, Grouping
from posekiln.baking.limbs.heads import weld_heads
from posekiln.baking.limbs.joint_limits import joint_range, used_range
from posekiln.baking.limbs.motion import Motion
from posekiln.baking.limbs.overrides import Overrides
from posekiln.v1.rig_pb2 import Rig

_RIGID = 5.0
"""Degrees. Two bones that turn less than this against each other move as one."""


def write_limbs(rig: Rig, motion: Motion, anatomy: Anatomy | None, overrides: Overrides) -> None:
    """`anatomy` is None for a rig with no solid art."""
    if anatomy is None:
        rig.limbs.add(bone=0)
        _split_bare_bones(rig, motion, overrides)
        return
    grouping = _grouped(anatomy, overrides)
    pivots = {top: anatomy.pivot(top, anatomy.parents[top]) for top in list(grouping.groups)[1:]}
    limbs = {top: index for index, top in enumerate(grouping.groups)}
    rig.limbs.add(bone=anatomy.root)
    for top, pivot in pivots.items():
        low, high = map(round, joint_range(grouping, top, pivots))  # whole numbers deflate well
        rig.limbs.add(
            bone=top, parent=limbs[grouping.parent_of(top)], min_angle=low, max_angle=high
        )
        if pivot:
            rig.bones[top].pivot.x, rig.bones[top].pivot.y = pivot.real, pivot.imag
    leaders, skinned = _leaders(anatomy), motion.skinned
    for bone, leader in zip(rig.bones, leaders, strict=True):
        bone.limb = limbs[grouping.tops[leader]]
    # A constraint can tie a bone to another limb, as it ties one skin's cuff to a wrist.
    for tied in {
        bone for each in skinned.constraints for bone in each.bones
    } - anatomy.patches.keys():
        above, leader = skinned.skeleton.bones[tied].parent, leaders[tied]
        is_below = tied in skinned.skeleton.with_ancestors([leader])
        if above is not None and rig.bones[above].limb != rig.bones[tied].limb and not is_below:
            rig.bones[tied].hangs_from = leader
    for child, parent in anatomy.parents.items():
        # If legs and trunk are siblings under a bare hip, severing the trunk leaves the legs.
        is_beside_trunk = parent == anatomy.root and parent in anatomy.ancestors
        if parent != anatomy.ancestors[child] and not is_beside_trunk:
            rig.bones[child].hangs_from = parent
    _split_bare_bones(rig, motion, overrides)
    for moved, target in overrides.targets.items():
        if moved != anatomy.root:
            rig.bones[moved].limb, rig.bones[moved].hangs_from = rig.bones[target].limb, target


def _grouped(anatomy: Anatomy, overrides: Overrides) -> Grouping:
    grouping = Grouping(anatomy, overrides.split)
    for top in grouping.joints():
        if overrides.only_split or top in overrides.weld:
            grouping.weld(top)
    grouping.weld_weakest(len(grouping.groups), lenient=True)
    weld_heads(grouping)
    # Weld within the branches first, or the trunk would absorb a tail one bone at a time.
    branches = {top for top in grouping.joints() if grouping.parent_of(top) == anatomy.root}
    grouping.kept |= branches
    grouping.weld_weakest(len(grouping.groups))
    grouping.kept -= branches
    grouping.weld_weakest(MAX_LIMBS + len(overrides.split))
    return grouping


def _leaders(anatomy: Anatomy) -> list[int]:
    """Return, for every bone, the bone with art whose limb it is in."""
    skeleton, motion = anatomy.motion.skinned.skeleton, anatomy.motion
    everywhere = np.ones(motion.shown.shape[1], bool)
    with_art = skeleton.with_ancestors(anatomy.patches)

    def swing(bone: int, other: int) -> float:
        return float(np.ptp(motion.bends(bone, other, everywhere)))

    leaders: list[int] = []
    for index, bone in enumerate(skeleton.bones):
        leader = anatomy.root if bone.parent is None else leaders[bone.parent]
        if index in anatomy.patches:
            leader = index
        elif bone.parent is not None:
            # A bare bone, such as a head's, can turn with art that is on its children.
            children = [each for each in motion.skinned.children[index] if each in anatomy.patches]
            if held := [
                each for each in children if swing(each, index) < _RIGID < swing(index, leader)
            ]:
                leader = max(held, key=anatomy.areas.__getitem__)
            elif bone.length or index not in with_art:
                # A bone that controls a face may not move against the chest. Keep it on the head.
                found = anatomy.followed_by(index, leader)
                leader = leader if found in anatomy.above(leader) else found
        leaders.append(leader)
    return leaders


def _split_bare_bones(rig: Rig, motion: Motion, overrides: Overrides) -> None:
    """Apply the overrides that the grouping could not: limbs on bones with no art, and limits."""
    everywhere = np.ones(motion.shown.shape[1], bool)
    for top in sorted(overrides.split - {limb.bone for limb in rig.limbs}):
        old, new = rig.bones[top].limb, len(rig.limbs)
        below = [top]
        for bone in below:
            below += motion.skinned.children[bone]
        if rig.limbs[old].bone in below:
            continue  # that limb starts below this bone, and already holds it
        low, high = used_range(motion, top, rig.limbs[old].bone, everywhere)
        rig.limbs.add(bone=top, parent=old, min_angle=low, max_angle=high)
        for bone in below:
            if rig.bones[bone].limb == old:
                rig.bones[bone].limb = new
    for limb in rig.limbs[1:]:
        if limb.bone in overrides.limits:
            low, high = overrides.limits[limb.bone]
            setup = motion.setup_bend(limb.bone, rig.limbs[limb.parent].bone)
            limb.min_angle, limb.max_angle = setup + low, setup + min(high, low + 359)
