"""Keeps one caller from taking the server from the others. Counts are each process's own."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from posekiln.core import defaults
from posekiln.core.errors import Reason
from posekiln.server.callers import Caller
from posekiln.server.settings import ServerSettings

_MOST_CALLERS = 100_000
_BURST_SECONDS = 2
_PLAYERS_IN_A_BACKEND = 100


class TokenBuckets:
    """Lets each name through `rate` times a second, or `burst` times at once."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = max(burst, 1)
        self._buckets: LRUCache[str, list[float]] = LRUCache(_MOST_CALLERS)

    def allows(self, name: str) -> bool:
        if not self._rate:
            return True
        now = time.monotonic()
        bucket = self._buckets.get(name)
        if bucket is None:
            bucket = self._buckets[name] = [self._burst, now]
        tokens = min(self._burst, bucket[0] + (now - bucket[1]) * self._rate)
        allowed = tokens >= 1
        bucket[:] = tokens - allowed, now
        return allowed


class CallerLimits:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings = settings
        default = 0 if settings.is_private else defaults.RATE_LIMIT
        self.player_rate = default if settings.rate_limit is None else settings.rate_limit
        self._rates = {False: self.player_rate, True: settings.backend_rate_limit}
        self._buckets = {
            is_backend: TokenBuckets(rate, rate * _BURST_SECONDS)
            for is_backend, rate in self._rates.items()
        }
        self._streams: Counter[str] = Counter()
        self.open_streams = 0

    def admit(self, caller: Caller) -> None:
        if not self._buckets[caller.is_backend].allows(caller.name):
            raise Reason.RATE_LIMITED.error(
                f"A caller may make {self._rates[caller.is_backend]:g} calls a second. "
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
    """Limits work that a cache miss causes, to `per_outfit` times the rate of new outfits."""

    def __init__(self, settings: ServerSettings, work: str, per_outfit: float) -> None:
        default = 0 if settings.is_private else defaults.NEW_OUTFITS_PER_MINUTE
        outfits = settings.new_outfits_per_minute
        player_rate = per_outfit * (default if outfits is None else outfits)
        self._work = work
        self._rates = {False: player_rate, True: player_rate * _PLAYERS_IN_A_BACKEND}
        self._buckets = {
            is_backend: TokenBuckets(rate / 60, burst=rate)
            for is_backend, rate in self._rates.items()
        }

    def charge(self, caller: Caller) -> None:
        if not self._buckets[caller.is_backend].allows(caller.name):
            raise Reason.RATE_LIMITED.error(
                f"A caller may ask for {self._rates[caller.is_backend]:g} {self._work} a minute. "
                "Wait a moment."
            )
