"""Validates a character that a caller sent, and converts legacy JSON to one."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from posekiln.core.characters import raw_json
from posekiln.core.characters.legacy import from_legacy_json
from posekiln.core.characters.rules import MAX_AS_JSON, MAX_BYTES, check_character, count_entries
from posekiln.core.errors import Reason
from posekiln.core.formats.json_size import size_of
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.store.characters.records import SET_BY_THE_STORE
from posekiln.v1.character_pb2 import Character

LoadPrevious: TypeAlias = Callable[[], Awaitable[list[Character]]]
"""Returns the stored revisions that a save builds on. It may keep their rule violations."""
CheckOutfit: TypeAlias = Callable[[Character, Caller, LoadPrevious], Awaitable[None]]
"""Runs before a save or an import, and raises to refuse it."""

_LOOKS = ("gender", "body", "height", "skin_color", "items", "blendshapes", "extra_json")
_MAX_LEGACY_JSON = 4 * MAX_BYTES


async def admit_character(
    character: Character, caller: Caller, legacy_json: str = "", genders: Sequence[str] = ()
) -> list[str]:
    """Fill a character in from legacy JSON, if there is any, and check it. Return warnings.

    The caller is charged by size before each step. Oversized input is refused before that.
    """
    warnings: list[str] = []
    if legacy_json:
        if given := [field.name for field, _ in character.ListFields() if field.name in _LOOKS]:
            raise Reason.INVALID_REQUEST.error(
                f"Give legacy_json or character.{given[0]}, not both."
            )
        values, size = _values_in(legacy_json), len(legacy_json)
        await caller.spend(values * prices.LEGACY_VALUE_READ + size * prices.CHARACTER_BYTE)
        character.MergeFrom(
            from_legacy_json(legacy_json, genders=genders, on_warning=warnings.append)
        )
    await caller.spend(cost_of_reading(character))
    _tidy_and_check(character)
    return warnings


def cost_of_reading(character: Character) -> float:
    entries, size = count_entries(character), character.ByteSize()
    return prices.CHARACTER_CHECK + entries * prices.CHARACTER_ENTRY + size * prices.CHARACTER_BYTE


def _tidy_and_check(character: Character) -> None:
    for field in SET_BY_THE_STORE:
        character.ClearField(field)
    for item in character.items:
        if not item.color:
            item.ClearField("color")
    # The etag stays out of the check, so that a character of the largest size can be saved again.
    etag, character.etag = character.etag, ""
    check_character(character)
    character.etag = etag


def _values_in(legacy_json: str) -> int:
    if len(legacy_json) > _MAX_LEGACY_JSON:
        raise Reason.INVALID_CHARACTER.error(
            f"legacy_json is longer than {_MAX_LEGACY_JSON} characters."
        )
    size = size_of(legacy_json, MAX_AS_JSON)
    if not size.exceeds(MAX_AS_JSON) and legacy_json.lstrip("\ufeff \t\r\n").startswith('"'):
        size = size_of(str(raw_json.parse(legacy_json, str)), MAX_AS_JSON)  # JSON in a string
    if size.exceeds(MAX_AS_JSON):
        raise Reason.INVALID_CHARACTER.error(
            f"legacy_json can hold {MAX_AS_JSON.values} values, "
            f"{MAX_AS_JSON.containers} of them objects or lists; it has more."
        )
    return size.values
