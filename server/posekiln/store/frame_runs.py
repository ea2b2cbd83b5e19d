"""Compresses a run of consecutive encoded frames to about a quarter, without loss.

Frames of equal length nearly always have the same fields at the same offsets. Each frame is read as
one long integer, so one subtraction delta-encodes all its floats against the previous frame. The
differences are taken twice, and are then small. They are transposed, so that the bytes at one
offset of all frames are adjacent, and then deflated.
"""

import struct
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

from zlib_ng import zlib_ng

RUN_FRAMES = 64
MAX_RUN_BYTES = 2**20
"""Decompressing a run blocks the server's event loop, so larger runs are stored uncompressed."""


def compress(frames: Sequence[bytes]) -> bytes:
    lengths = list(map(len, frames))
    parts = [struct.pack(f"<B{len(lengths)}I", len(lengths), *lengths)]
    for length, places in _places_by_length(lengths).items():
        first, *slopes = _differences([int.from_bytes(frames[i], "little") for i in places])
        bias, mask = _bias_and_mask(length)
        columns = bytearray(length * len(places))
        for row, change in enumerate([first, *_differences(slopes)]):
            columns[row :: len(places)] = ((change + bias) & mask).to_bytes(length, "little")
        parts.append(bytes(columns))
    return zlib_ng.compress(b"".join(parts), 7)


def decompress(run: bytes) -> list[bytes]:
    data = zlib_ng.decompress(run)
    lengths = struct.unpack_from(f"<{data[0]}I", data, 1)
    frames, start = [b""] * len(lengths), 1 + 4 * len(lengths)
    for length, places in _places_by_length(lengths).items():
        count = len(places)
        columns, start = data[start : start + length * count], start + length * count
        bias, mask = _bias_and_mask(length)
        first, *changes = (
            int.from_bytes(columns[row::count], "little") - bias for row in range(count)
        )
        numbers = accumulate(accumulate(changes), initial=first)
        for place, number in zip(places, numbers, strict=True):
            frames[place] = (number & mask).to_bytes(length, "little")
    return frames


def _places_by_length(lengths: Sequence[int]) -> dict[int, list[int]]:
    places = defaultdict(list)
    for place, length in enumerate(lengths):
        places[length].append(place)
    return places


def _differences(numbers: list[int]) -> list[int]:
    return [after - before for before, after in pairwise([0, *numbers])]


def _bias_and_mask(length: int) -> tuple[int, int]:
    """The bias adds 128 to each byte, so a small negative difference needs no borrow."""
    return int.from_bytes(b"\x80" * length), (1 << 8 * length) - 1
