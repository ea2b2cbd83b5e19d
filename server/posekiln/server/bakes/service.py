"""BakeService: queues jobs for the workers, and reports on them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from posekiln.core.errors import NotFoundError, Reason, quoted
from posekiln.core.formats.bake_options import checked_options
from posekiln.core.formats.names import check_rig_name
from posekiln.core.formats.scopes import Scope
from posekiln.core.poses.breaking_changes import warning_of
from posekiln.server.access.callers import Caller
from posekiln.server.bakes.plans import plan_bake
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, ends_with_client, needs, takes_upload
from posekiln.server.uploads.checks import check_files
from posekiln.store.uploads import check_counts
from posekiln.v1 import bake_service_pb2 as api

_POLL_SECONDS = 0.05
_MAX_ATLASES = 1000


class BakeService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["BakeService"]

    def __init__(self, context: Context) -> None:
        self._context = context

    @costs(10, per_entry=0.02)
    @takes_upload
    @needs(Scope.BAKE)
    async def SubmitBake(
        self, request: api.SubmitBakeRequest, caller: Caller
    ) -> api.SubmitBakeResponse:
        await self._check_upload(request)
        request.options.CopyFrom(checked_options(request.options))
        job = await self._context.jobs.submit(request)
        return api.SubmitBakeResponse(job=await self._completed(job))

    @costs(1)
    @needs(Scope.BAKE)
    async def GetBake(self, request: api.GetBakeRequest, caller: Caller) -> api.GetBakeResponse:
        return api.GetBakeResponse(job=await self._job(request.id))

    @costs(1, per_message=1)
    @needs(Scope.BAKE)
    async def WatchBake(
        self, request: api.WatchBakeRequest, caller: Caller
    ) -> AsyncIterator[api.WatchBakeResponse]:
        last = None
        while not self._context.stopping.is_set():
            job = await self._job(request.id)
            if job != last:
                yield api.WatchBakeResponse(job=job)
            if job.state in (api.BAKE_STATE_SUCCEEDED, api.BAKE_STATE_FAILED):
                return
            last = job
            await asyncio.sleep(_POLL_SECONDS)
        raise Reason.SERVER_UNAVAILABLE.error("The server is stopping. The bake goes on.")

    @costs(10, per_entry=0.02)
    @ends_with_client
    @takes_upload
    @needs(Scope.BAKE)
    async def PlanBake(self, request: api.PlanBakeRequest, caller: Caller) -> api.PlanBakeResponse:
        await self._check_upload(request)
        if len(request.atlases) > _MAX_ATLASES:
            raise Reason.LIMIT_EXCEEDED.error(
                f"atlases has {len(request.atlases)} entries; the limit is {_MAX_ATLASES}."
            )
        return api.PlanBakeResponse(plan=await plan_bake(request, self._context))

    async def _job(self, job_id: str) -> api.BakeJob:
        if job := await self._context.jobs.get(job_id):
            return await self._completed(job)
        raise Reason.JOB_NOT_FOUND.error(
            f"There is no bake job {quoted(job_id)}. Finished jobs are kept for a day."
        )

    async def _completed(self, job: api.BakeJob) -> api.BakeJob:
        """Add the rig's warnings, and clear its cache entry so that the next call sees it."""
        if job.revision:
            self._context.rig_cache.forget(job.rig)
            if revision := await self._context.rigs.find(job.rig, job.revision):
                with suppress(NotFoundError):
                    job.warnings.extend((await self._context.bakes.summary(revision.bake)).warnings)
            job.warnings.extend(map(warning_of, job.losses))
        return job

    async def _check_upload(self, request: api.SubmitBakeRequest | api.PlanBakeRequest) -> None:
        check_rig_name(request.rig)
        if not request.files:
            raise Reason.INVALID_REQUEST.error("files is empty; its first must be the skeleton.")
        check_counts(request)
        await check_files(request.files, self._context)
