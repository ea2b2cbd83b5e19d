"""Reads the primitive values of a binary export. Fixed-size numbers are big-endian."""

import struct
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from posekiln.baking import limits
from posekiln.baking.readers.node import Index
from posekiln.baking.readers.spine.versions import Version
from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.text import well_formed

T = TypeVar("T")
Record: TypeAlias = dict[Any, Any]


class Cursor:
    def __init__(self, data: bytes, start: int, version: Version) -> None:
        self.version = version
        self.section = "the header"
        self.strings: list[str | None] = []
        self.has_editor_data = False
        """Whether the export has the editor's "nonessential" fields."""
        self._data = data
        self._at = start
        self._records = limits.Tally(limits.RECORDS)
        self._values = limits.Tally(limits.VALUES)

    def invalid(self, cause: str) -> PosekilnError:
        return Reason.INVALID_SKELETON.error(
            f"byte {self._at:,}, in {self.section}: {cause}. Export it again."
        )

    def take(self, size: int) -> bytes:
        taken = self._data[self._at : self._at + size]
        if len(taken) != size:
            raise self._cut_off()
        self._at += size
        return taken

    def rest(self) -> bytes:
        return self._data[self._at :]

    def byte(self) -> int:
        return self.take(1)[0]

    def boolean(self) -> bool:
        return self.byte() != 0

    def int32(self) -> int:
        return int.from_bytes(self.take(4), signed=True)

    def varint(self) -> int:
        """Seven bits a byte, low bits first, making an int32."""
        value = 0
        for shift in range(0, 35, 7):
            byte = self.byte()
            value |= (byte & 0x7F) << shift
            if byte < 0x80:
                break
        return (value + 2**31) % 2**32 - 2**31

    def zigzag(self) -> int:
        value = self.varint() % 2**32
        return (value >> 1) ^ -(value & 1)

    def index(self) -> Index:
        return Index(self.varint())

    def real(self) -> float:
        value: float = struct.unpack(">f", self.take(4))[0]
        return value

    def reals(self, count: int) -> list[float]:
        return list(struct.unpack(f">{self.values(count)}f", self.take(4 * count)))

    def shorts(self) -> list[int]:
        count = self.values(self.varint())
        return list(struct.unpack(f">{count}H", self.take(2 * count)))

    def varints(self, count: int) -> list[int]:
        return [self.varint() for _ in range(self.values(count))]

    def indexes(self) -> list[Index]:
        return [Index(value) for value in self.varints(self.varint())]

    def string(self) -> str | None:
        size = self.varint()
        if size == 0:
            return None
        encoded = self.take(self._fitting(size - 1))
        try:
            # Java writes each half of a surrogate pair as a character of its own.
            return well_formed(encoded.decode(errors="surrogatepass"))
        except UnicodeDecodeError:
            raise self.invalid("a name is not UTF-8") from None

    def shared_string(self) -> str | None:
        if self.version < Version.V3_8:
            return self.string()
        number = self.varint()
        return self.pick(self.strings, number - 1, "string") if number else None

    def pick(self, options: Iterable[T], number: int, what: str) -> T:
        choices = options if isinstance(options, list) else list(options)
        if not 0 <= number < len(choices):
            raise self.invalid(f"there is no {what} number {number}")
        choice: T = choices[number]
        return choice

    def count(self) -> int:
        """Read how many records follow."""
        count = self._fitting(self.varint())
        self._records.add(count)
        return count

    def values(self, count: int) -> int:
        """Check that this many numbers fit in the file and its limits."""
        self._values.add(self._fitting(count))
        return count

    def many(self, read: Callable[["Cursor"], T]) -> list[T]:
        return [read(self) for _ in range(self.count())]

    def _fitting(self, count: int) -> int:
        """Check a count against the bytes left, since each item takes at least one byte."""
        if count < 0:
            raise self.invalid("a count is negative")
        if count > len(self._data) - self._at:
            raise self._cut_off()
        return count

    def _cut_off(self) -> PosekilnError:
        return self.invalid("the file is cut off or damaged")
