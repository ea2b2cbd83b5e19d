"""Makes rigid bodies of a spawn's pieces, in skeleton space. docs/debris.md has the rules."""

import math
from collections.abc import Iterable, Sequence

from posekiln.core.poses.hulls import area_and_centroid, collider_round
from posekiln.core.poses.pieces import flattened, paired
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.spawn_pb2 import Body, SpawnData, SpawnPart

MIN_SOLID_AREA = 1e-6
_UNIT_SQUARE = [-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j]


def solid_area(rig: Rig, part: SpawnPart) -> float:
    """Return the area of a piece's collider, or 0 if the piece is not solid."""
    if rig.parts[part.part_index].role:
        return 0
    area, _ = area_and_centroid(paired(part.piece.collider))
    return area if area > MIN_SOLID_AREA else 0


def body_of(rig: Rig, parts: Sequence[SpawnPart], members: Sequence[int]) -> Body | None:
    """Return the body of these indexes into `parts`, at rest, unless none of them is solid."""
    areas = {member: area for member in members if (area := solid_area(rig, parts[member]))}
    corners = [corner for member in areas for corner in paired(parts[member].piece.collider)]
    if not (polygon := collider_round(corners)):
        return None
    largest = max(areas, key=areas.__getitem__)
    return _shaped(Body(name=parts[largest].slot, parts=members, part=largest), polygon)


def add_loose_bodies(spawn: SpawnData) -> None:
    """Add a body for each piece."""
    for index, part in enumerate(spawn.parts):
        if part.HasField("piece"):
            polygon = paired(part.piece.collider)
            if area_and_centroid(polygon)[0] <= MIN_SOLID_AREA:
                polygon = [complex(part.x, part.y) + corner for corner in _UNIT_SQUARE]
            body = _shaped(Body(name=part.slot, parts=[index], part=index), polygon)
            spin = math.radians(part.angular_velocity)
            set_motion(body, velocity_at(part, center_of(body)), spin)
            spawn.limbs.append(body)


def center_of(body: Body) -> complex:
    return complex(body.x, body.y)


def center_of_all(bodies: Iterable[Body]) -> complex:
    weighted = [(body.area, center_of(body)) for body in bodies]
    return sum(area * center for area, center in weighted) / sum(area for area, _ in weighted)


def velocity_at(part: SpawnPart, point: complex) -> complex:
    """Return the velocity of a point that moves with a part."""
    arm, spin = point - complex(part.x, part.y), math.radians(part.angular_velocity)
    return complex(part.velocity.x, part.velocity.y) + 1j * spin * arm


def set_motion(body: Body, velocity: complex, spin: float) -> None:
    body.velocity.x, body.velocity.y, body.angular_velocity = velocity.real, velocity.imag, spin


def set_cut(spawn: SpawnData, point: complex, direction: complex, length: float = 0) -> None:
    cut, unit = spawn.cut, direction / abs(direction) if direction else 1 + 0j
    cut.x, cut.y, cut.length = point.real, point.imag, length
    cut.direction.x, cut.direction.y = unit.real, unit.imag


def _shaped(body: Body, polygon: list[complex]) -> Body:
    body.area, center = area_and_centroid(polygon)
    body.x, body.y = center.real, center.imag
    body.collider[:] = flattened(corner - center for corner in polygon)
    return body
