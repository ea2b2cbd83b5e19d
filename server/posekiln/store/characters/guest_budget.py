"""Limits the Redis memory of all guests together, so that accounts can always save.

The Lua scripts keep an exact total for each shard. It is then copied into one hash, so that one
command reads all totals. If a crash skips that copy, the shard's next change makes it.
"""

import math
from contextlib import suppress
from time import monotonic
from typing import Literal

from posekiln.core.errors import PosekilnError
from posekiln.store.characters import keys
from posekiln.store.connection import Connection

_SHARE_OF_FREE_MEMORY = 0.25
_SHARE_FOR_NEW_GUESTS = 0.8  # the rest lets the guests who have saved go on playing
_MEMORY_CHECK_SECONDS = 1


class GuestBudget:
    def __init__(self, connection: Connection, max_bytes: int) -> None:
        self._connection = connection
        self._max_bytes = max_bytes
        self._limit: float = max_bytes
        self._checked_at = -math.inf

    async def state(self) -> Literal["open", "no new guests", "full"]:
        used = sum(map(int, await self._connection.call("HVALS", keys.GUEST_BYTES)))
        if monotonic() - self._checked_at > _MEMORY_CHECK_SECONDS:
            self._checked_at = monotonic()
            with suppress(PosekilnError):  # without INFO, `max_bytes` is the only bound
                free = await self._connection.free_memory()
                self._limit = min(self._max_bytes, (free + used) * _SHARE_OF_FREE_MEMORY)
        if used >= self._limit:
            return "full"
        return "open" if used < self._limit * _SHARE_FOR_NEW_GUESTS else "no new guests"


async def publish_shard_total(connection: Connection, shard: int) -> None:
    with suppress(PosekilnError):  # the change is already done, so its call must not fail
        if total := await connection.call("HGET", keys.of_shard("guest-bytes", shard), "total"):
            await connection.call("HSET", keys.GUEST_BYTES, shard, total)
