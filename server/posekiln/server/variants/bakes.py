"""Finds the bake of a variant, and has a worker make it on first use."""

import asyncio
from contextlib import suppress
from functools import partial

from posekiln.core.errors import NotFoundError, PosekilnError, Reason
from posekiln.core.formats.wire_errors import from_message
from posekiln.server.access.callers import Caller
from posekiln.server.access.fair_queue import max_pending
from posekiln.server.access.limits import CostlyWorkLimit
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.server.caching.shared_tasks import SharedTasks
from posekiln.server.caching.ttl_cache import TtlCache
from posekiln.server.context import Context
from posekiln.server.variants.skin_order import SkinOrders
from posekiln.server.variants.variant import Still, Variant
from posekiln.store.rigs import Revision
from posekiln.store.variants import CachePolicy, VariantBake, VariantKey, VariantStore, Waiter
from posekiln.v1.bake_service_pb2 import (
    BAKE_STATE_FAILED,
    BAKE_STATE_QUEUED,
    BAKE_STATE_SUCCEEDED,
)

_POLL_SECONDS = 0.025
_POLLS_PER_SECOND = 200  # in total, for all queued variants
_MAX_WAIT_SECONDS = 120  # for calls that have no deadline of their own


class VariantBakes:
    def __init__(self, context: Context) -> None:
        settings = context.settings
        self._context = context
        self._store = VariantStore(context.connection, context.rigs)
        self._policy = CachePolicy(settings.keep_outfit_seconds, settings.outfit_mb * 2**20)
        self._fresh: TtlCache[VariantKey, str | None] = TtlCache(context.cache)
        self._limit = CostlyWorkLimit(settings, "new outfits", per_outfit=1)
        self._still_limit = CostlyWorkLimit(settings, "new portraits", per_outfit=4)
        self._skin_orders = SkinOrders(context.bakes, context.cache)
        self._awaited: SharedTasks[VariantKey, str] = SharedTasks()

    async def rig(self, base: LoadedRig, variant: Variant, caller: Caller) -> LoadedRig:
        """Return a variant of `base`, under the same revision number.

        Its skins may come back in another order that gives the same look.
        """
        if skins := variant.skins:
            order = await self._skin_orders.of(base, skins, caller)
            if order is None:
                # Backups do not store skin conflicts, so the first variant's bake computes them.
                # Wait for that, or this call's part table would not fit the next call's frames.
                await self._load(base, variant, caller)
                order = await self._skin_orders.of(base, skins, caller) or skins
            variant = variant._replace(skins=order)
        return await self._load(base, variant, caller)

    async def _load(self, base: LoadedRig, variant: Variant, caller: Caller) -> LoadedRig:
        if (key := variant.key_for(base)) is None:
            return base
        limit = self._still_limit if isinstance(variant.output, Still) else self._limit
        bake = self._fresh.peek(key) or await self._ready_bake(key, caller, limit)
        try:
            return await self._context.rig_cache.load(Revision(base.rig.revision, bake))
        except NotFoundError:  # evicted just now, or lost with one node of a Cluster
            await self._store.drop(bake)
            self._fresh.forget(key)
        bake = await self._ready_bake(key, caller, limit)
        return await self._context.rig_cache.load(Revision(base.rig.revision, bake))

    async def _ready_bake(self, key: VariantKey, caller: Caller, limit: CostlyWorkLimit) -> str:
        find = partial(self._store.find, key, self._policy)
        if bake := await self._fresh.read(key, find, len(key.job)):
            return bake
        if key not in self._awaited:  # joining a wait costs a caller nothing
            limit.charge(caller)
        return await self._awaited.result(key, partial(self._bake, key, caller))

    async def _bake(self, key: VariantKey, caller: Caller) -> str:
        """Queue the job and wait for it. Take it out of the queue if the wait ends early."""
        waiter = Waiter(caller.name, max_pending(caller, self._context.settings))
        submit = partial(self._store.submit, key, self._policy, waiter)
        submission = asyncio.create_task(submit())
        try:
            async with asyncio.timeout(_MAX_WAIT_SECONDS):
                # Shielded, since a job can be withdrawn only once its id is known.
                while not await self._succeeds(bake := await asyncio.shield(submission)):
                    submission = asyncio.create_task(submit())
            return bake.id
        except (asyncio.CancelledError, TimeoutError) as ending:
            if not self._context.stopping.is_set():
                with suppress(PosekilnError):
                    await self._context.jobs.withdraw((await submission).id, waiter.id)
            if isinstance(ending, asyncio.CancelledError):
                raise
        raise Reason.OUTFIT_NOT_READY.error(
            "No worker has baked this outfit yet. Is one running? Try again later."
        )

    async def _succeeds(self, bake: VariantBake) -> bool:
        """Wait for the job's end. Return False if Redis has lost the job."""
        state = BAKE_STATE_SUCCEEDED if bake.is_ready else BAKE_STATE_QUEUED
        while state != BAKE_STATE_SUCCEEDED:
            pause = len(self._awaited) / _POLLS_PER_SECOND if state == BAKE_STATE_QUEUED else 0
            await asyncio.sleep(max(_POLL_SECONDS, pause))
            if (job := await self._context.jobs.get(bake.id)) is None:
                return False
            if (state := job.state) == BAKE_STATE_FAILED:
                raise from_message(job.error)
        return True
