"""Restores players' data from a backup, without undoing the store's moves and erasures.

Each method takes the entry's `last_erasure`. If the store knows of a later erasure, whatever the
entry holds from before that erasure is left out.
"""

from typing import NamedTuple

from posekiln.store.backups import entries
from posekiln.store.backups.character_ids import choose_id
from posekiln.store.characters import CharacterStore, keys, scripts
from posekiln.store.characters.erasure import erase_until
from posekiln.store.characters.merging import Outcome, has_expired, merge_character, merge_grants
from posekiln.store.characters.moves import Delivery
from posekiln.store.characters.owner_data import RECEIPT, Arrival, OwnerData, read_owner
from posekiln.store.characters.owner_log import new_entry
from posekiln.store.characters.owner_update import OwnerUpdate
from posekiln.store.characters.records import is_deleted
from posekiln.store.connection import Argument, Connection
from posekiln.v1.backup_pb2 import BackupCharacter, BackupErasure, BackupGrants, BackupOwner
from posekiln.v1.character_pb2 import Character
from posekiln.v1.owner_service_pb2 import OWNER_ACTION_RESTORE_BACKUP


class RestoredCharacter(NamedTuple):
    outcome: Outcome
    renamed_to: str = ""
    """The new id of a stored character that gave up its id to this one."""


class RestoredGrants(NamedTuple):
    changed: list[str]
    left_revoked: list[str]
    erased: bool = False


