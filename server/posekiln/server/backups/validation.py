"""Refuses a backup entry that would put invalid data into the store."""

import re
from collections.abc import Iterable

from google.protobuf.message import DecodeError

from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.core.wardrobe.limits import MAX_WARDROBE
from posekiln.server.access.callers import Caller
from posekiln.server.access.guests import is_guest
from posekiln.server.characters.access import check_keys
from posekiln.server.characters.validation import admit_character
from posekiln.server.wardrobe.grants import are_skus
from posekiln.store.characters.keys import SHARDS
from posekiln.store.characters.records import ETAG_LENGTH
from posekiln.v1 import backup_pb2 as backup
from posekiln.v1.character_pb2 import Character
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

_MAX_FRAMES_PER_ENTRY = 100_000
_MAX_TIME = 2**53  # Lua scripts hold times as doubles
_DIGEST_BYTES = 16


async def check_entry(entry: backup.BackupEntry, caller: Caller) -> None:
    if entry.file_numbers or entry.HasField("file"):
        raise invalid("an entry's files must be filled in, as BackupEntry describes")
    match entry.WhichOneof("entry"):
        case "character":
            await _check_history(entry.character, caller)
        case "grants":
            _check_grants(entry.grants)
        case "owner":
            _check_owner(entry.owner)
        case "erasure":
            _check_erasure(entry.erasure)
        case "wardrobe":
            _check_wardrobe(entry.wardrobe)
        case "frames" if len(entry.frames.frames) > _MAX_FRAMES_PER_ENTRY:
            raise invalid(f"an entry has over {_MAX_FRAMES_PER_ENTRY} frames")
        case None | "uploaded":
            raise invalid("an entry is of a kind that this release does not know")


def invalid(problem: str) -> PosekilnError:
    return Reason.INVALID_BACKUP.error(f"The backup cannot be restored: {problem}.")


async def _check_history(history: backup.BackupCharacter, caller: Caller) -> None:
    if not history.revisions:
        raise invalid("a character has no revisions")
    first, etags = history.revisions[0], set()
    if history.HasField("origin"):
        origin = history.origin
        check_keys(guest=origin.guest, id=origin.id)
        if not is_guest(origin.guest) or is_guest(first.owner) or origin.time >= _MAX_TIME:
            raise invalid(f"the origin of {quoted(first.id)} of {quoted(first.owner)} is broken")
    for number, revision in enumerate(history.revisions, first.revision):
        in_order = revision.revision == number and 0 < number < 2**48
        same_name = (revision.owner, revision.id) == (first.owner, first.id)
        has_etag = len(revision.etag.encode()) == ETAG_LENGTH and revision.etag not in etags
        if not (in_order and same_name and has_etag):
            raise invalid(f"the history of {quoted(first.id)} of {quoted(first.owner)} is broken")
        etags.add(revision.etag)
        copy = Character()
        copy.CopyFrom(revision)
        await admit_character(copy, caller)


def _check_grants(grants: backup.BackupGrants) -> None:
    check_keys(owner=grants.owner)
    skus = [*grants.skus, *grants.revoked]
    has_times = len(grants.times) in (0, len(skus)) and _are_times(grants.times)
    if not (are_skus(skus) and has_times and _are_receipts(grants.receipts)):
        raise invalid(f"the grants of {quoted(grants.owner)} are broken")


def _check_owner(owner: backup.BackupOwner) -> None:
    check_keys(owner=owner.owner)
    moves = [(arrival.guest, owner.owner) for arrival in owner.arrivals]
    moves += [(owner.owner, owner.moved_to)] if owner.moved_to else []
    for guest, account in moves:
        check_keys(guest=guest, account=account)
    for arrival in owner.arrivals:
        for id in arrival.ids.values():
            check_keys(id=id)
    times = [owner.move_time, *(arrival.time for arrival in owner.arrivals)]
    times += (entry.time.seconds * 10**6 + entry.time.nanos // 1000 for entry in owner.log)
    has_moves = all(is_guest(guest) and not is_guest(account) for guest, account in moves)
    has_nanos = all(0 <= entry.time.nanos < 10**9 for entry in owner.log)
    if not (has_moves and has_nanos and _are_times(times)):
        raise invalid(f"the log or the moves of {quoted(owner.owner)} are broken")


def _check_erasure(erasure: backup.BackupErasure) -> None:
    has_place = re.fullmatch("[0-9a-f]{40}", erasure.owner_digest) and erasure.shard < SHARDS
    if not (has_place and 0 < erasure.time < _MAX_TIME and _are_receipts(erasure.receipts)):
        raise invalid("an erasure is broken")


def _check_wardrobe(encoded: bytes) -> None:
    if len(encoded) > MAX_WARDROBE:
        raise invalid(f"the wardrobe has over {MAX_WARDROBE} bytes")
    try:
        Wardrobe.FromString(encoded)
    except DecodeError:
        raise invalid("the wardrobe cannot be read") from None


def _are_times(times: Iterable[int]) -> bool:
    return all(0 <= time < _MAX_TIME for time in times)


def _are_receipts(receipts: Iterable[backup.BackupReceipt]) -> bool:
    return all(
        len(each.request) == len(each.fingerprint) == _DIGEST_BYTES and each.time < _MAX_TIME
        for each in receipts
    )
