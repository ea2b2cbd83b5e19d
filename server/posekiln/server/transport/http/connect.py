"""Serves one method over the Connect and gRPC-Web protocols."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from contextvars import ContextVar
from typing import Any, NamedTuple

from connectrpc.method import IdempotencyLevel, MethodInfo, StreamType
from connectrpc.request import RequestContext
from connectrpc.server import ConnectASGIApplication, Endpoint
from starlette.types import Receive, Scope, Send

from posekiln.core.process.defaults import MAX_REQUEST_BYTES
from posekiln.server.transport.call import Codec
from posekiln.server.transport.gate import Gate
from posekiln.server.transport.http.compression import QuickGzip
from posekiln.server.transport.http.exchange import Exchange, for_connect
from posekiln.server.transport.http.json_codec import JsonCodec
from posekiln.server.transport.methods import Method


class _Body(NamedTuple):
    data: bytes
    codec: Codec | None


class _PassThroughCodec:
    """Passes bytes through. connectrpc's codecs cannot be async, so `Call` does the conversion."""

    def __init__(self, name: str, codec: Codec | None) -> None:
        self._name, self._codec = name, codec

    def name(self) -> str:
        return self._name

    def decode(self, data: bytes | bytearray, message_class: type[_Body]) -> _Body:
        return _Body(bytes(data), self._codec)

    def encode(self, message: bytes) -> bytes:
        return message


_EXCHANGE: ContextVar[Exchange] = ContextVar("exchange")


class MethodApp(ConnectASGIApplication[None]):
    def __init__(self, method: Method, gate: Gate) -> None:
        self._method = method
        self._gate = gate
        # JSON holds bytes as base64, so it may be half as large again.
        self._max_bytes = min(method.max_request_bytes * 3 // 2, MAX_REQUEST_BYTES)
        level = IdempotencyLevel.NO_SIDE_EFFECTS if method.only_reads else IdempotencyLevel.UNKNOWN
        info = MethodInfo(
            name=method.name,
            service_name=method.service,
            input=_Body,
            output=bytes,
            idempotency_level=level,
            stream_type=StreamType.SERVER_STREAM if method.streams else StreamType.UNARY,
        )
        endpoint: Any = (
            Endpoint.server_stream(info, _stream)
            if method.streams
            else Endpoint.unary(info, _unary)
        )
        super().__init__(
            service=None,
            endpoints=lambda _: {self.path: endpoint},
            interceptors=[self],
            read_max_bytes=self._max_bytes,
            compressions=[QuickGzip()],
            codecs=[
                _PassThroughCodec("proto", None),
                _PassThroughCodec("json", JsonCodec(method, gate.max_batch)),
            ],
        )

    @property
    def path(self) -> str:
        return f"/{self._method.service}/{self._method.name}"

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange: Any = Exchange(scope, receive, send)
        outer = _EXCHANGE.set(exchange)
        try:
            with exchange:
                await self(scope, exchange.receive, exchange.send)
        finally:
            _EXCHANGE.reset(outer)

    async def on_start(self, ctx: RequestContext[Any, Any]) -> None:
        """The library calls this once it knows the protocol, and before it reads the body."""
        exchange = _EXCHANGE.get()
        try:
            await exchange.admit(self._gate, self._method, self._max_bytes)
        except Exception as error:
            raise for_connect(exchange.failure(error)) from None

    async def on_end(
        self, token: None, ctx: RequestContext[Any, Any], error: Exception | None, /
    ) -> None:
        """Do nothing: `Exchange` ends the call, once the reply has been sent."""


async def _unary(body: _Body, context: RequestContext[_Body, bytes]) -> bytes:
    call = _EXCHANGE.get().call
    assert call
    try:
        return await call.answer(*body)
    except Exception as error:
        raise for_connect(call.failure(error)) from None


async def _stream(body: _Body, context: RequestContext[_Body, bytes]) -> AsyncIterator[bytes]:
    call = _EXCHANGE.get().call
    assert call
    try:
        async with aclosing(call.replies(*body)) as replies:
            async for reply in replies:
                yield reply
                # Sending to a fast reader never waits, and would keep other calls out.
                await asyncio.sleep(0)
    except Exception as error:
        raise for_connect(call.failure(error)) from None
