"""Latencies and errors, in memory that does not grow with the run."""

import math
from collections import Counter
from dataclasses import dataclass

_STEP = 1.01  # each bucket ends 1% above the one before
_PERCENTILES = {"p50": 0.5, "p90": 0.9, "p99": 0.99, "p99.9": 0.999, "max": 1}


class Histogram:
    def __init__(self) -> None:
        self.count = 0
        self._buckets: Counter[int] = Counter()

    def add(self, seconds: float) -> None:
        self.count += 1
        self._buckets[math.ceil(math.log(max(seconds, 1e-6), _STEP))] += 1

    def seconds_at(self, share: float) -> float:
        """Return the latency at this quantile. It can be up to 1% too high."""
        remaining = math.ceil(round(share * self.count, 6))
        for bucket in sorted(self._buckets):
            remaining -= self._buckets[bucket]
            if remaining <= 0:
                return _STEP**bucket
        return 0

    def milliseconds(self) -> dict[str, float | None]:
        return {
            name: round(1000 * self.seconds_at(share), 3) if self.count else None
            for name, share in _PERCENTILES.items()
        }


@dataclass
class Failures:
    count: int
    first_message: str


class Tally:
    """The results of one kind of call. Latency is recorded only for correct replies."""

    def __init__(self) -> None:
        self.latency = Histogram()
        self.failures: dict[str, Failures] = {}

    def fail(self, reason: str, message: str) -> None:
        self.failures.setdefault(reason, Failures(0, message)).count += 1

    @property
    def failed(self) -> int:
        return sum(failures.count for failures in self.failures.values())
