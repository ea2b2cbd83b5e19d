"""Step 3 of 3: converts local bone poses to skeleton space. A point or an axis is x + iy."""

import math
from collections.abc import Container, Mapping
from types import MappingProxyType
from typing import NamedTuple

from posekiln.core.poses.placement import wrapped
from posekiln.core.poses.playback.channels import BONE_CHANNELS, Pose
from posekiln.v1.pack_pb2 import PackSkeleton

_NO_SHEAR = 1e-9  # degrees: less is the noise of rounding


class Transform(NamedTuple):
    """A matrix, decomposed as docs/poses.md describes."""

    x: float
    y: float
    rotation: float
    scale_x: float
    scale_y: float
    shear: float


class Matrix(NamedTuple):
    x_axis: complex
    y_axis: complex
    origin: complex

    def vector(self, inner: complex) -> complex:
        return self.x_axis * inner.real + self.y_axis * inner.imag

    def point(self, inner: complex) -> complex:
        return self.vector(inner) + self.origin

    def decomposed(self) -> Transform:
        heading = self.x_axis or self.y_axis * -1j
        rotation = math.degrees(math.atan2(heading.imag, heading.real)) if heading else 0
        across = self.y_axis * heading.conjugate()
        mirror = -1 if across.imag < 0 else 1
        shear = -mirror * math.degrees(math.atan2(across.real, abs(across.imag)))
        return Transform(
            self.origin.real,
            self.origin.imag,
            wrapped(rotation),
            abs(self.x_axis),
            abs(self.y_axis) * mirror,
            shear if abs(shear) > _NO_SHEAR else 0,
        )


def local_to_model(
    skeleton: PackSkeleton,
    pose: Pose,
    active_bones: Container[int],
    aims: Mapping[int, complex] = MappingProxyType({}),
    origin: complex = 0j,
) -> list[Matrix]:
    """Return each bone's matrix in skeleton space."""
    parents, axis_parents = skeleton.parents[:], skeleton.axis_parents[:]
    # The skeleton's own matrix comes last, so that a parent index of -1 selects it.
    matrices = [Matrix(0j, 0j, 0j)] * len(parents)
    matrices.append(Matrix(skeleton.scale + 0j, skeleton.scale * 1j, origin))
    for bone in skeleton.bone_order:
        if bone not in active_bones:
            continue
        first = BONE_CHANNELS * bone
        x, y, rotation, scale_x, scale_y, shear = pose[first : first + BONE_CHANNELS]
        axes = matrices[axis_parents[bone]]
        matrix = Matrix(
            axes.vector(_direction(rotation)) * scale_x,
            axes.vector(_direction(rotation + shear) * 1j) * scale_y,
            matrices[parents[bone]].point(complex(x, y)),
        )
        matrices[bone] = _aimed(matrix, aims[bone]) if bone in aims else matrix
    return matrices[:-1]


def _direction(degrees: float) -> complex:
    radians = math.radians(degrees)
    return complex(math.cos(radians), math.sin(radians))


def _aimed(matrix: Matrix, target: complex) -> Matrix:
    turn = (target - matrix.origin) * matrix.x_axis.conjugate()
    if not turn:
        return matrix
    turn /= abs(turn)
    return Matrix(matrix.x_axis * turn, matrix.y_axis * turn, matrix.origin)
