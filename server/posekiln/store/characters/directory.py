"""Lists and searches owners, and reads their logs.

Each shard has a sorted index, which scripts update together with the data. A page merges all
these indexes, so its cost depends on the page's size and not on the number of owners.

An entry of the search index is a term, a zero byte, 8 bytes that tell an owner's characters apart
(spaces when the term is the owner's own id), and the owner.
"""

import heapq
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from hashlib import sha1
from itertools import islice
from typing import Any, NamedTuple

from posekiln.store.characters import keys, owner_log
from posekiln.store.characters.migration import Migration
from posekiln.store.characters.scripts import search_term
from posekiln.store.connection import Argument, Connection
from posekiln.v1.owner_service_pb2 import GetOwnerLogResponse, Owner

_TAG_LENGTH = 8
_FIRST_READ, _NEXT_READS = 2, 64  # entries from one shard
_SUMMARIES_AT_ONCE = 50
_MAX_NAMES = 10


class OwnerPage(NamedTuple):
    owners: list[Owner]
    last: str
    """The next page starts after this. Empty on the last page."""


class _Summary(NamedTuple):
    owner: Owner
    first_entry: str | None
    """The first index entry that matches. An owner can match several, and is listed only at this
    one. None if the owner has nothing stored."""


class OwnerDirectory:
    def __init__(self, connection: Connection, migration: Migration) -> None:
        self._connection = connection
        self._migration = migration

    async def page(self, search: str, after: str, limit: int) -> OwnerPage:
        await self._migration.wait_for_all()
        term, summaries = search_term(search), dict[str, _Summary]()
        found: list[tuple[str, Owner]] = []
        batches = self._entries(term, after, min(limit + 1, _SUMMARIES_AT_ONCE))
        async with aclosing(batches):
            async for entries in batches:
                owners = [e.partition("\0")[2][_TAG_LENGTH:] if term else e for e in entries]
                summaries |= await self._summaries(set(owners) - summaries.keys(), term)
                for entry, owner in zip(entries, owners, strict=True):
                    if summaries[owner].first_entry == entry:
                        found.append((entry, summaries[owner].owner))
                if len(found) > limit:
                    break
        last = found[limit - 1][0] if len(found) > limit else ""
        return OwnerPage([owner for _, owner in found[:limit]], last)

    async def owner(self, owner: str) -> Owner:
        await self._migration.wait_for_all()
        return (await self._summaries({owner}, ""))[owner].owner

    async def log(self, owner: str) -> GetOwnerLogResponse:
        await self._migration.wait_for_moves()
        account = await self._connection.call("HGET", keys.of_owner("move", owner), "account")
        owners = [owner, account.decode()] if account else [owner]  # its move may be unfinished
        logs = [keys.of_owner(kind, each) for each in owners for kind in ("log", "grant-log")]
        found = await self._connection.call_many([("LRANGE", key, 0, -1) for key in logs])
        entries = owner_log.decoded(entry for some in found for entry in some)
        by_time = {entry.time.ToMicroseconds(): entry for entry in entries}
        return GetOwnerLogResponse(entries=reversed(by_time.values()), owner=owners[-1])

    async def _entries(self, term: str, after: str, size: int) -> AsyncGenerator[list[str]]:
        """Yield the matching entries of all shards in order, `size` at a time."""
        start = f"({after}" if after >= term else f"[{term}"
        end = b"(%s\xff" % term.encode()

        def read(shard: int, start: Argument, count: int) -> tuple[Argument, ...]:
            index = keys.of_shard("search" if term else "owners", shard)
            return "ZRANGEBYLEX", index, start, end, "LIMIT", 0, count

        heap: list[tuple[bytes, int, bool]] = []

        def add(shard: int, entries: list[bytes], count: int) -> None:
            for position, entry in enumerate(entries, 1):
                heapq.heappush(heap, (entry, shard, position == count))

        commands = [read(shard, start, _FIRST_READ) for shard in range(keys.SHARDS)]
        for shard, entries in enumerate(await self._connection.call_many(commands)):
            add(shard, entries, _FIRST_READ)
        batch = []
        while heap:
            entry, shard, may_have_more = heapq.heappop(heap)
            batch.append(entry.decode())
            if may_have_more:
                more = await self._connection.call(*read(shard, b"(" + entry, _NEXT_READS))
                add(shard, more, _NEXT_READS)
            if len(batch) == size or not heap:
                yield batch
                batch = []

    async def _summaries(self, owners: set[str], term: str) -> dict[str, _Summary]:
        now = int(time.time() * 1000)
        commands: list[tuple[Argument, ...]] = []
        for owner in owners:
            commands += (
                ("HLEN", keys.of_owner("live", owner)),
                ("ZCOUNT", keys.of_owner("trash-expiry", owner), now, "+inf"),
                ("SCARD", keys.of_owner("grants", owner)),
                ("HGET", keys.of_owner("move", owner), "account"),
                ("EXISTS", keys.of_owner("revoked", owner)),
                ("HGETALL", keys.of_owner("names", owner)),
            )
        replies = iter(await self._connection.call_many(commands))
        return {owner: _summary(owner, term, list(islice(replies, 6))) for owner in owners}


def _summary(id: str, term: str, replies: list[Any]) -> _Summary:
    live, deleted, grants, account, _, names = replies
    # Each name's index entry, built as changes.lua builds it.
    entries = {f"{search_term(id)}\0{' ' * _TAG_LENGTH}{id}": ""}
    for character_id, stored in names.items():
        name_term, _, name = stored.decode().partition("\0")
        tag = sha1(character_id, usedforsecurity=False).hexdigest()[:_TAG_LENGTH]
        entries[f"{name_term}\0{tag}{id}"] = name
    ordered = sorted(entries, key=lambda entry: (not entry.startswith(term), entry))
    display_names = list(dict.fromkeys(entries[entry] for entry in ordered if entries[entry]))
    owner = Owner(id=id, characters=live, deleted_characters=deleted, grants=grants)
    owner.display_names.extend(display_names[:_MAX_NAMES])
    owner.moved_to = (account or b"").decode()
    return _Summary(owner, (ordered[0] if term else id) if any(replies) else None)
