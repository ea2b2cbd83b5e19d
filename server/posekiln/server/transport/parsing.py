"""Parses a binary request, after checking that it does not hold too many nested messages."""

from functools import cache
from typing import Any

from google.protobuf import descriptor_pb2, descriptor_pool
from google.protobuf.descriptor import Descriptor
from google.protobuf.message import DecodeError, Message
from google.protobuf.message_factory import GetMessageClass

from posekiln.core.errors import Reason
from posekiln.server.transport.methods import Method

_MAX_MESSAGES = 150_000
_SMALLEST_MESSAGE_BYTES = 2  # parsed, it takes about 100 bytes


def parse_request(method: Method, data: bytes) -> Message:
    try:
        could_be_too_many = len(data) > _MAX_MESSAGES * _SMALLEST_MESSAGE_BYTES
        if could_be_too_many and not method.takes_upload:
            _count_messages(method, method.request_class.DESCRIPTOR, data, _MAX_MESSAGES)
        return method.request_class.FromString(data)
    except DecodeError:
        raise Reason.INVALID_REQUEST.error(
            f"The request is not a valid {method.name}Request."
        ) from None


def _count_messages(method: Method, kind: Any, data: bytes, remaining: int) -> int:
    """Return how many more are allowed. A list's entries are joined, and counted in one parse."""
    for field, entries in _shallow_class(kind).FromString(data).ListFields():
        inner = kind.fields_by_number[field.number].message_type
        if (remaining := remaining - len(entries)) < 0:
            raise method.too_many_entries(
                f"The request has more than {_MAX_MESSAGES} entries in all, "
                f"{len(entries)} of them in {field.name}."
            )
        if inner and any(each.message_type for each in inner.fields):
            remaining = _count_messages(method, inner, b"".join(entries), remaining)
    return remaining


@cache
def _shallow_class(kind: Descriptor) -> type[Message]:
    """Return a class that reads a message's inner messages as lists of bytes, and nothing else."""
    file = descriptor_pb2.FileDescriptorProto(name="outline.proto")
    outline, form = file.message_type.add(name="Outline"), descriptor_pb2.FieldDescriptorProto
    for field in kind.fields:
        if field.message_type:
            outline.field.add(
                name=field.name,
                number=field.number,
                type=form.TYPE_BYTES,
                label=form.LABEL_REPEATED,
            )
    pool = descriptor_pool.DescriptorPool()
    pool.Add(file)
    return GetMessageClass(pool.FindMessageTypeByName("Outline"))
