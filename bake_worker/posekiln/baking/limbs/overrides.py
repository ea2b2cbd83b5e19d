"""Checks a user's `LimbOptions` against a skeleton, and turns their names into indexes."""

from collections.abc import Iterable

from posekiln.baking.model.attachments import Attachment
from posekiln.baking.model.skeleton import Skeleton
from posekiln.core.errors import Reason, listed, quoted
from posekiln.v1.rig_pb2 import (
    PART_ROLE_EFFECT,
    PART_ROLE_GLINT,
    PART_ROLE_UNSPECIFIED,
    BoneWeld,
    LimbOptions,
    PartRole,
)


class Overrides:
    def __init__(self, skeleton: Skeleton, options: LimbOptions) -> None:
        self._skeleton = skeleton
        self.only_split = options.only_split
        self.limits: dict[int, tuple[float, float]] = {}
        """By bone, in degrees from the setup pose."""
        for limit in options.limits:
            if not -180 <= limit.min_angle <= limit.max_angle <= 180:
                raise Reason.INVALID_REQUEST.error(
                    f"limbs.limits gives {quoted(limit.bone)} {limit.min_angle:g} to "
                    f"{limit.max_angle:g}. Give the lower angle first, both from -180 to 180."
                )
            self.limits[self._bone("limits", limit.bone)] = limit.min_angle, limit.max_angle
        self.split = {self._bone("split", name) for name in options.split} | self.limits.keys()
        self.weld = {self._bone("weld", name) for name in options.weld}
        self.targets = self._targets(options.weld_to)
        """For each bone of `weld_to` and each below it, the bone whose limb it joins."""
        self.weld |= self.targets.keys()
        for bone in self.split & self.weld:
            raise Reason.INVALID_REQUEST.error(
                f"{quoted(skeleton.bones[bone].name)} is welded by limbs.weld or limbs.weld_to, "
                "but limbs.split or limbs.limits makes it a limb. Take it out of one."
            )
        self.slot_roles: dict[int, PartRole] = {}
        self._attachment_roles: dict[str, PartRole] = {}
        self._read_roles("effects", options.effects, PART_ROLE_EFFECT)
        self._read_roles("glints", options.glints, PART_ROLE_GLINT)
        self._read_roles("solid", options.solid, PART_ROLE_UNSPECIFIED)

    def role_of(self, attachment: Attachment, inferred: PartRole) -> PartRole:
        of_slot = self.slot_roles.get(attachment.slot, inferred)
        return self._attachment_roles.get(attachment.name, of_slot)

    def _targets(self, welds: Iterable[BoneWeld]) -> dict[int, int]:
        targets = {self._bone("weld_to", w.bone): self._bone("weld_to", w.target) for w in welds}
        for index, bone in enumerate(self._skeleton.bones):
            if bone.parent in targets:
                targets.setdefault(index, targets[bone.parent])
        for target in targets.keys() & targets.values():
            raise Reason.INVALID_REQUEST.error(
                f"limbs.weld_to moves {quoted(self._skeleton.bones[target].name)}, so nothing can "
                "be welded to it. Name a bone that stays where it is."
            )
        return targets

    def _bone(self, field: str, name: str) -> int:
        names = [bone.name for bone in self._skeleton.bones]
        if name not in names:
            raise Reason.BONE_NOT_FOUND.error(
                f"limbs.{field} has {quoted(name)}, but the bones are {listed(names, 60)}."
            )
        return names.index(name)

    def _read_roles(self, field: str, names: Iterable[str], role: PartRole) -> None:
        slots, skins = [slot.name for slot in self._skeleton.slots], self._skeleton.skins
        for name in names:
            if name in slots:
                given = self.slot_roles.setdefault(slots.index(name), role)
            elif any(each.name == name for skin in skins for each in skin.attachments.values()):
                given = self._attachment_roles.setdefault(name, role)
            else:
                raise Reason.INVALID_REQUEST.error(
                    f"limbs.{field} has {quoted(name)}, which is no slot or attachment. "
                    f"The slots are {listed(slots, 60)}."
                )
            if given != role:
                raise Reason.INVALID_REQUEST.error(
                    f"{quoted(name)} is in more than one of limbs.effects, limbs.glints and "
                    "limbs.solid. Keep it in one."
                )
