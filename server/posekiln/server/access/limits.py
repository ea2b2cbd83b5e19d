"""Rate limits and stream limits for each caller. Each process keeps its own counts."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from posekiln.core.errors import Reason
from posekiln.core.process import defaults
from posekiln.server.access.budgets import CallerBudget, FairScheduler
from posekiln.server.access.callers import Caller
from posekiln.server.settings import ServerSettings

_MAX_CALLERS = 100_000
_BURST_SECONDS = 2
_PLAYERS_PER_BACKEND = 100
_MAX_BUDGETS = 20_000
_PLAYER_STREAMS = 128
_WORK_PER_CALL = 10  # so a player, at 100 calls a second, gets about a third of a core


class TokenBucket:
    """Allows each player, and each backend, a number of uses in a period. 0 means no limit.

    A caller can spend `burst` periods' worth at once.
    """

    def __init__(self, player: float, backend: float, *, seconds: float, burst: float) -> None:
        self._player, self._backend = player, backend
        self._seconds = seconds
        self._burst = burst
        self._buckets: dict[bool, LRUCache[str, list[float]]] = {
            is_backend: LRUCache(_MAX_CALLERS) for is_backend in (False, True)
        }

    def of(self, caller: Caller) -> float:
        return self._backend if caller.is_backend else self._player

    def spend(self, caller: Caller) -> bool:
        """Take one use, or return False if the caller has none left."""
        if not (uses := self.of(caller)):
            return True
        now, capacity = time.monotonic(), max(uses * self._burst, 1)
        buckets = self._buckets[caller.is_backend]
        try:
            bucket = buckets[caller.name]
        except KeyError:
            bucket = buckets[caller.name] = [capacity, now]
        tokens = min(capacity, bucket[0] + (now - bucket[1]) * uses / self._seconds)
        allowed = tokens >= 1
        bucket[:] = tokens - allowed, now
        return allowed


class CallerLimits:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        default = 0 if settings.is_private else defaults.RATE_LIMIT
        self.player_rate = default if settings.rate_limit is None else settings.rate_limit
        self._calls = TokenBucket(
            self.player_rate, settings.backend_rate_limit, seconds=1, burst=_BURST_SECONDS
        )
        self._streams: Counter[str] = Counter()
        self.open_streams = 0
        self._scheduler = FairScheduler()
        self._budgets: LRUCache[tuple[str, bool], CallerBudget] = LRUCache(_MAX_BUDGETS)

    def budget_of(self, name: str, is_backend: bool) -> CallerBudget:
        budget = self._budgets.get((name, is_backend))
        if budget is None:
            calls = self._settings.backend_rate_limit if is_backend else self.player_rate
            streams = self._settings.max_player_streams
            scale = math.ceil(max(calls / defaults.RATE_LIMIT, streams / _PLAYER_STREAMS))
            is_trusted = is_backend or not calls
            budget = CallerBudget(
                self._scheduler, calls * _WORK_PER_CALL, 0 if is_trusted else scale
            )
            self._budgets[name, is_backend] = budget
        return budget

    def admit(self, caller: Caller) -> None:
        caller.budget.check_credit()
        if not self._calls.spend(caller):
            raise Reason.RATE_LIMITED.error(
                f"A caller may make {self._calls.of(caller):g} calls a second. "
                "Wait a moment, or use a batch call."
            )

    @contextmanager
    def stream(self, caller: Caller) -> Iterator[None]:
        settings = self._settings
        if self.open_streams >= settings.max_streams:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The server has its limit of {settings.max_streams} streams open. Try again later."
            )
        is_limited = self.player_rate and not caller.is_backend
        if is_limited and self._streams[caller.name] >= settings.max_player_streams:
            raise Reason.LIMIT_EXCEEDED.error(
                f"A player may have {settings.max_player_streams} streams open. Close one first."
            )
        self.open_streams += 1
        self._streams[caller.name] += 1
        try:
            yield
        finally:
            self.open_streams -= 1
            self._streams[caller.name] -= 1
            if not self._streams[caller.name]:
                del self._streams[caller.name]


class CostlyWorkLimit:
    """Limits the work of cache misses, to `per_outfit` times --new-outfits-per-minute."""

    def __init__(self, settings: ServerSettings, work: str, per_outfit: float) -> None:
        default = 0 if settings.is_private else defaults.NEW_OUTFITS_PER_MINUTE
        chosen = settings.new_outfits_per_minute
        player_rate = per_outfit * (default if chosen is None else chosen)
        self._work = work
        self._bucket = TokenBucket(
            player_rate, player_rate * _PLAYERS_PER_BACKEND, seconds=60, burst=1
        )

    def charge(self, caller: Caller) -> None:
        if not self._bucket.spend(caller):
            raise Reason.RATE_LIMITED.error(
                f"A caller may ask for {self._bucket.of(caller):g} {self._work} a minute. "
                "Wait a moment."
            )
