"""Reads and writes the wardrobe's JSON file: a `Wardrobe`, with metadata as objects, not text."""

import json
import math
import re
from collections.abc import Callable
from typing import Any, NoReturn

from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.json_size import is_deeper_than
from posekiln.core.formats.text import decode_text
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

_REQUIRED = {
    "Wardrobe": ["bodies"],
    "WardrobeBody": ["rig", "skins"],
    "WardrobeItem": ["skins"],
    "ColorChannel": ["name", "slots"],
}
_METADATA, _METADATA_FIELD = "metadata", "metadata_json"
_MAX_METADATA = 32

_STRING = r'"(?:[^"\\\n]++|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*(?s:.*?)(?:\*/|(\Z))")
_TRAILING_COMMA = re.compile(rf"({_STRING}|[\[{{,]\s*+,)|,(?=\s*+[\]}}])")
_SYNTAX_ERRORS = {
    "Expecting ','": "a comma or a closing bracket is missing before this",
    "Expecting ':'": "a colon is missing after the name",
    "Expecting property": "expected a name in straight double quotes",
    "Expecting value": "expected a value; text needs straight double quotes",
    "Extra data": "the wardrobe has ended, but the file goes on; check the brackets above",
    "Invalid \\": "a backslash in text must be doubled",
    "Invalid control": "the text that starts on this line has no closing quote, or holds a tab",
    "Unterminated": "this text has no closing quote",
}
"""Plainer messages, by the start of the message from Python's parser."""


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < 3.4e38


def _is_whole(least: int) -> Callable[[Any], bool]:
    return lambda value: _is_number(value) and value % 1 == 0 and least <= value < 2**31


_KINDS: dict[int, tuple[Callable[[Any], bool], str, str]] = {
    FieldDescriptor.TYPE_STRING: (lambda v: isinstance(v, str), "text", "a list of names"),
    FieldDescriptor.TYPE_BOOL: (lambda v: isinstance(v, bool), "true or false", ""),
    FieldDescriptor.TYPE_FLOAT: (_is_number, "a number", "a list of two numbers"),
    FieldDescriptor.TYPE_DOUBLE: (_is_number, "a number", "a list of two numbers"),
    FieldDescriptor.TYPE_UINT32: (_is_whole(0), "a whole number from 0", ""),
    FieldDescriptor.TYPE_SINT32: (_is_whole(-(2**31)), "a whole number", ""),
    FieldDescriptor.TYPE_MESSAGE: (lambda v: isinstance(v, dict), "an object", "a list of objects"),
}
"""By field type: a test for one value, and the descriptions of one value and of a list."""


def read_wardrobe(name: str, data: bytes) -> Wardrobe:
    """Parse the file and check its structure. `problems_in` checks the names that it refers to."""
    wardrobe = Wardrobe()
    try:
        text = _without_comments(decode_text(data))
        _fill(wardrobe, json.loads(text, object_pairs_hook=_without_repeats), "")
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise _invalid(name, f"{place}: {_in_plain_words(error)}") from None
    except UnicodeError:
        raise _invalid(name, "it is not Unicode text; save it as UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise _invalid(name, str(error)) from None
    return wardrobe


def wardrobe_document(wardrobe: Wardrobe) -> dict[str, Any]:
    """Return what `read_wardrobe` reads, in a stable order."""
    document = json_format.MessageToDict(wardrobe, preserving_proto_field_name=True)
    return {"bodies": {}, "items": {}} | _as_written(document, Wardrobe.DESCRIPTOR)


def is_metadata(text: str) -> bool:
    if is_deeper_than(text, _MAX_METADATA):
        return False
    try:
        return isinstance(json.loads(text, parse_float=_finite, parse_constant=_finite), dict)
    except ValueError:
        return False


def _without_comments(text: str) -> str:
    """Blank out comments and trailing commas, so that an error keeps its line and column."""

    def blanked(found: re.Match[str]) -> str:
        is_unclosed = found.lastindex == 2
        return found[0] if found[1] or is_unclosed else re.sub(r"[^\n]", " ", found[0])

    return _TRAILING_COMMA.sub(blanked, _COMMENT.sub(blanked, text))


def _in_plain_words(error: json.JSONDecodeError) -> str:
    if not error.doc[error.pos :].strip():
        return "the file ends before its last bracket is closed" if error.pos else "it is empty"
    known = (words for start, words in _SYNTAX_ERRORS.items() if error.msg.startswith(start))
    return next(known, error.msg)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _fill(message: Message, entry: Any, place: str) -> None:
    fields: dict[str, Any] = dict(message.DESCRIPTOR.fields_by_name)
    if _METADATA_FIELD in fields:
        fields[_METADATA] = fields.pop(_METADATA_FIELD)
    _check_keys(entry, place or "the file", fields, _REQUIRED.get(message.DESCRIPTOR.name, []))
    for key, value in entry.items():
        if value is not None:
            _set(message, fields[key], value, f"{place}.{key}" if place else key)


def _set(message: Message, field: Any, value: Any, place: str) -> None:
    target = getattr(message, field.name)
    fits, one, several = _KINDS[field.type]
    if field.name == _METADATA_FIELD:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        if not is_metadata(text):
            _refuse(place, f"an object with finite numbers, at most {_MAX_METADATA} deep")
        setattr(message, field.name, text)
    elif not field.is_repeated:
        if not fits(value):
            _refuse(place, one)
        is_whole = field.type in (FieldDescriptor.TYPE_UINT32, FieldDescriptor.TYPE_SINT32)
        setattr(message, field.name, int(value) if is_whole else value)
    elif _is_map(field):
        if not fits(value):
            _refuse(place, one)
        for name, entry in value.items():
            name.encode()  # raises for a lone surrogate
            _fill(target[name], entry, f"{place}[{quoted(name)}]")
    elif not (isinstance(value, list) and all(map(fits, value))):
        _refuse(place, several)
    elif field.message_type:
        for index, entry in enumerate(value):
            _fill(target.add(), entry, f"{place}[{index}]")
    else:
        target.extend(value)


def _as_written(entry: dict[str, Any], descriptor: Any) -> dict[str, Any]:
    written = {}
    for key, value in entry.items():
        field = descriptor.fields_by_name[key]
        if key == _METADATA_FIELD:
            written[_METADATA] = json.loads(value)
        elif _is_map(field):
            kind = field.message_type.fields_by_name["value"].message_type
            written[key] = {name: _as_written(value[name], kind) for name in sorted(value)}
        else:
            written[key] = value
    if "skins" in descriptor.fields_by_name:
        written.setdefault("skins", [])
    return written


def _is_map(field: Any) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise ValueError(f"{quoted(key)} stands twice")
        entries[key] = value
    return entries


def _check_keys(entry: Any, place: str, known: dict[str, Any], required: list[str]) -> None:
    if not isinstance(entry, dict):
        _refuse(place, "an object")
    if unknown := [key for key in entry if key not in known]:
        raise ValueError(f"{place} has {listed(unknown)}, but can have only {listed(known)}")
    if missing := [key for key in required if entry.get(key) is None]:
        raise ValueError(f"{place} lacks {listed(missing)}")


def _refuse(place: str, wanted: str) -> NoReturn:
    raise ValueError(f"{place} must be {wanted}")


def _invalid(name: str, fault: str) -> PosekilnError:
    return Reason.INVALID_WARDROBE.error(f"{name}: {fault.rstrip('.')}.")
