"""Where legacy JSON keeps a character's body and its items' channel colours.

A game's saves may already use "body" and "colors" for its own data, which must not be misread:

- In a save that has a gender, these keys are posekiln's only if "posekiln_keys" lists them.
- In a save with no gender, they are always posekiln's, since every game's own save has one.
- When the game already uses the key, posekiln writes its own with underscores in front.
"""

import json
from typing import NamedTuple

from posekiln.core.characters.raw_json import Value
from posekiln.core.characters.values import refusal
from posekiln.v1.character_pb2 import Character

LIST_KEY = "posekiln_keys"


class AddedKeys(NamedTuple):
    """Each field's key, in lower case, or "" if it has none."""

    body: str = ""
    colors: str = ""


PLAIN = AddedKeys("body", "colors")


def keys_in(listed: Value, has_gender: bool) -> AddedKeys:
    """Return the keys that a document uses. `listed` is its value for `LIST_KEY`."""
    if listed is None:
        return AddedKeys() if has_gender else PLAIN
    if isinstance(listed, list):
        keys = {key.lstrip("_"): key for key in listed if isinstance(key, str)}
        if len(keys) == len(listed) and keys.keys() <= set(PLAIN):
            return AddedKeys(**keys)
    raise refusal(LIST_KEY, listed, 'a list of "body", "colors" or both')


def keys_for(character: Character) -> tuple[AddedKeys, bool]:
    """Return the keys to write, and whether they must be listed."""
    has_colors = any(item.colors for item in character.items)
    if not (character.body or has_colors):
        return AddedKeys(), False
    body = _unused_key("body", [character.extra_json])
    colors = _unused_key("colors", [item.extra_json for item in character.items])
    needs_list = bool(character.gender) or (body, colors) != PLAIN
    return AddedKeys(body if character.body else "", colors if has_colors else ""), needs_list


def _unused_key(key: str, own_jsons: list[str]) -> str:
    taken = {own.lower() for text in own_jsons if text for own in json.loads(text, parse_int=len)}
    while key in taken:
        key = f"_{key}"
    return key
