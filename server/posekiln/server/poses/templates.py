"""Places frames by patching the floats of bytes that were encoded once.

Building a spawn part by part costs Python more than the whole call around it. The arithmetic here
is that of `core.placement.place`, in the same order, so the two give the same bits.
"""

from collections.abc import Sequence
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from posekiln.core import wire
from posekiln.core.placement import Placer
from posekiln.v1.spawn_pb2 import SpawnData, SpawnPart

_NUMBERS = ("x", "y", "z", "rotation", "scale_x", "scale_y", "shear")
_ROTATION = _NUMBERS.index("rotation")
_FIELD_BYTES = 5  # a one-byte tag and a float32
# Each part starts with all seven numbers, even those that are 0, and then its colour.
_NUMBER_FIELDS = SpawnPart(**dict.fromkeys(_NUMBERS, 1.0)).SerializeToString()  # type: ignore[arg-type]
_COLOR_AFTER_X = len(_NUMBER_FIELDS) + 1
_HEX = np.frombuffer(bytes(range(256)).hex().upper().encode(), np.uint16)


class Template(NamedTuple):
    """An encoded `SpawnData` with no vertices or velocities, whose numbers are still to fill in."""

    encoded: bytes
    offsets: NDArray[np.intp]
    """(parts,) where each part's x lies in `encoded`."""
    numbers: NDArray[np.float64]
    """(7, parts) in skeleton space, with the draw order in place of z."""
    part_indexes: NDArray[np.intp]
    colors: NDArray[np.uint8]
    """(parts, 4)"""

    @property
    def size(self) -> int:
        return len(self.encoded) + 80 * len(self.offsets) + 600


def template_of(spawn: SpawnData) -> Template:
    """Encode an unplaced spawn, which is used up."""
    parts = spawn.parts
    rows = [(p.x, p.y, p.draw_order, p.rotation, p.scale_x, p.scale_y, p.shear) for p in parts]
    part_indexes = np.array([part.part_index for part in parts], np.intp)
    colors = bytes.fromhex("".join(part.color for part in parts))
    encoded, offsets = bytearray(), []
    for part in parts:
        color = wire.field(SpawnPart.COLOR_FIELD_NUMBER, part.color.encode())
        for name in (*_NUMBERS, "color"):
            part.ClearField(name)
        body = _NUMBER_FIELDS + color + part.SerializeToString()
        encoded += wire.field_header(SpawnData.PARTS_FIELD_NUMBER, len(body))
        offsets.append(len(encoded) + 1)
        encoded += body
    spawn.ClearField("parts")
    return Template(
        bytes(encoded) + spawn.SerializeToString(),
        np.array(offsets, np.intp),
        np.array(rows, np.float64).reshape(-1, len(_NUMBERS)).T.copy(),
        part_indexes,
        np.frombuffer(colors, np.uint8).reshape(-1, 4),
    )


_NO_PARTS = template_of(SpawnData())[1:]


def finished(encoded: bytes) -> Template:
    """Return a template with nothing left to fill in."""
    return Template(encoded, *_NO_PARTS)


def tinted(template: Template, tints: NDArray[np.uint16], after: bytes) -> Template:
    """Multiply each part's colour by its row of `tints`, and append more encoded fields."""
    encoded = bytearray(template.encoded + after)
    if len(template.offsets):
        colors = (template.colors * tints[template.part_indexes] + 127) // 255
        rows = len(encoded) - _COLOR_AFTER_X - 7
        text: NDArray[np.uint16] = np.ndarray((rows, 4), np.uint16, encoded, _COLOR_AFTER_X, (1, 2))
        text[template.offsets] = _HEX[colors]
    return Template(bytes(encoded), *template[1:])


def fill_one(template: Template, placer: Placer, before: bytes = b"") -> bytes:
    """Return `before`, then the placed spawn."""
    encoded = bytearray(before)
    encoded += template.encoded
    if len(template.offsets):
        placed = _placed(template.numbers, np.array(placer).reshape(-1, 1))
        _floats_in(encoded, len(before))[template.offsets] = placed.T
    return bytes(encoded)


def fill_many(
    templates: Sequence[Template], placers: Sequence[Placer], before: Sequence[bytes]
) -> bytes:
    """Return each placed spawn after its `before`. One placer serves them all, or one each."""
    pieces = list(chain.from_iterable(zip(before, (t.encoded for t in templates), strict=True)))
    encoded = bytearray().join(pieces)
    counts = [len(template.offsets) for template in templates]
    if any(counts):
        starts = list(accumulate(map(len, pieces)))[::2]
        offsets = np.concatenate([template.offsets for template in templates])
        offsets += np.repeat(starts, counts)
        factors = np.array(placers).T
        if len(placers) > 1:
            factors = np.repeat(factors, counts, axis=1)
        numbers = np.concatenate([template.numbers for template in templates], axis=1)
        _floats_in(encoded, 0)[offsets] = _placed(numbers, factors).T
    return bytes(encoded)


def _placed(numbers: NDArray[np.float64], factors: NDArray[np.float64]) -> NDArray[np.float32]:
    """`factors` holds a `Placer` in each column: one for all parts, or one for each."""
    placed = numbers * factors[:7]
    placed[:2] += numbers[1::-1] * factors[11:]
    placed[:4] += factors[7:11]
    placed[4:] += 0.0
    placed[_ROTATION] = 180 - (180 - placed[_ROTATION]) % 360
    rounded = placed.astype("<f4")
    rotation = rounded[_ROTATION]
    rotation[rotation == -180] = 180
    return rounded


def _floats_in(encoded: bytearray, start: int) -> NDArray[np.float32]:
    """View the bytes so that row i is the seven floats of a part whose x lies at `start + i`."""
    rows = len(encoded) - start - len(_NUMBER_FIELDS) + 2
    return np.ndarray((rows, len(_NUMBERS)), "<f4", encoded, start, (1, _FIELD_BYTES))
