"""The game's own keys, which a character and each of its entries keep as `extra_json`."""

import json
from typing import NoReturn

from posekiln.core.characters import raw_json
from posekiln.core.characters.added_keys import LIST_KEY
from posekiln.core.characters.values import refusal
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.json_size import is_deeper_than
from posekiln.v1.character_pb2 import Character

# The keys of legacy JSON that have fields of their own.
CHARACTER_KEYS = ("gender", "height", "skincolor", "items", "blendshape", LIST_KEY)
ITEM_KEYS = ("sku", "color")
BLENDSHAPE_KEYS = ("name", "value")

_LEVELS_ABOVE_AN_ENTRY = 2


class _NotANumberError(Exception):
    pass


def _refuse_constant(name: str) -> NoReturn:
    raise _NotANumberError(name)


# Other languages parse extra_json, so it must be strict JSON. `len` avoids building its numbers.
_STRICT = json.JSONDecoder(parse_int=len, parse_float=len, parse_constant=_refuse_constant)


def check_own_keys(character: Character) -> None:
    """Refuse any `extra_json` that could not be written as legacy JSON."""
    if text := character.extra_json:
        _check(text, CHARACTER_KEYS, raw_json.MAX_DEPTH, "extra_json")
    levels = raw_json.MAX_DEPTH - _LEVELS_ABOVE_AN_ENTRY
    for name, known in (("items", ITEM_KEYS), ("blendshapes", BLENDSHAPE_KEYS)):
        for index, entry in enumerate(getattr(character, name)):
            if text := entry.extra_json:
                _check(text, known, levels, f"{name}[{index}].extra_json")


def folded(key: str) -> str:
    """Return a key in lower case, with the dotless and dotted i of a Turkish locale as i."""
    if not key.isascii():
        key = key.replace("\u0130", "i").replace("\u0131", "i")
    return key.lower()


def _check(text: str, known: tuple[str, ...], levels: int, path: str) -> None:
    invalid = Reason.INVALID_CHARACTER.error
    try:
        members = _STRICT.decode(text)
    except (ValueError, RecursionError):
        members = None
    except _NotANumberError as error:
        raise invalid(f"{path}: JSON cannot hold {error}.") from None
    if not isinstance(members, dict):
        raise refusal(path, text, "empty, or the text of a JSON object")
    for key in members:
        if folded(key) in known:
            raise invalid(f"{path} holds {quoted(key)}, which has a field of its own.")
    if len(text) > levels and is_deeper_than(text, levels):
        raise invalid(f"{path}: JSON can be nested at most {raw_json.MAX_DEPTH} levels deep.")
