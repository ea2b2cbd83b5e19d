"""Reads all players' data as encoded BackupEntry messages, while players go on changing it.

A guest that signs up meanwhile must be in the backup exactly once. So accounts are read before
guests, and the reader notes each account's arrivals: the guests whose data it has received. When a
moved guest is read, there are three cases:

    1. its arrival was noted      the account's entries already hold its data
    2. it still has its data      the data is written as the guest's, and the move after all guests
    3. it has since been emptied  its characters are read from the account now

Case 2's moves come late: a restore picks free ids for them, so it must know case 3's ids first.

Erasures come first, so that a restore clears old data before it writes new. Those that happen
during the backup come last, or before the erased account is read a second time.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from hashlib import blake2b

from posekiln.core.process import parallel
from posekiln.store.backups import entries
from posekiln.store.characters import keys
from posekiln.store.characters.owner_data import OwnerData, Receipt, read_owner, read_whole_owner
from posekiln.store.connection import Argument, Connection
from posekiln.v1.backup_pb2 import BackupEntry, BackupErasure

_PAGE = 256
_SHARDS_AT_ONCE = 32
_GUESTS = f"[{keys.GUEST_PREFIX}", "(guest;"  # ";" is the character after ":"
_ACCOUNTS = ("-", f"({keys.GUEST_PREFIX}"), ("[guest;", "+")


class PlayerReader:
    """Serves one backup. `progress` goes from 0 to 1."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._last_erasures = [0] * keys.SHARDS
        # 16 bytes for each noted arrival, split by the guest's shard to keep a lookup short.
        self._arrivals: defaultdict[int, bytearray] = defaultdict(bytearray)
        self._unfinished_moves: list[bytes] = []
        self._owners_read, self._owners_in_all = 0, 1

    @property
    def progress(self) -> float:
        return min(self._owners_read / self._owners_in_all, 1)

    async def entries(self) -> AsyncIterator[bytes]:
        counts = [("ZCARD", keys.of_shard("owners", shard)) for shard in range(keys.SHARDS)]
        self._owners_in_all = sum(await self._connection.call_many(counts)) or 1
        async for entry in self._new_erasures():
            yield entry
        for start, end in (*_ACCOUNTS, _GUESTS):
            async for owners in self._owners(start, end):
                async for entry in self._entries_of(owners):
                    yield entry
        for entry in self._unfinished_moves:
            yield entry
        async for entry in self._new_erasures():
            yield entry

    async def _owners(self, start: str, end: str) -> AsyncIterator[list[str]]:
        def page(shard: int, start: Argument) -> tuple[Argument, ...]:
            return "ZRANGEBYLEX", keys.of_shard("owners", shard), start, end, "LIMIT", 0, _PAGE

        for first in range(0, keys.SHARDS, _SHARDS_AT_ONCE):
            shards = range(first, min(first + _SHARDS_AT_ONCE, keys.SHARDS))
            pages = await self._connection.call_many([page(shard, start) for shard in shards])
            for shard, owners in zip(shards, pages, strict=True):
                while owners:
                    for at in range(0, len(owners), parallel.AT_ONCE):
                        yield [owner.decode() for owner in owners[at : at + parallel.AT_ONCE]]
                    if len(owners) < _PAGE:
                        break
                    owners = await self._connection.call(*page(shard, b"(" + owners[-1]))

    async def _entries_of(self, owners: Sequence[str]) -> AsyncIterator[bytes]:
        """Entries are grouped by kind, so that a restore can write each group concurrently."""
        found = await parallel.each(self._read, owners)
        self._owners_read += len(owners)
        late_accounts = await self._follow_moves(found)
        # An account that was read earlier may have been erased since. A restore must clear its
        # old characters before it writes new ones, which can have the same ids.
        if any(it.erased > self._last_erasures[keys.shard_of(it.owner)] for it in late_accounts):
            async for entry in self._new_erasures():
                yield entry
        for data in (found := late_accounts + found):
            async for entry in self._characters(data):
                yield entry
        for entries_of in (entries.grants_entries, self._owner_entries):
            for data in found:
                for entry in entries_of(data):
                    yield entry

    async def _follow_moves(self, found: Sequence[OwnerData]) -> list[OwnerData]:
        """Sort moved guests into the three cases above, and return the accounts to read again."""
        late_accounts = []
        for data in found:
            for guest in data.arrivals():
                self._arrivals[keys.shard_of(guest)] += _fingerprint(guest, data.owner)
            if not data.account:
                continue
            if _fingerprint(data.owner, data.account) in self._arrivals[keys.shard_of(data.owner)]:
                data.histories, data.grants, data.log = {}, {}, []
            elif not (data.histories or data.grants):
                late_accounts.append(await self._account_after_move(data))
        return late_accounts

    def _owner_entries(self, data: OwnerData) -> Iterator[bytes]:
        if data.account and (data.histories or data.grants):
            self._unfinished_moves += entries.owner_entries(data)
        else:
            yield from entries.owner_entries(data)

    async def _read(self, owner: str) -> OwnerData:
        # A guest is read whole, because its move could empty it between two reads.
        read = read_whole_owner if owner.startswith(keys.GUEST_PREFIX) else read_owner
        return await read(self._connection, owner, None, details=True)

    async def _account_after_move(self, guest: OwnerData) -> OwnerData:
        account = await read_owner(self._connection, guest.account, details=True)
        arrival = account.arrival(guest.owner)
        account.unread = sorted(arrival.ids.values()) if arrival else []
        return account

    async def _characters(self, data: OwnerData) -> AsyncIterator[bytes]:
        while True:
            for entry in entries.character_entries(data):
                yield entry
            if not data.unread:
                return
            data = await read_owner(self._connection, data.owner, data.unread)

    async def _new_erasures(self) -> AsyncIterator[bytes]:
        """Yield the erasures that are later than those yielded before."""
        for first in range(0, keys.SHARDS, _SHARDS_AT_ONCE):
            shards = range(first, min(first + _SHARDS_AT_ONCE, keys.SHARDS))
            commands = [
                ("ZRANGEBYSCORE", keys.of_shard("erased", n), f"({self._last_erasures[n]}", "+inf")
                for n in shards
            ]
            replies = await self._connection.call_many(commands)
            for shard, found in zip(shards, replies, strict=True):
                for at in range(0, len(found), _PAGE):
                    for erasure in await self._erasures(shard, found[at : at + _PAGE]):
                        yield BackupEntry(erasure=erasure).SerializeToString()

    async def _erasures(self, shard: int, digests: list[bytes]) -> list[BackupErasure]:
        times, closed, *receipts = await self._connection.call_many(
            [
                ("ZMSCORE", keys.of_shard("erased", shard), *digests),
                ("SMISMEMBER", keys.of_shard("closed", shard), *digests),
                *(("HGETALL", keys.receipts(shard, digest.decode())) for digest in digests),
            ]
        )
        erasures = []
        for digest, time, is_closed, stored in zip(digests, times, closed, receipts, strict=True):
            if time:  # else a restore has just undone this erasure
                erasure = BackupErasure(owner_digest=digest.decode(), shard=shard, time=int(time))
                erasure.closed = bool(is_closed)
                decoded = {request: Receipt.decoded(each) for request, each in stored.items()}
                erasure.receipts.extend(entries.receipt_messages(decoded))
                erasures.append(erasure)
                self._last_erasures[shard] = max(self._last_erasures[shard], erasure.time)
        return erasures


def _fingerprint(guest: str, account: str) -> bytes:
    return blake2b(f"{guest}:{account}".encode(), digest_size=16).digest()
