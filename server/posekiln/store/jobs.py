"""The queue of bake jobs. lua/jobs.lua has their states and steps, each safe to run twice."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from posekiln.core.errors import NotFoundError, PosekilnError, Reason, ResourceExhaustedError
from posekiln.core.formats.wire_errors import to_message
from posekiln.store import keys
from posekiln.store.bakes import BakeWriter
from posekiln.store.connection import Argument, Connection
from posekiln.store.history import not_as_expected
from posekiln.store.registry import Steps
from posekiln.store.rigs import RigStore, new_bake_id
from posekiln.store.uploads import Upload
from posekiln.v1.bake_service_pb2 import (
    BakeJob,
    BakePlan,
    OutfitJob,
    PlanBakeRequest,
    SubmitBakeRequest,
)

MAX_QUEUE = 1000


@dataclass(frozen=True)
class Attempt:
    """One worker's run of one job."""

    job: str
    rig: str
    number: int
    worker: str
    deaths: int
    """How many earlier attempts ended with their worker's death."""
    digest: str
    force: bool
    refuse_losses: bool
    expected_live_revision: int | None
    source: str
    """The bake that holds the source files: the job's own, or a variant's base bake."""
    variant: OutfitJob | None
    plan: PlanBakeRequest | None
    """Without its files and options, which are stored in the `source` bake."""


class Comparison(NamedTuple):
    revision: int
    """The one that was live; 0 for none."""
    losses: list[str]


class JobStore:
    def __init__(self, connection: Connection, rigs: RigStore) -> None:
        self._connection = connection
        self._rigs = rigs
        self._step = Steps(connection)

    async def submit(self, request: SubmitBakeRequest) -> BakeJob:
        job, upload = new_bake_id(), await Upload.of(request)
        digest = upload.digest()
        has_expectation = request.HasField("expected_live_revision")
        expected = str(request.expected_live_revision) if has_expectation else ""
        await self._rigs.remind(request.rig)

        async def offer(is_stored: bool) -> Any:
            switches = request.force, request.stage, request.refuse_losses, is_stored
            step: list[Argument] = ["submit", digest, *map(int, switches), MAX_QUEUE, expected]
            return await self._step(*step, rig=request.rig, job=job, durable=True)

        if (reply := await offer(is_stored=False)) == b"STORE_IT":
            await self._store(job, upload)
            reply = await offer(is_stored=True)
        if reply == b"FULL":
            raise _queue_is_full()
        if isinstance(reply, int):
            raise not_as_expected(request.rig, request.expected_live_revision, reply)
        return _job_from(job, _fields(reply))

    async def submit_plan(self, request: PlanBakeRequest) -> str:
        """Return the job's id."""
        source = SubmitBakeRequest(rig=request.rig, files=request.files, options=request.options)
        await self._store(job := new_bake_id(), await Upload.of(source))
        rest = PlanBakeRequest(atlases=request.atlases, no_images=request.no_images)
        step: list[Argument] = ["submit_plan", rest.SerializeToString(), MAX_QUEUE]
        if await self._step(*step, rig=request.rig, job=job) == b"FULL":
            raise _queue_is_full()
        return job

    async def withdraw(self, job: str, waiter: str = "") -> None:
        """Stop waiting for a variant or a plan. A queued job with no other waiter is dropped."""
        await self._step("withdraw", waiter, job=job)

    async def plan(self, job: str) -> BakePlan | None:
        encoded = await self._connection.call("HGET", keys.job(job), "plan")
        return BakePlan.FromString(encoded) if encoded else None

    async def get(self, job: str) -> BakeJob | None:
        fields = await self._connection.call("HGETALL", keys.job(job))
        return _job_from(job, fields) if fields else None

    async def queue_depth(self) -> int:
        """Count the jobs that are waiting or running."""
        variants = await self._connection.call("ZCARD", keys.WAITING)
        return int(variants + await self._connection.call("XLEN", keys.QUEUE))

    async def take(self, worker: str, silence_seconds: float) -> Attempt | None:
        """Begin the next job, or take over one whose worker has sent no heartbeat for that long."""
        silence_ms = int(silence_seconds * 1000)
        while taken := await self._step("take", worker, silence_ms):
            entry, job = taken[0], taken[1][1].decode()
            rig = (await self._connection.call("HGET", keys.job(job), "rig") or b"").decode()
            if reply := await self._step("begin", entry, rig=rig, job=job):
                return _attempt_from(job, worker, _fields(reply))
        return None

    async def wait_for_job(self, seconds: float) -> None:
        """Return when a job is queued, or after `seconds`."""
        streams = "STREAMS", keys.QUEUE, keys.BELL, "$", "$"
        await self._connection.call("XREAD", "BLOCK", int(seconds * 1000), *streams)

    async def report(self, attempt: Attempt, progress: float) -> bool:
        """Send a heartbeat. Return False if another worker has taken the job over."""
        return bool(await self._advance(attempt, "report", attempt.worker, progress))

    async def release(self, attempt: Attempt) -> None:
        await self._advance(attempt, "release")

    async def fail(self, attempt: Attempt, error: PosekilnError) -> None:
        await self._advance(attempt, "fail", to_message(error).SerializeToString())

    async def succeed(
        self, attempt: Attempt, content: str, comparison: Comparison | None = None
    ) -> bool:
        """Publish or stage a rig's bake. Return False instead if `comparison` is out of date."""
        await self._rigs.remind(attempt.rig)
        compared, losses = comparison or ("", [])
        arguments = content, compared, json.dumps(losses), *self._rigs.keeping
        revision = await self._advance(attempt, "succeed", *arguments, durable=True)
        if revision == b"LATE":
            raise Reason.BAKE_SUPERSEDED.error(
                "The rig was baked again, rolled back, promoted or deleted after this job was "
                "submitted."
            )
        if revision == b"MOVED":
            return False
        if revision:
            self._rigs.remember(attempt.rig, revision, attempt.digest)
        return True

    async def succeed_variant(self, attempt: Attempt, size: int, remaining: int) -> None:
        """Keep a variant of `size` bytes. Evict others until all fit the budget and `remaining`."""
        await self._advance(attempt, "succeed_variant", size, remaining, durable=True)

    async def succeed_plan(self, attempt: Attempt, encoded_plan: bytes) -> None:
        await self._advance(attempt, "succeed_plan", encoded_plan)

    async def _store(self, job: str, upload: Upload) -> None:
        await self._rigs.new_bake(job)
        try:
            await BakeWriter(self._connection, job).write_source(upload)
        except (NotFoundError, ResourceExhaustedError):  # release its files at once
            await self._step("discard", job)
            raise

    async def _advance(self, attempt: Attempt, step: str, *rest: Argument, **how: bool) -> Any:
        rig, job = attempt.rig, attempt.job
        return await self._step(step, attempt.number, *rest, rig=rig, job=job, **how)


