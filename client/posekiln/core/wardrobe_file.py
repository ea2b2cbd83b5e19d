"""Reads and writes the wardrobe's JSON file."""

import json
import math
from typing import Any

from google.protobuf import json_format

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

_SECTIONS: dict[str, dict[str, type]] = {
    "bodies": {"rig": str, "skins": list, "skin_slots": list, "height": float},
    "items": {"skins": list, "genders": list},
}
_REQUIRED = ("rig", "skins")
_KINDS = {str: "text", list: "a list of names", float: "a number"}


def read_wardrobe(name: str, data: bytes) -> Wardrobe:
    """Check the file's shape. The server checks what it names."""
    try:
        document = json.loads(data, object_pairs_hook=_without_repeats)
        _check_shape(document)
        wardrobe: Wardrobe = json_format.ParseDict(document, Wardrobe())
    except json.JSONDecodeError as error:
        raise _invalid(name, f"line {error.lineno}, column {error.colno}: {error.msg}") from None
    except UnicodeError:
        raise _invalid(name, "it is not Unicode text; save it as UTF-8") from None
    except (ValueError, RecursionError, json_format.ParseError) as error:
        raise _invalid(name, str(error)) from None
    return wardrobe


def wardrobe_document(wardrobe: Wardrobe) -> dict[str, Any]:
    """Return what `read_wardrobe` reads, in a stable order."""
    document = json_format.MessageToDict(wardrobe, preserving_proto_field_name=True)
    return {
        section: {
            key: entry | {"skins": entry.get("skins", [])}
            for key, entry in sorted(document.get(section, {}).items())
        }
        for section in _SECTIONS
    }


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise ValueError(f"{quoted(key)} stands twice")
        entries[key] = value
    return entries


def _check_shape(document: Any) -> None:
    _check_keys(document, "the file", _SECTIONS, required=["bodies"])
    for section, entries in document.items():
        fields = _SECTIONS[section]
        if not isinstance(entries, dict):
            raise ValueError(f"{section} must be an object")
        for key, entry in entries.items():
            place = f"{section}[{quoted(key)}]"
            _check_keys(entry, place, fields, [field for field in _REQUIRED if field in fields])
            for field, value in entry.items():
                if value is not None and not _is_kind(value, fields[field]):
                    raise ValueError(f"{place}.{field} must be {_KINDS[fields[field]]}")


def _check_keys(entry: Any, place: str, known: dict[str, Any], required: list[str]) -> None:
    if not isinstance(entry, dict):
        raise ValueError(f"{place} must be an object")
    if unknown := [key for key in entry if key not in known]:
        raise ValueError(f"{place} has {listed(unknown)}, but can have only {listed(known)}")
    if missing := [key for key in required if entry.get(key) is None]:
        raise ValueError(f"{place} lacks {listed(missing)}")


def _is_kind(value: Any, kind: type) -> bool:
    if kind is list:
        return isinstance(value, list) and all(isinstance(name, str) for name in value)
    if kind is float:
        return type(value) is int or (type(value) is float and math.isfinite(value))
    return isinstance(value, str)


def _invalid(name: str, fault: str) -> PosekilnError:
    return Reason.INVALID_WARDROBE.error(f"{name}: {fault.rstrip('.')}.")
