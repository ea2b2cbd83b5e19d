"""Merges incoming data, from a backup or from a guest, into an owner's stored data.

A merge loses nothing, and merging the same data twice changes nothing.
"""

import heapq
import time
from collections.abc import Mapping
from enum import Enum, auto

from posekiln.store.characters.owner_data import Grant, Receipt
from posekiln.store.characters.owner_update import OwnerUpdate
from posekiln.store.characters.records import have_same_content, is_deleted
from posekiln.v1.character_pb2 import Character

History = list[Character]


class Outcome(Enum):
    WRITTEN = auto()
    UNCHANGED = auto()
    KEPT = auto()
    """The stored state differs, and stays."""
    ADDED_TO_HISTORY = auto()
    """As KEPT, and the incoming revisions went into the stored character's history."""
    ERASED = auto()
    """Nothing was written, because the owner has been erased since."""


def has_expired(newest: Character) -> bool:
    return is_deleted(newest) and newest.expire_time.ToMilliseconds() <= time.time() * 1000


def merge_character(update: OwnerUpdate, incoming: History) -> Outcome:
    newest = incoming[-1]
    if has_expired(newest):
        return Outcome.UNCHANGED
    stored = update.stored.history(newest.id)
    if not stored:
        update.put_character(newest.id, incoming)
        return Outcome.WRITTEN
    if _supersedes(incoming, stored):
        update.put_character(newest.id, _joined(incoming, stored))
        return Outcome.WRITTEN
    is_same = is_deleted(stored[-1]) == is_deleted(newest) and have_same_content(stored[-1], newest)
    if not _missing_from(stored, incoming):
        return Outcome.UNCHANGED if is_same else Outcome.KEPT
    update.put_character(newest.id, _joined(stored, incoming))
    return Outcome.WRITTEN if is_same else Outcome.ADDED_TO_HISTORY


def is_same_character(one: History, other: History) -> bool:
    """Return whether two histories belong to one character, whatever their ids."""
    shares_a_revision = bool({each.etag for each in one} & {each.etag for each in other})
    return shares_a_revision or _was_trimmed(one[-1], other) or _was_trimmed(other[-1], one)


def may_be_same_character(one: History, other: History) -> bool:
    """Like `is_same_character`, but an equal creation time is enough.

    After trimming and merging, two copies of a history may have nothing else in common. Two
    characters can also share that time by chance, so use this only for histories with the same id.
    """
    return is_same_character(one, other) or _has_creation_of(other[-1], one)


def merge_grants(
    update: OwnerUpdate,
    incoming: Mapping[str, Grant],
    receipts: Mapping[bytes, Receipt],
    *,
    from_guest: bool = False,
    regrant: bool = False,
) -> tuple[list[str], list[str]]:
    """The later change to a sku wins. With `regrant`, an incoming grant beats any revoke.

    Return the skus that were granted or revoked, and the incoming grants that stay revoked.
    """
    stored = update.stored
    original_times = merge_receipts(update, receipts)

    def when(grant: Grant) -> int:
        return original_times.get(grant.time, grant.time)

    changed, left_revoked = [], []
    for sku, theirs in sorted(incoming.items()):
        ours = stored.grants.get(sku)
        # A guest's grant may be older than an erasure of the account, which does not apply to it.
        new_time = max(when(theirs), stored.erased + 1 if from_guest else 0)
        if ours and from_guest and ours.held and not theirs.held:
            continue  # a guest's refund must not take away the account's own purchase
        if ours and when(theirs) <= when(ours):
            if ours.held or not theirs.held:
                continue
            if not regrant:
                left_revoked.append(sku)
                continue
            new_time = ours.time + 1
        update.put_grant(sku, Grant(theirs.held, new_time))
        if not ours or ours.held != theirs.held:
            changed.append(sku)
    return changed, left_revoked


def merge_receipts(update: OwnerUpdate, incoming: Mapping[bytes, Receipt]) -> dict[int, int]:
    """Add receipts to `update`, and return the time of each original request by that of its retry.

    A store that has lost a receipt runs a retry as a new request. The grants that such a retry
    changed are dated back to the original request.
    """
    original_times = {}
    for request, theirs in incoming.items():
        ours = update.stored.receipts.get(request)
        is_retry = ours and ours.fingerprint == theirs.fingerprint
        if not ours or (is_retry and theirs.time < ours.time):
            update.put_receipt(request, theirs)
        if ours and is_retry and ours.time != theirs.time:
            original_times[max(ours.time, theirs.time)] = min(ours.time, theirs.time)
    for sku, grant in update.stored.grants.items():
        if grant.time in original_times:
            update.put_grant(sku, Grant(grant.held, original_times[grant.time]))
    return original_times


def _supersedes(incoming: History, stored: History) -> bool:
    """Return whether making `incoming` the current state undoes nothing that a player did."""
    present, newest = stored[-1], incoming[-1]
    if present.etag == newest.etag:
        return is_deleted(newest) and not is_deleted(present)
    is_related = may_be_same_character(incoming, stored)
    last_change = max(_saved_at(present), present.delete_time.ToMicroseconds())
    if is_related and last_change < _saved_at(newest):
        return True
    for earlier in incoming:
        if earlier.etag == present.etag:
            return is_deleted(earlier) or not is_deleted(present)
    if _precedes(present, incoming):
        return True
    # The store lost the incoming character, and another with its id was then created and deleted.
    return (
        is_deleted(present)
        and not is_deleted(newest)
        and stored[0].revision == 1
        and not is_related
        and _is_older(newest, stored[0])
    )


def _precedes(revision: Character, history: History) -> bool:
    return revision.revision < history[0].revision and _is_older(revision, history[0])


def _is_older(one: Character, other: Character) -> bool:
    return _saved_at(one) <= _saved_at(other)


def _was_trimmed(revision: Character, history: History) -> bool:
    """Return whether a history once held a revision, and has dropped it for newer ones."""
    return _has_creation_of(revision, history) and _precedes(revision, history)


def _has_creation_of(revision: Character, history: History) -> bool:
    return any(each.create_time == revision.create_time for each in history)


def _missing_from(history: History, other: History) -> History:
    etags = {each.etag for each in history}
    return [each for each in other if each.etag not in etags and not _was_trimmed(each, history)]


def _joined(main: History, other: History) -> History:
    """Add `other`'s revisions to `main` by time, and renumber. `main`'s newest stays the newest."""
    added = _missing_from(main, other)
    joined = [*heapq.merge(added, main[:-1], key=_saved_at), main[-1]]
    last = max(joined[0].revision + len(joined) - 1, main[-1].revision, other[-1].revision)
    new_numbers = {each.etag: number for number, each in enumerate(joined, last - len(joined) + 1)}
    for source, revisions in ((main, main), (other, added)):
        etags = {each.revision: each.etag for each in source}
        for each in revisions:
            origin = etags.get(each.restored_from, "")
            each.restored_from = new_numbers.get(origin, each.restored_from)
    for each in joined:
        each.revision = new_numbers[each.etag]
    return joined


def _saved_at(revision: Character) -> int:
    return revision.update_time.ToMicroseconds()
