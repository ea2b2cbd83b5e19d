"""Reads all that is stored for an owner, for moves, erasures, backups and restores.

Times are microseconds on the clock of the Redis that holds the owner. 0 means unknown: store
format 2 recorded none.
"""

import json
import struct
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from posekiln.store.characters import keys, owner_log, records, scripts
from posekiln.store.connection import Connection
from posekiln.v1.character_pb2 import Character
from posekiln.v1.owner_service_pb2 import OwnerLogEntry

RECEIPT = struct.Struct(">d16sI")  # grants.lua has the same

_BYTES_PER_READ = 2**18


class Grant(NamedTuple):
    held: bool
    """False if it was revoked."""
    time: int


class Receipt(NamedTuple):
    time: int
    fingerprint: bytes
    changed: int

    @classmethod
    def decoded(cls, stored: bytes) -> Self:
        time, fingerprint, changed = RECEIPT.unpack(stored)
        return cls(int(time), fingerprint, changed)


class Arrival(NamedTuple):
    """An account's record of a guest whose data it has received."""

    time: int
    ids: dict[str, str]
    """Each character's id in the account, by the guest's id for it."""
    move_id: str = ""
    """The id of the move that delivered the data. Empty if the record came from a backup."""

    def encoded(self) -> str:
        return json.dumps(self._asdict(), sort_keys=True)


class Origin(NamedTuple):
    """Where an account's character came from, if a guest made it."""

    guest: str
    id: str
    """The guest's id for it."""
    time: int
    """When it arrived."""


@dataclass
class OwnerData:
    owner: str
    now: int = 0
    """The current time, raised if necessary to be later than all of the owner's changes."""
    erased: int = 0
    """When it was last erased."""
    closed: bool = False
    """It is a guest that was erased with its account."""
    move_id: bytes = b""
    account: str = ""
    move_time: int = 0
    grants: dict[str, Grant] = field(default_factory=dict)
    receipts: dict[bytes, Receipt] = field(default_factory=dict)
    log: list[OwnerLogEntry] = field(default_factory=list)
    stored_arrivals: dict[str, str] = field(default_factory=dict)
    """By guest, as JSON. An empty string means that the move has only been announced."""
    histories: dict[str, list[bytes]] = field(default_factory=dict)
    """Encoded Characters by id, oldest first."""
    unread: list[str] = field(default_factory=list)
    """The ids of the characters that did not fit into one reply."""

    def history(self, id: str) -> list[Character]:
        return [Character.FromString(each) for each in self.histories.get(id, ())]

    def arrival(self, guest: str) -> Arrival | None:
        stored = self.stored_arrivals.get(guest)
        return Arrival(**json.loads(stored)) if stored else None

    def arrivals(self) -> dict[str, Arrival]:
        found = ((guest, self.arrival(guest)) for guest in sorted(self.stored_arrivals))
        return {guest: arrival for guest, arrival in found if arrival}

    def origins(self) -> dict[str, Origin]:
        """By the character's id. An id that was freed and taken again has the later origin."""
        return {
            id: Origin(guest, guests_id, arrival.time)
            for guest, arrival in sorted(self.arrivals().items(), key=lambda it: it[1].time)
            for guests_id, id in arrival.ids.items()
        }


async def read_owner(
    connection: Connection, owner: str, ids: Sequence[str] | None = (), *, details: bool = False
) -> OwnerData:
    """Read in one step. `ids` None means all; `details` adds grants, receipts and the log."""
    arguments = int(details), _BYTES_PER_READ, int(ids is None)
    state, arrivals, extras, histories, unread = await scripts.run(
        connection, scripts.DUMP, owner, *arguments, *(ids or ())
    )
    now, erased, closed, move_id, account, move_time = state
    data = OwnerData(owner, now, erased, bool(closed), move_id, account.decode(), int(move_time))
    data.unread = [id.decode() for id in unread]
    data.stored_arrivals = {guest.decode(): each.decode() for guest, each in _pairs(arrivals)}
    for id, newest_first in histories:
        data.histories[id.decode()] = [records.character_in(each) for each in newest_first[::-1]]
    if details:
        held, revoked, times, receipts, log, grant_log = extras
        time_of = dict(_pairs(times))
        for skus, is_held in ((held, True), (revoked, False)):
            data.grants |= {sku.decode(): Grant(is_held, int(time_of.get(sku, 0))) for sku in skus}
        data.receipts = {request: Receipt.decoded(each) for request, each in _pairs(receipts)}
        data.log = owner_log.decoded(log + grant_log)
    return data


async def read_whole_owner(
    connection: Connection, owner: str, ids: Sequence[str] | None = None, *, details: bool = True
) -> OwnerData:
    """Read in as many steps as it takes. Start again if a character goes away meanwhile."""
    while True:
        data = await read_owner(connection, owner, ids, details=details)
        expected = len(data.histories) + len(data.unread)
        while data.unread:
            more = await read_owner(connection, owner, data.unread)
            data.histories |= more.histories
            data.unread = more.unread
        if len(data.histories) == expected:
            return data


async def read_ids(connection: Connection, owner: str) -> set[str]:
    """Return the ids of all characters, deleted ones too."""
    indexes = (keys.of_owner(index, owner) for index in ("ids", "trash-expiry"))
    found = await connection.call_many([("ZRANGE", key, 0, -1) for key in indexes])
    return {id.decode() for ids in found for id in ids}


def _pairs(flat: list[bytes]) -> Iterator[tuple[bytes, bytes]]:
    return zip(flat[::2], flat[1::2], strict=True)
