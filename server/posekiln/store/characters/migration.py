"""Brings a store of format 1 or 2 to format 3, while the server runs.

The steps that remain are a set in Redis, so any number of servers can share the work, and a restart
goes on where it stopped. Every step is safe to repeat.

    moves     format 2 stored only digests of a move, so each guest is linked to its account by name
    <shard>   the shard's owners are added to the search index and the guests' budget

Loads and saves never wait for it.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable

from posekiln.core.errors import PosekilnError
from posekiln.core.process import parallel
from posekiln.store.characters import keys, records, scripts
from posekiln.store.characters.owner_data import Arrival, read_owner
from posekiln.store.connection import MIGRATION, Argument, Connection
from posekiln.v1.character_pb2 import Character

_OLD_SERVERS_STOP_SECONDS = 1.5  # they check the format twice a second
_RETRY_SECONDS = 5
_SHARDS_AT_ONCE = 32

log = logging.getLogger(__name__)


class Migration:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._has_moves = self._is_finished = False
        self._moves_lock, self._shards_lock = asyncio.Lock(), asyncio.Lock()

    async def run(self) -> None:
        """Keep trying until the whole store is migrated."""
        while True:
            try:
                return await self.wait_for_all()
            except PosekilnError as error:
                log.warning("The store's migration will be tried again. %s", error)
            await asyncio.sleep(_RETRY_SECONDS)

    async def wait_for_moves(self) -> None:
        async with self._moves_lock:
            if not self._has_moves:
                await self._connection.check()  # creates the set of steps, if it is not there yet
                if await self._connection.call("SISMEMBER", MIGRATION, "moves"):
                    log.info("Migrating the store to format 3")
                    await asyncio.sleep(_OLD_SERVERS_STOP_SECONDS)
                    await self._link_moves()
                    await self._connection.call("SREM", MIGRATION, "moves")
                self._has_moves = True

    async def wait_for_all(self) -> None:
        await self.wait_for_moves()
        async with self._shards_lock:
            while not self._is_finished:
                shards = await self._connection.call("SRANDMEMBER", MIGRATION, _SHARDS_AT_ONCE)
                if shards:
                    await self._index_shards([int(shard) for shard in shards])
                    await self._connection.call("SREM", MIGRATION, *shards)
                self._is_finished = not shards

    async def _link_moves(self) -> None:
        guests: dict[bytes, str] = {}

        async def read_move_id(guest: str) -> None:
            guests[await self._connection.call("GET", keys.of_owner("heir", guest))] = guest

        async def link_guests(account: str) -> None:
            arrivals = await self._connection.call("HGETALL", keys.of_owner("arrivals", account))
            for move_id, ids in arrivals.items():
                if move_id.startswith(keys.GUEST_PREFIX.encode()):
                    continue
                named: list[Argument] = []
                if guest := guests.get(move_id):  # else the guest has been erased since
                    await self._step(guest, "link_guest", account)
                    named = [guest, Arrival(0, json.loads(ids), move_id.hex()).encoded()]
                await self._step(account, "name_arrival", move_id, *named)

        await parallel.each(read_move_id, await self._owners_with("heir"))
        await parallel.each(link_guests, await self._owners_with("arrivals"))
        await parallel.each(self._close_if_orphaned, list(guests.values()))

    async def _close_if_orphaned(self, guest: str) -> None:
        """Close a guest that moved but has no account: that account has been erased."""
        data = await read_owner(self._connection, guest, None, details=True)
        if data.move_id and not (data.account or data.histories or data.grants):
            await scripts.run(self._connection, scripts.ERASE, guest, "guest", "")

    async def _owners_with(self, kind: str) -> list[str]:
        found = (key.split(":", 3) for key in await self._connection.scan(f"pk:{{p*}}:{kind}:*"))
        return [owner for _, _, found_kind, owner in found if found_kind == kind]

    async def _index_shards(self, shards: list[int]) -> None:
        commands = [("ZRANGE", keys.of_shard("owners", shard), 0, -1) for shard in shards]
        found = await self._connection.call_many(commands)
        await parallel.each(self._index_owner, [each.decode() for some in found for each in some])

    async def _index_owner(self, owner: str) -> None:
        names: list[Argument] = []
        for record in await self._connection.call("HVALS", keys.of_owner("live", owner)):
            character = Character.FromString(records.character_in(record))
            names += character.id, character.etag, scripts.indexed_name(character.display_name)
        await self._step(owner, "index", *names)

    def _step(self, owner: str, *arguments: Argument) -> Awaitable[None]:
        return scripts.run(self._connection, scripts.MIGRATE, owner, *arguments)
