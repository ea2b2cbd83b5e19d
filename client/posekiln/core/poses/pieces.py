"""Turns a frame's row into textured triangles. docs/packs.md has the steps."""

import cmath
import math
from collections.abc import Iterable, Sequence

from posekiln.core.poses.hulls import collider_round
from posekiln.v1.frame_pb2 import Cut, FramePose
from posekiln.v1.rig_pb2 import ImageTransform, Part
from posekiln.v1.spawn_pb2 import Piece

PIN_UNIT = 65536


def piece_of(part: Part, vertices: list[complex], cut: Cut | None) -> Piece:
    """`vertices` are the whole part's, as `posed_vertices` gives them."""
    outline = pinned(cut.outline if cut else part.outline, part, vertices)
    uvs, triangles = paired(part.uvs), list(part.triangles)
    if cut:
        vertices = vertices + pinned(cut.pins, part, vertices)
        uvs += pinned(cut.pins, part, uvs)
        triangles = list(cut.triangles)
    if len(used := sorted(set(triangles))) < len(vertices):
        places = {vertex: place for place, vertex in enumerate(used)}
        vertices, uvs = [vertices[each] for each in used], [uvs[each] for each in used]
        triangles = [places[each] for each in triangles]
    return Piece(
        vertices=flattened(vertices),
        uvs=flattened(uvs),
        triangles=triangles,
        blend_mode=part.blend_mode,
        collider=flattened(collider_round(outline or vertices)),
    )


def posed_vertices(part: Part, pose: FramePose, row: int, own: Sequence[float]) -> list[complex]:
    """Return a point in skeleton space for each uv. `own` is the row's slice of `pose.vertices`."""
    if part.vertex_count:
        return paired(own)
    x_axis, y_axis = axes(pose.rotation[row], pose.scale_x[row], pose.scale_y[row], pose.shear[row])
    origin = complex(pose.x[row], pose.y[row])
    points = in_part_space(part.transform, paired(part.uvs))
    return [point.real * x_axis + point.imag * y_axis + origin for point in points]


def in_part_space(image: ImageTransform, uvs: Iterable[complex]) -> list[complex]:
    x_axis, y_axis = axes(image.rotation, image.scale_x, image.scale_y, image.shear)
    return [
        (uv.real - image.pivot_x) * image.width * x_axis
        + (1 - uv.imag - image.pivot_y) * image.height * y_axis
        for uv in uvs
    ]


def axes(rotation: float, scale_x: float, scale_y: float, shear: float) -> tuple[complex, complex]:
    return (
        cmath.rect(scale_x, math.radians(rotation)),
        cmath.rect(scale_y, math.radians(rotation + 90 + shear)),
    )


def pinned(pins: Sequence[int], part: Part, corners: Sequence[complex]) -> list[complex]:
    """Interpolate `corners`, a part's vertices or uvs, at each pin (see Cut in frame.proto)."""
    points, triangles, numbers = [], part.triangles, iter(pins)
    for triangle, to_b, to_c in zip(numbers, numbers, numbers, strict=False):
        first = 3 * triangle
        a, b, c = (corners[triangles[first + corner]] for corner in (0, 1, 2))
        points.append(a + (b - a) * (to_b / PIN_UNIT) + (c - a) * (to_c / PIN_UNIT))
    return points


def paired(numbers: Sequence[float]) -> list[complex]:
    return list(map(complex, numbers[::2], numbers[1::2]))


def flattened(points: Iterable[complex]) -> list[float]:
    return [number for point in points for number in (point.real, point.imag)]
