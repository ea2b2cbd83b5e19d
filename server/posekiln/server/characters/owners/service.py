"""OwnerService: lets support staff search for players and read their logs."""

from posekiln.core.errors import Reason
from posekiln.core.formats.scopes import Scope
from posekiln.server import paging
from posekiln.server.access.callers import Caller
from posekiln.server.characters.access import check_keys
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, needs
from posekiln.store.characters.directory import OwnerDirectory
from posekiln.v1 import owner_service_pb2 as api

_MAX_SEARCH = 256  # the longest display name


class OwnerService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["OwnerService"]

    def __init__(self, context: Context) -> None:
        self._directory = OwnerDirectory(context.connection, context.characters.migration)

    @costs(50, per_reply_kb=10)
    @needs(Scope.ANY_OWNER)
    async def ListOwners(
        self, request: api.ListOwnersRequest, caller: Caller
    ) -> api.ListOwnersResponse:
        if len(request.search) > _MAX_SEARCH:
            raise Reason.INVALID_REQUEST.error(
                f"search has {len(request.search)} characters; the limit is {_MAX_SEARCH}."
            )
        after, limit = paging.name_after(request.page_token), paging.page_size(request.page_size)
        owners, last = await self._directory.page(request.search, after, limit)
        return api.ListOwnersResponse(owners=owners, next_page_token=paging.token_after(last))

    @costs(2)
    @needs(Scope.ANY_OWNER)
    async def GetOwner(self, request: api.GetOwnerRequest, caller: Caller) -> api.GetOwnerResponse:
        check_keys(owner=request.owner)
        return api.GetOwnerResponse(owner=await self._directory.owner(request.owner))

    @costs(2, per_reply_kb=1)
    @needs(Scope.ANY_OWNER)
    async def GetOwnerLog(
        self, request: api.GetOwnerLogRequest, caller: Caller
    ) -> api.GetOwnerLogResponse:
        check_keys(owner=request.owner)
        return await self._directory.log(request.owner)
