"""Reads and writes backup files. backup.proto gives their layout, at `BackupEntry`."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from typing import BinaryIO, NamedTuple

from google.protobuf.message import DecodeError

from posekiln.core.errors import PosekilnError, Reason
from posekiln.v1.backup_pb2 import BackupEntry
from posekiln.v1.bake_service_pb2 import SourceFile

FORMAT = 3

_FIRST_LINE = re.compile(rb"posekiln backup ([0-9]{1,9})\n")
_SIZE_BYTES = 4
_END = bytes(_SIZE_BYTES)
_CHECKSUM_BYTES = 32
_BLOCK_BYTES = 2**20
_MAX_ENTRY = 2**31 - 1  # protobuf's own limit


class BackupEncoder:
    """Encodes a backup file, and hands it out in blocks as it grows."""

    def __init__(self) -> None:
        self._checksum = hashlib.sha256()
        self._waiting = bytearray()
        self._write(b"posekiln backup %d\n" % FORMAT)

    def add(self, encoded_entry: bytes) -> None:
        self._write(len(encoded_entry).to_bytes(_SIZE_BYTES))
        self._write(encoded_entry)

    def full_blocks(self) -> Iterator[bytes]:
        while len(self._waiting) >= _BLOCK_BYTES:
            yield self._take()

    def last_blocks(self) -> Iterator[bytes]:
        self._write(_END)
        self._waiting += self._checksum.digest()
        while self._waiting:
            yield self._take()

    def _write(self, data: bytes) -> None:
        self._checksum.update(data)
        self._waiting += data

    def _take(self) -> bytes:
        block = bytes(self._waiting[:_BLOCK_BYTES])
        del self._waiting[:_BLOCK_BYTES]
        return block


class SharedFiles:
    """Gives each distinct file one entry, however many rigs use it."""

    def __init__(self) -> None:
        self._numbers: dict[bytes, int] = {}

    def taken_out_of(self, entry: BackupEntry) -> list[BackupEntry]:
        """Replace the entry's files with their numbers. Return an entry for each new file."""
        new = []
        for file in files_in(entry):
            digest = hashlib.sha256(data := file.data).digest()
            if digest not in self._numbers:
                self._numbers[digest] = len(self._numbers)
                new.append(BackupEntry(file=data))
            entry.file_numbers.append(self._numbers[digest])
            file.ClearField("data")
        return new


class BackupChecker:
    """Verifies a backup's checksum as its bytes stream through."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._checksum = hashlib.sha256()
        self._tail = b""

    def update(self, data: bytes) -> None:
        data = self._tail + data
        self._checksum.update(data[:-_CHECKSUM_BYTES])
        self._tail = data[-_CHECKSUM_BYTES:]

    def finish(self) -> None:
        if self._tail != self._checksum.digest():
            raise _invalid(self._name, "is cut short or damaged: its checksum does not match")


def read_entries(file: BinaryIO, name: str) -> Iterator[BackupEntry]:
    """Verify the whole file, then yield its entries with their shared files filled in."""
    if not file.seekable():
        raise _invalid(name, "must be a file, not a pipe, since it is checked before it is used")
    first_line = _FIRST_LINE.fullmatch(file.readline(32))
    if not first_line:
        raise _invalid(name, "is not a posekiln backup")
    if int(first_line[1]) > FORMAT:
        raise Reason.NEWER_FORMAT.error(
            f"{name} is a backup of format {int(first_line[1])}, and this posekiln reads up to "
            f"format {FORMAT}. Upgrade posekiln."
        )
    file.seek(0)
    checker = BackupChecker(name)
    while block := file.read(_BLOCK_BYTES):
        checker.update(block)
    checker.finish()
    end = file.tell()
    file.seek(first_line.end())
    shared: list[_Span] = []
    try:
        while (size := file.read(_SIZE_BYTES)) != _END:
            span = _Span(file.tell(), int.from_bytes(size))
            if span.start + span.size >= end:
                raise DecodeError
            entry = span.read(file)
            if entry.HasField("file"):
                shared.append(span)
                continue
            if entry.file_numbers:
                _fill_in(entry, [shared[number] for number in entry.file_numbers], file)
                file.seek(span.start + span.size)
            yield entry
    except (DecodeError, IndexError):
        raise _invalid(name, "holds an entry that cannot be read") from None


def files_in(entry: BackupEntry) -> Sequence[SourceFile]:
    return [entry.image] if entry.HasField("image") else entry.source.files


class _Span(NamedTuple):
    start: int
    size: int

    def read(self, file: BinaryIO) -> BackupEntry:
        file.seek(self.start)
        return BackupEntry.FromString(file.read(self.size))


def _fill_in(entry: BackupEntry, spans: list[_Span], file: BinaryIO) -> None:
    if len(spans) != len(files_in(entry)) or sum(span.size for span in spans) > _MAX_ENTRY:
        raise DecodeError
    for empty, span in zip(files_in(entry), spans, strict=True):
        empty.data = span.read(file).file
    entry.ClearField("file_numbers")


def _invalid(name: str, fault: str) -> PosekilnError:
    return Reason.INVALID_BACKUP.error(f"{name} {fault}.")
