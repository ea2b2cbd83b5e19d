"""Runs a caller's change as one idempotent script: a retry gets the first attempt's answer."""

import secrets
from hashlib import blake2b
from typing import NamedTuple

from posekiln.store.characters import keys, records, scripts
from posekiln.store.characters.guest_budget import GuestBudget
from posekiln.store.characters.limits import Retention
from posekiln.store.characters.refusals import refusal
from posekiln.store.connection import Argument, Connection
from posekiln.store.script import Script
from posekiln.v1.character_pb2 import Character
from posekiln.v1.owner_service_pb2 import OwnerLogEntry

_DAY_MS = 24 * 3600 * 1000
_OWN_RETRIES_MS = 60_000  # far longer than Connection keeps retrying a script


class Change(NamedTuple):
    script: Script
    verb: str
    owner: str
    request_id: str
    log_entry: OwnerLogEntry
    """It also names the character, and the guest that a grant or a revoke was addressed to."""
    etag: str = ""
    arguments: tuple[Argument, ...] = ()
    display_name: str = ""
    """The character's name after the change."""


class ChangeRunner:
    def __init__(self, connection: Connection, retention: Retention) -> None:
        self._connection = connection
        self._retention = retention
        guests = retention.guests
        self.guest_budget = guests and GuestBudget(connection, guests.guests_mb * 2**20)

    async def run(self, change: Change) -> bytes:
        """Return the script's answer, or nothing if a replay finds no earlier one."""
        retention, owner, id = self._retention, change.owner, change.log_entry.character_id
        max_kb, budget = retention.max_owner_mb * 1024, "open"
        if retention.guests and self.guest_budget and owner.startswith(keys.GUEST_PREFIX):
            max_kb = min(max_kb, retention.guests.max_guest_kb)
            budget = await self.guest_budget.state()
        status, payload = await scripts.run(
            self._connection,
            change.script,
            owner,
            id,
            _digest(change.verb, id, change.request_id or secrets.token_bytes()),
            _digest(change.etag, *change.arguments),
            _DAY_MS if change.request_id else _OWN_RETRIES_MS,
            change.etag,
            records.new_etag(),
            scripts.indexed_name(change.display_name),
            change.log_entry.SerializeToString(),
            change.log_entry.guest,
            max(retention.history_revisions, 1),
            retention.max_characters,
            max_kb * 1024,
            round(retention.undo_days * _DAY_MS),
            budget,
            *change.arguments,
        )
        if status in (b"OK", b"NEW"):
            return bytes(payload)
        if status == b"NEWER":
            records.character_in(payload)  # raises, naming the format
        if status == b"BODY_GONE" and change.script is scripts.DELETE:
            return Character(owner=owner, id=id).SerializeToString() + bytes(payload)
        size = f"{max_kb} KB" if max_kb % 1024 else f"{max_kb // 1024} MB"
        limits = {b"TOO_MANY": str(retention.max_characters), b"TOO_LARGE": size}
        detail = limits.get(status) or payload.decode(errors="ignore")
        named = change.log_entry.guest if status == b"CLOSED" else ""
        raise refusal(status.decode(), named or owner, id, detail)


def _digest(*parts: Argument) -> bytes:
    digest = blake2b(digest_size=16)
    for part in parts:
        encoded = part if isinstance(part, bytes) else str(part).encode()
        digest.update(len(encoded).to_bytes(4) + encoded)
    return digest.digest()
