"""Finds what is wrong with a wardrobe, before it is set."""

import math
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import chain

from posekiln.core.characters.values import GENDERS
from posekiln.core.errors import listed, quoted
from posekiln.core.formats.wardrobe_file import is_metadata
from posekiln.core.wardrobe.appearance import DEFAULT_SKIN, slot_matcher
from posekiln.core.wardrobe.bodies import USUAL_RANGE, needs_of, offered_by
from posekiln.core.wardrobe.rules import wearers_of
from posekiln.v1 import wardrobe_service_pb2 as api
from posekiln.v1.rig_pb2 import Rig

_COLOR = re.compile("([0-9A-Fa-f]{6}|[0-9A-Fa-f]{8})?")
_MAX_NAME = 256  # as in a character


def problems_in(wardrobe: api.Wardrobe, rigs: Mapping[str, Rig | str]) -> Iterator[str]:
    """Yield every problem. `rigs` maps each body's rig name to the rig, or to why it is missing.

    If that reason is empty, the rig is not checked.
    """
    if not wardrobe.bodies:
        yield "It has no bodies."
    yield from _metadata_problems(wardrobe.metadata_json)
    validator = _Validator(wardrobe, rigs)
    for name, body in sorted(wardrobe.bodies.items()):
        yield from _at("bodies", name, body.metadata_json, validator.of_body(body))
    for name, category in sorted(wardrobe.categories.items()):
        problems = validator.of_category(name, category)
        yield from _at("categories", name, category.metadata_json, problems)
    for sku, item in sorted(wardrobe.items.items()):
        yield from _at("items", sku, item.metadata_json, validator.of_item(sku, item))


class _RigContents:
    """Checks names and slot patterns against one rig."""

    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._names = offered_by(rig) | {"skin": {DEFAULT_SKIN, *rig.available_skins}}
        self._matched: set[str] = set()

    def lacking(self, kind: str, names: Iterable[str]) -> Iterator[str]:
        for name in names:
            if name not in self._names[kind]:
                hint = _nearest(name, self._names[kind])
                if kind in ("animation", "slider") and not self._rig.available_animations:
                    hint = "Its bake does not list them; bake it again."
                yield f"rig {quoted(self._rig.name)} has no {kind} {quoted(name)}. {hint}"

    def unmatched(self, patterns: Iterable[str]) -> Iterator[str]:
        name, slots = self._rig.name, self._rig.slots
        for pattern in patterns:
            if pattern in self._matched or any(map(slot_matcher((pattern,)).fullmatch, slots)):
                self._matched.add(pattern)
            else:
                hint = _nearest(pattern, slots)
                yield f"no slot of rig {quoted(name)} matches {quoted(pattern)}. {hint}"


