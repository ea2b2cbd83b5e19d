"""JSON as games write it, read without changing a number or dropping a key."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from json.encoder import encode_basestring_ascii
from typing import TypeAlias

from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.formats.text import WESTERN, encoding_of

Warn: TypeAlias = Callable[[str], object]

MAX_DEPTH = 64
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_STRINGS = re.compile(f"({_STRING})")
_LOOSE = re.compile(r"[^!-~]|\\")  # whitespace, an escape, or non-ASCII
_DIRECTION_MARKS = "[\u061c\u200e\u200f]*+"
_LOCAL_SIGNS = (
    dict.fromkeys(",/\u066b", ".") | {"\u2212": "-"} | dict.fromkeys("\u061c\u200e\u200f", "")
)
_SIGN = rf"(?:{_DIRECTION_MARKS}[-+\u2212])?"
LOCAL_NUMBER = rf"{_SIGN}[0-9]++(?:[.,/\u066b][0-9]++)?(?:[eE]{_SIGN}[0-9]++)?"
"""A number as any of .NET's cultures writes it."""

# NaN and the infinities, as .NET's cultures, C and Lua print them.
_CONSTANT = rf"{_SIGN}(?:(?i:nan(?:\(ind\))?|inf(?:inity)?)|\u221e)"

# In an object, a separating comma precedes a quote. So one before a digit is a decimal comma.
_PLAIN_NUMBER = r"-?[0-9]++(?:\.[0-9]++)?+(?![.,/\u066b][0-9]|[eE])"
_VALID_RUN = (
    rf'(?:{_STRING}|[^":,[]++|:\s*+(?:{_PLAIN_NUMBER}|null|(?=["[{{tf]))'
    rf"|,(?!\s*+(?:[]}}]|{_CONSTANT}))|\[(?!\s*+{_CONSTANT}))++"
)
_REPAIRS = re.compile(
    rf'{_VALID_RUN}|".*|:\s*+(?P<number>{LOCAL_NUMBER})|[:,[]\s*+(?P<constant>{_CONSTANT})'
    "|(?P<comma>,)",
    re.DOTALL,
)


@dataclass(slots=True)  # frozen ones take three times as long to make
class Number:
    text: str


@dataclass(slots=True)
class Object:
    members: list[tuple[str, "Value"]]


Value: TypeAlias = Object | list["Value"] | str | Number | bool | None

_NOT_NUMBERS = ("NaN", "Infinity", "-Infinity")
_LENIENT = json.JSONDecoder(
    parse_int=Number,
    parse_float=Number,
    parse_constant=Number,
    object_pairs_hook=Object,
    strict=False,
)


def load(data: bytes, warn: Warn, code_page: str | None = None) -> Value:
    """Decode and parse a file."""
    # A stale tail (see `parse`) can begin inside a character, so split it off before decoding.
    end = len(data)
    with suppress(ValueError, RecursionError):
        end = _LENIENT.raw_decode(data.decode("latin-1"))[1]
    encoding = encoding_for(data[:end], warn, code_page)
    try:
        text = data[:end].decode(encoding) + data[end:].decode(encoding, "replace")
    except UnicodeError:
        raise not_text(encoding) from None
    return parse(text, warn)


def encoding_for(data: bytes, warn: Warn, code_page: str | None) -> str:
    if (encoding := encoding_of(data, code_page)) == WESTERN and not code_page:
        warn("It is not UTF-8, and was read as Windows-1252. If that is wrong, give --encoding.")
    return encoding


def not_text(encoding: str) -> PosekilnError:
    return _invalid(f"It is not valid {encoding} text. Name its encoding with --encoding.")


