"""The calls of OwnerService, for support staff."""

from posekiln.client.aio.channel import AsyncChannel
from posekiln.v1 import owner_service_pb2 as api

_PAGE_SIZE = 1000


class AsyncOwnerCalls(AsyncChannel):
    async def list_owners(
        self, search: str = "", *, limit: int | None = None, timeout: float | None = None
    ) -> list[api.Owner]:
        """Return the owners who have anything stored, or the first `limit` of them.

        `search` is the start of an owner's id or of a character's display name, in any letter case.
        `timeout` is for each page.
        """
        request, owners = api.ListOwnersRequest(search=search), list[api.Owner]()
        while limit is None or len(owners) < limit:
            wanted = _PAGE_SIZE if limit is None else limit - len(owners)
            request.page_size = min(wanted, _PAGE_SIZE)
            page = await self._call(request, api.ListOwnersResponse, timeout)
            owners += page.owners
            if not page.next_page_token:
                break
            request.page_token = page.next_page_token
        return owners

    async def get_owner(self, owner: str, *, timeout: float | None = None) -> api.Owner:
        """Return what an owner has. For a guest that has signed up, `moved_to` is its account."""
        request = api.GetOwnerRequest(owner=owner)
        return (await self._call(request, api.GetOwnerResponse, timeout)).owner

    async def get_owner_log(
        self, owner: str, *, timeout: float | None = None
    ) -> list[api.OwnerLogEntry]:
        """Return who changed an owner's data, and when, newest first."""
        request = api.GetOwnerLogRequest(owner=owner)
        return list((await self._call(request, api.GetOwnerLogResponse, timeout)).entries)
