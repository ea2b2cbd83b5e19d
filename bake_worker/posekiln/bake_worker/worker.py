"""Takes jobs from the queue, stores their results, and deletes expired data."""

import asyncio
import logging
import math
import secrets
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from prometheus_client import Gauge, Histogram

from posekiln.bake_worker.publishing import publish
from posekiln.bake_worker.sandbox import Sandbox
from posekiln.bake_worker.sandbox_messages import Done, Frames, Images, Packed, Planned, Runs
from posekiln.bake_worker.sandbox_pool import SandboxPool
from posekiln.core.errors import PosekilnError, Reason, UnavailableError
from posekiln.core.process import defaults
from posekiln.core.process.tasks import running
from posekiln.store.bakes import BakeStore, BakeWriter
from posekiln.store.connection import Connection
from posekiln.store.jobs import Attempt, JobStore
from posekiln.store.rigs import RigStore
from posekiln.store.variants import VariantStore
from posekiln.v1.rig_pb2 import Rig

_MAX_DEATHS = 3
_IDLE_SECONDS = 0.5
_RESPAWN_SECONDS = 3

_BAKE_SECONDS = Histogram(
    "posekiln_bake_seconds",
    "How long bakes took, storing included.",
    ["result"],
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30, 120, 300),
)
_STORE_UP = Gauge("posekiln_worker_store_up", "1 while Redis answers the worker.")

log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class WorkerSettings:
    bake_timeout_seconds: float = defaults.BAKE_TIMEOUT_SECONDS
    bake_memory_mb: int = defaults.BAKE_MEMORY_MB
    takeover_seconds: float = defaults.TAKEOVER_SECONDS
    keep_revisions: int = defaults.KEEP_REVISIONS
    keep_revision_seconds: float = defaults.KEEP_REVISION_SECONDS