def parse(text: str, warn: Warn) -> Value:
    """Read JSON, also with localised numbers, trailing commas, a BOM, NULs or a stale tail.

    A stale tail is the end of an older, longer save that a shorter one was written over.
    """
    text = text.lstrip("\ufeff").rstrip("\0 \t\r\n")
    try:
        return _parse(text, warn)
    except PosekilnError as error:
        first_error = error
    local_numbers = []

    def repaired(match: re.Match[str]) -> str:
        if number := match["number"]:
            if (plain := plain_number(number)) != number:
                local_numbers.append(number)
            return match[0].replace(number, plain)
        if constant := match["constant"]:
            sign = "-" if "-" in plain_number(constant) else ""
            word = "NaN" if "a" in constant.lower() else f"{sign}Infinity"
            return match[0].replace(constant, word)
        return " " if match["comma"] else match[0]

    if (repaired_text := _REPAIRS.sub(repaired, text)) == text:
        raise first_error
    value = _parse(repaired_text, warn)
    if local_numbers:
        warn(local_number_warning(local_numbers[0]))
    return value


def plain_number(local: str) -> str:
    for sign, plain in _LOCAL_SIGNS.items():  # translate is slow on text that is not ASCII
        local = local.replace(sign, plain)
    return local


def local_number_warning(local: str) -> str:
    return (
        f"Numbers have a decimal comma or another local sign: {quoted(local)} was read as "
        f"{plain_number(local)[:80]}."
    )


def dump(value: Value, depth: int = 0, warn: Warn = str) -> str:
    """Write compact ASCII JSON, with numbers as they were read. NaN and Infinity are quoted."""
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, str):
        return encode_basestring_ascii(value)
    if isinstance(value, Number):
        if value.text not in _NOT_NUMBERS:
            return value.text
        warn(f'JSON has no NaN or Infinity: {value.text} was kept as the text "{value.text}".')
        return f'"{value.text}"'
    if isinstance(value, Object):
        members = [f"{dump(key)}:{dump(each, depth + 1, warn)}" for key, each in value.members]
        return "{" + ",".join(members) + "}"
    if isinstance(value, list):
        return "[" + ",".join([dump(each, depth + 1, warn) for each in value]) + "]"
    return "null" if value is None else "true" if value else "false"


def compact(text: str) -> str:
    """Return what `dump` would make of strict JSON, without building its values."""
    if not _LOOSE.search(text):
        return text
    pieces = _STRINGS.split(text)
    strings = json.loads(f"[{','.join(pieces[1::2])}]")
    if strings:
        pieces[1::2] = json.dumps(strings, separators=("\0", ":"))[1:-1].split("\0")
    pieces[::2] = "".join("\0".join(pieces[::2]).split()).split("\0")
    return "".join(pieces)


def describe(value: Value) -> str:
    match value:
        case Object():
            return "an object"
        case list():
            return "a list"
        case Number(text):
            return text[:80]
        case str():
            return quoted(value)
    return json.dumps(value)


def _parse(text: str, warn: Warn) -> Value:
    value: Value
    try:
        value, end = _LENIENT.raw_decode(text, len(text) - len(text.lstrip(" \t\r\n")))
        if tail := text[end:]:
            if not (isinstance(value, Object | list) and _is_stale(tail)):
                raise json.JSONDecodeError("more follows the first whole value", text, end)
            warn(f"What follows its end was left out, as an older save's tail: {quoted(tail)}.")
    except json.JSONDecodeError as error:
        cause = "it is cut short" if error.pos >= len(text) else error.msg.removesuffix(" at")
        raise _invalid(
            f"It is not JSON at line {error.lineno}, column {error.colno}: "
            f"{cause if text else 'it is empty'}."
        ) from None
    except RecursionError:
        raise _too_deep() from None
    return value


def _is_stale(tail: str) -> bool:
    """A stale tail closes more brackets than it opens. A second, appended save does not."""
    opened = tail.count("{") + tail.count("[")
    return not opened or tail.count("}") + tail.count("]") > opened


def _too_deep() -> PosekilnError:
    return _invalid(f"JSON can be nested at most {MAX_DEPTH} levels deep.")


def _invalid(message: str) -> PosekilnError:
    return Reason.INVALID_CHARACTER.error(message)
