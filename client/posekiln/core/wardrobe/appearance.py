"""How a character looks on one rig: its skins, its shape and its colours."""

import re
from collections.abc import Sequence
from fnmatch import translate
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from posekiln.core.errors import quoted
from posekiln.core.poses.looks import WHITE
from posekiln.core.wardrobe.bodies import shaping_of
from posekiln.core.wardrobe.rules import Evaluation
from posekiln.core.wardrobe.violations import shortened
from posekiln.v1.bake_service_pb2 import Shaping
from posekiln.v1.character_pb2 import Character, CharacterItem
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe, WardrobeBody, WardrobeItem

DEFAULT_SKIN = "default"


class SlotTint(NamedTuple):
    slots: tuple[str, ...]
    """Glob patterns of slot names."""
    color: str


class Appearance(NamedTuple):
    skins: dict[str, list[SlotTint]]
    """In the order worn, each with the tints of its item. A later tint wins."""
    body_slot_tints: list[SlotTint]
    """For the parts that no item tints."""
    shaping: Shaping
    warnings: list[str]

    @property
    def size(self) -> int:
        """About how many bytes it takes."""
        tints = chain(self.body_slot_tints, *self.skins.values())
        entries = len(self.skins) + len(self.warnings) + sum(1 + len(tint.slots) for tint in tints)
        return 200 * entries + 1000 + 4 * self.shaping.ByteSize()

    def tints(self, rig: Rig) -> list[int]:
        """Return a colour for each part of the outfit's rig."""
        colors = (
            _color_in(part.slot, self.skins.get(part.skin, ()))
            or _color_in(part.slot, self.body_slot_tints)
            for part in rig.parts
        )
        return [int(color.ljust(8, "F"), 16) if color else WHITE for color in colors]


def appearance_of(
    character: Character, evaluation: Evaluation, body: WardrobeBody, wardrobe: Wardrobe, rig: Rig
) -> Appearance:
    """Leave out skins and shapes that the rig lacks, so that the character still spawns."""
    body_slot_tints = [SlotTint(tuple(body.skin_slots), character.skin_color)]
    layers: list[tuple[str, list[SlotTint]]] = [(skin, []) for skin in body.skins]
    for worn in evaluation.shown:
        item = wardrobe.items[worn.sku]
        slot_tints = _slot_tints_of(worn, item)
        layers += ((skin, slot_tints) for skin in item.skins)
        if item.channels and not item.skins:  # such as an eye colour
            body_slot_tints += slot_tints
    shaping, causes = shaping_of(character, body, rig)
    skins: dict[str, list[SlotTint]] = {}
    available = set(rig.available_skins)
    for skin, slot_tints in layers:
        if skin in available:
            skins.pop(skin, None)  # if a skin is worn twice, its last position counts
            skins[skin] = slot_tints
        elif skin != DEFAULT_SKIN:
            causes.append(f"rig {quoted(rig.name)} has no skin {quoted(skin)}")
    warnings = [violation.warning for violation in evaluation.violations]
    warnings += (f"Left out, because {cause}." for cause in causes)
    return Appearance(skins, body_slot_tints, shaping, shortened(warnings))


@lru_cache(maxsize=1024)
def slot_matcher(patterns: tuple[str, ...]) -> re.Pattern[str]:
    # Slot names often contain brackets, so match those literally.
    return re.compile("|".join(translate(pattern.replace("[", "[[]")) for pattern in patterns))


def _slot_tints_of(worn: CharacterItem, item: WardrobeItem) -> list[SlotTint]:
    if not item.channels:
        return [SlotTint(("*",), worn.color)] if worn.color else []
    colors = {item.channels[0].name: worn.color} | dict(worn.colors)
    slot_tints = (SlotTint(tuple(c.slots), colors.get(c.name) or c.default) for c in item.channels)
    return [slot_tint for slot_tint in slot_tints if slot_tint.color]


def _color_in(slot: str, slot_tints: Sequence[SlotTint]) -> str:
    for slots, color in reversed(slot_tints):
        if slots and slot_matcher(slots).fullmatch(slot):
            return color
    return ""
