"""Rewrites the append-only file after erasures, since it holds the erased data until then."""

import asyncio
import logging
from contextlib import suppress
from time import monotonic

from prometheus_client import Gauge

from posekiln.core.errors import PosekilnError
from posekiln.store.characters import keys
from posekiln.store.connection import Connection

UNSCRUBBED = Gauge(
    "posekiln_unscrubbed_erasures", "Erasures whose data is still in the embedded store's file."
)

_POLL_SECONDS = 1
_FIRST_RETRY_SECONDS = 5
_INTERVAL_SECONDS = 60  # a rewrite copies everything, so nearby erasures share one

log = logging.getLogger(__name__)


async def scrub_after_erasures(connection: Connection) -> None:
    """Run until cancelled, for the embedded store only. An operator rewrites any other Redis."""
    next_attempt = failures = 0.0
    while True:
        with suppress(PosekilnError):  # the count stays in Redis, so nothing is forgotten
            UNSCRUBBED.set(erasures := int(await connection.call("GET", keys.ERASURES) or 0))
            if erasures and monotonic() >= next_attempt:
                pause: float = _INTERVAL_SECONDS
                if problem := await _rewrite(connection):
                    pause = min(_FIRST_RETRY_SECONDS * 2 ** min(failures, 10), pause)
                    failures += 1
                    log.error(
                        "Erased data is still on the disk, because the store's file could not be "
                        "rewritten. %s Trying again in %g s.",
                        problem,
                        pause,
                        extra={"erasures": erasures},
                    )
                else:
                    await connection.call("DECRBY", keys.ERASURES, erasures, repeatable=False)
                    log.info("Erased data has left the disk.", extra={"erasures": erasures})
                    failures = 0
                next_attempt = monotonic() + pause
        await asyncio.sleep(_POLL_SECONDS)


async def _rewrite(connection: Connection) -> str | None:
    """Return what went wrong, if anything did."""
    try:
        before = await _finished_rewrite(connection)  # a running one may predate the erasure
        await connection.call("BGREWRITEAOF")
        info = await _finished_rewrite(connection)
    except PosekilnError as error:
        return error.message
    # If a full disk stopped the store, it restarts with status "ok" but still has its old file.
    if info["aof_last_bgrewrite_status"] == "ok" and info["run_id"] == before["run_id"]:
        return None
    return "The disk needs room for a second copy of the data."


async def _finished_rewrite(connection: Connection) -> dict[str, object]:
    while True:
        info: dict[str, object] = await connection.call("INFO")
        if not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]):
            return info
        await asyncio.sleep(_POLL_SECONDS / 10)
