"""The skins that a pack holds, with their parts and attachment keys."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from copy import copy

from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.model.attachments import Attachment, Kind, Rigid
from posekiln.baking.model.constraints import Physics
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skeleton, Skin
from posekiln.v1.pack_pb2 import AttachmentKey, PackSkin


def starting_skins(skeleton: Skeleton) -> list[str]:
    """Return the skin to wear at first: none, unless one shows over twice what the default does."""
    keyed = {
        (track.slot, name)
        for animation in skeleton.animations
        for keys in animation.with_layers()
        for track in keys.attachments
        for name in track.names
    }
    setup = [(index, slot.attachment) for index, slot in enumerate(skeleton.slots)]

    def shown(skins: list[str]) -> tuple[int, int]:
        entries = SkinnedSkeleton(skeleton, skins).entries
        drawn = {key for key, attachment in entries.items() if attachment.picture.names[0]}
        return len(drawn.intersection(setup)), len({slot for slot, _ in drawn & keyed})

    counts = {skin.name: shown([skin.name]) for skin in skeleton.skins}
    best = max(counts, key=counts.__getitem__, default=None)
    if best is None:
        return []
    measure = 0 if counts[best][0] else 1
    return [best] if 2 * shown([])[measure] < counts[best][measure] else []


class PackParts:
    """A pack's part table. The starting outfit's parts come first, with the server's indexes."""

    def __init__(self, start: SkinnedSkeleton, names: Sequence[str], *, only_worn: bool) -> None:
        """`names` are the skins to hold. `only_worn` drops parts that the outfit overrides."""
        self.skeleton = skeleton = start.skeleton
        by_name = {DEFAULT_SKIN: Skin(DEFAULT_SKIN)} | {s.name: s for s in reversed(skeleton.skins)}
        self.skins = [by_name[name] for name in dict.fromkeys([DEFAULT_SKIN, *names])]
        self.only_worn, worn = only_worn, set(start.attachments)
        self._entries = [
            {key: each for key, each in skin.attachments.items() if each in worn or not only_worn}
            for skin in self.skins
        ]
        self.skin_of: dict[Attachment, Skin] = {}
        """The first skin that holds each attachment."""
        self._key_lists: dict[Attachment, set[tuple[int, str]]] = defaultdict(set)
        for skin, entries in zip(self.skins, self._entries, strict=True):
            for key, attachment in entries.items():
                self.skin_of.setdefault(attachment, skin)
                self._key_lists[attachment.key_source].add(key)
        others = (each for each in self.skin_of if each not in worn and each.kind is not Kind.PATH)
        self.parts = [*start.parts, *sorted(others, key=lambda each: each.slot)]
        keys = dict.fromkeys(key for entries in self._entries for key in entries)
        self.keys = {key: index for index, key in enumerate(sorted(keys, key=lambda key: key[0]))}

    def keys_following(self, source: Attachment) -> list[int]:
        """Return the keys of the attachments that use `source`'s deform and sequence tracks."""
        return [self.keys[key] for key in self._key_lists.get(source, ())]

    def key_messages(self) -> list[AttachmentKey]:
        return [AttachmentKey(slot=slot, name=name) for slot, name in self.keys]

    def skin_messages(self) -> list[PackSkin]:
        indexes = {part: index for index, part in enumerate(self.parts)}
        always = {index for index, bone in enumerate(self.skeleton.bones) if not bone.needs_skin}
        messages: list[PackSkin] = []
        for skin, entries in zip(self.skins, self._entries, strict=True):
            held = sorted((self.keys[k], indexes[a]) for k, a in entries.items() if a in indexes)
            enabled = self.skeleton.with_ancestors(skin.bones) - always
            messages.append(
                PackSkin(
                    name=skin.name,
                    keys=[key for key, _ in held],
                    parts=[part for _, part in held],
                    bones=sorted(enabled if messages else always),
                    cleared_slots=sorted(skin.replaces),
                )
            )
        return messages


class KeyedOutfit(SkinnedSkeleton):
    """An outfit as a pack poses it: all bones are active, and slots hold attachment keys.

    The runtime resolves those keys against the worn skins. So one pose serves all skins that have
    the same constraints, paths, nested armatures and sequences.
    """

    def __init__(self, table: PackParts, skins: Sequence[str]) -> None:
        super().__init__(table.skeleton, skins)
        self.skins, self._table = tuple(skins), table
        self.worn_bones, self.worn_parts = self.active_bones, set(self.parts)
        self.activate(set(range(len(self.skeleton.bones))))
        sequences = frozenset(filter(has_sequence, self.parts))
        paths = frozenset(entry for entry in self.entries.items() if entry[1].kind is Kind.PATH)
        self.constraint_indexes = frozenset(constraint.index for constraint in self.constraints)
        layers = (layer for each in self.skeleton.animations for layer in self.layers_of(each))
        needs = frozenset(layer.needs for layer in layers)
        self.motion: Hashable = self.constraint_indexes, paths, needs, sequences
        """Outfits with an equal `motion` have the same poses."""
        self.attachments = [
            self.entries.get((slot, name)) or Rigid(kind=Kind.POINT, name=name, slot=slot)
            for slot, name in table.keys
        ]
        self._by_key = table.keys

    def following(self, keyed: Attachment) -> list[int]:
        keys = self._table.keys_following(keyed)
        if keyed.picture.is_sequence:
            return [key for key in keys if self.attachments[key].key_source is keyed]
        return keys

    def without_physics(self) -> "KeyedOutfit":
        outfit = copy(self)
        outfit.constraints = [each for each in self.constraints if not isinstance(each, Physics)]
        return outfit


def has_sequence(part: Attachment) -> bool:
    return part.picture.is_sequence or part.key_source.picture.is_sequence
