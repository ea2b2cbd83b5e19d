"""Chooses the id under which a backup's character is restored.

When a guest moves to an account, each of its characters gets an id that is free there. After data
loss other ids are free, so the store and a backup can give one character different ids. Such a
character is therefore identified by its origin: the guest that made it, and the guest's id for it.
A character that the account made itself has no origin, and is identified by its id.
"""

from typing import NamedTuple

from posekiln.store.characters.merging import History, may_be_same_character
from posekiln.store.characters.moved_ids import suffixed
from posekiln.store.characters.owner_data import Arrival, Origin, read_ids, read_owner
from posekiln.store.characters.owner_update import OwnerUpdate
from posekiln.store.connection import Connection


class Choice(NamedTuple):
    id: str
    renamed_to: str = ""
    """The new id of a stored character that was renamed to free `id`."""


async def choose_id(
    connection: Connection, update: OwnerUpdate, history: History, origin: Origin | None
) -> Choice:
    """Also adds to `update` whatever the choice changes in the account."""
    account, id = update.stored, history[-1].id
    origins = account.origins()
    holder = origins.get(id)
    if origin:
        same = (at for at, each in origins.items() if each[:2] == origin[:2])
        chosen = next(same, None) or (await _free_id(connection, update, origin) if holder else id)
        if chosen != id:
            account.histories |= (await read_owner(connection, account.owner, [chosen])).histories
        _record(update, origin, chosen)
        return Choice(chosen)
    stored = account.history(id)
    # Older backups give no origins, so a character without one can still be the guest's.
    if not holder or not stored or may_be_same_character(history, stored):
        return Choice(id)
    # As in a move, the account's own character keeps its id.
    free = await _free_id(connection, update, holder)
    for revision in stored:
        revision.id = free
    update.put_character(free, stored)
    _record(update, holder, free)
    return Choice(id, free)


async def _free_id(connection: Connection, update: OwnerUpdate, origin: Origin) -> str:
    taken = await read_ids(connection, update.stored.owner) | update.stored.origins().keys()
    return next(id for id in suffixed(origin.id) if id not in taken)


def _record(update: OwnerUpdate, origin: Origin, id: str) -> None:
    arrival = update.stored.arrival(origin.guest) or Arrival(origin.time, {})
    update.put_arrival(origin.guest, arrival._replace(ids=arrival.ids | {origin.id: id}))
