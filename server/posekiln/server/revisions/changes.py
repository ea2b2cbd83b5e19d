"""WatchChanges. It sends differences between states, so a slow reader builds up no backlog."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from time import monotonic

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.names import check_rig_name
from posekiln.server.caching.ttl_cache import FRESH_SECONDS
from posekiln.server.context import Context
from posekiln.store.live import Live, LiveStore
from posekiln.v1.revision_service_pb2 import WatchChangesResponse

_POLL_SECONDS = 0.1
_QUIET_SECONDS = 20  # under the idle limits of common balancers
_MAX_NAMED = 1000
_RIGS_PER_MESSAGE = 1000


class Changes:
    """One task polls the store for all of a process's streams, and only while any is open."""

    def __init__(self, context: Context) -> None:
        self._store = LiveStore(context.connection, context.rigs)
        self._stopping = context.stopping
        self._live: Live | None = None
        self._changed = asyncio.Event()
        self._streams = 0
        self._reader: asyncio.Task[None]

    async def stream(self, names: Sequence[str]) -> AsyncIterator[WatchChangesResponse]:
        wanted = _checked(names)
        sent: Live | None = None
        due = 0.0
        with self._following():
            while not self._stopping.is_set():
                changed, live = self._changed, self._live
                if live:
                    await asyncio.sleep(0)  # thousands of streams can wake at once
                    for message in _messages(sent, live, wanted):
                        if message.rigs or message.HasField("wardrobe_etag") or monotonic() >= due:
                            due = monotonic() + _QUIET_SECONDS
                            yield message
                    sent = live
                with suppress(TimeoutError):
                    async with asyncio.timeout(due - monotonic() if live else None):
                        await changed.wait()
        raise Reason.SERVER_UNAVAILABLE.error("The server is stopping. Open the stream again.")

    @contextmanager
    def _following(self) -> Iterator[None]:
        if not self._streams:
            self._reader = asyncio.create_task(self._read())
        self._streams += 1
        try:
            yield
        finally:
            self._streams -= 1
            if not self._streams:
                self._reader.cancel()
                self._live = None

    async def _read(self) -> None:
        while not self._stopping.is_set():
            with suppress(PosekilnError):  # health reports an outage, and the streams outlast it
                live = await self._store.read(self._live)
                if not self._live or live.stamps != self._live.stamps:
                    # A client may ask any server next, so wait until all their caches expire.
                    await asyncio.sleep(FRESH_SECONDS)
                    self._live = live
                    self._wake_streams()
            await asyncio.sleep(_POLL_SECONDS)
        self._wake_streams()

    def _wake_streams(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _checked(names: Sequence[str]) -> frozenset[str]:
    if len(names) > _MAX_NAMED:
        raise Reason.LIMIT_EXCEEDED.error(
            f"The request names {len(names)} rigs; the limit is {_MAX_NAMED}. "
            "Name none to follow all."
        )
    for name in names:
        check_rig_name(name)
    return frozenset(names)


def _messages(
    sent: Live | None, live: Live, wanted: Collection[str]
) -> Iterator[WatchChangesResponse]:
    """Yield the differences between `sent` and `live`, in at least one message."""
    before = sent.rigs if sent else {}
    names = () if before is live.rigs else wanted or before.keys() | live.rigs.keys()
    changed = sorted(name for name in names if before.get(name) != live.rigs.get(name))
    for start in range(0, len(changed) or 1, _RIGS_PER_MESSAGE):
        end = start + _RIGS_PER_MESSAGE
        message = WatchChangesResponse(
            rigs={name: live.rigs.get(name, 0) for name in changed[start:end]},
            complete=end >= len(changed),
        )
        if message.complete and not (sent and sent.wardrobe_etag == live.wardrobe_etag):
            message.wardrobe_etag = live.wardrobe_etag
        yield message
