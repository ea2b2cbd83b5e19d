"""Turns timelines into the model's curves and tracks."""

import math

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.animation import (
    Animation,
    AttachmentTrack,
    Deform,
    DeformTrack,
    Key,
)
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import Shape
from posekiln.baking.model.properties import COLOR, SCALES, Address, Prop
from posekiln.baking.readers.dragonbones.armature import Channel, Timeline
from posekiln.baking.readers.dragonbones.instance import Instance, display_key, local_pose
from posekiln.baking.readers.dragonbones.keys import Keys

_TRANSFORM = Prop.X, Prop.Y, Prop.ROTATION, Prop.SHEAR_Y, Prop.SCALE_X, Prop.SCALE_Y
_BONE_PROPS = {
    Channel.TRANSFORM: _TRANSFORM,
    Channel.TRANSLATE: _TRANSFORM[:2],
    Channel.ROTATE: _TRANSFORM[2:4],
    Channel.SCALE: _TRANSFORM[4:],
}
_GAINS = {Prop.X: 1, Prop.Y: -1, Prop.ROTATION: -180 / math.pi, Prop.SHEAR_Y: -180 / math.pi}


class Tracks:
    """Adds tracks to one file's animations, and counts them against the file's limits."""

    def __init__(self) -> None:
        self._points = limits.Tally(limits.CURVE_POINTS)
        self.wide_values = limits.Tally(limits.DEFORM_VALUES)

    def add(self, animation: Animation, instance: Instance, timeline: Timeline, keys: Keys) -> None:
        owner, values = timeline.owner, keys.values
        self._points.add(len(values))
        match timeline.channel:
            case Channel.DISPLAY:
                names = [display_key(index) for index in values[:, 0].tolist()]
                slot = instance.slots[owner].start
                animation.attachments.append(AttachmentTrack(slot, keys.times, names))
            case Channel.DEFORM:
                self._add_deforms(animation, instance, timeline, keys)
            case Channel.COLOR:
                addresses = [(prop, instance.slots[owner].start) for prop in COLOR]
                self._add_curves(animation, addresses, keys, values)
            case Channel.SLOT_ALPHA:
                address = Prop.SLOT_OPACITY, instance.slots[owner].start
                self._add_curves(animation, [address], keys, values)
            case Channel.BONE_ALPHA:
                address = Prop.BONE_OPACITY, instance.bones[owner]
                self._add_curves(animation, [address], keys, values)
            case Channel.IK:
                ik = instance.iks[owner]
                self._add_curves(animation, [(Prop.MIX, ik)], keys, values[:, 1:])
                bends = zip(keys.times[: len(timeline.frames)], values[:, 0] <= 0, strict=False)
                curve = np.array([Key(time, float(bend)) for time, bend in bends])
                animation.curves.append(((Prop.BEND_POSITIVE, ik), curve))
            case channel if channel in _BONE_PROPS:
                self._add_bone(animation, instance, timeline, keys)

    def _add_bone(
        self, animation: Animation, instance: Instance, timeline: Timeline, keys: Keys
    ) -> None:
        setup = local_pose(instance.armature.bones[timeline.owner].transform)
        props = _BONE_PROPS[timeline.channel]
        gains = [setup[prop] if prop in SCALES else _GAINS[prop] for prop in props]
        bases = [0 if prop in SCALES else setup[prop] for prop in props]
        addresses = [(prop, instance.bones[timeline.owner]) for prop in props]
        self._add_curves(animation, addresses, keys, keys.values * gains + bases)

    def _add_curves(
        self, animation: Animation, addresses: list[Address], keys: Keys, columns: Reals
    ) -> None:
        varies = (columns != columns[0]).any(axis=0)
        self._points.add(keys.points * int(varies.sum()))
        curves = iter(keys.curves(columns[:, varies]) if varies.any() else ())
        for address, moves, first in zip(addresses, varies, columns[0].tolist(), strict=True):
            animation.curves.append((address, next(curves) if moves else np.array([Key(0, first)])))

    def _add_deforms(
        self, animation: Animation, instance: Instance, timeline: Timeline, keys: Keys
    ) -> None:
        """In each skin, a deform moves the slot's first mesh with the timeline's geometry."""
        lists = (skin.get(timeline.owner, []) for skin in instance.skins().values())
        firsts = (
            next((each for each in displays if each and each.geometry is timeline.geometry), None)
            for displays in lists
        )
        for mesh in dict.fromkeys(filter(None, firsts)):
            shape = instance.attachments.get(mesh)
            if isinstance(shape, Shape) and mesh.geometry and mesh.deforms:
                self.wide_values.add(keys.values.size)
                self._points.add(keys.points)
                moves = np.ascontiguousarray(keys.values).view(complex)
                moves = moves if mesh.geometry.weighted else mesh.transform.apply_to_vector(moves)
                rows = moves.conj().view(float)
                deforms = [Deform(0, row if row.any() else row[:0]) for row in rows]
                track = DeformTrack(shape, keys.times, keys.progress()[0], deforms)
                animation.deforms.append(track)
