"""RevisionService: a rig's history, rollbacks, staged bakes, and the stream of changes."""

from collections.abc import AsyncIterator
from contextlib import suppress

from posekiln.core.errors import NotFoundError, Reason, quoted
from posekiln.core.formats.names import check_rig_name
from posekiln.core.formats.scopes import Scope
from posekiln.core.poses.breaking_changes import refusal
from posekiln.server.access.callers import Caller
from posekiln.server.caching.rig_cache import sees_staged
from posekiln.server.context import Context
from posekiln.server.revisions.changes import Changes
from posekiln.server.transport.methods import costs, needs
from posekiln.store.breaking_changes import losses_from
from posekiln.store.history import Entry, History, HistoryStore, check_live
from posekiln.v1 import revision_service_pb2 as api


class RevisionService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["RevisionService"]

    def __init__(self, context: Context) -> None:
        self._context = context
        self._store = HistoryStore(context.connection, context.rigs)
        self._changes = Changes(context)

    @costs(2, per_reply_kb=60)
    async def ListRigRevisions(
        self, request: api.ListRigRevisionsRequest, caller: Caller
    ) -> api.ListRigRevisionsResponse:
        history = await self._history(request.rig, caller)
        entries = [history.staged] if history.staged else []
        lines = [await self._listed(entry, history) for entry in entries + history.published]
        return api.ListRigRevisionsResponse(revisions=lines)

    @costs(30)
    @needs(Scope.BAKE)
    async def RollBackRig(
        self, request: api.RollBackRigRequest, caller: Caller
    ) -> api.RollBackRigResponse:
        revision = None
        while revision is None:  # retry if another revision went live meanwhile
            history = await self._history(request.rig, caller)
            earlier, live = _earlier(request, history.published), history.published[0]
            unchanged = earlier.origin == live.origin
            if not unchanged:  # so that retrying a finished rollback succeeds
                _check_live(request, live)
            losses = await self._losses(request.rig, live, earlier)
            if request.validate_only:
                revision = live.revision
            else:
                revision = await self._store.roll_back(request.rig, earlier, live.revision)
        self._context.rig_cache.forget(request.rig)
        return api.RollBackRigResponse(
            revision=revision,
            earlier_revision=earlier.revision,
            unchanged=unchanged,
            losses=losses,
        )

    @costs(30)
    @needs(Scope.BAKE)
    async def PromoteRig(
        self, request: api.PromoteRigRequest, caller: Caller
    ) -> api.PromoteRigResponse:
        revision = None
        while revision is None:  # retry if another revision went live meanwhile
            history = await self._history(request.rig, caller)
            staged, live = _staged(request, history), history.live
            _check_live(request, live)
            losses = await self._losses(request.rig, live, staged)
            if live and losses and request.refuse_losses:
                raise refusal(request.rig, live.revision, losses)
            revision = live.revision if live else 0
            if not request.validate_only:
                revision = await self._store.promote(request.rig, staged, revision)
        self._context.rig_cache.forget(request.rig)
        return api.PromoteRigResponse(revision=revision, losses=losses)

    @costs(2)
    @needs(Scope.BAKE)
    async def UnstageRig(
        self, request: api.UnstageRigRequest, caller: Caller
    ) -> api.UnstageRigResponse:
        while True:  # retry if another bake was staged meanwhile
            staged = _staged(request, await self._history(request.rig, caller))
            if await self._store.unstage(request.rig, staged.revision):
                return api.UnstageRigResponse()

    @costs(1, per_entry=0.005, per_reply_kb=0.3, per_message=1)
    def WatchChanges(
        self, request: api.WatchChangesRequest, caller: Caller
    ) -> AsyncIterator[api.WatchChangesResponse]:
        return self._changes.stream(request.rigs)

    async def _history(self, name: str, caller: Caller) -> History:
        """Return what the caller may see of a rig that exists."""
        check_rig_name(name)
        history = await self._store.read(name)
        if not sees_staged(caller):
            history = history._replace(staged=None)
        if not (history.staged or history.live):
            raise await self._context.rig_cache.not_found(name)
        return history

    async def _listed(self, entry: Entry, history: History) -> api.RigRevision:
        line = api.RigRevision(
            revision=entry.revision,
            cause=f"REVISION_CAUSE_{entry.cause}",
            origin=entry.origin,
            live=entry is history.live,
        )
        line.publish_time.FromMilliseconds(entry.time)
        with suppress(NotFoundError):
            rig = await self._context.bakes.summary(entry.bake)
            line.clip_count = len(rig.clips)
            line.frame_count = sum(clip.frame_count for clip in rig.clips)
            if not entry.time:
                line.publish_time.CopyFrom(rig.bake_time)
        return line

    async def _losses(self, name: str, live: Entry | None, new: Entry) -> list[str]:
        """Raises if Redis has lost the new bake, so that it cannot go live."""
        rig = await self._context.bakes.rig(new.bake)
        return await losses_from(self._context.connection, name, live.bake, rig) if live else []


def _earlier(request: api.RollBackRigRequest, published: list[Entry]) -> Entry:
    kept = {entry.revision: entry for entry in published}
    if request.revision in kept:
        return kept[request.revision]
    if not request.revision and len(published) > 1:
        return published[1]
    wanted = f"revision {request.revision}" if request.revision else "earlier revision"
    raise Reason.REVISION_NOT_FOUND.error(
        f"Rig {quoted(request.rig)} has no {wanted} to go back to. Its history has "
        f"{', '.join(map(str, kept)) or 'none'}; --keep-revisions sets how many are kept."
    )


def _check_live(
    request: api.RollBackRigRequest | api.PromoteRigRequest, live: Entry | None
) -> None:
    if request.HasField("expected_live_revision"):
        check_live(request.rig, request.expected_live_revision, live.revision if live else 0)


def _staged(request: api.PromoteRigRequest | api.UnstageRigRequest, history: History) -> Entry:
    if not history.staged:
        raise Reason.REVISION_NOT_FOUND.error(
            f"Rig {quoted(request.rig)} has no staged bake. `posekiln bake --stage` makes one."
        )
    if request.revision not in (0, history.staged.revision):
        raise Reason.REVISION_NOT_FOUND.error(
            f"The staged revision of rig {quoted(request.rig)} is {history.staged.revision}, "
            f"not {request.revision}."
        )
    return history.staged
