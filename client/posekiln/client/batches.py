"""Splits many records into batches that are small enough for one request."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Record = TypeVar("Record")

_MAX_RECORDS = 100
_MAX_BYTES = 2**19


def batches(records: Iterable[Record], size_of: Callable[[Record], int]) -> Iterator[list[Record]]:
    """A record that is larger than a batch gets a batch of its own."""
    batch: list[Record] = []
    total = 0
    for record in records:
        size = size_of(record)
        if batch and (len(batch) == _MAX_RECORDS or total + size > _MAX_BYTES):
            yield batch
            batch, total = [], 0
        batch.append(record)
        total += size
    if batch:
        yield batch
