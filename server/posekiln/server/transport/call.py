"""What every call goes through: auth, limits, charges, metrics and error mapping."""

import asyncio
import logging
import math
import traceback
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import (
    AbstractAsyncContextManager,
    AbstractContextManager,
    aclosing,
    closing,
    nullcontext,
)
from time import perf_counter
from typing import Protocol

from google.protobuf.message import Message

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.process.defaults import MAX_REQUEST_BYTES
from posekiln.server import metrics
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.transport.gate import Gate, Origin
from posekiln.server.transport.methods import Method
from posekiln.server.transport.parsing import parse_request
from posekiln.server.transport.token_watch import TokenWatch

_OK, _CANCELLED = 0, 1
_SMALL_BYTES = 4096
_CALL_OVERHEAD_BYTES = 2**15  # what an open call holds, however small its request
_MAX_READ_SECONDS = 30
_CHUNKS_ADVICE = " Send large files through UploadService, and a large wardrobe as protobuf."

log = logging.getLogger(__name__)


class Codec(Protocol):
    """Converts a method's messages from and to another encoding, such as JSON."""

    async def decode(self, data: bytes, caller: Caller) -> Message: ...

    async def encode(self, reply: bytes, caller: Caller) -> bytes: ...


class Call:
    """A transport awaits `admit` before it reads the request, and then `answer` or `replies`.

    It passes any exception through `failure`, and calls `end` once the reply has been sent.
    """

    __slots__ = ("_code", "_end_span", "_gate", "_method", "_origin", "_started", "caller", "held")

    caller: Caller

    def __init__(self, gate: Gate, method: Method, origin: Origin) -> None:
        self._gate, self._method, self._origin = gate, method, origin
        self._started, self._code = perf_counter(), _CANCELLED
        self._end_span = gate.tracing and gate.tracing.start(method, origin.header)
        self.held = 0
        """The bytes that count against its caller until it ends."""

    async def admit(self) -> None:
        gate, method = self._gate, self._method
        if gate.only_caller:
            self.caller = gate.only_caller
        else:
            if method.needs_token:
                self.caller = await gate.identify(self._origin)
            else:
                self.caller = gate.anonymous_caller(self._origin)
            gate.limits.admit(self.caller)
            if method.scopes:
                self.caller.require(*method.scopes)
            self.hold(_CALL_OVERHEAD_BYTES)
        self.caller.budget.begin_call()

    def read(self, whole_request: Callable[[], Awaitable[bytes]]) -> Awaitable[bytes]:
        """Read a request, for a transport that learns its size only once it has all arrived."""
        if not self._method.needs_token:
            return self._read_guarded(whole_request, self._gate.anonymous.reading())
        if self.held:
            return self._read_guarded(whole_request, self.caller.budget.reading)
        return whole_request()

    def hold(self, size: int) -> None:
        """Count `size` more bytes against the caller's memory limit, until the call ends."""
        budget = self.caller.budget
        if budget.max_bytes:
            budget.check_memory()
            budget.held_bytes += size
            self.held += size

    def check_size(self, size: int, limit: int) -> None:
        if size > limit:
            self.caller.budget.charge(min(size, MAX_REQUEST_BYTES) * prices.PARSED_BYTE)
            advice = _CHUNKS_ADVICE if self._method.takes_upload else ""
            raise Reason.LIMIT_EXCEEDED.error(
                f"The request has {size} bytes; {self._method.name} takes at most {limit}.{advice}"
            )

    async def answer(self, data: bytes, codec: Codec | None = None) -> bytes:
        method, caller = self._method, self.caller
        if len(data) > _SMALL_BYTES or method.is_bulk or codec:
            async with self._large_call_slot(data):
                reply = _encoded(await method.handler(await self._parsed(data, codec), caller))
                reply = await self._charge_reply(reply, codec)
        else:
            request = parse_request(method, data)
            if cost := method.cost.of_request(request):
                await caller.spend(cost)
            reply = _encoded(await method.handler(request, caller))
            if method.cost.of_reply(len(reply)):
                await self._charge_reply(reply, None)
        self._code = _OK
        return reply

    async def replies(self, data: bytes, codec: Codec | None = None) -> AsyncGenerator[bytes]:
        """Yield each response only when asked for it, so a stalled reader costs no memory."""
        caller, gate = self.caller, self._gate
        counted = (
            gate.limits.stream(caller) if self._method.needs_token else gate.anonymous.stream()
        )
        with counted, self._token_watch() as watch:
            request = await self._parsed(data, codec)
            async with aclosing(self._method.handler(request, caller)) as replies:
                # A message is charged after it is made, so limit how many streams start at once.
                async with caller.budget.opening_streams if self.held else nullcontext():
                    reply = await self._next_of(replies, watch)
                while reply is not None:
                    yield await codec.encode(reply, caller) if codec else reply
                    reply = await self._next_of(replies, watch)
        self._code = _OK

    async def converse(
        self, read: Callable[[], Awaitable[bytes | None]], write: Callable[[bytes], Awaitable[None]]
    ) -> None:
        """Answer each request of a two-way stream. Reflection is the only such method."""
        # It is nearly always reading, so it counts as one reader from its start to its end.
        async with self._gate.anonymous.reading():
            while (data := await read()) is not None:
                request = await self._parsed(data, None)
                await write(_encoded(await self._method.handler(request, self.caller)))
        self._code = _OK

    def failure(self, error: Exception) -> PosekilnError:
        about = {"method": self._method.name}
        # The traceback's frames would keep the request in memory until the next garbage collection.
        traceback.clear_frames(error.__traceback__)
        if isinstance(error, PosekilnError):
            log.debug("Call refused", extra=about | {"reason": error.reason})
        else:
            log.error("Call failed", exc_info=error, extra=about)
            error = Reason.INTERNAL.error(
                "The server hit a fault of its own. Its log has the details."
            )
        self._code = error.code
        return error

    def end(self) -> None:
        if self.held:
            self.caller.budget.held_bytes -= self.held
        metrics.HOT.count_call(self._method.name, self._code, perf_counter() - self._started)
        if self._end_span:
            self._end_span(self._code)

    async def _read_guarded(
        self,
        whole_request: Callable[[], Awaitable[bytes]],
        turn: AbstractAsyncContextManager[object],
    ) -> bytes:
        async with turn:
            self.caller.budget.check_credit()
            try:
                async with asyncio.timeout(_MAX_READ_SECONDS):
                    data = await whole_request()
            except TimeoutError:
                raise Reason.DEADLINE_EXCEEDED.error(
                    f"The request did not arrive in {_MAX_READ_SECONDS} s."
                ) from None
            self.check_size(len(data), self._method.max_request_bytes)
        self.hold(len(data))
        return data

    async def _next_of(
        self, replies: AsyncGenerator[Message | bytes], watch: TokenWatch | None
    ) -> bytes | None:
        reply = await (watch.next_of(replies) if watch else anext(replies, None))
        if reply is None:
            return None
        reply = _encoded(reply)
        if cost := self._method.cost.of_reply(len(reply)):
            await self.caller.spend(cost)
        return reply

    def _token_watch(self) -> AbstractContextManager[TokenWatch | None]:
        if self.caller.expiry == math.inf:
            return nullcontext()
        return closing(TokenWatch(self.caller.expiry, lambda: self._gate.identify(self._origin)))

    def _large_call_slot(self, data: bytes) -> AbstractAsyncContextManager[object]:
        """A parsed request can be fifty times its size, so a player's large ones wait unparsed."""
        is_large = len(data) > _SMALL_BYTES or self._method.is_bulk
        return self.caller.budget.large_calls if self.held and is_large else nullcontext()

    async def _parsed(self, data: bytes, codec: Codec | None) -> Message:
        limit = self._method.max_request_bytes
        if not codec:
            self.check_size(len(data), limit)
        if len(data) > _SMALL_BYTES:
            # An upload is mostly files, which are only copied.
            price = prices.SENT_BYTE if self._method.takes_upload else prices.PARSED_BYTE
            await self.caller.spend(len(data) * price)
        if codec:
            request = await codec.decode(data, self.caller)
            self.check_size(request.ByteSize(), limit)
        else:
            request = parse_request(self._method, data)
        if cost := self._method.cost.of_request(request):
            await self.caller.spend(cost)
        return request

    async def _charge_reply(self, reply: bytes, codec: Codec | None) -> bytes:
        budget = self.caller.budget
        if codec:
            reply = await codec.encode(reply, self.caller)
        if cost := self._method.cost.of_reply(len(reply)):
            if self.held:
                if self._method.only_reads:  # a write is already done, so it must be answered
                    budget.check_memory(times=2)
                budget.held_bytes += len(reply)
                self.held += len(reply)
            await budget.spend(cost)
        return reply


def _encoded(reply: Message | bytes) -> bytes:
    return reply if isinstance(reply, bytes) else reply.SerializeToString()
