"""Turns lists of displays into skins, whose keys are display indexes."""

from dataclasses import replace
from functools import cache

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.attachments import Attachment, Kind, Picture, Rigid, Shape
from posekiln.baking.model.properties import Prop
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skin
from posekiln.baking.readers.dragonbones.armature import (
    Armature,
    Channel,
    Display,
    chosen_index,
)
from posekiln.baking.readers.dragonbones.instance import Instance, local_pose


def skins(top: Instance) -> list[Skin]:
    builder = _SkinBuilder()
    return [builder.skin(top, name) for name in top.skins()]


class _SkinBuilder:
    def __init__(self) -> None:
        self._entries = limits.Tally(limits.ATTACHMENTS)
        self._weights = limits.Tally(limits.CURVE_POINTS)
        self._indexes = cache(_used_indexes)

    def skin(self, top: Instance, name: str) -> Skin:
        skin = Skin(name)
        for slot in top.skins()[name]:
            self._entries.add(len(top.slots[slot]))
            skin.replaces.update(top.slots[slot])
        self._add_displays(top, name, skin)
        return skin

    def _add_displays(self, instance: Instance, worn: str, skin: Skin) -> None:
        for index, displays in instance.skins()[worn].items():
            slot = instance.slots[index].start
            numbers = sorted({*range(len(displays)), *self._indexes(instance.armature)[index]})
            self._entries.add(len(numbers))
            for number in numbers:
                display = displays[chosen_index(displays, number)]
                if display and display.kind:
                    if display not in instance.attachments:
                        made = self._attachment(display, display.kind, slot, instance)
                        instance.attachments[display] = made
                    skin.attachments[slot, str(number)] = instance.attachments[display]
            child_armatures = (
                instance.child_armatures[each] for each in displays if each and each.armature
            )
            for child in dict.fromkeys(child_armatures):
                self._add_displays(child, DEFAULT_SKIN, skin)

    def _attachment(
        self, display: Display, kind: Kind, slot: int, instance: Instance
    ) -> Attachment:
        picture = Picture() if kind is Kind.BOX else Picture((display.path,))
        if not (geometry := display.geometry):
            pose = local_pose(display.transform)
            return Rigid(
                kind=kind,
                name=display.name,
                slot=slot,
                picture=picture,
                offset=complex(pose[Prop.X], pose[Prop.Y]),
                rotation=pose[Prop.ROTATION],
                scale_x=pose[Prop.SCALE_X],
                scale_y=pose[Prop.SCALE_Y],
                shear=pose[Prop.SHEAR_Y],
                pivot=display.pivot.conjugate() + 1j,
            )
        vertices = geometry.vertices
        self._weights.add(len(vertices.bone) + len(geometry.triangles) // 3)
        if geometry.weighted:
            bones = np.array([instance.bones[bone] for bone in vertices.bone.tolist()], int)
            vertices = replace(vertices, bone=bones, offset=vertices.offset.conj())
        else:
            offset = display.transform.apply_to_point(vertices.offset)
            vertices = replace(vertices, offset=offset.conj())
        shape = Shape(kind=kind, name=display.name, slot=slot, picture=picture, vertices=vertices)
        if geometry.uvs is not None:
            shape.uvs, shape.triangles = geometry.uvs, geometry.triangles
        return shape


def _used_indexes(armature: Armature) -> list[set[int]]:
    """Return the display indexes that each slot's setup pose or keys ask for."""
    used = [{max(slot.display, 0)} for slot in armature.slots]
    for clip in armature.clips.values():
        for timeline in clip.timelines:
            if timeline.channel is Channel.DISPLAY:
                used[timeline.owner].update(max(int(n), 0) for n in timeline.values[:, 0].tolist())
    return used
