"""A queue for slow work, which limits each caller's backlog and serves callers in turn."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from posekiln.core.errors import Reason
from posekiln.core.process import parallel
from posekiln.server.access.callers import Caller
from posekiln.server.settings import ServerSettings

MAX_PER_PLAYER = parallel.AT_ONCE  # so that a single batch stays within it
MAX_PER_BACKEND = 500
MAX_IN_ALL = 1000


def max_pending(caller: Caller, settings: ServerSettings) -> int:
    return MAX_PER_BACKEND if caller.is_backend or settings.is_private else MAX_PER_PLAYER


@dataclass
class _CallerQueue:
    length: int = 0
    front: asyncio.Lock = field(default_factory=asyncio.Lock)


class FairQueue:
    """Runs one task at a time, taking the oldest task of each caller in turn."""

    def __init__(self, settings: ServerSettings, work: str) -> None:
        self._settings = settings
        self._work = work
        self._queues: dict[str, _CallerQueue] = {}
        self._waiting = 0
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self, caller: Caller, cost: float) -> AsyncIterator[None]:
        """`cost` is in plain spawns. A caller that is over its rate delays only itself."""
        queue = self._queues.get(caller.name) or _CallerQueue()
        limit = max_pending(caller, self._settings)
        if queue.length >= limit:
            raise Reason.LIMIT_EXCEEDED.error(
                f"A caller may have {limit} {self._work} waiting. Ask again once they are done."
            )
        if self._waiting >= MAX_IN_ALL:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The server has {MAX_IN_ALL} {self._work} waiting. Try again later."
            )
        self._queues[caller.name] = queue
        queue.length += 1
        self._waiting += 1
        try:
            async with queue.front:
                await caller.spend(0)
                caller.budget.charge(cost)
                async with self._turn:
                    yield
        finally:
            queue.length -= 1
            self._waiting -= 1
            if not queue.length:
                del self._queues[caller.name]
