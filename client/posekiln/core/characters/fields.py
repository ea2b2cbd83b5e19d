"""Fills a character's fields from parsed legacy JSON.

An unreadable item or slider is left out with a warning. But an entry that has values and no "sku"
or "name" key fails the whole character: the game has another schema, and every entry would be lost.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from posekiln.core.characters import raw_json
from posekiln.core.characters.added_keys import LIST_KEY, AddedKeys, keys_in
from posekiln.core.characters.colors import read_color
from posekiln.core.characters.own_keys import BLENDSHAPE_KEYS, CHARACTER_KEYS, ITEM_KEYS, folded
from posekiln.core.characters.raw_json import Number, Object, Value, Warn
from posekiln.core.characters.values import read_float, read_gender, read_name, refusal
from posekiln.core.characters.wrappers import Unwrapper, is_metadata, typed_members, untyped
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.v1.character_pb2 import Character

_Read = TypeVar("_Read")

_MAX_NAMED = 5
_NO_ASSET = [("instanceID", Number("0"))]  # JsonUtility writes this for null


@dataclass(slots=True)
class _Members:
    known: dict[str, Value]
    own: list[tuple[str, Value]]
    path: str

    def has_own_values(self) -> bool:
        return not all(_is_empty(each) or is_metadata(key) for key, each in self.own)


class FieldReader:
    def __init__(self, document: Value, warn: Warn) -> None:
        self._document, self._warn = _out_of_easy_save(document, warn), warn
        self._unwrapped = Unwrapper(self._document).unwrapped
        self._empty_slots: list[str] = []
        self._left_out: list[str] = []
        self._added = AddedKeys()

    def character(self, genders: Sequence[str]) -> Character:
        members = self._split(self._document, CHARACTER_KEYS, "")
        gender = members.known.get("gender")
        self._added = added = keys_in(members.known.get(LIST_KEY), gender is not None)
        if added.body:
            members = self._split(self._document, (*CHARACTER_KEYS, added.body), "")
        known = members.known
        body = read_name(known[added.body], added.body) if known.get(added.body) else ""
        character = Character(
            body=body,
            gender=None if body and gender is None else read_gender(gender, genders),
            skin_color=read_color(known.get("skincolor"), "skincolor", self._warn),
            extra_json=self._extra_json(members),
        )
        if known.get("height") is not None:
            character.height = read_float(known["height"], "height", self._warn)
        for key, keys, add in (
            ("items", (*ITEM_KEYS, added.colors) if added.colors else ITEM_KEYS, self._add_item),
            ("blendshape", BLENDSHAPE_KEYS, self._add_blendshape),
        ):
            for index, entry in enumerate(_list(known.get(key), key)):
                if _is_empty(entry):
                    self._empty_slots.append(f"{key}[{index}]")
                else:
                    add(character, self._split(self._unwrapped(entry), keys, f"{key}[{index}]"))

        if self._empty_slots:
            self._warn(f"Empty slots were left out: {_join_first_few(self._empty_slots, ', ')}.")
        if self._left_out:
            self._warn(f"Odd values were left out: {_join_first_few(self._left_out, '. ')}.")
        if not character.blendshapes and '"blendshapes":' in character.extra_json.lower():
            self._warn(
                '"blendshapes" was kept as a key of the game\'s own; sliders go in "blendshape".'
            )
        return character

    def _add_item(self, character: Character, entry: _Members) -> None:
        if sku := self._name(entry, "sku"):
            item = character.items.add(sku=sku, extra_json=self._extra_json(entry))
            has_color = entry.known.get("color") not in (None, "")
            if has_color and (color := self._read_or_skip(read_color, entry, "color")):
                item.color = color
            if channels := entry.known.get(self._added.colors):
                item.colors.update(self._colors(channels, f"{entry.path}.{self._added.colors}"))

    def _colors(self, channels: Value, path: str) -> dict[str, str]:
        if not isinstance(channels, Object):
            raise refusal(path, channels, "an object with a colour for each channel")
        given = _Members({read_name(name, path): each for name, each in channels.members}, [], path)
        colors = {name: self._read_or_skip(read_color, given, name) for name in given.known}
        return {name: color for name, color in colors.items() if color}

    def _add_blendshape(self, character: Character, entry: _Members) -> None:
        if name := self._name(entry, "name"):
            if "value" not in entry.known and entry.has_own_values():
                raise refusal(f"{entry.path}.value", None, "a number")
            if (value := self._read_or_skip(read_float, entry, "value")) is not None:
                extra_json = self._extra_json(entry)
                character.blendshapes.add(name=name, value=value, extra_json=extra_json)

    def _name(self, entry: _Members, key: str) -> str | None:
        if not _is_empty(name := entry.known.get(key)):
            if isinstance(name, str) and name.isascii():  # the usual case
                return name
            return self._read_or_skip(lambda _, path, __: read_name(name, path), entry, key)
        has_others = not all(map(_is_empty, entry.known.values()))
        if key not in entry.known and (has_others or entry.has_own_values()):
            raise refusal(f"{entry.path}.{key}", None, "some text")
        if any(own == "$ref" for own, _ in entry.own):
            self._left_out.append(f"{entry.path} refers to an object that is not in this save")
        else:
            self._empty_slots.append(entry.path)
        return None

    def _read_or_skip(
        self, read: Callable[[Value, str, Warn], _Read], entry: _Members, key: str
    ) -> _Read | None:
        try:
            return read(entry.known.get(key), f"{entry.path}.{key}", self._warn)
        except PosekilnError as error:
            self._left_out.append(error.message.removesuffix("."))
            return None

    def _split(self, value: Value, keys: tuple[str, ...], path: str) -> _Members:
        """Separate the members that we know, in any letter case, from the game's own."""
        if not isinstance(value, Object):
            raise refusal(path or "The character", value, "a JSON object")
        known: dict[str, Value] = {}
        own = []
        for key, member in value.members:
            if (name := folded(key)) not in keys:
                own.append((key, member))
                continue
            # A channel can have any name, even one that marks a serialiser's wrapper.
            may_wrap = isinstance(member, Object) and name != self._added.colors
            plain = self._unwrapped(member) if may_wrap else member
            if (first := known.setdefault(name, plain)) is not plain and first != plain:
                raise Reason.INVALID_CHARACTER.error(
                    f"{path}{'.' if path else ''}{name} is given twice, with different values."
                )
        return _Members(known, own, path)

    def _extra_json(self, members: _Members) -> str:
        if not members.own:
            return ""
        dumped, path = [], members.path
        for key, value in members.own:
            try:
                # The limit on nesting counts from the top of the whole document.
                text = raw_json.dump(value, 3 if path else 1, self._warn)
            except PosekilnError as error:
                place = f"{quoted(key)} in {path}" if path else quoted(key)
                raise Reason.INVALID_CHARACTER.error(f"The key {place}: {error}") from None
            dumped.append(f"{raw_json.dump(key)}:{text}")
        return "{" + ",".join(dumped) + "}"


