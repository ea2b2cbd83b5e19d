"""Reads legacy JSON's genders, names and numbers, in any form that games have saved."""

import math
import re
import struct
from collections.abc import Sequence
from decimal import Decimal

from posekiln.core.characters import raw_json
from posekiln.core.characters.raw_json import Number, Value, Warn
from posekiln.core.errors import PosekilnError, Reason, listed
from posekiln.v1.character_pb2 import GENDER_FEMALE, GENDER_MALE, Gender

GENDERS = {"male": GENDER_MALE, "female": GENDER_FEMALE}
GENDER_NAMES = {gender: name for name, gender in GENDERS.items()}
_MAX_GENDER_NAMES = 64
_ENUM_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.0+)?")

_LOCAL_NUMBER = re.compile(raw_json.LOCAL_NUMBER)
QUOTED_NUMBER = re.compile(r"[-+]?([0-9]++\.?[0-9]*+|\.[0-9]++)([eE][-+]?[0-9]++)?")
_FLOAT32 = struct.Struct("<f")
_SMALLEST_NORMAL = 2.0**-126


def refusal(path: str, value: Value, wanted: str) -> PosekilnError:
    found = "missing" if value is None else raw_json.describe(value)
    return Reason.INVALID_CHARACTER.error(f"{path} is {found}; it must be {wanted}.")


def gender_names(genders: str | Sequence[str]) -> list[str]:
    """Check the names of a game's enum: a list, or comma-separated. Other names are allowed."""
    names = genders.split(",") if isinstance(genders, str) else genders
    if len(names) <= _MAX_GENDER_NAMES:
        names = [name.strip().lower() for name in names]
        if not names or GENDERS.keys() & names:
            return names
    raise Reason.INVALID_REQUEST.error(
        f"--genders must list the game's enum from 0, as in male,female, in at most "
        f"{_MAX_GENDER_NAMES} names."
    )


def read_gender(value: Value, genders: Sequence[str]) -> Gender:
    text = value.text if isinstance(value, Number) else value
    name = text.strip().lower() if isinstance(text, str) else ""
    if name in GENDERS:
        return GENDERS[name]
    if not _ENUM_NUMBER.fullmatch(name):
        raise refusal("gender", value, '"male" or "female"')
    if not genders:
        raise Reason.INVALID_CHARACTER.error(
            f"gender is {name}, and only the game knows what that means. List its enum from 0: "
            "--genders male,female, or `genders` in a call."
        )
    index = int(float(name))
    if not (0 <= index < len(genders) and genders[index] in GENDERS):
        raise refusal(
            "gender", value, f"the place of male or female in --genders {listed(genders)}"
        )
    return GENDERS[genders[index]]


def read_name(value: Value, path: str) -> str:
    if isinstance(value, Number) and value.text.isdigit():
        return value.text
    if not isinstance(value, str) or not value:
        raise refusal(path, value, "some text")
    try:
        value.encode()
    except UnicodeEncodeError:
        raise refusal(path, value, "whole Unicode characters") from None
    return value


def read_float(value: Value, path: str, warn: Warn) -> float:
    """Return the nearest float32 to a number, quoted or not."""
    text = value.text if isinstance(value, Number) else value
    if isinstance(text, str):
        text = text.strip()
        if not QUOTED_NUMBER.fullmatch(text) and _LOCAL_NUMBER.fullmatch(text):
            warn(raw_json.local_number_warning(text))
            text = raw_json.plain_number(text)
        if QUOTED_NUMBER.fullmatch(text) and math.isfinite(number := _float32(float(text))):
            return number
    raise refusal(path, value, "a finite number that fits a float")


def write_float(number: float) -> str:
    """Return a float32's shortest form, with a point and no exponent, as MiniJSON needs."""
    fewest = 6 if abs(number) > _SMALLEST_NORMAL else 1  # %g drops trailing zeros
    forms = (f"{number:.{digits}g}" for digits in range(fewest, 10))
    shortest = next(form for form in forms if _float32(float(form)) == number)
    plain = f"{Decimal(shortest):f}" if "e" in shortest else shortest
    return plain if "." in plain else f"{plain}.0"


def _float32(number: float) -> float:
    try:
        rounded: float = _FLOAT32.unpack(_FLOAT32.pack(number))[0]
    except OverflowError:
        return math.inf
    return rounded
