"""Converts between an owner's stored data and the messages of a backup."""

from collections.abc import Iterable, Iterator, Mapping

from posekiln.core.formats import wire
from posekiln.store.characters.owner_data import Grant, Origin, OwnerData, Receipt
from posekiln.v1.backup_pb2 import (
    BackupCharacter,
    BackupEntry,
    BackupGrants,
    BackupOrigin,
    BackupOwner,
    BackupReceipt,
)


def character_entries(data: OwnerData) -> Iterator[bytes]:
    """The stored revisions are passed on without being parsed."""
    ending = BackupEntry(last_erasure=data.erased).SerializeToString()
    origins = data.origins()
    for id, history in data.histories.items():
        fields = [wire.field(1, revision) for revision in history]
        if origin := origins.get(id):
            fields.append(wire.field(2, BackupOrigin(**origin._asdict()).SerializeToString()))
        yield wire.field(1, b"".join(fields)) + ending


def grants_entries(data: OwnerData) -> Iterator[bytes]:
    if data.grants or data.receipts:
        grants = BackupGrants(owner=data.owner, receipts=receipt_messages(data.receipts))
        for sku, grant in sorted(data.grants.items(), key=lambda it: (not it[1].held, it[0])):
            (grants.skus if grant.held else grants.revoked).append(sku)
            grants.times.append(grant.time)
        yield BackupEntry(grants=grants, last_erasure=data.erased).SerializeToString()


def owner_entries(data: OwnerData) -> Iterator[bytes]:
    owner = BackupOwner(log=data.log, moved_to=data.account, move_time=data.move_time)
    for guest, arrival in data.arrivals().items():
        owner.arrivals.add(guest=guest, time=arrival.time, ids=arrival.ids)
    if owner.ByteSize():
        owner.owner = data.owner
        entry = BackupEntry(owner=owner, last_erasure=data.erased)
        yield entry.SerializeToString(deterministic=True)


def receipt_messages(receipts: Mapping[bytes, Receipt]) -> list[BackupReceipt]:
    return [
        BackupReceipt(request=request, time=time, fingerprint=fingerprint, count=changed)
        for request, (time, fingerprint, changed) in sorted(receipts.items())
    ]


def receipts_in(messages: Iterable[BackupReceipt]) -> dict[bytes, Receipt]:
    return {each.request: Receipt(each.time, each.fingerprint, each.count) for each in messages}


def origin_in(message: BackupCharacter) -> Origin | None:
    origin = message.origin
    return Origin(origin.guest, origin.id, origin.time) if message.HasField("origin") else None


def grants_in(message: BackupGrants) -> dict[str, Grant]:
    skus = [*message.skus, *message.revoked]
    times = message.times or [0] * len(skus)  # backup format 2 has no times
    return {sku: Grant(at < len(message.skus), times[at]) for at, sku in enumerate(skus)}
