"""Bounds the memory that HTTP clients can hold before they have shown a token."""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

_MAX_HEAD_BYTES = 2**17
_MAX_HEADERS = 200
_MAX_PIPELINED = 8

_MAX_ANONYMOUS_BYTES = 32 * 2**20
# Estimates of the memory that each takes, on top of the bytes that the client has sent.
_CONNECTION_BYTES, _TLS_BYTES, _REQUEST_BYTES, _STALLED_REPLY_BYTES = 2**13, 2**16, 2**14, 2**18
_HEADER_BYTES = 200
_MAX_BUFFERED_BYTES = 2**19  # beyond this, reading has paused or the body is being discarded


class AnonymousMemory:
    """Counts bytes by connection. Over the limit it closes those that were active longest ago.

    Refusing new connections instead would let idle ones lock everybody out.
    """

    def __init__(self) -> None:
        self._held: dict[Connection, int] = {}
        self._total = 0

    def set(self, connection: "Connection", size: int) -> None:
        self._total += size - self._held.pop(connection, 0)
        if size:
            self._held[connection] = size
        while self._total > _MAX_ANONYMOUS_BYTES:
            oldest = next(iter(self._held))
            self._total -= self._held.pop(oldest)
            oldest.transport.abort()


class Connection(HttpToolsProtocol):
    """Adds limits that uvicorn lacks: on connections, headers and pipelined requests."""

    def __init__(self, *, memory: AnonymousMemory, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._memory = memory
        self._cycles: list[RequestResponseCycle] = []
        self._is_in_head = False
        self._head_bytes = 0
        """The size so far of the headers or trailers being received. The parser buffers them."""
        self._received = 0
        """The bytes received since the last request that had a token."""
        self._has_shown_token = False
        self._is_trusted = False
        """True while the latest request's memory counts against its own caller."""
        self.on_lost: Callable[[], object] | None = None

    def trust(self) -> None:
        self._has_shown_token = True
        if not self.pipeline and not self._is_in_head:
            self._is_trusted, self._received = True, 0
        self._count()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._count()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        for cycle in self._cycles:  # uvicorn tells only the last of several pipelined requests
            cycle.disconnected |= not cycle.response_complete
            cycle.message_event.set()
            cycle.body = bytearray()  # reference cycles would keep it until a garbage collection
        self._memory.set(self, 0)
        if self.on_lost:
            self.on_lost()

    def data_received(self, data: bytes) -> None:
        self._head_bytes += len(data)
        super().data_received(data)
        if self._head_bytes > _MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(f"The headers have over {_MAX_HEAD_BYTES} bytes.")
        if not self._is_trusted:
            self._received += len(data)
            self._count()

    def on_message_begin(self) -> None:
        if len(self.pipeline) >= _MAX_PIPELINED:
            raise ValueError("Too many pipelined requests.")  # the parser then answers 400
        super().on_message_begin()
        self._cycles = [cycle for cycle in self._cycles if not cycle.response_complete]
        self.scope["state"]["connection"] = self
        self._is_in_head, self._is_trusted = True, False

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= _MAX_HEADERS:
            raise ValueError("Too many headers.")
        super().on_header(name, value)
        self._received += _HEADER_BYTES

    def on_headers_complete(self) -> None:
        self._is_in_head, self._head_bytes = False, 0
        super().on_headers_complete()
        self._cycles.append(self.cycle)

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        for cycle in self._cycles:
            if cycle.response_complete:
                cycle.body = bytearray()  # free the unread body of a refused request
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._count()

    def _count(self) -> None:
        size = 0
        if not self._has_shown_token:
            size += _CONNECTION_BYTES + (_TLS_BYTES if self.scheme == "https" else 0)
        if self._received:
            size += min(self._received, _MAX_BUFFERED_BYTES * (1 + len(self.pipeline)))
            size += _REQUEST_BYTES * (1 + len(self.pipeline))
            size += _STALLED_REPLY_BYTES if self.flow.write_paused else 0
        self._memory.set(self, size)


def connection_of(scope: Scope) -> Connection:
    connection: Connection = scope["state"]["connection"]
    return connection
