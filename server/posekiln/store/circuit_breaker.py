"""Keeps commands from piling up behind a Redis that is slow or does not answer ("silent")."""

import asyncio
from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, TypeAlias

from redis import exceptions

from posekiln.core.errors import PosekilnError, Reason
from posekiln.store.addresses import MAX_CONNECTIONS
from posekiln.store.failures import TRANSIENT

Key: TypeAlias = bytes | str

COMMAND_SECONDS = 10
PROBE_SECONDS = 3
_MAX_QUEUE_SECONDS = 1
_SECOND_CHANCE_SECONDS = 0.25
_KEPT_FOR_PROBES = 4


class CircuitBreaker:
    """`node_of` names the server that holds a key, and `ping` sends that server a command."""

    def __init__(
        self, node_of: Callable[[Key], str], ping: Callable[[Key], Awaitable[object]]
    ) -> None:
        self._node_of, self._ping = node_of, ping
        # The library's pools fail when they run out; callers should queue instead.
        self._connections = asyncio.Semaphore(MAX_CONNECTIONS - _KEPT_FOR_PROBES)
        self._last_wait = 0.0
        self._in_flight: dict[asyncio.Timeout, Key] = {}
        self._silent: dict[str, asyncio.Task[None]] = {}

    async def send(self, attempt: Callable[[], Awaitable[Any]], key: Key) -> Any:
        """Fail at once if the key's server is silent, or if the queue for it is too long."""
        if self._silent and self._node_of(key) in self._silent:
            raise _silence()
        if self._last_wait > _MAX_QUEUE_SECONDS and self._connections.locked():
            raise Reason.STORE_UNAVAILABLE.error("Redis has too much waiting for it. Try again.")
        started = monotonic()
        try:
            async with asyncio.timeout(COMMAND_SECONDS) as limit:
                self._in_flight[limit] = key
                async with self._connections:
                    self._last_wait = monotonic() - started
                    return await _cancellable(attempt)
        except (TimeoutError, exceptions.TimeoutError):
            if monotonic() - started > PROBE_SECONDS:  # else `_wait_for_node` cut it short
                self._note_silence(key)
            raise _silence() from None
        finally:
            del self._in_flight[limit]

    async def probe(self, attempt: Callable[[], Awaitable[Any]], key: Key) -> Any:
        """Send a command without queueing, so that a timeout means that the server is silent."""
        try:
            async with asyncio.timeout(PROBE_SECONDS):
                reply = await _cancellable(attempt)
        except (TimeoutError, exceptions.TimeoutError):
            self._note_silence(key)
            raise _silence() from None
        if self._silent and (waiter := self._silent.pop(self._node_of(key), None)):
            waiter.cancel()
        return reply

    def close(self) -> None:
        for waiter in self._silent.values():
            waiter.cancel()
        self._silent.clear()

    def _note_silence(self, key: Key) -> None:
        if (node := self._node_of(key)) not in self._silent:
            self._silent[node] = asyncio.create_task(self._wait_for_node(node, key))

    async def _wait_for_node(self, node: str, key: Key) -> None:
        """Ping a silent node until it replies or refuses the connection, then unblock it."""
        seconds = _SECOND_CHANCE_SECONDS  # the delay may have been this process's own
        while True:
            try:
                async with asyncio.timeout(seconds):
                    await self._ping(key)
            except (TimeoutError, exceptions.TimeoutError):
                for limit, waiting in self._in_flight.items():
                    if not limit.expired() and self._node_of(waiting) == node:
                        limit.reschedule(0)
                seconds = PROBE_SECONDS
                continue
            except (exceptions.RedisError, *TRANSIENT):
                pass
            del self._silent[node]
            return


async def _cancellable(attempt: Callable[[], Awaitable[Any]]) -> Any:
    """On Python 3.11, redis-py's use of `wait_for` can swallow a cancellation. This raises it."""
    task = asyncio.current_task()
    assert task
    requests_before = task.cancelling()
    try:
        return await attempt()
    finally:
        if task.cancelling() > requests_before:
            raise asyncio.CancelledError


def _silence() -> PosekilnError:
    return Reason.STORE_UNAVAILABLE.error("Redis does not answer.")
