"""Puts a frame into the game's world."""

import math
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.poses.pieces import flattened, paired
from posekiln.v1.rig_pb2 import Vector
from posekiln.v1.spawn_pb2 import Placement, SpawnData

DEFAULT_Z_STEP = -0.1

# Far beyond any game's world, and small enough that no placed number overflows a float32.
_LARGEST = 1e12
_SMALLEST_SCALE, _MAX_SCALE = 1e-9, 1e9


class Placer(NamedTuple):
    """A `Placement` as factors and offsets: an affine matrix, and terms for z, rotation and scale.

    Its methods also work on NumPy arrays, even with arrays in its own fields.
    """

    x_from_x: float
    x_from_y: float
    x: float
    y_from_y: float
    y_from_x: float
    y: float
    z_step: float
    z: float
    turn_sign: float
    """-1 where the placement mirrors."""
    turn: float
    scale_x: float
    scale_y: float

    def vector(self, x: float, y: float) -> tuple[float, float]:
        return x * self.x_from_x + y * self.x_from_y, y * self.y_from_y + x * self.y_from_x

    def point(self, x: float, y: float) -> tuple[float, float]:
        x, y = self.vector(x, y)
        return x + self.x, y + self.y

    def unplaced(self, x: float, y: float) -> complex:
        """Return the point of skeleton space that `point` takes to x and y."""
        x, y = x - self.x, y - self.y
        turned = complex(
            x * self.y_from_y - y * self.x_from_y, y * self.x_from_x - x * self.y_from_x
        )
        return turned / (self.area_scale * self.turn_sign)

    @property
    def area_scale(self) -> float:
        return abs(self.x_from_x * self.y_from_y - self.x_from_y * self.y_from_x)

    def motion(self, x: float, y: float, spin: float) -> tuple[float, float, float]:
        return *self.vector(x, y), spin * self.turn_sign

    def pose(
        self,
        x: float,
        y: float,
        draw_order: float,
        rotation: float,
        scale_x: float,
        scale_y: float,
        shear: float,
    ) -> tuple[float, ...]:
        """Return the same numbers placed, with z in place of the draw order."""
        return (
            *self.point(x, y),
            draw_order * self.z_step + self.z,
            wrapped(rotation * self.turn_sign + self.turn),
            scale_x * self.scale_x + 0.0,  # adding 0 turns a negated zero back into a plain one
            scale_y * self.scale_y + 0.0,
            shear * self.turn_sign + 0.0,
        )


def placer_for(placement: Placement, own_scale: float = 1) -> Placer:
    """Validate a placement, and compute its `Placer`. `own_scale` is a character's height scale."""
    x, y, z, rotation = placement.x, placement.y, placement.z, placement.rotation
    scale, per_unit, z_step = placement.scale, placement.pixels_per_unit, placement.z_step
    if not scale and not placement.HasField("scale"):
        scale = 1
    if not per_unit and not placement.HasField("pixels_per_unit"):
        per_unit = 1
    if not z_step and not placement.HasField("z_step"):
        z_step = DEFAULT_Z_STEP
    if not (
        abs(x) + abs(y) + abs(z) + abs(rotation) + abs(z_step) <= _LARGEST  # false for NaN
        and _SMALLEST_SCALE <= scale <= _MAX_SCALE
        and _SMALLEST_SCALE <= per_unit <= _MAX_SCALE
    ):
        raise _refusal(placement)

    scale *= own_scale
    flip_x = -1.0 if placement.flip_x else 1.0
    flip_y = -1.0 if placement.flip_y else 1.0
    up = -1.0 if placement.y_down else 1.0
    handedness = flip_x * flip_y
    radians = math.radians(rotation)
    cos, sin = math.cos(radians) * scale / per_unit, math.sin(radians) * scale / per_unit
    x_from_x, x_from_y = cos * flip_x, -sin * flip_y
    y_from_y, y_from_x = cos * flip_y * up, sin * flip_x * up
    turn_sign, turn = handedness * up, (rotation + 90 - 90 * flip_x) * up
    return Placer(
        x_from_x, x_from_y, x, y_from_y, y_from_x, y, z_step, z,
        turn_sign, turn, scale, scale * handedness,
    )  # fmt: skip


