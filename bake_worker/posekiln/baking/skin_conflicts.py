"""Finds the skins that conflict: the order in which they are worn can change a frame."""

from collections import defaultdict

from posekiln.baking.model.skeleton import Skeleton

_MAX_CONFLICTING_SKINS = 20_000  # a server scans them for each new list of skins


def skin_conflicts_in(skeleton: Skeleton) -> list[tuple[str, ...]] | None:
    """Return the groups of skins in which the last one worn wins, or None if there are too many.

    Attachments that no pose ever shows are ignored. Rigs often have such leftovers in every skin.
    """
    shown = {(index, slot.attachment) for index, slot in enumerate(skeleton.slots)}
    switching_slots = set()
    for animation in skeleton.animations:
        switching_slots |= {layer.needs[0] for layer in animation.layers if layer.needs}
        for keys in animation.with_layers():
            shown |= {(track.slot, name) for track in keys.attachments for name in track.names}
    groups: dict[int | tuple[int, str], set[str]] = defaultdict(set)
    for skin in skeleton.skins:
        for slot, name in skin.attachments:
            if (slot, name) in shown:
                groups[slot, name].add(skin.name)
            if slot in switching_slots:
                groups[slot].add(skin.name)
    found = sorted({tuple(sorted(skins)) for skins in groups.values() if len(skins) > 1})
    return found if sum(map(len, found)) <= _MAX_CONFLICTING_SKINS else None
