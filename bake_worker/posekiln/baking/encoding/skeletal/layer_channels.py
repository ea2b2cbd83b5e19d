"""Finds the channels that a clip changes. Played on a layer, it writes only those."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.outfits import ClipRows
from posekiln.baking.model.animation import Animation
from posekiln.baking.model.arrays import Mask
from posekiln.baking.model.attachments import SLOT_BONE, Path
from posekiln.baking.model.constraints import (
    Constraint,
    FollowPath,
    Ik,
    Physics,
    PropertyMap,
    RigidIk,
    Transform,
)
from posekiln.baking.model.properties import COLOR, DARK_COLOR, LOCAL_POSE, Address, Prop
from posekiln.core.poses.playback import channels as bone
from posekiln.core.poses.playback.channels import BONE_CHANNELS, COLOR_CHANNELS

_OF_BONE = {
    Prop.X: (bone.X,),
    Prop.Y: (bone.Y,),
    Prop.ROTATION: (bone.ROTATION,),
    Prop.SCALE_X: (bone.SCALE_X,),
    Prop.SCALE_Y: (bone.SCALE_Y,),
    Prop.SHEAR_X: (bone.ROTATION, bone.SHEAR),
    Prop.SHEAR_Y: (bone.SHEAR,),
}
_SAME = 1e-3
_OPACITIES = Prop.BONE_OPACITY, Prop.SLOT_OPACITY
_CONSTRAINT_SETTINGS = frozenset(Prop) - {*LOCAL_POSE, *COLOR, *DARK_COLOR, *_OPACITIES}


class LayerChannels(NamedTuple):
    changed: list[int]
    added: list[int]
    """Channels that it offsets, as when a lowered hip bends a leg that another clip places."""


def layer_channels(
    channels: Channels, animation: Animation, rows: ClipRows, resting: ClipRows
) -> LayerChannels:
    """A channel is changed if the clip keys it, or if it differs from the keyless `resting`."""
    skeleton, layout = channels.table.skeleton, channels.layout
    keyed = {address for address, _ in animation.curves}
    differs, changed = np.zeros((2, layout.count), bool)
    differs[rows.channels[_differing_rows(rows, resting)]] = True
    changed[list(_keyed_channels(channels, animation, keyed))] = True
    bones = changed[: layout.colors].reshape(-1, BONE_CHANNELS)
    differing = differs[: layout.colors].reshape(-1, BONE_CHANNELS)
    added = np.zeros_like(bones)
    is_set = {owner for prop, owner in keyed if prop in _CONSTRAINT_SETTINGS}
    is_set.update(constraint for constraint, _ in animation.physics_resets)
    for each in skeleton.constraints:
        own = list(each.bones)
        if each.index in is_set or _moves_source(channels, animation, each, bones):
            bones[own] |= differing[own]
            if isinstance(each, Ik | RigidIk) and skeleton.setup[Prop.MIX, each.index] > 0:
                bones[own, bone.ROTATION] = True
        elif isinstance(each, Physics):
            differing[own] = False  # springs sway in every clip, so keep the lower layer's motion
        elif isinstance(each, Ik | RigidIk | Transform | PropertyMap | FollowPath):
            if isinstance(each, Ik | RigidIk) and skeleton.setup[Prop.MIX, each.index] == 1:
                bones[own, bone.ROTATION] = False
            added[own] = differing[own]
    added &= ~bones
    differing &= ~added
    changed |= differs
    for morphs in channels.morph_ranges.values():
        amounts = changed[layout.morphs + morphs.start : layout.morphs + morphs.stop]
        amounts[:] = amounts.any()
    changed[layout.order : layout.sequences] = changed[layout.order : layout.sequences].any()
    return LayerChannels(np.flatnonzero(changed).tolist(), np.flatnonzero(added).tolist())


def _moves_source(
    channels: Channels, animation: Animation, constraint: Constraint, changed: Mask
) -> bool:
    """Whether the clip moves a constraint's source, other than through a common ancestor."""
    skeleton, sources = channels.table.skeleton, {constraint.source}
    if isinstance(constraint, FollowPath):
        if any(track.shape.slot == constraint.slot for track in animation.deforms):
            return True
        for path in channels.table.skin_of:
            if isinstance(path, Path) and path.slot == constraint.slot:
                sources.update(path.vertices.bone.tolist())
    known = (each for each in sources if each is not None and each != SLOT_BONE)
    own = skeleton.with_ancestors(known) - skeleton.with_ancestors(constraint.bones)
    return bool(changed[list(own)].any())


def _differing_rows(rows: ClipRows, resting: ClipRows) -> list[int]:
    resting_keys = zip(resting.channels.tolist(), resting.conditions, strict=True)
    at_rest = dict(zip(resting_keys, resting.values[:, 0], strict=True))
    keys = zip(rows.channels.tolist(), rows.conditions, strict=True)
    rest = [at_rest.get(key, resting.values[key[0], 0]) for key in keys]
    differs: list[int] = np.flatnonzero((abs(rows.values.T - rest) > _SAME).any(axis=0)).tolist()
    return differs


def _keyed_channels(channels: Channels, animation: Animation, keyed: set[Address]) -> Iterator[int]:
    layout = channels.layout
    for prop, owner in keyed:
        yield from (BONE_CHANNELS * owner + place for place in _OF_BONE.get(prop, ()))
        if prop in COLOR + DARK_COLOR:
            yield layout.colors + COLOR_CHANNELS * owner + (COLOR + DARK_COLOR).index(prop)
    yield from (layout.keys + track.slot for track in animation.attachments)
    deformed = {track.shape for track in animation.deforms}
    sequences = {track.attachment for track in animation.sequences}
    for (_, source), morphs in channels.morph_ranges.items():
        if source in deformed:
            yield from (layout.morphs + morph for morph in morphs)
    for part, number in channels.sequences.items():
        if part.key_source in sequences:
            yield layout.sequences + number
    if animation.orders:
        yield from range(layout.order, layout.sequences)