class PlayerWriter:
    """Serves one request."""

    def __init__(
        self, connection: Connection, store: CharacterStore, actor: str, *, overwrite: bool
    ) -> None:
        self._connection = connection
        self._store = store
        self._actor = actor
        self._overwrite = overwrite
        self._names: dict[int, dict[str, str]] = {}

    def forget_names(self) -> None:
        """Clear the cached owner names after writing, so that a later erasure finds new owners."""
        self._names.clear()

    async def character(self, message: BackupCharacter, last_erasure: int) -> RestoredCharacter:
        newest = Character()
        newest.CopyFrom(message.revisions[-1])
        restored = await self._merge_character(message, last_erasure, newest)
        is_kept = restored.outcome in (Outcome.KEPT, Outcome.ADDED_TO_HISTORY)
        if is_kept and self._overwrite and not is_deleted(newest):
            newest.etag = ""
            await self._store.save(newest, overwrite=True, actor=self._actor)
            return RestoredCharacter(Outcome.WRITTEN)
        return restored

    async def grants(self, message: BackupGrants, last_erasure: int) -> RestoredGrants:
        receipts, all_grants = entries.receipts_in(message.receipts), entries.grants_in(message)
        while True:
            stored = await read_owner(self._connection, message.owner, details=True)
            grants = {
                sku: grant
                for sku, grant in all_grants.items()
                if not _is_erased(stored, last_erasure, grant.time)
            }
            update, own = OwnerUpdate(stored), {} if stored.move_id else grants
            changed, left_revoked = merge_grants(update, own, receipts, regrant=self._overwrite)
            if flipped := [sku for sku in changed if sku in stored.grants]:
                update.log_now(new_entry(self._actor, OWNER_ACTION_RESTORE_BACKUP, skus=flipped))
            if await update.apply(self._connection):
                break
        if stored.move_id:
            part = OwnerData(stored.owner, grants=grants, receipts=receipts)
            if delivery := await self._forward(part):
                changed, left_revoked = delivery.changed_skus, delivery.left_revoked
        return RestoredGrants(changed, left_revoked, any(sku not in grants for sku in message.skus))

    async def owner(self, message: BackupOwner, last_erasure: int) -> bool:
        """Return False if it is a guest that the store has moved to another account."""
        while True:
            stored = await read_owner(self._connection, message.owner, details=True)
            update, guests, taken = OwnerUpdate(stored), {}, stored.origins()
            log = [
                entry
                for entry in message.log
                if not _is_erased(stored, last_erasure, entry.time.ToMicroseconds())
            ]
            update.add_log(() if stored.move_id else log)
            for each in message.arrivals:
                if not _is_erased(stored, last_erasure, each.time):
                    known = stored.arrival(each.guest) or Arrival(each.time, {})
                    free = {old: new for old, new in each.ids.items() if new not in taken}
                    time = min(each.time, known.time)
                    update.put_arrival(each.guest, Arrival(time, free | known.ids, known.move_id))
                    guests[each.guest] = time
            if await update.apply(self._connection):
                break
        if stored.move_id and log:
            await self._forward(OwnerData(stored.owner, log=log))
        for guest, time in guests.items():
            await self._move(guest, stored.owner, time)
        if not message.moved_to or stored.closed or stored.account:
            if stored.account:
                await self._store.moves.finish(stored.owner, self._actor)
            return not message.moved_to or stored.account in ("", message.moved_to)
        erased = (await read_owner(self._connection, message.moved_to)).erased
        if erased and erased >= message.move_time:
            await erase_until(self._connection, stored.owner, erased, {}, close=True)
            return True
        return await self._move(stored.owner, message.moved_to, message.move_time)

    async def erasure(self, erasure: BackupErasure) -> str | None:
        """Apply an erasure. Return the owner's name if it is new and the store has that owner."""
        shard, digest = erasure.shard, erasure.owner_digest
        known = await self._connection.call("ZSCORE", keys.of_shard("erased", shard), digest)
        is_new, receipts = erasure.time > (known or 0), entries.receipts_in(erasure.receipts)
        if owner := await self._name_of(shard, digest) if is_new else None:
            await erase_until(self._connection, owner, erasure.time, receipts, close=erasure.closed)
            return owner
        kinds = "written", "erased", "closed"
        script_keys = *(keys.of_shard(kind, shard) for kind in kinds), keys.receipts(shard, digest)
        arguments: list[Argument] = [digest, erasure.time, int(erasure.closed and is_new)]
        for request, receipt in receipts.items():
            arguments += request, RECEIPT.pack(*receipt)
        await self._connection.run(scripts.RECORD_ERASURE, script_keys, *arguments, durable=True)
        return None

    async def _merge_character(
        self, message: BackupCharacter, last_erasure: int, newest: Character
    ) -> RestoredCharacter:
        """Also sets `newest.owner` and `newest.id` to those that the character has in the store."""
        owner, id, origin = newest.owner, newest.id, entries.origin_in(message)
        encoded = [revision.SerializeToString() for revision in message.revisions]
        part = OwnerData(owner, histories={id: encoded})
        # Most restores fill an empty store, so the first attempt does not read it.
        stored = OwnerData(owner, erased=last_erasure)
        while not _is_erased(stored, last_erasure, newest.update_time.ToMicroseconds()):
            if has_expired(newest):
                return RestoredCharacter(Outcome.UNCHANGED)
            if stored.move_id:
                if not (delivery := await self._forward(part)):
                    outcome = Outcome.ERASED if stored.account else Outcome.UNCHANGED
                    return RestoredCharacter(outcome)
                newest.owner, newest.id = delivery.account, delivery.ids[id]
                return RestoredCharacter(delivery.outcomes[id])
            update, history = OwnerUpdate(stored), part.history(id)
            newest.id, renamed_to = await choose_id(self._connection, update, history, origin)
            for revision in history:
                revision.id = newest.id
            if renamed_to:
                update.put_character(id, history)
            outcome = Outcome.WRITTEN if renamed_to else merge_character(update, history)
            if outcome in (Outcome.UNCHANGED, Outcome.KEPT):
                return RestoredCharacter(outcome)
            if stored.histories:
                action = OWNER_ACTION_RESTORE_BACKUP
                update.log_now(new_entry(self._actor, action, character_id=newest.id))
            if await update.apply(self._connection):
                return RestoredCharacter(outcome, renamed_to)
            stored = await read_owner(self._connection, owner, [id])
        return RestoredCharacter(Outcome.ERASED)

    async def _forward(self, part: OwnerData) -> Delivery | None:
        """Give a moved guest's data to its account."""
        if not (finished := await self._store.moves.finish(part.owner, self._actor)):
            return None
        part.account = finished.account
        return await self._store.moves.deliver(part, self._actor, regrant=self._overwrite)

    async def _move(self, guest: str, account: str, time: int) -> bool:
        if is_linked := await self._store.moves.link(guest, account, time):
            await self._store.moves.finish(guest, self._actor)
        return is_linked

    async def _name_of(self, shard: int, digest: str) -> str | None:
        if shard not in self._names:
            owners = await self._connection.call("ZRANGE", keys.of_shard("owners", shard), 0, -1)
            self._names[shard] = {keys.digest_of(o.decode()): o.decode() for o in owners}
        return self._names[shard].get(digest)


def _is_erased(stored: OwnerData, last_erasure: int, time: int) -> bool:
    return stored.closed or (stored.erased > last_erasure and time <= stored.erased)
