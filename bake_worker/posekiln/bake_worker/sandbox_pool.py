"""A worker's sandboxes: one unused, and a few warm ones that keep a rig loaded for its variants."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic
from typing import NamedTuple

from posekiln.bake_worker.sandbox import Sandbox
from posekiln.store.jobs import Attempt

_MAX_WARM = 4
_IDLE_SECONDS = 10 * 60


class _Warm(NamedTuple):
    sandbox: Sandbox
    used: float


class SandboxPool:
    def __init__(self, memory_mb: int, seconds: float) -> None:
        self._caps = memory_mb, seconds
        self._fresh: Sandbox | None = None
        self._warm: dict[str, _Warm] = {}
        """By the id of the bake whose upload each has loaded, least recently used first."""

    async def prepare(self) -> str | None:
        """Make sure that a sandbox is ready. Return the cause if the unused one has died.

        A worker that cannot start a sandbox must not take jobs only to fail them. A warm sandbox
        proves that it can, so the worker then does not wait for the new one's imports.
        """
        for source, (sandbox, used) in list(self._warm.items()):
            is_stale = len(self._warm) > _MAX_WARM or monotonic() > used + _IDLE_SECONDS
            if is_stale or not sandbox.is_alive:
                await self._warm.pop(source).sandbox.close()
        fresh = self._fresh = self._fresh or await Sandbox.start(*self._caps)
        if fresh.is_alive and (self._warm or await fresh.wait_until_ready()):
            return None
        cause, self._fresh = await fresh.cause_of_death(), None
        await fresh.close()
        return cause

    @asynccontextmanager
    async def for_job(self, attempt: Attempt) -> AsyncIterator[Sandbox]:
        """Yield a sandbox. It is kept warm only if the bake succeeds and variants may follow."""
        if attempt.variant is not None and attempt.source in self._warm:
            sandbox = self._warm.pop(attempt.source).sandbox
        else:
            assert self._fresh
            sandbox, self._fresh = self._fresh, None
        try:
            yield sandbox
        except BaseException:
            await sandbox.close()
            raise
        if sandbox.expects_variants:
            self._warm[attempt.source] = _Warm(sandbox, monotonic())
        else:
            await sandbox.close()

    async def close(self) -> None:
        for sandbox in (self._fresh, *(each.sandbox for each in self._warm.values())):
            if sandbox:
                await sandbox.close()
