"""Checks who may read a character, and the lengths of the ids in a request."""

from posekiln.core.characters.rules import MAX_KEY_BYTES
from posekiln.core.formats.names import check_length
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.store.characters import CharacterStore
from posekiln.store.characters.refusals import not_found


async def load_for(store: CharacterStore, caller: Caller, owner: str, id: str) -> bytes:
    """Return an encoded Character. Someone else's private one looks just like a missing one."""
    if encoded := await store.load(owner, id, only_public=not caller.may_act_for(owner)):
        if cost := int(len(encoded) * prices.SENT_BYTE):
            await caller.spend(cost)
        return encoded
    check_keys(owner=owner, id=id)  # only on a miss, since a stored character has valid keys
    raise not_found(owner, id)


def check_request_id(request_id: str) -> None:
    if request_id:
        check_keys(request_id=request_id)


def check_keys(**fields: str) -> None:
    for name, text in fields.items():
        check_length(name, text, MAX_KEY_BYTES)
