"""A skeleton that wears a list of skins."""

from collections import defaultdict
from collections.abc import Sequence

from posekiln.baking.model.animation import Animation, Layer
from posekiln.baking.model.attachments import Attachment, Kind
from posekiln.baking.model.constraints import Ik, RigidIk
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skeleton, Skin
from posekiln.core.errors import Reason, listed, quoted

EMPTY = -1
"""In place of an index into `SkinnedSkeleton.attachments`: no attachment."""


class SkinnedSkeleton:
    """The active bones and constraints, and the attachments that each slot can show."""

    def __init__(self, skeleton: Skeleton, skin_names: Sequence[str]) -> None:
        self.skeleton = skeleton
        skins = {skin.name: skin for skin in reversed(skeleton.skins)}
        skins.setdefault(DEFAULT_SKIN, Skin(DEFAULT_SKIN))
        for name in skin_names:
            if name not in skins:
                known = listed(skin.name for skin in skeleton.skins)
                raise Reason.SKIN_NOT_FOUND.error(f"it has no skin {quoted(name)}, only {known}.")
        worn = [skins[name] for name in skin_names]

        self.activate(_active_bones(skeleton, worn))
        enabled = {index for skin in worn for index in skin.constraints}
        self.constraints = [
            constraint
            for constraint in skeleton.constraints
            if (constraint.source is None or constraint.source in self.active_bones)
            and (constraint.index in enabled or not constraint.needs_skin)
        ]
        self.measured_bones = skeleton.with_ancestors(
            bone
            for constraint in self.constraints
            if not isinstance(constraint, Ik | RigidIk)
            for bone in (constraint.source, *constraint.bones)
            if bone is not None
        )
        """The bones whose axes a constraint may take angles from, and their ancestors."""

        layered = skins[DEFAULT_SKIN], *worn
        replaced = {slot: place for place, skin in enumerate(layered) for slot in skin.replaces}
        self._replacers = {(slot, layered[place].name) for slot, place in replaced.items()}
        self.entries = entries = {
            key: attachment
            for place, skin in enumerate(layered)
            for key, attachment in skin.attachments.items()
            if skeleton.slots[attachment.slot].bone in self.active_bones
            and place >= replaced.get(attachment.slot, 0)
        }
        self.skin_of = {
            attachment: skin.name
            for skin in worn
            if skin.name != DEFAULT_SKIN
            for attachment in skin.attachments.values()
        }
        self.attachments = sorted(
            dict.fromkeys(entries.values()), key=lambda a: (a.kind is Kind.PATH, a.slot)
        )
        """The parts by slot, then the paths. So a part's index is the same as in `Rig.parts`."""
        self.parts = [each for each in self.attachments if each.kind is not Kind.PATH]
        index_of = {attachment: index for index, attachment in enumerate(self.attachments)}
        self._by_key = {key: index_of[attachment] for key, attachment in entries.items()}
        self._followers: dict[Attachment, list[int]] = defaultdict(list)
        for attachment, index in index_of.items():
            self._followers[attachment.key_source].append(index)

    def activate(self, bones: set[int]) -> None:
        self.active_bones = bones
        self.children: list[list[int]] = [[] for _ in self.skeleton.bones]
        for index in sorted(bones):
            if (parent := self.skeleton.bones[index].parent) is not None:
                self.children[parent].append(index)

    def find(self, slot: int, key: str | None) -> int:
        return EMPTY if key is None else self._by_key.get((slot, key), EMPTY)

    def layers_of(self, animation: Animation) -> list[Layer]:
        """Return the animation's layers that play in these skins."""
        return [
            each for each in animation.layers if not each.needs or each.needs in self._replacers
        ]

    def following(self, keyed: Attachment) -> list[int]:
        """Return the attachments that an attachment's deform and sequence keys apply to."""
        return self._followers.get(keyed, [])


def _active_bones(skeleton: Skeleton, worn: list[Skin]) -> set[int]:
    required = skeleton.with_ancestors(index for skin in worn for index in skin.bones)
    return required | {index for index, bone in enumerate(skeleton.bones) if not bone.needs_skin}
