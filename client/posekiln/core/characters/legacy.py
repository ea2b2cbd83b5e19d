"""Converts between `Character` and legacy JSON, without loss."""

import math
from collections.abc import Iterator, Sequence

from posekiln.core.characters import raw_json
from posekiln.core.characters.added_keys import LIST_KEY, keys_for
from posekiln.core.characters.fields import FieldReader
from posekiln.core.characters.own_keys import check_own_keys
from posekiln.core.characters.raw_json import Number, Value, Warn
from posekiln.core.characters.values import GENDER_NAMES, gender_names, refusal, write_float
from posekiln.v1.character_pb2 import Character


def from_legacy_json(
    text: str | bytes,
    *,
    owner: str = "",
    id: str = "",
    genders: Sequence[str] = (),
    on_warning: Warn | None = None,
) -> Character:
    """Read a character as games keep it in PlayerPrefs. `on_warning` gets each warning.

    `genders` names the game's enum from 0, such as `["male", "female"]`, if it saves a number.
    """
    warnings: list[str] = []
    if isinstance(text, bytes):
        document = raw_json.load(text, warnings.append)
    else:
        document = raw_json.parse(text, warnings.append)
    character = read_character(document, warnings.append, gender_names(genders))
    character.owner, character.id = owner, id
    if on_warning:
        for warning in first_of_each_kind(warnings):
            on_warning(warning)
    return character


def first_of_each_kind(warnings: list[str]) -> list[str]:
    """Keep a hundred quoted numbers from giving a hundred warnings."""
    kinds: dict[str, str] = {}
    for warning in warnings:
        kinds.setdefault(warning.partition(":")[0], warning)
    return list(kinds.values())


def read_character(document: Value, warn: Warn, genders: Sequence[str] = ()) -> Character:
    if isinstance(document, str) and document.lstrip("\ufeff \t\r\n").startswith("{"):
        document = raw_json.parse(document, warn)  # JSON inside a JSON string
    return FieldReader(document, warn).character(genders)


def to_legacy_json(character: Character) -> str:
    """Write a character's looks on one line of ASCII, in the form that MiniJSON loaders need."""
    if character.gender not in GENDER_NAMES and (character.gender or not character.body):
        raise refusal("gender", None, "GENDER_MALE or GENDER_FEMALE")
    check_own_keys(character)
    return "".join(legacy_pieces(character))


def legacy_pieces(character: Character) -> Iterator[str]:
    """Yield a checked character's legacy JSON in pieces, so a server can pause between them."""
    keys, needs_list = keys_for(character)
    opening = [f'"gender":"{GENDER_NAMES[character.gender]}"'] if character.gender else []
    if keys.body:
        opening.append(f'"{keys.body}":{raw_json.dump(character.body)}')
    if needs_list:
        opening.append(f'"{LIST_KEY}":{raw_json.dump([key for key in keys if key])}')
    yield "{" + ",".join(opening)
    if character.HasField("height"):
        yield f',"height":{_number(character.height, "height")}'
    yield f',"skincolor":{raw_json.dump(character.skin_color.upper())},"items":['
    for index, item in enumerate(character.items):
        color = f',"color":{raw_json.dump(item.color.upper())}' if item.color else ""
        if item.colors:
            channels = raw_json.Object([(n, c.upper()) for n, c in sorted(item.colors.items())])
            color += f',"{keys.colors}":{raw_json.dump(channels)}'
        members = f'"sku":{raw_json.dump(item.sku)}{color}{_own_members(item.extra_json)}'
        yield f"{',' if index else ''}{{{members}}}"
    yield '],"blendshape":['
    for index, shape in enumerate(character.blendshapes):
        value = _number(shape.value, f"blendshapes[{index}].value")
        members = f'"name":{raw_json.dump(shape.name)},"value":{value}'
        yield f"{',' if index else ''}{{{members}{_own_members(shape.extra_json)}}}"
    yield f"]{_own_members(character.extra_json)}}}"


def _own_members(extra_json: str) -> str:
    members = extra_json and raw_json.compact(extra_json)[1:-1]
    return members and f",{members}"


def _number(number: float, path: str) -> str:
    if not math.isfinite(number):
        raise refusal(path, Number(str(number)), "a finite number")
    return write_float(number)
