"""WardrobeService: the catalogue of bodies and items, grants, and pictures."""

import asyncio
from itertools import islice
from typing import Protocol

from posekiln.core.errors import InvalidArgumentError, NotFoundError, Reason
from posekiln.core.formats import wire
from posekiln.core.formats.scopes import Scope
from posekiln.core.wardrobe import limits
from posekiln.core.wardrobe.validation import problems_in
from posekiln.server.access.callers import Caller
from posekiln.server.characters.validation import admit_character
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, needs, takes_upload
from posekiln.server.wardrobe.grants import Grants, require_grants_access
from posekiln.server.wardrobe.subject_resolver import SubjectResolver
from posekiln.v1 import wardrobe_service_pb2 as api
from posekiln.v1.rig_pb2 import Rig

_MAX_PROBLEMS = 10
_MAX_BROKEN = 100


class PortraitSource(Protocol):
    """Implemented in `server.portraits`, which builds on this package."""

    async def of_character(
        self, request: api.GetPortraitRequest, caller: Caller
    ) -> api.GetPortraitResponse: ...

    async def of_item(self, request: api.GetThumbnailRequest, caller: Caller) -> bytes: ...


class WardrobeService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["WardrobeService"]

    def __init__(
        self, context: Context, resolver: SubjectResolver, portraits: PortraitSource
    ) -> None:
        self._rig_cache = context.rig_cache
        self._resolver = resolver
        self._catalogue = resolver.catalogue
        self._portraits = portraits
        self._grants = Grants(context.characters, resolver.catalogue)

    @costs(30)
    @takes_upload
    @needs(Scope.WARDROBE)
    async def SetWardrobe(
        self, request: api.SetWardrobeRequest, caller: Caller
    ) -> api.SetWardrobeResponse:
        wardrobe = request.wardrobe
        limits.check_totals(wardrobe)
        await asyncio.to_thread(limits.check_lists, wardrobe)
        names = {body.rig for body in wardrobe.bodies.values()}
        rigs = {name: await self._rig_or_problem(name) for name in names}
        problems = await asyncio.to_thread(list, islice(problems_in(wardrobe, rigs), _MAX_PROBLEMS))
        if problems:
            raise Reason.INVALID_WARDROBE.error(
                "\n  ".join(["The wardrobe was not set.", *problems])
            )
        await self._catalogue.replace(wardrobe)
        return api.SetWardrobeResponse()

    @costs(1)
    async def GetWardrobe(self, request: api.GetWardrobeRequest, caller: Caller) -> bytes:
        encoded = (await self._catalogue.required()).encoded
        return wire.field(api.GetWardrobeResponse.WARDROBE_FIELD_NUMBER, encoded)

    @costs(2)
    @needs(Scope.WARDROBE)
    async def DeleteWardrobe(
        self, request: api.DeleteWardrobeRequest, caller: Caller
    ) -> api.DeleteWardrobeResponse:
        await self._catalogue.replace(api.Wardrobe())
        return api.DeleteWardrobeResponse()

    @costs(3)
    async def GetPortrait(
        self, request: api.GetPortraitRequest, caller: Caller
    ) -> api.GetPortraitResponse:
        return await self._portraits.of_character(request, caller)

    @costs(6)
    async def GetThumbnail(
        self, request: api.GetThumbnailRequest, caller: Caller
    ) -> api.GetThumbnailResponse:
        return api.GetThumbnailResponse(png=await self._portraits.of_item(request, caller))

    @costs(2)
    async def CheckCharacter(
        self, request: api.CheckCharacterRequest, caller: Caller
    ) -> api.CheckCharacterResponse:
        character, owner = request.character, request.character.owner
        character.owner, character.id = owner or "draft", "draft"
        await admit_character(character, caller)
        character.owner = owner  # nobody can be granted anything under ""
        if owner:
            require_grants_access(owner, caller)
        version = await self._catalogue.required()
        violations = await self._resolver.violations(character, version, caller)
        return api.CheckCharacterResponse(broken=[b.to_message() for b in violations[:_MAX_BROKEN]])

    @costs(2, per_entry=0.02)
    @needs(Scope.GRANT)
    async def GrantItems(
        self, request: api.GrantItemsRequest, caller: Caller
    ) -> api.GrantItemsResponse:
        return await self._grants.grant(request, caller)

    @costs(2, per_entry=0.02)
    @needs(Scope.GRANT)
    async def RevokeItems(
        self, request: api.RevokeItemsRequest, caller: Caller
    ) -> api.RevokeItemsResponse:
        return api.RevokeItemsResponse(revoked=await self._grants.revoke(request, caller))

    @costs(1, per_reply_kb=1)
    async def ListGrants(
        self, request: api.ListGrantsRequest, caller: Caller
    ) -> api.ListGrantsResponse:
        return api.ListGrantsResponse(skus=await self._grants.of(request.owner, caller))

    async def _rig_or_problem(self, name: str) -> Rig | str:
        try:
            self._rig_cache.forget(name)
            return (await self._rig_cache.rig(name)).rig
        except (InvalidArgumentError, NotFoundError) as error:
            return error.message
