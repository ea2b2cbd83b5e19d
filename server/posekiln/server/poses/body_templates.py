"""Encodes the limbs, joints and cut of a template, with placeholders for their floats.

Each placed float is a weighted sum of the placement's factors (see `factors_of`), so one matrix
product places them all.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from posekiln.core.formats import wire
from posekiln.core.poses.placement import Placer
from posekiln.v1.rig_pb2 import Vector
from posekiln.v1.spawn_pb2 import Body, CutSite, Joint, SpawnData

_FLOAT = 5
"""Protobuf's wire type."""
_TO_X, _TO_Y, _AREA, _LENGTH, _UNIT, _FACTOR_COUNT = 4, 5, 6, 7, 8, 12

_Weights = dict[int, float]
"""The weight of each factor, by its index in `factors_of`."""


class BodyPlaceholders(NamedTuple):
    offsets: NDArray[np.intp]
    """The byte offset of each float in the template."""
    weights: NDArray[np.float64]
    """(floats, factors)"""


def factors_of(placer: Placer) -> tuple[float, ...]:
    xx, xy, x, yy, yx, y = placer[:6]
    area = placer.area_scale
    unit = area**-0.5
    return xx, xy, yx, yy, x, y, area, area**0.5, xx * unit, xy * unit, yx * unit, yy * unit


class _Draft:
    def __init__(self, encoded: bytes = b"") -> None:
        self.encoded = bytearray(encoded)
        self.floats: list[tuple[int, _Weights]] = []

    def add_floats(self, header: bytes, numbers: Sequence[_Weights]) -> None:
        self.encoded += header
        for weights in numbers:
            self.floats.append((len(self.encoded), weights))
            self.encoded += bytes(4)

    def add_field(self, field: int, weights: _Weights) -> None:
        self.add_floats(bytes([field << 3 | _FLOAT]), [weights])

    def add_point(self, x_field: int, x: float, y: float) -> None:
        """The field of y follows that of x."""
        across, up = _vector(x, y)
        self.add_field(x_field, across | {_TO_X: 1})
        self.add_field(x_field + 1, up | {_TO_Y: 1})

    def add_vector(self, field: int, vector: Vector, first_factor: int = 0) -> None:
        inner, (across, up) = _Draft(), _vector(vector.x, vector.y, first_factor)
        inner.add_field(Vector.X_FIELD_NUMBER, across)
        inner.add_field(Vector.Y_FIELD_NUMBER, up)
        self.add_message(field, inner)

    def add_message(self, field: int, inner: "_Draft") -> None:
        self.encoded += wire.field_header(field, len(inner.encoded))
        self.floats += [(len(self.encoded) + offset, weights) for offset, weights in inner.floats]
        self.encoded += inner.encoded


def take_bodies(spawn: SpawnData, start: int) -> tuple[bytes, BodyPlaceholders]:
    """Encode a spawn's limbs, joints and cut for byte offset `start`, and clear those fields."""
    draft = _Draft()
    for body in spawn.limbs:
        draft.add_message(SpawnData.LIMBS_FIELD_NUMBER, _body_draft(body))
    for joint in spawn.joints:
        x, y, joint.x, joint.y = joint.x, joint.y, 0, 0
        inner = _Draft(joint.SerializeToString())
        inner.add_point(Joint.X_FIELD_NUMBER, x, y)
        draft.add_message(SpawnData.JOINTS_FIELD_NUMBER, inner)
    if spawn.HasField("cut"):
        inner = _Draft()
        inner.add_point(CutSite.X_FIELD_NUMBER, spawn.cut.x, spawn.cut.y)
        inner.add_vector(CutSite.DIRECTION_FIELD_NUMBER, spawn.cut.direction, _UNIT)
        inner.add_field(CutSite.LENGTH_FIELD_NUMBER, {_LENGTH: spawn.cut.length})
        draft.add_message(SpawnData.CUT_FIELD_NUMBER, inner)
    for name in "limbs", "joints", "cut":
        spawn.ClearField(name)
    table = np.zeros((len(draft.floats), _FACTOR_COUNT))
    for row, (_, weights) in enumerate(draft.floats):
        for factor, weight in weights.items():
            table[row, factor] = weight
    offsets = np.array([start + offset for offset, _ in draft.floats], np.intp)
    return bytes(draft.encoded), BodyPlaceholders(offsets, table)


def _body_draft(body: Body) -> _Draft:
    draft, collider = _Draft(), body.collider[:]
    draft.add_point(Body.X_FIELD_NUMBER, body.x, body.y)
    corners = [each for pair in map(_vector, collider[::2], collider[1::2]) for each in pair]
    draft.add_floats(wire.field_header(Body.COLLIDER_FIELD_NUMBER, 4 * len(corners)), corners)
    draft.add_field(Body.AREA_FIELD_NUMBER, {_AREA: body.area})
    if body.HasField("velocity"):
        draft.add_vector(Body.VELOCITY_FIELD_NUMBER, body.velocity)
    for name in "x", "y", "collider", "area", "velocity":
        body.ClearField(name)
    draft.encoded += body.SerializeToString()
    return draft


def _vector(x: float, y: float, first: int = 0) -> tuple[_Weights, _Weights]:
    return {first: x, first + 1: y}, {first + 2: x, first + 3: y}


def fill_bodies(
    encoded: bytearray, group: BodyPlaceholders, placer: Placer, start: int = 0
) -> None:
    """Place the bodies of the template that begins at byte offset `start`."""
    floats_at_each_byte = np.ndarray(len(encoded) - start - 3, "<f4", encoded, start, (1,))
    floats_at_each_byte[group.offsets] = group.weights.dot(factors_of(placer))
