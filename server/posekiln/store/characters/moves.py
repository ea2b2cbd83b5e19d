"""Moves all of a guest's data to an account.

The two may be on different nodes of a Cluster, so a move has four steps. Each is one script and is
safe to repeat. Any call that finds an unfinished move can finish it, as a revoke or a restore does.

    announce  on the account  names the guest, so that erasing the account finds it
    link      on the guest    names the account, and stops the guest's own changes
    deliver   on the account  writes all the data at once, with an Arrival that prevents a repeat
    empty     on the guest    drops the data; the link stays
"""

import secrets
from collections.abc import Awaitable, Callable
from hashlib import blake2b
from typing import NamedTuple

from posekiln.store.characters import owner_log, scripts
from posekiln.store.characters.limits import Retention
from posekiln.store.characters.merging import Outcome, merge_character, merge_grants
from posekiln.store.characters.migration import Migration
from posekiln.store.characters.moved_ids import MovedIds
from posekiln.store.characters.owner_data import (
    Arrival,
    OwnerData,
    read_ids,
    read_owner,
    read_whole_owner,
)
from posekiln.store.characters.owner_update import OwnerUpdate
from posekiln.store.characters.refusals import refusal
from posekiln.store.connection import Connection
from posekiln.v1.owner_service_pb2 import OWNER_ACTION_MOVE_GUEST

Pay = Callable[[list[bytes]], Awaitable[None]]
"""Awaited before each character is moved, with its revisions, to charge the caller for it."""


class Delivery(NamedTuple):
    account: str
    ids: dict[str, str]
    outcomes: dict[str, Outcome]
    """By the guest's id for each character."""
    changed_skus: list[str]
    left_revoked: list[str]


class MoveStore:
    def __init__(self, connection: Connection, retention: Retention, migration: Migration) -> None:
        self._connection = connection
        self._retention = retention
        self._migration = migration

    async def move(self, guest: str, account: str, actor: str, pay: Pay) -> dict[str, str]:
        """Return each character's id in the account, by the guest's id for it."""
        if not await self.link(guest, account):
            raise refusal("MOVED_ELSEWHERE", guest)
        if not (delivery := await self.finish(guest, actor, pay)):
            raise refusal("CLOSED", guest)
        return delivery.ids

    async def link(self, guest: str, account: str, time: int | None = None) -> bool:
        """Begin a move. Return False if the guest belongs to another account, or is closed."""
        await self._migration.wait_for_moves()
        state = await read_owner(self._connection, guest)
        if state.closed or state.account not in ("", account):
            return False
        now = await scripts.run(self._connection, scripts.MOVE, account, "announce", guest)
        move_id = blake2b(f"{guest}:{account}".encode(), digest_size=16).digest()
        step = "link", account, move_id + secrets.token_bytes(16), now if time is None else time
        return bool(await scripts.run(self._connection, scripts.MOVE, guest, *step))

    async def finish(self, guest: str, actor: str, pay: Pay | None = None) -> Delivery | None:
        """Return None unless the guest is linked to an account.

        `pay` is given for a player's own call, and only then do the account's limits apply.
        """
        await self._migration.wait_for_moves()
        data = await read_whole_owner(self._connection, guest)
        delivery = await self.deliver(data, actor, pay) if data.account else None
        if delivery and (data.histories or data.grants or data.log or pay):
            await scripts.run(self._connection, scripts.MOVE, guest, "empty", data.move_id)
        return delivery

    async def deliver(
        self, guest: OwnerData, actor: str, pay: Pay | None = None, *, regrant: bool = False
    ) -> Delivery | None:
        """Merge a guest's data into `guest.account`. Return None if that has been erased.

        Data with no `move_id` comes from a backup. It is merged every time, not just once.
        """
        while True:
            account = await read_owner(self._connection, guest.account, details=True)
            # Read the guest after the account. An earlier erasure has unlinked the guest by now,
            # and a later one makes the update stale.
            if (await read_owner(self._connection, guest.owner)).account != account.owner:
                return None
            arrival = account.arrival(guest.owner)
            if arrival and guest.move_id and arrival.move_id == guest.move_id.hex():
                return Delivery(account.owner, arrival.ids, {}, [], [])
            update = OwnerUpdate(account)
            delivery = await self._plan(update, guest, actor, pay, regrant)
            if await update.apply(self._connection):
                return delivery

    async def _plan(
        self, update: OwnerUpdate, guest: OwnerData, actor: str, pay: Pay | None, regrant: bool
    ) -> Delivery:
        account, outcomes = update.stored, {}
        earlier = account.arrival(guest.owner)
        arrival = earlier or Arrival(max(guest.move_time, account.erased + 1), {})
        own = {at.id: id for id, at in account.origins().items() if at.guest == guest.owner}
        arrival = arrival._replace(ids=own)  # without the ids that a later guest has taken
        ids = MovedIds(guest.histories, await read_ids(self._connection, account.owner), arrival)
        if wanted := ids.to_compare():
            found = await read_whole_owner(self._connection, account.owner, wanted, details=False)
            account.histories = found.histories
        for id in sorted(guest.histories):
            if pay:
                await pay(guest.histories[id])
            history = guest.history(id)
            new_id = ids.choose(history, account)
            for revision in history:
                revision.owner, revision.id = account.owner, new_id
            outcomes[id] = merge_character(update, history)
        # The guest's grants are separate purchases, so the account's revokes do not cancel them.
        skus = merge_grants(
            update, guest.grants, guest.receipts, from_guest=True, regrant=regrant or not earlier
        )
        move_id = guest.move_id.hex() or arrival.move_id
        update.put_arrival(guest.owner, Arrival(arrival.time, ids.chosen, move_id))
        update.add_log(guest.log)
        if not earlier:
            held = sorted(sku for sku, grant in guest.grants.items() if grant.held)
            action = OWNER_ACTION_MOVE_GUEST
            update.log_now(owner_log.new_entry(actor, action, skus=held, guest=guest.owner))
        if pay and guest.histories:
            limits = self._retention
            update.require_within_limits(limits.max_characters, limits.max_owner_mb * 2**20)
        return Delivery(account.owner, ids.chosen, outcomes, *skus)