def _out_of_easy_save(document: Value, warn: Warn) -> Value:
    """Return the character in an Easy Save file, if it has only one. Other JSON passes through."""
    document = untyped(document)
    if not isinstance(document, Object) or _is_character(document):
        return document
    typed = typed_members(document)
    found = [key for key, each in typed.items() if _is_character(each)]
    if len(found) == 1:
        if others := [key for key, _ in document.members if key != found[0]]:
            warn(f"Keys beside {quoted(found[0])} are not kept: {listed(others)}.")
        return typed[found[0]]
    if typed:
        raise Reason.INVALID_CHARACTER.error(
            f"It looks like Easy Save's file. Name the character's key with --key: {listed(typed)}."
        )
    return document


def _is_empty(value: Value) -> bool:
    return value.members in ([], _NO_ASSET) if isinstance(value, Object) else not value


def _is_character(value: Value) -> bool:
    keys = {folded(key) for key, _ in value.members} if isinstance(value, Object) else set()
    return "gender" in keys or {"body", "skincolor"} <= keys


def _list(value: Value, path: str) -> list[Value]:
    if value is None or value == Object([]):  # Lua and PHP write an empty list as {}
        return []
    if not isinstance(value, list):
        raise refusal(path, value, "a list")
    return value


def _join_first_few(texts: list[str], between: str) -> str:
    more = len(texts) - _MAX_NAMED
    return between.join([*texts[:_MAX_NAMED], *([f"and {more} more"] if more > 0 else [])])
