"""Restores a backup's entries, and keeps the changes that were made after the backup."""

import asyncio
from itertools import groupby

from google.protobuf.message import DecodeError

from posekiln.core.errors import Reason, quoted
from posekiln.core.process import parallel
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.backups.restoring_rigs import RigRestorer
from posekiln.server.backups.validation import check_entry, invalid
from posekiln.server.characters.access import check_keys
from posekiln.server.context import Context
from posekiln.server.uploads.checks import check_digest
from posekiln.store.backups.writing import PlayerWriter
from posekiln.store.characters.erasure import forget_erasure
from posekiln.store.characters.merging import Outcome
from posekiln.store.wardrobe import WardrobeStore
from posekiln.v1.backup_pb2 import BackupEntry
from posekiln.v1.backup_service_pb2 import RestoreBackupRequest, RestoreBackupResponse

_MAX_ENTRIES = 10_000


class Restorer:
    """Serves one request."""

    def __init__(self, context: Context, request: RestoreBackupRequest, caller: Caller) -> None:
        if len(request.entries) > _MAX_ENTRIES:
            raise Reason.LIMIT_EXCEEDED.error(
                f"The request has {len(request.entries)} entries; the limit is {_MAX_ENTRIES}."
            )
        self._context = context
        self._request = request
        self._caller = caller
        self._reply = RestoreBackupResponse(continuation=request.continuation)
        self._rigs = RigRestorer(context, self._reply, overwrite=request.overwrite)
        self._players = PlayerWriter(
            context.connection, context.characters, caller.name, overwrite=request.overwrite
        )

    async def run(self) -> RestoreBackupResponse:
        if sum(entry.HasField("uploaded") for entry in self._request.entries) > 1:
            raise invalid("a request may name only one uploaded entry")
        entries = [await self._fetched(entry) for entry in self._request.entries]
        for entry in entries:
            await check_entry(entry, self._caller)
        await self._context.characters.migration.wait_for_moves()
        if owner := self._request.undo_erasure_of:
            check_keys(undo_erasure_of=owner)
            await forget_erasure(self._context.connection, owner)
        concurrent = {
            "character": self._restore_character,
            "grants": self._restore_grants,
            "owner": self._restore_owner,
            "erasure": self._restore_erasure,
        }
        for kind, run in groupby(entries, lambda entry: str(entry.WhichOneof("entry"))):
            if kind in concurrent:
                await parallel.each(concurrent[kind], list(run))
                self._players.forget_names()
                continue
            for entry in run:
                await (self._restore_wardrobe if kind == "wardrobe" else self._rigs.restore)(entry)
        return self._reply

    async def _fetched(self, entry: BackupEntry) -> BackupEntry:
        if not entry.HasField("uploaded"):
            return entry
        check_digest(entry.uploaded)
        encoded = await self._context.uploads.read(entry.uploaded)
        await self._context.uploads.discard(entry.uploaded)  # EraseOwner would miss this copy
        try:
            return await asyncio.to_thread(BackupEntry.FromString, encoded)
        except DecodeError:
            raise invalid("an uploaded entry cannot be read") from None

    async def _restore_character(self, entry: BackupEntry) -> None:
        newest = entry.character.revisions[-1]
        name = f"character {quoted(newest.id)} of {quoted(newest.owner)}"
        outcome, renamed_to = await self._players.character(entry.character, entry.last_erasure)
        if renamed_to:
            self._reply.renamed.append(f"{name}, which came from a guest, to {quoted(renamed_to)}")
        match outcome:
            case Outcome.WRITTEN:
                self._reply.restored += 1
            case Outcome.UNCHANGED:
                self._reply.unchanged += 1
            case Outcome.KEPT:
                self._reply.kept.append(name)
            case Outcome.ADDED_TO_HISTORY:
                self._reply.kept.append(f"{name} (the backup's revisions are in its history now)")
            case Outcome.ERASED:
                self._reply.kept.append(f"the erasure of {name}")

    async def _restore_grants(self, entry: BackupEntry) -> None:
        grants, owner = entry.grants, quoted(entry.grants.owner)
        count = len(grants.skus) + len(grants.revoked) + len(grants.receipts)
        await self._caller.spend(prices.RESTORED_ENTRY + count * prices.RESTORED_GRANT)
        changed, left_revoked, erased = await self._players.grants(grants, entry.last_erasure)
        if erased:
            self._reply.kept.append(f"the erasure of the grants of {owner}")
        if left_revoked:
            self._reply.kept.append(f"the revoked grants of {owner}")
        if changed:
            self._reply.restored += 1
        elif (grants.skus or grants.revoked) and not (erased or left_revoked):
            self._reply.unchanged += 1

    async def _restore_owner(self, entry: BackupEntry) -> None:
        await self._caller.spend((1 + len(entry.owner.arrivals)) * prices.RESTORED_ENTRY)
        if not await self._players.owner(entry.owner, entry.last_erasure):
            self._reply.kept.append(f"the move of {quoted(entry.owner.owner)} to another account")

    async def _restore_erasure(self, entry: BackupEntry) -> None:
        count = len(entry.erasure.receipts)
        await self._caller.spend(prices.RESTORED_ENTRY + count * prices.RESTORED_GRANT)
        if owner := await self._players.erasure(entry.erasure):
            self._reply.erased.append(owner)

    async def _restore_wardrobe(self, entry: BackupEntry) -> None:
        wardrobe = WardrobeStore(self._context.connection)
        present = await wardrobe.read()
        if present == entry.wardrobe:
            self._reply.unchanged += 1
        elif present and not self._request.overwrite:
            self._reply.kept.append("the wardrobe")
        else:
            await wardrobe.write(entry.wardrobe)
            self._reply.restored += 1
