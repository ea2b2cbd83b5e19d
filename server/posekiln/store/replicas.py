"""Makes a write wait until replicas have it."""

import asyncio
import logging
import math
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic
from typing import Any

from redis import exceptions

from posekiln.core.errors import Reason
from posekiln.store.failures import TRANSIENT, Send, unless_barred

_WAIT_MS = 2000
PROBE_MS = 500
"""How long WAIT may take to show that there is a replica, where INFO does not."""
_CHECK_SECONDS = 0.25
GRACE_SECONDS = 30
"""How long writes still wait for a lost replica, which may be about to replace this primary."""

log = logging.getLogger(__name__)


async def run_and_wait(
    pipeline: Any, command: Sequence[object], replicas: int, options: dict[str, Any]
) -> Any:
    # WAIT covers only the writes of its own connection, so the two go as one pipeline.
    pipeline.execute_command(*command, **options)
    pipeline.execute_command("WAIT", replicas, _WAIT_MS, **options)
    reply, confirmed = await pipeline.execute(raise_on_error=False)
    for outcome in (reply, confirmed):
        if isinstance(outcome, Exception):
            raise outcome
    if confirmed < replicas:
        raise Reason.STORE_UNAVAILABLE.error(
            f"Only {confirmed} of {replicas} replicas confirmed the write, "
            "so a failover could lose it. Try again."
        )
    return reply


class ReplicaWatch:
    """Decides whether writes to one node wait for a replica, if --wait-for-replicas is not set."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._checked_at = self._seen_at = -math.inf
        self._replication_id = None
        self._allows_info = self._allows_wait = True
        self._is_waiting = False
        self._slow_check: asyncio.Task[None] | None = None

    async def replicas_to_wait_for(self, send: Send) -> int:
        """`send` runs a command on the node."""
        async with self._lock:
            if self._allows_wait and monotonic() - self._checked_at > _CHECK_SECONDS:
                if self._allows_info:
                    await self._check(send)
                elif not self._slow_check or self._slow_check.done():
                    self._slow_check = asyncio.create_task(self._check_in_background(send))
        return int(self._is_waiting)

    async def _check_in_background(self, send: Send) -> None:
        """Without INFO, a check takes long when there is no replica, so no write waits for it."""
        with suppress(exceptions.RedisError, *TRANSIENT):
            await self._check(send)

    async def _check(self, send: Send) -> None:
        if await self._has_replica(send):
            self._seen_at = monotonic()
        self._checked_at = monotonic()
        was_waiting = self._is_waiting
        self._is_waiting = monotonic() - self._seen_at < GRACE_SECONDS
        if was_waiting and not self._is_waiting:
            log.warning("Redis has no replica. Until it has one, a crash can lose saves.")

    async def _has_replica(self, send: Send) -> bool:
        info = (self._allows_info and await unless_barred(send, "INFO", "replication")) or {}
        self._allows_info = "connected_slaves" in info
        if not self._allows_info:
            confirmed = await unless_barred(send, "WAIT", 1, PROBE_MS)
            self._allows_wait = confirmed is not None
            return bool(confirmed)
        if info.get("master_replid") != self._replication_id:  # a failover or a restart
            self._replication_id, self._seen_at = info.get("master_replid"), -math.inf
        if "online" not in (each.get("state") for each in info.values() if isinstance(each, dict)):
            return False
        if not self._is_waiting and await unless_barred(send, "WAIT", 0, 1) is None:
            self._allows_wait = False
            log.warning("This Redis does not allow WAIT, so a failover can lose the last saves.")
        return self._allows_wait
