"""Resolves a list of worn skins: each key's part, the active bones and the tracks that apply."""

from collections.abc import Sequence

from posekiln.core.errors import Reason, listed, quoted
from posekiln.v1.pack_pb2 import PackIndex


class WornSkins:
    def __init__(self, index: PackIndex, names: Sequence[str]) -> None:
        skeleton, self.names = index.skeleton, tuple(names)
        known = {skin.name: place for place, skin in enumerate(skeleton.skins)}
        for name in names:
            if name not in known:
                raise Reason.SKIN_NOT_FOUND.error(
                    f"Rig {quoted(index.rig.name)} has no skin {quoted(name)}. "
                    f"It has {listed(known, 50)}."
                )
        worn = [0, *(known[name] for name in names)]
        self.active_bones: set[int] = set()
        parts: dict[int, int] = {}
        for skin in (skeleton.skins[place] for place in worn):
            if cleared := set(skin.cleared_slots):
                parts = {
                    k: part for k, part in parts.items() if skeleton.keys[k].slot not in cleared
                }
            parts.update(zip(skin.keys, skin.parts, strict=True))
            self.active_bones.update(skin.bones)
        self.parts = {
            key + 1: part
            for key, part in parts.items()
            if index.rig.parts[part].bone in self.active_bones
        }
        """The part to show, by the value of a slot's key channel."""
        self.conditions = [True] + [
            all(set(group.skins).intersection(worn) for group in condition.groups)
            for condition in skeleton.conditions
        ]
        """Whether a track applies, by its `condition`."""
