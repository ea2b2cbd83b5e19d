"""The backup file, whose layout backup.proto gives at BackupEntry."""

import hashlib
import re
from collections.abc import Iterator
from typing import BinaryIO

from google.protobuf.message import DecodeError

from posekiln.core.errors import PosekilnError, Reason
from posekiln.v1.backup_pb2 import BackupEntry

FORMAT = 1

_FIRST_LINE = re.compile(rb"posekiln backup ([0-9]{1,9})\n")
_SIZE_BYTES = 4
_END = bytes(_SIZE_BYTES)
_CHECKSUM_BYTES = 32
_BLOCK_BYTES = 2**20


class BackupEncoder:
    """Gathers a file's bytes, for its caller to take away as they grow."""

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


class BackupChecker:
    """Takes a file's bytes in order, and says at the end whether they were a whole backup."""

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
    """Yield a backup's entries, but only after the whole file has proved sound."""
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
    file.seek(first_line.end())
    while (size := file.read(_SIZE_BYTES)) != _END:
        try:
            if len(size) < _SIZE_BYTES:
                raise DecodeError
            entry = BackupEntry.FromString(file.read(int.from_bytes(size)))
        except DecodeError:
            raise _invalid(name, "holds an entry that cannot be read") from None
        yield entry


def _invalid(name: str, fault: str) -> PosekilnError:
    return Reason.INVALID_BACKUP.error(f"{name} {fault}.")
