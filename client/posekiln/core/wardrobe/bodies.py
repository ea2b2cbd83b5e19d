"""Which body a character has, how tall it is, and what its blend shapes do to it."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from posekiln.core.characters.values import GENDER_NAMES, GENDERS
from posekiln.core.errors import Reason, listed, quoted
from posekiln.core.wardrobe.violations import Rule, Violation
from posekiln.v1.bake_service_pb2 import BoneChange, Shaping
from posekiln.v1.character_pb2 import Character
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import BoneRanges, Wardrobe, WardrobeBody, WardrobeShape

USUAL_RANGE = (0, 100)

_LAST_STEP = 100
_SMALLEST_SCALE, _MAX_SCALE = 0.001, 1000


class Wearer(NamedTuple):
    """What decides which items a character can wear."""

    body: str
    gender: str
    """Empty if it has none."""


def wearer_of(character: Character, wardrobe: Wardrobe) -> Wearer:
    """If the wardrobe lacks the character's body, use its gender's, or else the first."""
    gender, bodies = GENDER_NAMES.get(character.gender, ""), wardrobe.bodies
    body = character.body or gender
    # If every body is a gender's, a character of the other gender gets no fallback body.
    if body not in bodies and (character.body or any(name not in GENDERS for name in bodies)):
        body = gender if gender in bodies else min(bodies)
    return Wearer(body, body if body in GENDERS else gender)


def body_of(character: Character, wardrobe: Wardrobe) -> WardrobeBody:
    name = wearer_of(character, wardrobe).body
    if name not in wardrobe.bodies:
        raise Reason.NO_WARDROBE.error(
            f"The wardrobe has no body for {quoted(name)}, only for {listed(wardrobe.bodies)}."
        )
    return wardrobe.bodies[name]


def body_violations(character: Character, wardrobe: Wardrobe) -> Iterator[Violation]:
    name = wearer_of(character, wardrobe).body
    if (wanted := character.body or GENDER_NAMES[character.gender]) != name:
        known = listed(sorted(wardrobe.bodies), 5)
        cause = f"the wardrobe has no body {quoted(wanted)}, only {known}"
        yield Violation(Rule.BODY, cause, f"Shown as {quoted(name)}", wanted)
    if (body := wardrobe.bodies.get(name)) is None:
        return
    if body.height_range and character.HasField("height"):
        what = f"the height of {quoted(name)}"
        yield from _outside(Rule.HEIGHT_RANGE, name, what, character.height, body.height_range)
    for shape, value in _values_of(character, body).items():
        ends = body.blendshapes[shape].range or USUAL_RANGE
        yield from _outside(Rule.RANGE, shape, f"the blend shape {quoted(shape)}", value, ends)


def scale_of(character: Character, body: WardrobeBody) -> float:
    if not (character.height > 0 and body.height > 0):
        return 1
    height = _clamped(character.height, body.height_range or (0, math.inf))
    return _clamped(height / body.height, (_SMALLEST_SCALE, _MAX_SCALE))


def shaping_of(character: Character, body: WardrobeBody, rig: Rig) -> tuple[Shaping, list[str]]:
    """Return the blend shapes, rounded to their steps, and why any was left out."""
    shaping = Shaping()
    causes: list[str] = []
    if not body.blendshapes:
        return shaping, causes
    positions, offered = positions_of(character, body), offered_by(rig)
    for name, shape in sorted(body.blendshapes.items()):
        lost = [(kind, part) for kind, part in needs_of(shape) if part not in offered[kind]]
        causes += (
            f"rig {quoted(rig.name)} has no {kind} {quoted(part)} for blend shape {quoted(name)}"
            for kind, part in lost
        )
        add_shape(shaping, shape, positions[name], offered)
    return shaping, causes


def positions_of(character: Character, body: WardrobeBody) -> dict[str, float | None]:
    """Return each shape's position in its range, 0 to 1, or None if it has no value or default."""
    values = _values_of(character, body)
    return {
        name: _position(values.get(name, shape.default), shape)
        if name in values or shape.HasField("default")
        else None
        for name, shape in body.blendshapes.items()
    }


def add_shape(
    shaping: Shaping, shape: WardrobeShape, position: float | None, offered: dict[str, set[str]]
) -> None:
    if shape.animation in offered["animation"]:  # even if unset, so that it is not baked as a clip
        shaping.animations.add(name=shape.animation, position=position or 0)
    if position is None:
        return
    if shape.slider in offered["slider"]:
        shaping.sliders.add(name=shape.slider, position=position)
    for bone in sorted(offered["bone"].intersection(shape.bones)):
        if amounts := _amounts(shape.bones[bone], position):
            shaping.bones.append(BoneChange(bone=bone, **amounts))


def needs_of(shape: WardrobeShape) -> list[tuple[str, str]]:
    """Return the kind and the name of each thing in a rig that the shape uses."""
    named = [("animation", shape.animation), ("slider", shape.slider)]
    return [*(("bone", bone) for bone in sorted(shape.bones)), *(e for e in named if e[1])]


def offered_by(rig: Rig) -> dict[str, set[str]]:
    animations = rig.available_animations or [clip.animation for clip in rig.clips]
    return {
        "bone": {bone.name for bone in rig.bones},
        "animation": set(animations) - {""},
        "slider": set(rig.sliders) - {""},
    }


def _values_of(character: Character, body: WardrobeBody) -> dict[str, float]:
    shapes = body.blendshapes
    given = character.blendshapes if shapes else ()
    return {each.name: each.value for each in given if each.name in shapes}


def _position(value: float, shape: WardrobeShape) -> float:
    low, high = shape.range or USUAL_RANGE
    step = math.floor((value - low) / (high - low) * _LAST_STEP + 0.5)
    return _clamped(step, (0, _LAST_STEP)) / _LAST_STEP


def _amounts(ranges: BoneRanges, position: float) -> dict[str, float]:
    """Omit amounts that change nothing, so that a neutral shape needs no bake of its own."""
    amounts = {
        field.name: round(start + (end - start) * position, 9)
        for field, (start, end) in ranges.ListFields()
    }
    return {
        name: amount
        for name, amount in amounts.items()
        if amount != (1 if name.startswith("scale") else 0)
    }


def _outside(
    rule: Rule, subject: str, what: str, value: float, ends: Sequence[float]
) -> Iterator[Violation]:
    if (allowed := _clamped(value, ends)) != value:
        cause = f"{what} is {value:.7g}, outside its {rule} of {ends[0]:g} to {ends[1]:g}"
        yield Violation(rule, cause, f"Shown at {allowed:g}", subject, extent=abs(value - allowed))


def _clamped(value: float, ends: Sequence[float]) -> float:
    return min(max(value, ends[0]), ends[1])
