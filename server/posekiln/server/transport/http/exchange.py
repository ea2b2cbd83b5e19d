"""One HTTP request and its response, between the socket and the Connect library."""

import asyncio
from contextlib import suppress
from typing import Self

from connectrpc.code import Code
from connectrpc.errors import ConnectError
from google.rpc.code_pb2 import Code as GrpcCode
from protobuf.wkt import Any as Detail
from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope, Send

from posekiln.core.errors import PosekilnError
from posekiln.core.formats.wire_errors import to_status
from posekiln.server.transport.call import Call
from posekiln.server.transport.gate import Gate
from posekiln.server.transport.http.connections import connection_of
from posekiln.server.transport.methods import Method

_SLICE_BYTES = 2**16
_ENVELOPE_BYTES = 5
_LINGER_SECONDS = 5


class Exchange:
    """Charges its buffers to the caller, and cancels a read-only call if its client disconnects."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._headers = Headers(scope=scope)
        self._received = self._max_bytes = 0
        self._has_whole_request = False
        self._connection, self._task = connection_of(scope), asyncio.current_task()
        self._is_abandoned = False
        self.call: Call | None = None

    def header(self, name: str) -> str:
        return self._headers.get(name, "")

    def address(self) -> str:
        return str((self._scope["client"] or [""])[0])

    def forwarded_for(self) -> str:
        return ",".join(self._headers.getlist("x-forwarded-for"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *rest: object) -> bool:
        """End the call, and suppress the cancellation if a disconnect caused it."""
        if self._connection.on_lost == self._abandon:
            self._connection.on_lost = None
        if self.call:
            self.call.end()
        return kind is asyncio.CancelledError and self._is_abandoned

    async def admit(self, gate: Gate, method: Method, max_bytes: int) -> Call:
        call = self.call = Call(gate, method, self)
        self._max_bytes = max_bytes + _ENVELOPE_BYTES
        await call.admit()
        if method.needs_token:
            self._connection.trust()
        if method.ends_with_client:
            self._connection.on_lost = self._abandon
        if (length := self.header("content-length")).isdecimal():
            call.check_size(int(length), self._max_bytes)
        return call

    def failure(self, error: Exception) -> PosekilnError:
        assert self.call
        return self.call.failure(error)

    def _abandon(self) -> None:
        assert self._task
        self._is_abandoned = True
        self._task.cancel()

    async def receive(self) -> Message:
        message = await self._receive()
        self._has_whole_request |= not message.get("more_body")
        if self.call and (size := len(message.get("body", b""))):
            self._received += size
            try:
                self.call.check_size(self._received, self._max_bytes)
                self.call.hold(size)
            except PosekilnError as error:
                raise for_connect(self.failure(error)) from None
        return message

    async def send(self, message: Message) -> None:
        """Send in slices that wait for the client, so an unread reply stays charged to its call."""
        body = message.get("body", b"")
        if len(body) > _SLICE_BYTES:
            for start in range(0, len(body), _SLICE_BYTES):
                await self._send(
                    {**message, "body": body[start : start + _SLICE_BYTES], "more_body": True}
                )
                await asyncio.sleep(0)
            message = {**message, "body": b""}
        is_last = "body" in message and not message.get("more_body")
        if is_last and not self._has_whole_request and self.header("connection").lower() == "close":
            await self._send({**message, "more_body": True})
            await self._discard_request()
            message = {**message, "body": b""}
        await self._send(message)

    async def _discard_request(self) -> None:
        """Read the rest of the request. Closing early would hide the error from the client."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_LINGER_SECONDS):
                while (await self._receive()).get("more_body"):
                    pass


def for_connect(error: PosekilnError) -> ConnectError:
    status = to_status(error)
    details = [Detail(type_url=detail.type_url, value=detail.value) for detail in status.details]
    return ConnectError(Code[GrpcCode.Name(error.code)], status.message, details)