class _Validator:
    def __init__(self, wardrobe: api.Wardrobe, rigs: Mapping[str, Rig | str]) -> None:
        self._wardrobe = wardrobe
        self._rigs = rigs
        self._contents = {
            name: _RigContents(rig) for name, rig in rigs.items() if isinstance(rig, Rig)
        }
        self._categories = {item.category for item in wardrobe.items.values()} - {""}
        self._excludable = {*self._categories, *wardrobe.categories, *wardrobe.items}

    def of_body(self, body: api.WardrobeBody) -> Iterator[str]:
        if body.HasField("height") and not 0 < body.height < math.inf:
            yield f"height is {body.height:g}; it must be above 0."
        ends = body.height_range
        if ends and not (_is_pair(ends) and 0 < ends[0] <= ends[1]):
            yield "height_range must be the least and the most height, both above 0."
        contents = self._contents.get(body.rig)
        if contents is None:
            yield from filter(None, [str(self._rigs[body.rig])])
            return
        yield from contents.lacking("skin", body.skins)
        yield from contents.unmatched(body.skin_slots)
        for name, shape in sorted(body.blendshapes.items()):
            problems = _shape_problems(shape, contents)
            yield from _at("blendshapes", name, shape.metadata_json, problems)

    def of_category(self, name: str, category: api.WardrobeCategory) -> Iterator[str]:
        if category.HasField("max") and category.max < max(category.min, bool(category.default)):
            yield f"max is {category.max}, which leaves no room for its min or its default."
        if category.min and name not in self._categories:
            yield f"min is {category.min}, but no item is of this category."
        if sku := category.default:
            item = self._wardrobe.items.get(sku)
            if item is None:
                yield f"its default {quoted(sku)} is no item. {_nearest(sku, self._wardrobe.items)}"
            elif item.category != name:
                yield f"its default {quoted(sku)} is not of this category."
            elif item.locked:
                yield f"its default {quoted(sku)} is locked, and everyone would be shown in it."

    def of_item(self, sku: str, item: api.WardrobeItem) -> Iterator[str]:
        bodies = self._wardrobe.bodies
        for name in item.genders:
            if name not in GENDERS and name not in bodies:
                yield f"{quoted(name)} is not a gender; use {listed(sorted(GENDERS))}."
        for name in item.bodies:
            if name not in bodies:
                yield f"there is no body {quoted(name)}. {_nearest(name, bodies)}"
        for name in item.excludes:
            if name == sku != item.category:
                yield "it excludes itself."
            elif name not in self._excludable:
                hint = _nearest(name, self._excludable)
                yield f"it excludes {quoted(name)}, which is no item or category. {hint}"
        yield from _channel_problems(item.channels)
        wearers = wearers_of(item)
        rigs = (
            {bodies[name].rig for name in wearers if name in bodies} if wearers else self._contents
        )
        for contents in (self._contents[name] for name in sorted(rigs) if name in self._contents):
            yield from contents.lacking("skin", item.skins)
            yield from contents.unmatched(slot for each in item.channels for slot in each.slots)


def _shape_problems(shape: api.WardrobeShape, contents: _RigContents) -> Iterator[str]:
    ends = shape.range or USUAL_RANGE
    if not (_is_pair(ends) and ends[0] < ends[1]):
        yield "range must be the least value and then a greater one."
    elif shape.HasField("default") and not ends[0] <= shape.default <= ends[1]:
        yield f"default is {shape.default:g}, outside its range of {ends[0]:g} to {ends[1]:g}."
    for bone, ranges in sorted(shape.bones.items()):
        for field, pair in ranges.ListFields():
            if not _is_pair(pair):
                yield f"{field.name} of bone {quoted(bone)} must be two numbers."
    for kind, name in needs_of(shape):
        yield from contents.lacking(kind, [name])


def _channel_problems(channels: Sequence[api.ColorChannel]) -> Iterator[str]:
    names = [channel.name for channel in channels]
    for channel in channels:
        if not 0 < len(channel.name) <= _MAX_NAME or names.count(channel.name) > 1:
            yield f"each channel needs a name of its own, of 1 to {_MAX_NAME} characters."
        if not channel.slots:
            yield f"channel {quoted(channel.name)} has no slots."
        if not _COLOR.fullmatch(channel.default):
            yield f'the default of {quoted(channel.name)} must be RRGGBB or RRGGBBAA, no "#".'


def _at(section: str, name: str, metadata_json: str, problems: Iterable[str]) -> Iterator[str]:
    """Prefix an entry's problems with its place, and add those of its name and metadata."""
    unnamed = [] if name else ["a name cannot be empty."]
    seen = set()
    for problem in chain(unnamed, _metadata_problems(metadata_json), problems):
        if problem not in seen:
            seen.add(problem)
            yield f"{section}[{quoted(name)}]: {problem}"


def _metadata_problems(text: str) -> Iterator[str]:
    if text and not is_metadata(text):
        yield "metadata_json must be empty, or the text of a JSON object."


def _is_pair(numbers: Sequence[float]) -> bool:
    return len(numbers) == 2 and math.isfinite(numbers[1] - numbers[0])


def _nearest(name: str, known: Collection[str]) -> str:
    close = get_close_matches(name, known)
    return f"Nearest: {listed(close)}." if close else f"It has {listed(sorted(known), 8)}."
