"""The meshes and timelines of a JSON export."""

import math
from collections.abc import Callable
from itertools import accumulate

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.baking.readers.dragonbones import json_keys
from posekiln.baking.readers.dragonbones.armature import (
    Armature,
    Channel,
    Clip,
    Geometry,
    Play,
    Timeline,
    TimeScale,
)
from posekiln.baking.readers.dragonbones.easing import HOLD, read_ease
from posekiln.baking.readers.dragonbones.fields import Fields, hundredths
from posekiln.baking.readers.dragonbones.json_keys import Values
from posekiln.baking.readers.dragonbones.meshes import json_geometry, named_geometry
from posekiln.baking.readers.dragonbones.packed import (
    EVENT,
    PLAY,
    SOUND,
    channel_of,
    read_actions,
)

_ACTION_FIELDS = {"event": EVENT, "sound": SOUND, "action": PLAY, "events": EVENT, "actions": PLAY}
_STEPPED = Channel.DISPLAY, Channel.Z_ORDER
_BONE_FIELDS = {
    "translateFrame": Channel.TRANSLATE,
    "rotateFrame": Channel.ROTATE,
    "scaleFrame": Channel.SCALE,
    "frame": Channel.TRANSFORM,
}


class JsonData:
    encoding = "JSON"

    def __init__(self) -> None:
        self.wide_values = limits.Tally(limits.DEFORM_VALUES)
        self.curve_points = limits.Tally(limits.CURVE_POINTS)

    def geometry(self, mesh: Fields, armature: Armature) -> Geometry:
        return json_geometry(mesh, armature)

    def fill(self, clip: Clip, node: Fields, armature: Armature, armature_node: Fields) -> None:
        reader = _ClipReader(self, clip, armature)
        reader.read_events(node)
        reader.read_bones(node)
        reader.read_slots(node)
        reader.read_list(node)
        clip.actions.sort(key=lambda entry: entry[0])


class _ClipReader:
    """Ignores timelines of bones or slots that the armature lacks, as the runtime does."""

    def __init__(self, data: JsonData, clip: Clip, armature: Armature) -> None:
        self._data, self._clip, self._armature = data, clip, armature

    def read_events(self, animation: Fields) -> None:
        keys = animation.items("frame")
        starts = accumulate(map(_duration, keys), initial=0)
        for key, frame in zip(keys, starts, strict=False):
            self._add_actions(key, frame, Play(""))

    def read_bones(self, animation: Fields) -> None:
        armature = self._armature
        for node in animation.items("bone"):
            name = node.text("name", "")
            if (bone := armature.bone_index.get(name)) is not None:
                target = Play("", bone, armature.slot_index.get(name))
                for field, channel in _BONE_FIELDS.items():
                    actions_go_to = target if field == "frame" else None
                    self._add(node, field, channel, bone, target=actions_go_to)
        for node in animation.items("ik"):
            if (ik := armature.ik_index.get(node.text("name", ""))) is not None:
                self._add(node, "frame", Channel.IK, ik)

    def read_slots(self, animation: Fields) -> None:
        armature = self._armature
        count, z_order = len(armature.slots), animation.child("zOrder")
        self._add(z_order, "frame", Channel.Z_ORDER, 0, json_keys.orders(count), count)
        for node in animation.items("slot"):
            if (slot := armature.slot_index.get(node.text("name", ""))) is not None:
                shows = "displayFrame" if node.has("displayFrame") else "frame"
                colors = "colorFrame" if node.has("colorFrame") else "frame"
                target = Play("", armature.slots[slot].bone, slot)
                self._add(node, shows, Channel.DISPLAY, slot, target=target)
                self._add(node, colors, Channel.COLOR, slot)
        for node in animation.items("ffd"):
            if (slot := armature.slot_index.get(node.text("slot", ""))) is not None:
                skin = armature.skins.get(node.text("skin", "") or DEFAULT_SKIN, {})
                geometry = named_geometry([skin.get(slot, [])], node.text("name", ""))
                self._add_deforms(node, slot, geometry)

    def read_list(self, animation: Fields) -> None:
        """Version 5.6 can list timelines of every kind together."""
        for node in animation.items("timeline"):
            channel, name = channel_of(node.integer("type", 0), animation), node.text("name", "")
            if channel is None or (owner := self._armature.owners(channel).get(name)) is None:
                continue
            if channel is Channel.DEFORM:
                lists = (skin.get(owner, []) for skin in self._armature.skins.values())
                self._add_deforms(node, owner, named_geometry(lists, name))
            elif channel in json_keys.LISTED:
                self._add(node, "frame", channel, owner, json_keys.LISTED[channel])

    def _add_deforms(self, node: Fields, slot: int, geometry: Geometry | None) -> None:
        if geometry:
            values, width = json_keys.deforms(geometry), 2 * len(geometry.vertices.bone)
            self._add(node, "frame", Channel.DEFORM, slot, values, width, geometry=geometry)

    def _add(
        self,
        node: Fields,
        field: str,
        channel: Channel,
        owner: int,
        read: Callable[[list[Fields]], Values] | None = None,
        width: int = 0,
        *,
        target: Play | None = None,
        geometry: Geometry | None = None,
    ) -> None:
        if not node.has(field) or not (keys := node.items(field)):
            return
        end = self._clip.frames
        frames, eases = [0], []
        for key in keys:
            start, is_last = frames[-1], len(frames) == len(keys)
            length = end - start if is_last else _duration(key)
            frames.append(start + max(length, 1))  # no two keys share a frame
            if frames[-1] > end or len(keys) == 1:
                eases.append(HOLD)  # the next key lies beyond the clip's end
                break
            if key.has("curve"):
                self._data.curve_points.add(length)
            eases.append(HOLD if channel in _STEPPED else read_ease(key, length))
        keys, frames = keys[: len(eases)], frames[:-1]
        self._data.wide_values.add(width * len(keys))
        values = np.array((read or json_keys.NAMED[channel])(keys), np.float32).astype(float)
        time_scale = _time_scale(node) if len(keys) > 1 else TimeScale()
        self._clip.timelines.append(
            Timeline(channel, owner, time_scale, frames, eases, values, geometry)
        )
        if target:
            for key, frame in zip(keys, frames, strict=True):
                self._add_actions(key, frame, target)

    def _add_actions(self, key: Fields, frame: int, target: Play) -> None:
        if frame <= self._clip.frames and not key.record.keys().isdisjoint(_ACTION_FIELDS):
            for field, kind in _ACTION_FIELDS.items():
                actions = read_actions(key, field, self._armature, kind, target)
                self._clip.actions += [(frame, action) for action in actions]


def _duration(key: Fields) -> int:
    return max(math.ceil(key.number("duration", 1)), 0)


def _time_scale(node: Fields) -> TimeScale:
    """The runtime stores the scale and the offset as unsigned 16-bit hundredths."""
    scale = hundredths(node.number("scale", 1))
    return TimeScale(scale if scale > 0 else 1, hundredths(node.number("offset", 0)) % 655.36)