UNMOVED = placer_for(Placement())


def wrapped(degrees: float) -> float:
    """Return the same angle in (-180, 180]."""
    return 180 - (180 - degrees) % 360


def place(spawn: SpawnData, placer: Placer) -> None:
    """Move a spawn from skeleton space into the world."""
    for part in spawn.parts:
        part.x, part.y, part.z, part.rotation, part.scale_x, part.scale_y, part.shear = placer.pose(
            part.x, part.y, part.draw_order, part.rotation, part.scale_x, part.scale_y, part.shear
        )
        if part.rotation == -180:  # rounding to float32 can land on the excluded end
            part.rotation = 180
        for numbers in filter(None, (part.vertices, part.piece.vertices, part.piece.collider)):
            points = map(placer.point, numbers[::2], numbers[1::2])
            numbers[:] = [number for point in points for number in point]
        if part.HasField("velocity"):
            part.velocity.x, part.velocity.y, part.angular_velocity = placer.motion(
                part.velocity.x, part.velocity.y, part.angular_velocity
            )
    place_bodies(spawn, placer)


def place_bodies(spawn: SpawnData, placer: Placer) -> None:
    """Move only a spawn's limbs, joints and cut."""
    if placer.turn_sign < 0:
        mirror_bodies(spawn)
    for body in spawn.limbs:
        body.x, body.y = placer.point(body.x, body.y)
        body.area *= placer.area_scale
        corners = map(placer.vector, body.collider[::2], body.collider[1::2])
        body.collider[:] = [number + 0.0 for corner in corners for number in corner]
        if body.HasField("velocity"):
            _turn(body.velocity, placer)
    for joint in spawn.joints:
        joint.x, joint.y = placer.point(joint.x, joint.y)
    if spawn.HasField("cut"):
        cut, scale = spawn.cut, placer.area_scale**0.5
        cut.x, cut.y = placer.point(cut.x, cut.y)
        cut.length *= scale
        _turn(cut.direction, placer, 1 / scale)


def mirror_bodies(spawn: SpawnData) -> None:
    """Make the changes that a mirror needs besides moving points: to windings and to angles."""
    for body in spawn.limbs:
        body.collider[:] = flattened(reversed(paired(body.collider)))
        body.angular_velocity = 0 - body.angular_velocity
    for joint in spawn.joints:
        joint.min_angle, joint.max_angle = 0 - joint.max_angle, 0 - joint.min_angle


def _turn(vector: Vector, placer: Placer, factor: float = 1) -> None:
    vector.x, vector.y = (number * factor + 0.0 for number in placer.vector(vector.x, vector.y))


def _refusal(placement: Placement) -> PosekilnError:
    for name in ("scale", "pixels_per_unit"):
        value = getattr(placement, name)
        if placement.HasField(name) and not _SMALLEST_SCALE <= value <= _MAX_SCALE:
            hint = " To mirror, use flip_x or flip_y." if value < 0 else ""
            return Reason.INVALID_PLACEMENT.error(
                f"placement.{name} is {_shown(value)}; it must be a number from "
                f"{_SMALLEST_SCALE:g} to {_MAX_SCALE:g}.{hint}"
            )
    numbers = {name: getattr(placement, name) for name in ("x", "y", "z", "rotation", "z_step")}
    name = max(numbers, key=lambda key: math.inf if math.isnan(numbers[key]) else abs(numbers[key]))
    return Reason.INVALID_PLACEMENT.error(
        f"placement.{name} is {_shown(numbers[name])}; it must be a finite number, "
        f"well within {_LARGEST:g} of 0."
    )


def _shown(value: float) -> str:
    return "NaN" if math.isnan(value) else f"{value:g}"