class Worker:
    def __init__(self, connection: Connection, settings: WorkerSettings) -> None:
        self._name = secrets.token_hex(6)
        self._connection = connection
        self._settings = settings
        self._rigs = RigStore(connection, settings.keep_revision_seconds, settings.keep_revisions)
        self._jobs = JobStore(connection, self._rigs)
        self._variants = VariantStore(connection, self._rigs)
        self._bakes = BakeStore(connection)
        self._sandboxes = SandboxPool(settings.bake_memory_mb, settings.bake_timeout_seconds)
        self._progress = 0.0

    async def run(self) -> None:
        """Work until cancelled, which hands a job in progress back to the queue."""
        try:
            while True:
                await self._work_on(await self._next_job())
        finally:
            await self._sandboxes.close()

    async def _next_job(self) -> Attempt:
        """Wait for a job and a sandbox to bake it in. Keep waiting while Redis is down."""
        has_warned = False
        while True:
            if cause := await self._sandboxes.prepare():
                log.error("The process for the next bake died (%s).", cause)
                await asyncio.sleep(_RESPAWN_SECONDS)
                continue
            try:
                await self._connection.check()
                await self._rigs.remind()
                await self._variants.tidy()
                has_more_to_sweep = await self._rigs.sweep()
                _STORE_UP.set(1)
                if attempt := await self._jobs.take(self._name, self._settings.takeover_seconds):
                    return attempt
                if not has_more_to_sweep:
                    await self._jobs.wait_for_job(_IDLE_SECONDS)
                has_warned = False
            except PosekilnError as error:
                if error.reason in (Reason.NEWER_FORMAT, Reason.INVALID_SETTINGS):
                    raise
                _STORE_UP.set(0)
                if not has_warned:
                    log.warning("The worker is waiting for the store. %s", error)
                has_warned = True
                await asyncio.sleep(_IDLE_SECONDS)

    async def _work_on(self, attempt: Attempt) -> None:
        started, about = monotonic(), {"job": attempt.job, "rig": attempt.rig}
        try:
            self._progress = 0
            async with self._sandboxes.for_job(attempt) as sandbox:
                await self._bake(attempt, sandbox)
        except asyncio.CancelledError:
            with suppress(PosekilnError):
                await self._jobs.release(attempt)
            raise
        except UnavailableError as error:
            log.warning("Bake interrupted; it will be taken up again. %s", error, extra=about)
        except PosekilnError as error:
            _BAKE_SECONDS.labels("failed").observe(monotonic() - started)
            log.warning("Bake failed. %s", error, extra=about | {"reason": error.reason})
            with suppress(PosekilnError):  # if Redis is down, the job is retried and fails again
                await self._jobs.fail(attempt, error)
        else:
            _BAKE_SECONDS.labels("succeeded").observe(seconds := monotonic() - started)
            log.info("Baked", extra=about | {"seconds": round(seconds, 3)})

    async def _bake(self, attempt: Attempt, sandbox: Sandbox) -> None:
        if attempt.deaths >= _MAX_DEATHS:
            raise Reason.BAKE_CRASHED.error(
                f"{attempt.deaths} workers died or lost Redis while baking this, so it was "
                "given up. Their machines may have run out of memory."
            )
        writer = BakeWriter(self._connection, attempt.job, attempt.number)
        remaining = math.inf if attempt.variant is None else await self._variants.remaining()
        seconds = self._settings.bake_timeout_seconds
        try:
            async with running(self._heartbeat(attempt)):
                source = None if sandbox.has_source else await self._bakes.source(attempt.source)
                await writer.open()
                await sandbox.wait_until_ready()
                async with asyncio.timeout(seconds):
                    await sandbox.begin(source, attempt)
                    done = await self._store_results(sandbox, writer, remaining)
                if isinstance(done, Planned):
                    await self._jobs.succeed_plan(attempt, done.plan)
                    return
                write_rig = (
                    writer.write_rig if attempt.variant is None else writer.write_variant_rig
                )
                await write_rig(rig := await self._with_bake_time(done, attempt))
                sandbox.expects_variants = attempt.variant is not None or bool(rig.available_skins)
                if done.skin_conflicts is not None:
                    await self._bakes.note_skin_conflicts(attempt.source, done.skin_conflicts)
        except TimeoutError:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The bake took longer than the worker's {seconds:g} s (--bake-timeout-seconds)."
            ) from None
        if attempt.variant is None:
            await publish(self._connection, self._rigs, attempt, rig, done.content)
        else:
            await self._jobs.succeed_variant(attempt, writer.size, int(remaining))

    async def _store_results(
        self, sandbox: Sandbox, writer: BakeWriter, remaining: float
    ) -> Done | Planned:
        while writer.size < remaining:
            match await sandbox.next_result():
                case Images(pngs):
                    await writer.write_images(pngs)
                case Frames(clip, first_frame, frames, progress):
                    await writer.write_frames(clip, first_frame, frames)
                    self._progress = progress
                case Runs(runs):
                    await writer.write_runs(runs)
                case Packed(pack, pages):
                    await writer.write_pack(pack, pages)
                case done:
                    return done
        raise Reason.STORE_FULL.error(
            "Redis is too near its maxmemory for another outfit. What is left is for saves."
        )

    async def _with_bake_time(self, done: Done, attempt: Attempt) -> Rig:
        """Return the rig. If its content equals the live revision's, reuse that bake time."""
        rig = Rig.FromString(done.rig)
        rig.bake_time.GetCurrentTime()
        newest = done.content and not attempt.force and await self._rigs.published(attempt.rig)
        if newest and newest.content == done.content:
            rig.bake_time.CopyFrom((await self._bakes.summary(newest.bake)).bake_time)
        return rig

    async def _heartbeat(self, attempt: Attempt) -> None:
        while await self._jobs.report(attempt, self._progress):
            await asyncio.sleep(0.1)
        raise Reason.BAKE_SUPERSEDED.error("Another worker has taken the job over.")
