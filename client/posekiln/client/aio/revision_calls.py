"""The calls of RevisionService."""

import random
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing

from posekiln.client.aio.channel import AsyncChannel
from posekiln.client.changes import Change, KnownState
from posekiln.core.errors import UnauthenticatedError, UnavailableError
from posekiln.v1 import revision_service_pb2 as api

_PAUSE_SECONDS = 0.2, 2


class AsyncRevisionCalls(AsyncChannel):
    async def list_rig_revisions(
        self, rig: str, *, timeout: float | None = None
    ) -> list[api.RigRevision]:
        """Return the staged revision if you may see it, the live one, and the earlier ones."""
        request = api.ListRigRevisionsRequest(rig=rig)
        return list((await self._call(request, api.ListRigRevisionsResponse, timeout)).revisions)

    async def roll_back_rig(
        self,
        rig: str,
        revision: int = 0,
        *,
        expected_live_revision: int | None = None,
        validate_only: bool = False,
        timeout: float | None = None,
    ) -> api.RollBackRigResponse:
        """Publish an earlier bake under a new revision. 0 is the one before the live one.

        It fails if a revision other than `expected_live_revision` is live. With `validate_only`
        it changes nothing, and returns the losses.
        """
        request = api.RollBackRigRequest(
            rig=rig,
            revision=revision,
            expected_live_revision=expected_live_revision,
            validate_only=validate_only,
        )
        repeatable = revision > 0 or validate_only
        return await self._call(request, api.RollBackRigResponse, timeout, repeatable=repeatable)

    async def promote_rig(
        self,
        rig: str,
        revision: int = 0,
        *,
        refuse_losses: bool = False,
        expected_live_revision: int | None = None,
        validate_only: bool = False,
        timeout: float | None = None,
    ) -> api.PromoteRigResponse:
        """Make the staged bake live. Name its `revision` to be sure which one that is.

        `expected_live_revision` and `validate_only` work as in `roll_back_rig`.
        """
        request = api.PromoteRigRequest(
            rig=rig,
            revision=revision,
            refuse_losses=refuse_losses,
            expected_live_revision=expected_live_revision,
            validate_only=validate_only,
        )
        return await self._call(request, api.PromoteRigResponse, timeout, repeatable=validate_only)

    async def unstage_rig(
        self, rig: str, revision: int = 0, *, timeout: float | None = None
    ) -> None:
        """Throw the staged bake away. Name its `revision` to be sure which one that is."""
        request = api.UnstageRigRequest(rig=rig, revision=revision)
        await self._call(request, api.UnstageRigResponse, timeout)

    async def watch_changes(self, rigs: Iterable[str] = ()) -> AsyncGenerator[Change]:
        """Yield the state of these rigs (or all) and of the wardrobe, then each change, for ever.

        Once connected, it reconnects after any outage and yields what it missed. It also survives
        its token's expiry, if you have set a new `token` by then.
        """
        request = api.WatchChangesRequest(rigs=[rigs] if isinstance(rigs, str) else rigs)
        known, has_begun = KnownState(), False
        while True:
            token = self.token
            known.reconnect()
            stream = self._stream(request, api.WatchChangesResponse, None)
            try:
                async with aclosing(stream):
                    async for response in stream:
                        has_begun = True
                        for change in known.changes_in(response):
                            yield change
            except UnavailableError:
                if not has_begun or self._channel is None:  # never connected, or closed
                    raise
            except UnauthenticatedError:
                if token == self.token:
                    raise
            await self._sleep(random.uniform(*_PAUSE_SECONDS))
