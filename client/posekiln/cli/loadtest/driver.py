"""Starts calls on a fixed schedule, whether or not the earlier ones have finished.

A generator that waits for replies slows down just when the server struggles, which hides the queue
that players would see (coordinated omission). So latency counts from when a call was due.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import cycle
from time import perf_counter
from typing import NamedTuple

from posekiln.cli.loadtest.tally import Histogram, Tally
from posekiln.core.errors import PosekilnError


class WrongReplyError(Exception):
    """The server answered, but not with what it should have."""


class Call(NamedTuple):
    name: str
    make: Callable[[], Awaitable[None]]


@dataclass
class Outcome:
    seconds: float = 0
    """The scheduled duration, or longer if replies came after its end."""
    tallies: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    lag: Histogram = field(default_factory=Histogram)
    """How late the generator itself started each call."""


async def drive(
    calls: Sequence[Call],
    *,
    rate: float,
    seconds: float,
    max_in_flight: int,
    on_progress: Callable[[float], None],
) -> Outcome:
    """Cycle through `calls` at `rate` per second. A call over `max_in_flight` counts as failed."""
    outcome, in_flight = Outcome(), 0

    async def make(call: Call, due: float) -> None:
        nonlocal in_flight
        tally = outcome.tallies[call.name]
        outcome.lag.add(perf_counter() - due)
        try:
            await call.make()
            tally.latency.add(perf_counter() - due)
        except PosekilnError as error:
            tally.fail(error.reason, error.message)
        except WrongReplyError as error:
            tally.fail("WRONG_REPLY", str(error))
        finally:
            in_flight -= 1

    total, started = max(1, round(rate * seconds)), perf_counter()
    async with asyncio.TaskGroup() as group:
        for number, call in zip(range(total), cycle(calls)):
            due = started + number / rate
            await asyncio.sleep(0)  # even a generator that is behind must read its replies
            while (wait := due - perf_counter()) > 0:
                await asyncio.sleep(max(wait, 0.001))  # a shorter sleep would spin
            if in_flight < max_in_flight:
                in_flight += 1
                group.create_task(make(call, due))
            else:
                outcome.tallies[call.name].fail(
                    "NOT_SENT", f"{max_in_flight} calls were still waiting (--max-in-flight)."
                )
            on_progress(number / total)
    outcome.seconds = max(perf_counter() - started, total / rate)
    return outcome