def _queue_is_full() -> PosekilnError:
    return Reason.LIMIT_EXCEEDED.error(
        f"{MAX_QUEUE} bakes are waiting. Check that a worker runs, and try again."
    )


def _fields(reply: list[bytes]) -> dict[bytes, bytes]:
    return dict(zip(reply[::2], reply[1::2], strict=True))


def _job_from(job_id: str, fields: dict[bytes, bytes]) -> BakeJob:
    job = BakeJob(
        id=job_id,
        rig=fields[b"rig"].decode(),
        state=f"BAKE_STATE_{fields[b'state'].decode()}",
        progress=float(fields.get(b"progress", 0)),
        revision=int(fields.get(b"revision", 0)),
        unchanged=b"unchanged" in fields,
        attempts=int(fields.get(b"attempts", 0)),
        losses=json.loads(fields.get(b"losses", b"[]")),
    )
    job.staged = fields.get(b"stage") == b"1" and job.revision > 0 and not job.unchanged
    job.create_time.FromMilliseconds(int(fields[b"created"]))
    if b"error" in fields:
        job.error.ParseFromString(fields[b"error"])
    return job


def _attempt_from(job: str, worker: str, fields: dict[bytes, bytes]) -> Attempt:
    number = int(fields[b"attempts"])
    return Attempt(
        job=job,
        rig=fields[b"rig"].decode(),
        number=number,
        worker=worker,
        deaths=number - 1 - int(fields.get(b"released", 0)),
        digest=fields.get(b"digest", b"").decode(),
        force=fields.get(b"force") == b"1",
        refuse_losses=fields.get(b"refuse_losses") == b"1",
        expected_live_revision=int(fields[b"expected"]) if fields.get(b"expected") else None,
        source=fields.get(b"base", job.encode()).decode(),
        variant=OutfitJob.FromString(fields[b"outfit"]) if b"outfit" in fields else None,
        plan=PlanBakeRequest.FromString(fields[b"to_plan"]) if b"to_plan" in fields else None,
    )
