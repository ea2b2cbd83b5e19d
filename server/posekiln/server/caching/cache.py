"""The server's one cache, bounded in bytes."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeAlias, TypeVar

from posekiln.server import metrics
from posekiln.server.caching.shared_tasks import SharedTasks, mark_failure_seen

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")
Fetch: TypeAlias = Callable[[], Coroutine[Any, Any, tuple[Value, int]]]
"""Returns a value and its size in bytes."""

_ENTRY_OVERHEAD = 600  # the key, the dictionaries' slots and the objects' headers


class CacheNamespace(Generic[Key, Value]):
    """One kind of value in the cache. Concurrent misses for a key share one load."""

    def __init__(self, cache: "Cache") -> None:
        self._cache = cache
        self._entries = cache.entries
        self._loads: dict[Key, asyncio.Task[Value]] = {}
        self._wanted: SharedTasks[Key, Value] = SharedTasks()

    def get(self, key: Key) -> Value | None:
        try:
            self._entries.move_to_end(full_key := (self, key))
        except KeyError:
            metrics.HOT.cache_misses += 1
            return None
        metrics.HOT.cache_hits += 1
        value: Value = self._entries[full_key][0]
        return value

    def put(self, key: Key, value: Value, size: int) -> Value:
        self._cache.put((self, key), value, size + _ENTRY_OVERHEAD)
        return value

    def forget(self, key: Key) -> None:
        """Discard an entry that has just changed, and ignore a load that began before that."""
        self._cache.remove((self, key))
        self._loads.pop(key, None)

    async def get_or_load(self, key: Key, fetch: Fetch[Value]) -> Value:
        return self.get(key) or await self.load(key, fetch)

    def load(self, key: Key, fetch: Fetch[Value]) -> "asyncio.Future[Value]":
        """Fetch a value and cache it. Cancelling one caller does not cancel the shared load."""
        if key not in self._loads:
            task = self._loads[key] = asyncio.create_task(self._fetch(key, fetch))
            task.add_done_callback(mark_failure_seen)
        shielded = asyncio.shield(self._loads[key])
        shielded.add_done_callback(mark_failure_seen)
        return shielded

    async def load_while_wanted(self, key: Key, fetch: Fetch[Value]) -> Value:
        """Like `load`, but the load is cancelled once no caller waits for it. For queued work."""

        async def work() -> Value:
            return self.put(key, *await fetch())

        return await self._wanted.result(key, work)

    async def _fetch(self, key: Key, fetch: Fetch[Value]) -> Value:
        task = asyncio.current_task()
        try:
            value, size = await fetch()
            return self.put(key, value, size) if self._loads.get(key) is task else value
        finally:
            if self._loads.get(key) is task:
                del self._loads[key]


class Cache:
    """The LRU cache that all namespaces share, bounded in bytes.

    Every spawn looks up three entries, so this avoids the Python call overhead of cachetools.
    """

    def __init__(self, max_bytes: int) -> None:
        self.entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self.size = 0
        self._max_bytes = max_bytes

    def put(self, key: Hashable, value: Any, size: int) -> None:
        self.remove(key)
        if size <= self._max_bytes:
            self.entries[key] = value, size
            self.size += size
        while self.size > self._max_bytes:
            self.remove(next(iter(self.entries)))

    def remove(self, key: Hashable) -> None:
        self.size -= self.entries.pop(key, (None, 0))[1]
