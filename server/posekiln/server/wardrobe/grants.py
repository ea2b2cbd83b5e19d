"""Who owns which locked items."""

from collections.abc import Sequence

from posekiln.core.errors import Reason, listed
from posekiln.core.formats.scopes import Scope
from posekiln.server.access.callers import Caller
from posekiln.server.characters.access import check_keys, check_request_id
from posekiln.server.wardrobe.catalogue import Catalogue
from posekiln.store.characters import CharacterStore
from posekiln.v1.wardrobe_service_pb2 import (
    GrantItemsRequest,
    GrantItemsResponse,
    RevokeItemsRequest,
)

_MAX_PER_CALL = 1000
_MAX_SKU = 256


class Grants:
    def __init__(self, store: CharacterStore, catalogue: Catalogue) -> None:
        self._store = store
        self._catalogue = catalogue

    async def grant(self, request: GrantItemsRequest, caller: Caller) -> GrantItemsResponse:
        skus = _checked_skus(request)
        items = (await self._catalogue.required()).wardrobe.items
        unknown = [sku for sku in skus if sku not in items]
        was_empty = not await self._store.has_data(request.owner)
        # The first attempt may have passed under an earlier wardrobe.
        granted = await self._store.grant(
            request.owner, skus, request.request_id, only_replay=bool(unknown), actor=caller.name
        )
        if granted is None:
            raise Reason.ITEM_NOT_ALLOWED.error(
                f"Nothing was granted: the wardrobe has no item {listed(unknown, 10)}."
            )
        return GrantItemsResponse(granted=granted, owner_was_empty=was_empty)

    async def revoke(self, request: RevokeItemsRequest, caller: Caller) -> int:
        skus = _checked_skus(request)
        return await self._store.revoke(request.owner, skus, request.request_id, actor=caller.name)

    async def of(self, owner: str, caller: Caller) -> list[str]:
        check_keys(owner=owner)
        require_grants_access(owner, caller)
        return await self._store.grants(owner)


def require_grants_access(owner: str, caller: Caller) -> None:
    if Scope.GRANT not in caller.scopes:
        caller.require_owner(owner)


def are_skus(skus: Sequence[str]) -> bool:
    return all(0 < len(sku) <= _MAX_SKU for sku in skus)


def _checked_skus(request: GrantItemsRequest | RevokeItemsRequest) -> list[str]:
    check_keys(owner=request.owner)
    check_request_id(request.request_id)
    if len(request.skus) > _MAX_PER_CALL:
        raise Reason.LIMIT_EXCEEDED.error(
            f"skus has {len(request.skus)} entries; a call takes at most {_MAX_PER_CALL}."
        )
    if not (request.skus and are_skus(request.skus)):
        raise Reason.INVALID_REQUEST.error(
            f"skus must name at least one item, each in 1 to {_MAX_SKU} characters."
        )
    return sorted(set(request.skus))
