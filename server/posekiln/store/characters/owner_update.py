"""Many changes to one owner, which merge.lua applies in one step."""

import json
from collections.abc import Iterable
from typing import Any

from posekiln.store.characters import owner_log, records, scripts
from posekiln.store.characters.owner_data import RECEIPT, Arrival, Grant, OwnerData, Receipt
from posekiln.store.characters.refusals import refusal
from posekiln.store.connection import Connection
from posekiln.v1.character_pb2 import Character
from posekiln.v1.owner_service_pb2 import OwnerLogEntry


class OwnerUpdate:
    """Plans changes to `stored`. Giving None for a character, grant or arrival removes it."""

    def __init__(self, stored: OwnerData) -> None:
        self.stored = stored
        self._plan: dict[str, Any] = {"characters": [], "grants": [], "arrivals": []}
        self._plan |= {"erased": stored.erased, "closed": stored.closed, "erase_until": 0}
        self._records: list[bytes] = []
        self._receipts: list[bytes] = []
        self._log: list[bytes] = []
        self._grant_log: list[bytes] = []
        self._next_time = stored.now

    def put_character(self, id: str, history: list[Character] | None) -> None:
        change = {"id": id, "expected": self._version_of(id), "count": 0, "expiry": 0}
        if history:
            newest = history[-1]
            change |= {"count": len(history), "name": scripts.indexed_name(newest.display_name)}
            if records.is_deleted(newest):
                change["expiry"] = newest.expire_time.ToMilliseconds()
            self._records += map(records.record_of, history)
        self._plan["characters"].append(change)

    def put_grant(self, sku: str, grant: Grant | None) -> None:
        present = self.stored.grants.get(sku)
        change = {"sku": sku, "expected": present.time if present else 0}
        self._plan["grants"].append(change | (grant._asdict() if grant else {}))

    def put_arrival(self, guest: str, arrival: Arrival | None) -> None:
        change = {"guest": guest, "expected": self.stored.stored_arrivals.get(guest, "")}
        self._plan["arrivals"].append(change | ({"value": arrival.encoded()} if arrival else {}))

    def put_receipt(self, request: bytes, receipt: Receipt) -> None:
        self._receipts += request, RECEIPT.pack(*receipt)

    def add_log(self, entries: Iterable[OwnerLogEntry]) -> None:
        for entry in entries:
            (self._grant_log if entry.skus else self._log).append(owner_log.encoded(entry))

    def log_now(self, entry: OwnerLogEntry) -> None:
        entry.time.FromMicroseconds(self._next_time)
        self._next_time += 1
        self.add_log([entry])

    def require_within_limits(self, max_characters: int, max_bytes: int) -> None:
        """Make `apply` raise if the owner is over these limits already."""
        self._plan |= {"max_characters": max_characters, "max_bytes": max_bytes}

    def record_erasure(self, time: int, *, unlink: bool, close: bool) -> None:
        """Also drops the log up to that time. `unlink` forgets the owner's move to an account."""
        self._plan |= {"erase_until": time, "unlink": unlink, "close": close}

    async def apply(self, connection: Connection) -> bool:
        """Return False, with nothing written, if what the plan relies on has changed."""
        owner = self.stored.owner
        counts = {"log": len(self._log), "grant_log": len(self._grant_log)}
        plan = json.dumps(self._plan | counts | {"receipts": len(self._receipts) // 2})
        values = self.stored.move_id, *self._records, *self._receipts, *self._log, *self._grant_log
        status: bytes = await scripts.run(connection, scripts.MERGE, owner, plan, *values)
        if status == b"FULL":
            raise refusal("NO_ROOM_TO_MOVE", owner)
        return status == b"OK"

    def _version_of(self, id: str) -> str:
        if id not in self.stored.histories:
            return ""
        newest = Character.FromString(self.stored.histories[id][-1])
        return f"{newest.etag}:{newest.revision}{':deleted' * records.is_deleted(newest)}"
