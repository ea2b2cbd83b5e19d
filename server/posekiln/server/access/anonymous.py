"""Limits all anonymous callers together, since one client can use many addresses."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from posekiln.core.errors import Reason

MAX_READERS = 8
MAX_STREAMS = 500


class AnonymousCalls:
    def __init__(self) -> None:
        self._readers: dict[asyncio.Timeout, None] = {}
        self._streams = 0

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[None]:
        """gRPC buffers up to 4 MB for each call that is reading, so only a few may read at once.

        A new call cancels the oldest instead of waiting. A normal request arrives at once, so this
        keeps slow senders from blocking health checks.
        """
        if len(self._readers) >= MAX_READERS:
            oldest = next(iter(self._readers))
            del self._readers[oldest]
            oldest.reschedule(0)
        try:
            async with asyncio.timeout(None) as reader:
                self._readers[reader] = None
                yield
        except TimeoutError:
            raise Reason.SERVER_UNAVAILABLE.error(
                "Too many calls with no token are waiting for their requests. Try again."
            ) from None
        finally:
            self._readers.pop(reader, None)

    @contextmanager
    def stream(self) -> Iterator[None]:
        """Count an anonymous stream. These have their own limit, so they cannot use up players'."""
        if self._streams >= MAX_STREAMS:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The server has its limit of {MAX_STREAMS} streams with no token. Try again later."
            )
        self._streams += 1
        try:
            yield
        finally:
            self._streams -= 1
