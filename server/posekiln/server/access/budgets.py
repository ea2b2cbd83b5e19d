"""Charges each caller for the work and the memory that its calls take.

The unit of work is the CPU time of one plain spawn.
"""

import asyncio
from time import monotonic

from posekiln.core.errors import Reason

_BURST_SECONDS = 2
_MAX_DEBT_SECONDS = 2
_TIME_SLICE = 20  # the work that a caller may spend before it yields the event loop
_SLICE_REFILL_RATE = 1000  # a caller that spends less than this a second never has to yield
_SECONDS_PER_COST_UNIT = 0.0003  # a rough figure, used only to cap a pause
_LOOP_ITERATIONS_PER_CALL = 3  # what a small call needs from start to end
_LONG_STEP_COST = 30
_PAUSE_PARTS = 3
_RECENT_SECONDS = 0.5
_PLAYER_BYTES = 8 * 2**20
_PLAYER_LARGE_CALLS = 2


class FairScheduler:
    """Runs expensive steps one at a time, and lets cheap calls run between them."""

    def __init__(self) -> None:
        self.calls_begun = 0
        self._queue = asyncio.Lock()
        self._last_began = self._last_cost = 0.0

    async def wait(self, cost: float) -> None:
        async with self._queue:
            ago = monotonic() - self._last_began
            if self._last_cost > _LONG_STEP_COST and ago < _RECENT_SECONDS:
                await self._pause(min(ago, self._last_cost * _SECONDS_PER_COST_UNIT))
            else:
                for _ in range(_LOOP_ITERATIONS_PER_CALL):
                    await asyncio.sleep(0)
            self._last_began, self._last_cost = monotonic(), cost

    async def _pause(self, seconds: float) -> None:
        """Pause after a long step. End the pause early if no new calls are arriving."""
        for _ in range(_PAUSE_PARTS):
            before = self.calls_begun
            await asyncio.sleep(seconds / _PAUSE_PARTS)
            if self.calls_begun == before:
                return


class CallerBudget:
    """Tracks the CPU time and the memory that one caller uses in this process.

    `rate` is the work allowed each second. `memory_scale` multiplies the default memory limits of
    a player. For both, 0 means no limit.
    """

    def __init__(
        self, scheduler: FairScheduler | None = None, rate: float = 0, memory_scale: int = 0
    ) -> None:
        self.max_bytes = memory_scale * _PLAYER_BYTES
        """The memory that the caller's open calls may hold. 0 means no limit."""
        self.held_bytes = 0
        self.spent = 0.0
        self.reading = asyncio.Lock()
        self.large_calls = asyncio.Semaphore(memory_scale * _PLAYER_LARGE_CALLS)
        self.opening_streams = asyncio.Semaphore(memory_scale * _PLAYER_LARGE_CALLS)
        self._scheduler = scheduler or FairScheduler()
        self._queue = asyncio.Lock()  # concurrent calls share one turn at the scheduler
        self._rate = rate
        self._balance = rate * _BURST_SECONDS
        self._slice_used = 0.0
        self._refilled_at = self._idle_since = monotonic()

    async def spend(self, cost: float) -> None:
        """Pay for a step of work, and return when it may run."""
        if (
            self._balance >= 0
            and self._slice_used + cost <= _TIME_SLICE
            and not self._queue.locked()
        ):
            self.charge(cost)
            return
        async with self._queue:
            self._refill()
            if self._balance < 0:
                await asyncio.sleep(-self._balance / self._rate)
            if self._slice_used + cost > _TIME_SLICE:
                await self._scheduler.wait(cost)
                self._slice_used = 0
            self.charge(cost)

    def charge(self, cost: float) -> None:
        """Pay without waiting. The caller's next `spend` waits until any debt is repaid."""
        self._refill()
        self.spent += cost
        self._slice_used, self._idle_since = self._slice_used + cost, self._refilled_at
        if self._rate:
            self._balance -= cost

    def begin_call(self) -> None:
        """Refill the time slice for the time between calls. Time inside a call does not count."""
        self._scheduler.calls_begun += 1
        if self._slice_used:
            idle, self._idle_since = monotonic() - self._idle_since, monotonic()
            self._slice_used = max(self._slice_used - idle * _SLICE_REFILL_RATE, 0)

    def check_credit(self) -> None:
        if self._balance < 0:
            self._refill()
            if self._balance < -self._rate * _MAX_DEBT_SECONDS:
                raise Reason.RATE_LIMITED.error(
                    "This caller's large requests have used up its share of the server. "
                    f"Wait {-self._balance / self._rate:.0f} s."
                )

    def check_memory(self, times: int = 1) -> None:
        if self.held_bytes > times * self.max_bytes:
            raise Reason.RATE_LIMITED.error(
                f"A caller's open calls may hold {self.max_bytes // 2**20} MB. "
                "Let some finish, and read their replies."
            )

    def _refill(self) -> None:
        now = monotonic()
        elapsed, self._refilled_at = now - self._refilled_at, now
        self._balance = min(self._balance + elapsed * self._rate, self._rate * _BURST_SECONDS)
