"""Pairs a service's Python methods with its .proto description, for every transport to serve.

A method is `async def Name(self, request, caller)`. It returns its response, or yields them if it
streams, each as a message or as bytes that are already encoded. It fails with a `PosekilnError`.
Decorators declare what the gate must enforce for it, and `costs` is required.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from google.protobuf.descriptor import (
    Descriptor,
    FieldDescriptor,
    MethodDescriptor,
    ServiceDescriptor,
)
from google.protobuf.descriptor_pb2 import MethodOptions
from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.scopes import Scope
from posekiln.core.process.defaults import MAX_REQUEST_BYTES
from posekiln.server.transport.costs import Cost

Handler = TypeVar("Handler", bound=Callable[..., Any])

_MAX_ORDINARY_BYTES = 2**20
_MAX_ANONYMOUS_BYTES = 2**12


class Service(Protocol):
    @property
    def DESCRIPTOR(self) -> ServiceDescriptor: ...  # noqa: N802


@dataclass(frozen=True, eq=False, kw_only=True)
class Method:
    service: str
    """The full name, such as "posekiln.v1.PoseService"."""
    name: str
    handler: Callable[..., Any]
    request_class: type[Message]
    response_class: type[Message]
    streams: bool
    takes_stream: bool
    only_reads: bool
    batch: FieldDescriptor | None
    """The request's list of entries, if it has one."""
    is_bulk: bool
    """Takes or returns a list, or changes the store, so that a small request can cost much."""

    cost: Cost
    scopes: tuple[Scope, ...] = ()
    needs_token: bool = True
    takes_upload: bool = False
    max_request_bytes: int = _MAX_ORDINARY_BYTES
    ends_with_client: bool
    """Is cancelled if its HTTP client disconnects. A write is not, even if its page is closed."""

    def too_many_entries(self, message: str) -> PosekilnError:
        """A batch can be split; any other request of that size is simply wrong."""
        return (Reason.LIMIT_EXCEEDED if self.batch else Reason.INVALID_REQUEST).error(message)


def costs(
    call: float, *, per_entry: float = 0, per_reply_kb: float = 0, per_message: float = 0
) -> Callable[[Handler], Handler]:
    """Declare a method's `Cost`. A server does not start while any method lacks one."""
    return _declaring(cost=Cost(call, per_entry, per_reply_kb, per_message))


def needs(*any_of: Scope) -> Callable[[Handler], Handler]:
    """Refuse a caller who has none of these scopes, before its request is read."""
    return _declaring(scopes=any_of)


def needs_no_token(handler: Handler) -> Handler:
    """Let anyone call a method. Its caller has no scope, and is named after its address."""
    return _declaring(needs_token=False, max_request_bytes=_MAX_ANONYMOUS_BYTES)(handler)


def takes_upload(handler: Handler) -> Handler:
    """Let a method's request have 4 MB, rather than the usual 1 MB."""
    return _declaring(takes_upload=True, max_request_bytes=MAX_REQUEST_BYTES)(handler)


def ends_with_client(handler: Handler) -> Handler:
    """Set `Method.ends_with_client` on a read-only method whose .proto does not allow GET."""
    return _declaring(ends_with_client=True)(handler)


def methods_of(service: Service) -> list[Method]:
    return [_method(each, getattr(service, each.name)) for each in service.DESCRIPTOR.methods]


def _declaring(**fields: object) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        vars(handler).setdefault("declared", {}).update(fields)
        return handler

    return declare


def _method(method: MethodDescriptor, handler: Callable[..., Any]) -> Method:
    declared: dict[str, Any] = getattr(handler, "declared", {})
    if "cost" not in declared:
        raise TypeError(f"{method.full_name} must declare what it costs, with @costs.")
    only_reads = method.GetOptions().idempotency_level == MethodOptions.NO_SIDE_EFFECTS
    batch = _list_in(method.input_type)
    return Method(
        service=method.containing_service.full_name,
        name=method.name,
        handler=handler,
        request_class=GetMessageClass(method.input_type),
        response_class=GetMessageClass(method.output_type),
        streams=method.server_streaming,
        takes_stream=method.client_streaming,
        only_reads=only_reads,
        batch=batch,
        is_bulk=bool(batch or _list_in(method.output_type) or not only_reads),
        **dict[str, Any](ends_with_client=only_reads or method.server_streaming) | declared,
    )


def _list_in(message: Descriptor) -> FieldDescriptor | None:
    lists: list[Any] = [f for f in message.fields if f.is_repeated and f.message_type]
    return lists[0] if lists else None
