"""The limits of a character, checked by protovalidate.

The rules are options on a private copy of Character's descriptor. So the public .proto files
import only well-known types, and nothing clashes with a program's own `buf.validate` package.
"""

from functools import cache

import protovalidate
from google.protobuf import (
    descriptor_pb2,
    descriptor_pool,
    duration_pb2,
    field_mask_pb2,
    text_format,
    timestamp_pb2,
)
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from posekiln.core.characters.own_keys import check_own_keys
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.json_size import JsonSize
from posekiln.v1 import character_pb2
from posekiln.v1.character_pb2 import Character

MAX_KEY_BYTES = 256
MAX_BYTES = 256 * 1024
MAX_CHANNELS = 32
MAX_AS_JSON = JsonSize(values=25_000, containers=6000)
"""Enough for 5,000 entries, each with a key of the game's own."""

_MAX_ENTRIES = {"items": 1000, "blendshapes": 4000}
_MAX_COLORS = 2000
_MAX_FAULTS = 5
_MAX_ENTRIES_FOR_ALL_FAULTS = 100  # reporting a violation costs as much as 20 good entries
_KEY = f"required: true  string {{max_bytes: {MAX_KEY_BYTES}}}"
_NAME = "required: true  string {max_len: 256}"
_COLOR = "string {pattern: '^([0-9A-Fa-f]{6}|[0-9A-Fa-f]{8})$'}"
_CHANNELS = f"map {{keys {{string {{min_len: 1  max_len: 256}}}}  values {{{_COLOR}}}}}"
_RULES = {
    "Character": {
        "owner": _KEY,
        "id": _KEY,
        "gender": "enum {defined_only: true}",
        "height": "float {finite: true  gte: 0}",
        "skin_color": f"required: true  {_COLOR}",
        "body": "string {max_len: 256}",
        "display_name": "string {max_len: 256}",
    },
    "CharacterItem": {"sku": _NAME, "color": _COLOR, "colors": _CHANNELS},
    "Blendshape": {"name": _NAME, "value": "float {finite: true}"},
}


def count_entries(character: Character) -> int:
    """Count its items, colours and blend shapes, and refuse too many before reading them."""
    for name, limit in _MAX_ENTRIES.items():
        if (count := len(getattr(character, name))) > limit:
            raise Reason.INVALID_CHARACTER.error(f"{name}: it has {count}; the most is {limit}.")
    colors = [len(item.colors) for item in character.items]
    if sum(colors) > _MAX_COLORS or max(colors, default=0) > MAX_CHANNELS:
        raise Reason.INVALID_CHARACTER.error(
            f"items: each can have {MAX_CHANNELS} colors, and all together {_MAX_COLORS}."
        )
    return len(character.items) + sum(colors) + len(character.blendshapes)


def check_character(character: Character) -> None:
    """Refuse a character that breaks a rule, naming the fields."""
    is_long = count_entries(character) > _MAX_ENTRIES_FOR_ALL_FAULTS
    encoded = character.SerializeToString()
    if len(encoded) > MAX_BYTES:
        raise Reason.INVALID_CHARACTER.error(
            f"The character takes {len(encoded)} bytes; the most is {MAX_BYTES}."
        )
    with_rules = _class_with_rules().FromString(encoded)
    faults = [] if character.gender or character.body else ["gender: value is required."]
    faults += map(_explained, protovalidate.collect_violations(with_rules, fail_fast=is_long))
    if faults:
        if len(faults) > _MAX_FAULTS:
            faults[_MAX_FAULTS:] = [f"And {len(faults) - _MAX_FAULTS} more."]
        raise Reason.INVALID_CHARACTER.error(" ".join(faults))
    check_own_keys(character)


def _explained(violation: protovalidate.Violation) -> str:
    details = violation.proto
    path = ".".join(
        step.field_name + (f"[{step.subscript.value}]" if step.subscript else "")
        for step in (details.field.elements if details.field else ())
    )
    if details.rule_id == "string.pattern":
        return f'{path} is {quoted(violation.field_value)}; it must be RRGGBB or RRGGBBAA, no "#".'
    return f"{path}: {details.message}."


@cache
def _class_with_rules() -> type[Message]:
    pool = descriptor_pool.DescriptorPool()
    for module in (descriptor_pb2, duration_pb2, field_mask_pb2, timestamp_pb2):
        pool.AddSerializedFile(module.DESCRIPTOR.serialized_pb)
    validate = protovalidate.ViolationPb.desc().file
    pool.AddSerializedFile(validate.proto.to_binary())
    options_class = GetMessageClass(pool.FindMessageTypeByName("google.protobuf.FieldOptions"))

    file = descriptor_pb2.FileDescriptorProto.FromString(character_pb2.DESCRIPTOR.serialized_pb)
    file.dependency.append(validate.name)
    for message in file.message_type:
        fields = {field.name: field for field in message.field}
        for name, rules in _RULES[message.name].items():
            options = text_format.Parse(f"[buf.validate.field] {{{rules}}}", options_class())
            fields[name].options.MergeFromString(options.SerializeToString())
    pool.AddSerializedFile(file.SerializeToString())
    return GetMessageClass(pool.FindMessageTypeByName(Character.DESCRIPTOR.full_name))
