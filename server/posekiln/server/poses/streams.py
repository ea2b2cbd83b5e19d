"""Splits a stream's frames into messages, and sends each when it is due."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from itertools import chain, islice, repeat
from time import monotonic

from posekiln.core.errors import Reason
from posekiln.server.poses.stream_throttle import StreamThrottle

MAX_MESSAGE = 1_000_000 - 100  # leaves room for a message's other fields
_MAX_FRAMES_PER_MESSAGE = 128  # bounds the memory that a stalled stream holds
_MAX_PACED_FRAMES_PER_MESSAGE = 16  # thousands of these can be in flight at once
_MIN_SLEEP_SECONDS = 0.001  # uvloop rounds a shorter one down, and would spin
_MAX_SLEEP_SECONDS = 0.5


def split_by_size(sizes: list[int]) -> Iterator[slice]:
    """Yield runs that fit in a message. An item that is too large by itself goes alone."""
    start = total = 0
    if sum(sizes) > MAX_MESSAGE:
        for end, size in enumerate(sizes):
            if total + size > MAX_MESSAGE and end > start:
                yield slice(start, end)
                start, total = end, 0
            total += size
    yield slice(start, len(sizes))


async def schedule(
    frames: range,
    *,
    loop: bool,
    paced_fps: float | None,
    throttle: StreamThrottle,
    stopping: asyncio.Event,
) -> AsyncIterator[list[int]]:
    """Yield the frames of each message when it is due.

    A paced stream gets one frame a message. A message costs far more than a frame does, so a
    busy server keeps up by sending all the frames that have fallen due together.
    """
    remaining = chain.from_iterable(repeat(frames)) if loop else iter(frames)
    started, sent = monotonic(), 0
    for first in remaining:
        # Due times count from the start, so lateness never adds up.
        while paced_fps and (wait := started + sent / paced_fps - monotonic()) > 0:
            await asyncio.sleep(min(max(wait, _MIN_SLEEP_SECONDS), _MAX_SLEEP_SECONDS))
        was_crowded = throttle.is_crowded
        if sent:
            await throttle.wait()
        if loop and stopping.is_set():  # a looping stream would never end by itself
            raise Reason.SERVER_UNAVAILABLE.error("The server is stopping. Open the stream again.")
        more = _MAX_FRAMES_PER_MESSAGE - 1
        if paced_fps:
            overdue = int((monotonic() - started) * paced_fps) - sent
            more = min(max(overdue, 0), _MAX_PACED_FRAMES_PER_MESSAGE - 1) if was_crowded else 0
        batch = [first, *islice(remaining, more)]
        yield batch
        sent += len(batch)
