"""Erases an owner, together with the guests that have moved to it."""

from collections.abc import Mapping
from contextlib import suppress

from posekiln.core.errors import ResourceExhaustedError
from posekiln.store.characters import keys, scripts
from posekiln.store.characters.merging import merge_receipts
from posekiln.store.characters.owner_data import Receipt, read_owner, read_whole_owner
from posekiln.store.characters.owner_update import OwnerUpdate
from posekiln.store.connection import Connection


async def erase_owner(connection: Connection, owner: str) -> None:
    """The guests are erased first, so that a retry of an interrupted erasure still finds them."""
    is_erased = False
    while not is_erased:
        arrivals = (await read_owner(connection, owner)).stored_arrivals
        for guest in arrivals:
            await scripts.run(connection, scripts.ERASE, guest, "guest", owner)
        seen = (word for pair in arrivals.items() for word in pair)
        is_erased = await scripts.run(connection, scripts.ERASE, owner, "owner", *seen)
    await _ask_for_scrubbing(connection)


async def erase_until(
    connection: Connection, owner: str, time: int, receipts: Mapping[bytes, Receipt], *, close: bool
) -> None:
    """Apply an erasure from a backup. Data that the owner got after `time` is kept."""
    while True:
        stored = await read_whole_owner(connection, owner)
        update, arrived_since = OwnerUpdate(stored), set[str]()
        for guest, arrival in stored.arrivals().items():
            if arrival.time > time:  # a guest's characters can be older than their arrival
                arrived_since.update(arrival.ids.values())
            else:
                update.put_arrival(guest, None)
        for id in stored.histories.keys() - arrived_since:
            if stored.history(id)[-1].update_time.ToMicroseconds() <= time:
                update.put_character(id, None)
        original_times = merge_receipts(update, receipts)
        for sku, grant in stored.grants.items():
            if original_times.get(grant.time, grant.time) <= time:
                update.put_grant(sku, None)
        update.record_erasure(time, unlink=close and stored.move_time <= time, close=close)
        if await update.apply(connection):
            return await _ask_for_scrubbing(connection)


async def forget_erasure(connection: Connection, owner: str) -> None:
    for command, kind in (("SREM", "closed"), ("ZREM", "erased")):
        key = keys.of_shard(kind, keys.shard_of(owner))
        await connection.call(command, key, keys.digest_of(owner))


async def _ask_for_scrubbing(connection: Connection) -> None:
    with suppress(ResourceExhaustedError):  # a full Redis must still erase
        await connection.call("INCR", keys.ERASURES)
