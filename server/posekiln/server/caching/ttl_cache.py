"""A short-lived cache for values that can change in Redis. It serves stale ones in an outage."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import monotonic
from typing import Generic

from posekiln.core.errors import UnavailableError
from posekiln.server.caching.cache import Cache, CacheNamespace, Key, Value

FRESH_SECONDS = 0.5
_TIMEOUT_SECONDS = 1


@dataclass
class _Reading(Generic[Value]):
    value: Value
    stale_at: float
    store_is_down: bool = False


class TtlCache(Generic[Key, Value]):
    """A value is at most half a second old, or the last one known while Redis is down."""

    def __init__(self, cache: Cache) -> None:
        self._namespace: CacheNamespace[Key, _Reading[Value]] = CacheNamespace(cache)

    def peek(self, key: Key) -> Value | None:
        """Return a value that is still fresh, else None."""
        reading = self._namespace.get(key)
        return reading.value if reading and monotonic() < reading.stale_at else None

    async def read(self, key: Key, fetch: Callable[[], Awaitable[Value]], size: int = 0) -> Value:
        async def fetch_reading() -> tuple[_Reading[Value], int]:
            stale_at = monotonic() + FRESH_SECONDS
            return _Reading(await fetch(), stale_at), size

        last = self._namespace.get(key)
        if last is None or last.value is None:  # a missing value may have been created since
            last = await self._namespace.load(key, fetch_reading)
        elif monotonic() >= last.stale_at:
            loading = self._namespace.load(key, fetch_reading)
            if not last.store_is_down:
                try:
                    last = await asyncio.wait_for(loading, _TIMEOUT_SECONDS)
                except (UnavailableError, TimeoutError):
                    last.store_is_down = True
            if last.store_is_down:
                last.stale_at = monotonic() + FRESH_SECONDS
        return last.value

    def forget(self, key: Key) -> None:
        self._namespace.forget(key)
