"""Gets erased owners off the disk: the append-only file holds them until it is rewritten."""

import asyncio
from contextlib import suppress

from posekiln.core.errors import PosekilnError
from posekiln.store.characters import keys
from posekiln.store.connection import Connection

_POLL_SECONDS = 1
_REST_SECONDS = 60  # a rewrite copies everything, so erasures that come close together share one


async def scrub_after_erasures(connection: Connection) -> None:
    """Run until cancelled, for the embedded store only. Any other is its operator's to rewrite."""
    while True:
        with suppress(PosekilnError):  # the count stays, so it is tried again
            if erasures := int(await connection.call("GET", keys.ERASURES) or 0):
                if await _rewrite(connection):
                    await connection.call("DECRBY", keys.ERASURES, erasures, repeatable=False)
                await asyncio.sleep(_REST_SECONDS)
        await asyncio.sleep(_POLL_SECONDS)


async def _rewrite(connection: Connection) -> bool:
    await connection.call("BGREWRITEAOF")  # refused while an earlier one runs
    while True:
        info = await connection.call("INFO", "persistence")
        if not (info["aof_rewrite_in_progress"] or info["aof_rewrite_scheduled"]):
            return bool(info["aof_last_bgrewrite_status"] == "ok")
        await asyncio.sleep(_POLL_SECONDS)
