"""Reads the values of JSON keys, in the form that `Channel` describes."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

import numpy as np

from posekiln.baking.model.arrays import Reals
from posekiln.baking.readers.dragonbones.armature import Channel, Geometry
from posekiln.baking.readers.dragonbones.fields import RADIAN, Fields, hundredths, short_way

Values: TypeAlias = Sequence[Sequence[float] | Reals]
Read: TypeAlias = Callable[[list[Fields]], Values]


def _plain(
    fields: Sequence[str], default: float, convert: Callable[[float], float] = float
) -> Read:
    return lambda keys: [[convert(key.number(field, default)) for field in fields] for key in keys]


def _with_whole_turns(angles: list[float], keys: list[Fields], field: str) -> list[float]:
    """Unwrap angles: take the short way between keys, unless `field` counts clockwise turns."""
    wound = angles[:1]
    for angle, key_before in zip(angles[1:], keys, strict=False):
        before, turns = wound[-1], key_before.number(field, 0)
        if not turns:
            wound.append(before + short_way(angle - before))
            continue
        if (angle - before) * turns >= 0:  # the direct way counts as the first turn
            turns -= math.copysign(1, turns)
        wound.append(angle + 2 * math.pi * turns)
    return wound


def _rotations(keys: list[Fields]) -> Values:
    written = [key.number("rotate", 0) * RADIAN for key in keys]
    angles = _with_whole_turns(written, keys, "clockwise")
    return list(zip(angles, (key.number("skew", 0) * RADIAN for key in keys), strict=True))


def _transforms(keys: list[Fields]) -> Values:
    transforms = [key.transform() for key in keys]
    angles = _with_whole_turns([each.rotation for each in transforms], keys, "tweenRotate")
    return [each._replace(rotation=angle) for each, angle in zip(transforms, angles, strict=True)]


def _displays(keys: list[Fields]) -> Values:
    return [[key.number("value" if key.has("value") else "displayIndex", 0)] for key in keys]


def _colors(keys: list[Fields]) -> Values:
    colors = (key.child("value" if key.has("value") else "color") for key in keys)
    return [[hundredths(level) for level in color.multipliers()] for color in colors]


def _iks(keys: list[Fields]) -> Values:
    return [[key.flag("bendPositive", True), hundredths(key.number("weight", 1))] for key in keys]


def _order(key: Fields, count: int) -> list[int]:
    """A key lists pairs: a slot, and how far it moves. The others keep their order."""
    pairs = [(int(pair.real), int(pair.imag)) for pair in key.points("zOrder").tolist()]
    placed = {slot + shift: slot for slot, shift in pairs if 0 <= slot < count}
    placed = {place: slot for place, slot in placed.items() if 0 <= place < count}
    moved = set(placed.values())
    if len(moved) < len(placed):
        raise key.invalid("it moves a slot twice")
    others = (slot for slot in range(count) if slot not in moved)
    return [placed[place] if place in placed else next(others) for place in range(count)]


def orders(count: int) -> Read:
    return lambda keys: [_order(key, count) for key in keys]


def _deform(geometry: Geometry, key: Fields) -> Reals:
    numbers = np.zeros(2 * geometry.vertices.count)
    run = numbers[key.integer("offset", 0) :]
    given = key.numbers("vertices" if key.has("vertices") else "value")[: len(run)]
    run[: len(given)] = given
    if geometry.to_bones is None:
        return numbers
    moves, (x_axes, y_axes) = numbers.view(complex)[geometry.vertices.vertex], geometry.to_bones
    offsets: Reals = (x_axes * moves.real + y_axes * moves.imag).view(float)
    return offsets


def deforms(geometry: Geometry) -> Read:
    return lambda keys: list(map(partial(_deform, geometry), keys))


NAMED: dict[Channel, Read] = {
    Channel.TRANSFORM: _transforms,
    Channel.TRANSLATE: _plain("xy", 0),
    Channel.ROTATE: _rotations,
    Channel.SCALE: _plain("xy", 1),
    Channel.DISPLAY: _displays,
    Channel.COLOR: _colors,
    Channel.IK: _iks,
}
"""For timelines that have a field of their own, such as `translateFrame`."""

LISTED: dict[Channel, Read] = {
    Channel.TRANSLATE: _plain("xy", 0),
    Channel.ROTATE: _plain("xy", 0, math.radians),
    Channel.SCALE: _plain("xy", 1),
    Channel.DISPLAY: _displays,
    Channel.COLOR: _colors,
    Channel.Z_INDEX: _plain(["value"], 0, round),
    Channel.SLOT_ALPHA: _plain(["value"], 1, hundredths),
    Channel.BONE_ALPHA: _plain(["value"], 1, hundredths),
    Channel.IK: _plain("xy", 1, hundredths),
}
"""For the timelines in version 5.6's `timeline` list."""
