"""Converts messages from and to JSON. Large ones go in steps, each charged to the caller."""

import json
from functools import cache
from typing import Any

from google.protobuf import json_format
from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.message import Message

from posekiln.core.characters.rules import MAX_AS_JSON
from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.formats.json_size import JsonSize, size_of
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.transport.http.json_pieces import json_pieces
from posekiln.server.transport.methods import Method

_MAX_BATCH = JsonSize(values=150_000, containers=50_000)
_MAX_UPLOAD = JsonSize(values=1_000_000, containers=300_000)
_MAX_BATCH_REPLY_MB = 8  # as protobuf; its JSON is about five times that
_ENTRIES_PER_STEP = 250
_LONG_TEXT = 2**14
_MAX_PLAIN_FLOAT = 1e38


class JsonCodec:
    def __init__(self, method: Method, max_batch: int) -> None:
        self._method = method
        self._max_batch = max_batch
        self._largest = _MAX_BATCH if method.batch else MAX_AS_JSON
        self._longest_list = MAX_AS_JSON.containers
        if method.takes_upload:
            self._largest = _MAX_UPLOAD
            self._longest_list = self._max_batch = _MAX_UPLOAD.containers

    async def decode(self, data: bytes, caller: Caller) -> Message:
        """An unknown field is refused: a misspelt flip would otherwise give a wrong pose."""
        try:
            text = data.decode("utf-8-sig") or "{}"
            values = self._values_in(text)
            await caller.spend(values * prices.JSON_VALUE_PARSED)
            document = json.loads(text, object_pairs_hook=_without_repeats)
        except (ValueError, RecursionError) as error:
            raise _invalid(f"The request is not JSON: {error}") from None
        request = self._method.request_class()
        if values * prices.JSON_VALUE_PARSED > 1 or len(text) > _LONG_TEXT:
            await self._fill_in_steps(request, document, "request", caller)
        else:
            await caller.spend(values * prices.JSON_VALUE_CONVERTED)
            _fill(request, document)
        return request

    async def encode(self, reply: bytes, caller: Caller) -> bytes:
        """Zeros are written out, for engines that read JSON into a plain dictionary."""
        if self._method.batch and len(reply) > _MAX_BATCH_REPLY_MB * 2**20:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The reply is over {_MAX_BATCH_REPLY_MB} MB, too much for JSON. "
                "Ask for fewer at once, or for protobuf."
            )
        text, uncharged = bytearray(), 0
        for piece in json_pieces(self._method.response_class.FromString(reply)):
            text += piece.encode()
            uncharged += piece.count(",") + 1
            if uncharged * prices.JSON_VALUE_CONVERTED > 1:
                await caller.spend(uncharged * prices.JSON_VALUE_CONVERTED)
                uncharged = 0
        return bytes(text)

    async def _fill_in_steps(self, message: Message, value: Any, path: str, caller: Caller) -> None:
        """Fill each nested message in a step of its own, and then the remaining fields."""
        if isinstance(value, dict):
            for key, field in _inner_fields(message.DESCRIPTOR).items():
                inner, place = value.get(key), f"{path}.{key}"
                if field.is_repeated and isinstance(inner, list):
                    await self._fill_list(message, field, value.pop(key), place, caller)
                elif not field.is_repeated and isinstance(inner, dict):
                    (child := getattr(message, field.name)).SetInParent()
                    await self._fill_in_steps(child, value.pop(key), place, caller)
            await caller.spend(len(value) * prices.JSON_VALUE_CONVERTED)
            _fill_with_long_texts(message, value, f"In {path}: ")
        else:
            _fill(message, value, f"In {path}: ")

    async def _fill_list(
        self, message: Message, field: Any, entries: list[Any], path: str, caller: Caller
    ) -> None:
        limit = self._max_batch if field == self._method.batch else self._longest_list
        if len(entries) > limit:
            raise self._method.too_many_entries(
                f"{path} has {len(entries)} entries; the most is {limit}."
            )
        kind, filled = field.message_type, getattr(message, field.name)
        for index, entry in enumerate(entries):
            if _inner_fields(kind):
                await self._fill_in_steps(filled.add(), entry, f"{path}[{index}]", caller)
                continue
            if not index % _ENTRIES_PER_STEP:
                step = min(len(entries) - index, _ENTRIES_PER_STEP)
                await caller.spend(step * len(kind.fields) * prices.JSON_VALUE_CONVERTED)
            if not _add_if_plain(filled, entry, _plain_fields(kind)):
                _fill(filled.add(), entry, f"In {path}[{index}]: ")

    def _values_in(self, text: str) -> int:
        size, limit = size_of(text, self._largest), self._largest
        if size.exceeds(limit):
            raise self._method.too_many_entries(
                f"The request can hold {limit.values} JSON values, {limit.containers} of them "
                "objects or lists; it has more."
            )
        return size.values


@cache
def _inner_fields(kind: Any) -> dict[str, Any]:
    """Return, by either spelling, the fields whose messages are plain objects in JSON."""
    return {
        key: field
        for field in kind.fields
        if field.message_type
        and not field.containing_oneof
        and not field.message_type.GetOptions().map_entry
        and field.message_type.file.package == kind.file.package
        for key in (field.name, field.json_name)
    }


@cache
def _plain_fields(kind: Any) -> dict[tuple[str, type], str]:
    """Map a JSON key and a value's type to the field that takes that value with no conversion."""
    types: dict[int, list[type]] = {
        FieldDescriptor.TYPE_STRING: [str],
        FieldDescriptor.TYPE_FLOAT: [float, int],
    }
    return {
        (key, each): field.name
        for field in kind.fields
        if not field.is_repeated
        for key in (field.name, field.json_name)
        for each in types.get(field.type, ())
    }


def _add_if_plain(entries: Any, entry: Any, plain: dict[tuple[str, type], str]) -> bool:
    """Add an item or a blend shape several times faster than the library, if it is simple."""
    try:
        fields = {
            plain[key, type(value)]: value
            for key, value in entry.items()
            if isinstance(value, str) or abs(value) < _MAX_PLAIN_FLOAT
        }
        if len(fields) == len(entry):
            entries.add(**fields)
            return True
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    return False


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    unique = dict(members)
    if len(unique) < len(members):
        seen: set[str] = set()
        for key, _ in members:
            if key in seen:
                raise ValueError(f"it has the key {quoted(key)} twice.")
            seen.add(key)
    return unique


def _fill(message: Message, value: Any, place: str = "") -> None:
    try:
        json_format.ParseDict(value, message)
    except Exception as error:  # for odd values, json_format raises more than ParseError
        raise _invalid(f"{place}{error}") from None


def _fill_with_long_texts(message: Message, members: dict[str, Any], place: str) -> None:
    """Set long strings directly: json_format takes 40 ms to check a megabyte, and protobuf 1."""
    plain, texts = _plain_fields(message.DESCRIPTOR), {}
    for key, value in members.items():
        if isinstance(value, str) and len(value) > _LONG_TEXT and (key, str) in plain:
            texts[plain[key, str]], members[key] = value, ""
    _fill(message, members, place)
    for name, text in texts.items():
        try:
            setattr(message, name, text)
        except ValueError:
            raise _invalid(f"{place}{name} has half of a surrogate pair.") from None


def _invalid(cause: str) -> PosekilnError:
    return Reason.INVALID_REQUEST.error(" ".join(cause[:2000].split()))
