"""Dresses a pack as a character, with no server. docs/dressing.md has the steps."""

import math
import re
from array import array
from collections.abc import Mapping
from typing import NamedTuple

from posekiln.core.characters.values import GENDER_NAMES
from posekiln.core.errors import Reason, quoted
from posekiln.core.poses.looks import multiplied
from posekiln.core.poses.playback.channels import Layout
from posekiln.core.poses.playback.clips import DecodedClip, Track
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.core.wardrobe.appearance import appearance_of
from posekiln.core.wardrobe.bodies import body_of, positions_of, scale_of, wearer_of
from posekiln.core.wardrobe.rules import Rulebook
from posekiln.v1.character_pb2 import Character
from posekiln.v1.pack_pb2 import PackIndex
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe


class _Change(NamedTuple):
    offset: float = 0
    factor: float = 1

    def of(self, value: float) -> float:
        return (value + self.offset) * self.factor


def dressed(plain: SkeletalRig, wardrobe: Wardrobe, character: Character) -> SkeletalRig:
    """Return the rig in the character's skins, colours, height and shapes, with its warnings."""
    _check(character)
    index, body = PackIndex(), body_of(character, wardrobe)
    index.CopyFrom(plain.index)
    rig, skeleton, name = index.rig, index.skeleton, wearer_of(character, wardrobe).body
    if body.rig != rig.name:
        raise Reason.INVALID_REQUEST.error(
            f"The body {quoted(name)} is on rig {quoted(body.rig)}, and this pack has rig "
            f"{quoted(rig.name)}. Load that rig's pack."
        )
    held = Rig()
    held.CopyFrom(rig)
    held.available_skins[:] = [skin.name for skin in skeleton.skins[1:]]
    look = appearance_of(character, Rulebook(wardrobe).evaluate(character), body, wardrobe, held)
    rig.skins[:], rig.warnings[:] = look.skins, look.warnings
    for binding, tint in zip(skeleton.bindings, look.tints(rig), strict=True):
        binding.color = multiplied(binding.color, tint)
    skeleton.scale *= scale_of(character, body)
    changes = _shape_changes(index, name, positions_of(character, body))
    for channel, change in changes.items():
        skeleton.setup[channel] = change.of(skeleton.setup[channel])
    return SkeletalRig(index, lambda position: _shaped(plain.clip(position), changes, plain.layout))


def _check(character: Character) -> None:
    colors = [character.skin_color]
    colors += (color for item in character.items for color in (item.color, *item.colors.values()))
    numbers = [character.height, *(shape.value for shape in character.blendshapes)]
    if not (character.body or character.gender in GENDER_NAMES):
        raise Reason.INVALID_CHARACTER.error("A character needs a gender or a body.")
    if wrong := [each for each in colors if not re.fullmatch("(([0-9A-Fa-f]{2}){3,4})?", each)]:
        raise Reason.INVALID_CHARACTER.error(f"{quoted(wrong[0])} is not RRGGBB or RRGGBBAA.")
    if not all(map(math.isfinite, numbers)):
        raise Reason.INVALID_CHARACTER.error("A character's height and shapes must be finite.")


def _shape_changes(
    index: PackIndex, body: str, positions: Mapping[str, float | None]
) -> dict[int, _Change]:
    changes: dict[int, _Change] = {}
    first_discrete = Layout.of(index).keys
    for shape in index.shapes:
        if shape.body != body or shape.name not in positions or not (width := len(shape.channels)):
            continue
        row, share, spans = 0, 0.0, len(shape.offsets) // width - 2
        if (position := positions[shape.name]) is not None:
            row = 1 + min(math.floor(position * spans), spans - 1)
            share = position * spans - (row - 1)
        for at, channel in enumerate(shape.channels, row * width):
            offset, factor = (
                numbers[at] + (numbers[at + width] - numbers[at]) * share
                for numbers in (shape.offsets, shape.factors)
            )
            before = changes.get(channel, _Change())
            if channel < first_discrete:
                changes[channel] = _Change(before.offset + offset, before.factor * factor)
            elif offset := shape.offsets[at + width * (share >= 0.5)]:
                changes[channel] = _Change(offset)
    return changes


def _shaped(clip: DecodedClip, changes: Mapping[int, _Change], layout: Layout) -> DecodedClip:
    """Apply the changes to bone and morph tracks. Keyed colours and attachments override them."""

    def shaped(track: Track) -> Track:
        is_geometry = track.channel < layout.colors or layout.morphs <= track.channel < layout.keys
        if not (is_geometry and (change := changes.get(track.channel))):
            return track
        deltas = array("d", [delta * change.factor for delta in track.deltas])
        return track._replace(values=array("d", map(change.of, track.values)), deltas=deltas)

    return clip._replace(tracks=list(map(shaped, clip.tracks)), frame_cuts=())
