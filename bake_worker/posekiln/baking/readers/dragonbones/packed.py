"""Meshes, timelines and actions: the data that a .dbbin stores in arrays and not as JSON."""

from typing import Protocol

from posekiln.baking.model.animation import EventKey
from posekiln.baking.readers.dragonbones.armature import (
    Action,
    Armature,
    Channel,
    Clip,
    Geometry,
    Play,
)
from posekiln.baking.readers.dragonbones.fields import Fields

PLAY, EVENT, SOUND = 0, 10, 11
_ACTION_KINDS = {"play": PLAY, "frame": EVENT, "sound": SOUND}
_BLEND_TREE_CODES = 40, 41, 42


class PackedData(Protocol):
    encoding: str

    def geometry(self, mesh: Fields, armature: Armature) -> Geometry: ...

    def fill(self, clip: Clip, node: Fields, armature: Armature, armature_node: Fields) -> None:
        """Give a clip its timelines and actions."""


def channel_of(code: int, animation: Fields) -> Channel | None:
    if code in _BLEND_TREE_CODES:
        raise animation.unsupported("blend trees", "Export without this animation.")
    return next((channel for channel in Channel if channel == code), None)


def read_actions(
    node: Fields, field: str, armature: Armature, kind: int = PLAY, target: Play | None = None
) -> list[Action]:
    """Read a name, or a list of actions. `kind` and `target` are their defaults."""
    value = node.get(field)
    if not isinstance(value, str | list):
        return []
    entries = [Fields({"name": value}, node)] if isinstance(value, str) else node.items(field)
    return [read_action(entry, armature, kind, target) for entry in entries]


def read_action(
    node: Fields, armature: Armature, kind: int = PLAY, target: Play | None = None
) -> Action:
    name = node.text("gotoAndPlay" if node.has("gotoAndPlay") else "name", "")
    kind = PLAY if node.has("gotoAndPlay") else node.kind("type", _ACTION_KINDS, kind)
    if kind == PLAY:
        _, bone, slot = target or Play("")
        bone = armature.bone_index.get(node.text("bone")) if node.has("bone") else bone
        slot = armature.slot_index.get(node.text("slot")) if node.has("slot") else slot
        return Play(name, bone, slot)
    firsts = {f: items[0].value for f in ("ints", "floats", "strings") if (items := node.items(f))}
    data = Fields(firsts, node, "data")
    payload = data.integer("ints", 0, -(2**31)), data.number("floats", 0), data.text("strings", "")
    return EventKey(0, name, *payload, audio=name if kind == SOUND else "", volume=1, balance=0)
