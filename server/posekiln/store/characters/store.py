"""Reads and changes characters and grants. A character comes out as an encoded Character."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from posekiln.core.errors import PosekilnError, Reason, ResourceExhaustedError
from posekiln.store.characters import keys, records, scripts
from posekiln.store.characters.erasure import erase_owner
from posekiln.store.characters.limits import MAX_GRANTS, Retention
from posekiln.store.characters.migration import Migration
from posekiln.store.characters.moves import MoveStore
from posekiln.store.characters.owner_data import read_owner
from posekiln.store.characters.owner_log import new_entry
from posekiln.store.characters.refusals import not_found, refusal
from posekiln.store.characters.requests import Change, ChangeRunner
from posekiln.store.connection import Argument, Connection
from posekiln.v1 import owner_service_pb2 as log
from posekiln.v1.character_pb2 import Character

_PAGE_BYTES = 2**20


class Page(NamedTuple):
    characters: list[bytes]
    last: str
    """The next page starts after this. Empty on the last page."""


class CharacterStore:
    """The `actor` of a change is the caller that the owner's log records for it."""

    def __init__(self, connection: Connection, retention: Retention | None = None) -> None:
        retention = retention or Retention()
        self._connection = connection
        self._changes = ChangeRunner(connection, retention)
        self.migration = Migration(connection)
        self.moves = MoveStore(connection, retention, self.migration)

    async def load(self, owner: str, id: str, *, only_public: bool = False) -> bytes | None:
        record = await self._connection.call("HGET", keys.of_owner("live", owner), id)
        if record is None or (only_public and not records.is_public(record)):
            return None
        return records.character_in(record)

    async def find(self, owner: str, id: str) -> Character | None:
        """Return a character even if it is deleted, as long as that can be undone."""
        record = await self._connection.run(scripts.FIND, keys.all_of(owner), id)
        return Character.FromString(records.character_in(record)) if record else None

    async def page(
        self, owner: str, view: Literal["ids", "public", "trash"], after: str, limit: int
    ) -> Page:
        ids: list[bytes] = []
        if view == "trash":
            deleted = await self._connection.call(
                "ZRANGE", keys.of_owner("trash-expiry", owner), 0, -1
            )
            ids = sorted(id for id in deleted if id > after.encode())[: limit + 1]
        arguments: list[Argument] = [view, after, limit, _PAGE_BYTES, *ids]
        return _page(await self._connection.run(scripts.PAGE, keys.all_of(owner), *arguments))

    async def revisions(self, owner: str, id: str, before: int, limit: int) -> Page:
        arguments = id, before, limit, _PAGE_BYTES
        found = await self._connection.run(scripts.REVISIONS, keys.all_of(owner), *arguments)
        if found is None:
            raise not_found(owner, id)
        return _page(found)

    async def revision(self, owner: str, id: str, number: int) -> bytes | None:
        """Return one revision, if its character still keeps it."""
        arguments = id, number + 1, 1, _PAGE_BYTES
        found = await self._connection.run(scripts.REVISIONS, keys.all_of(owner), *arguments)
        for encoded in _page(found).characters if found else ():
            if Character.FromString(encoded).revision == number:
                return encoded
        return None

    async def save(
        self,
        character: Character,
        request_id: str = "",
        *,
        overwrite: bool = False,
        keep_deleted: bool = False,
        only_replay: bool = False,
        actor: str = "",
    ) -> bytes:
        """With `only_replay`, write nothing: give an earlier attempt's answer, or empty bytes."""
        script, body = scripts.REPLAY if only_replay else scripts.SAVE, records.body_of(character)
        entry = new_entry(actor, log.OWNER_ACTION_SAVE, character_id=character.id)
        arguments: tuple[Argument, ...] = body, int(character.public), int(overwrite)
        if keep_deleted:  # only then, so that answers from store format 2 keep their fingerprints
            arguments += (1,)
        owner, etag, name = character.owner, character.etag, character.display_name
        change = Change(script, "save", owner, request_id, entry, etag, arguments, name)
        stamp = await self._changes.run(change)
        return body + stamp if stamp else b""

    async def delete(
        self, owner: str, id: str, etag: str = "", request_id: str = "", *, actor: str = ""
    ) -> bytes:
        entry = new_entry(actor, log.OWNER_ACTION_DELETE, character_id=id)
        change = Change(scripts.DELETE, "delete", owner, request_id, entry, etag)
        return await self._changes.run(change)

    async def undelete(
        self, owner: str, id: str, request_id: str = "", *, etag: str = "", actor: str = ""
    ) -> bytes:
        entry = new_entry(actor, log.OWNER_ACTION_UNDELETE, character_id=id)
        name = (await self.find(owner, id) or Character()).display_name
        change = Change(scripts.UNDELETE, "undelete", owner, request_id, entry, etag, (), name)
        return await self._changes.run(change)

    async def restore(
        self,
        owner: str,
        id: str,
        revision: int,
        etag: str = "",
        request_id: str = "",
        *,
        actor: str = "",
    ) -> bytes:
        entry = new_entry(actor, log.OWNER_ACTION_RESTORE, character_id=id)
        name = Character.FromString(await self.revision(owner, id, revision) or b"").display_name
        change = Change(
            scripts.RESTORE, "restore", owner, request_id, entry, etag, (revision,), name
        )
        return await self._changes.run(change)

    async def grants(self, owner: str) -> list[str]:
        skus = await self._connection.call("SMEMBERS", keys.of_owner("grants", owner))
        return sorted(sku.decode() for sku in skus)

    async def ungranted(self, owner: str, skus: Collection[str]) -> frozenset[str]:
        if not skus:
            return frozenset()
        held = await self._connection.call("SMISMEMBER", keys.of_owner("grants", owner), *skus)
        return frozenset(sku for sku, is_held in zip(skus, held, strict=True) if not is_held)

    async def grant(
        self,
        owner: str,
        skus: Sequence[str],
        request_id: str = "",
        *,
        only_replay: bool = False,
        actor: str = "",
    ) -> int | None:
        """Return how many were new. With `only_replay`, return None if the request is new."""
        script = scripts.REPLAY if only_replay else scripts.GRANT
        entry = new_entry(actor, log.OWNER_ACTION_GRANT, skus=skus, request_id=request_id)
        change = Change(script, "grant", owner, request_id, entry, arguments=(MAX_GRANTS, *skus))
        count = await self._run_or_forward(change)
        return int(count) if count else None

    async def revoke(
        self, owner: str, skus: Sequence[str], request_id: str = "", *, actor: str = ""
    ) -> int:
        """Return how many the owner had."""
        entry = new_entry(actor, log.OWNER_ACTION_REVOKE, skus=skus, request_id=request_id)
        change = Change(scripts.REVOKE, "revoke", owner, request_id, entry, arguments=tuple(skus))
        return int(await self._run_or_forward(change))

    async def has_data(self, owner: str) -> bool:
        data_keys = (keys.of_owner(kind, owner) for kind in ("live", "trash", "grants", "heir"))
        return bool(await self._connection.call("EXISTS", *data_keys))

    async def admit_guest(self, guest: str) -> None:
        """Refuse a guest that has signed up, and a new one while there is no room for it."""
        state = await read_owner(self._connection, guest)
        if state.closed or state.move_id:
            raise refusal("CLOSED" if state.closed else "MOVED", guest)
        budget = self._changes.guest_budget
        if budget and await budget.state() != "open" and not await self.has_data(guest):
            raise refusal("GUESTS_FULL", guest)

    async def erase(self, owner: str, *, actor: str = "") -> None:
        await self.migration.wait_for_moves()
        if owner.startswith(keys.GUEST_PREFIX):
            # Once a move has begun the data is the account's, and a backup may have recorded that.
            with suppress(ResourceExhaustedError):  # a full Redis must still erase
                await self.moves.finish(owner, actor)
        await erase_owner(self._connection, owner)

    async def _run_or_forward(self, change: Change) -> bytes:
        """Run a grant or a revoke. For a guest that has moved, run it on the account."""
        try:
            return await self._changes.run(change)
        except PosekilnError as error:
            if error.reason != Reason.GUEST_MOVED:
                raise
            if not (delivery := await self.moves.finish(change.owner, change.log_entry.actor)):
                raise
        change.log_entry.guest = change.owner
        return await self._changes.run(change._replace(owner=delivery.account))


def _page(reply: tuple[list[bytes], bytes]) -> Page:
    found, last = reply
    return Page([records.character_in(record) for record in found], last.decode())
