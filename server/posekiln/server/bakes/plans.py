"""Has a worker plan a bake, and compares that with the live revision."""

import asyncio
from contextlib import suppress

from posekiln.core.errors import NotFoundError, PosekilnError, Reason
from posekiln.core.formats.bake_options import checked_options
from posekiln.core.formats.wire_errors import from_message
from posekiln.server.context import Context
from posekiln.store.breaking_changes import losses_from
from posekiln.v1.bake_service_pb2 import BakePlan, PlanBakeRequest

_POLL_SECONDS = 0.05


async def plan_bake(request: PlanBakeRequest, context: Context) -> BakePlan:
    live, summary = await context.rigs.newest(request.rig), None
    if live:
        with suppress(NotFoundError):  # a lost live bake must not block its replacement
            summary = await context.bakes.summary(live.bake)
            summary.revision = live.number
            if not request.HasField("options"):
                request.options.CopyFrom(await context.bakes.options(live.bake))
    request.options.CopyFrom(checked_options(request.options))
    job_id = await context.jobs.submit_plan(request)
    try:
        plan = await _answer(job_id, context)
    except asyncio.CancelledError:
        with suppress(PosekilnError):
            await context.jobs.withdraw(job_id)
        raise
    if live and summary:
        plan.live.CopyFrom(summary)
        if not plan.HasField("error"):
            losses = await losses_from(context.connection, request.rig, live.bake, plan.rig)
            plan.losses.extend(losses)
    if plan.HasField("rig"):
        plan.rig.name = request.rig
        plan.rig.ClearField("parts")
        plan.rig.ClearField("bones")
    return plan


async def _answer(job_id: str, context: Context) -> BakePlan:
    while not context.stopping.is_set():
        if plan := await context.jobs.plan(job_id):
            return plan
        if not (job := await context.jobs.get(job_id)):
            raise Reason.STORE_UNAVAILABLE.error("Redis has lost the request. Try again.")
        if job.HasField("error"):
            raise from_message(job.error)
        await asyncio.sleep(_POLL_SECONDS)
    raise Reason.SERVER_UNAVAILABLE.error("The server is stopping. Try again.")
