"""The geometry of meshes and bounding boxes."""

from collections.abc import Iterable

import numpy as np

from posekiln.baking.model.arrays import Indexes, Points, Reals
from posekiln.baking.model.attachments import Kind, Vertices, unweighted
from posekiln.baking.readers.dragonbones.armature import Armature, Display, Geometry
from posekiln.baking.readers.dragonbones.fields import Fields

_BOX_KINDS = {"rectangle": 0, "ellipse": 1, "polygon": 2}
_CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
_CIRCLE = np.exp(1j * np.pi / 8 * np.arange(16))


def box_geometry(box: Fields) -> Geometry:
    kind = box.kind("subType", _BOX_KINDS)
    if kind == _BOX_KINDS["polygon"]:
        return Geometry(unweighted(box.points("vertices")))
    outline = (_CIRCLE if kind == _BOX_KINDS["ellipse"] else _CORNERS) / 2
    width, height = box.number("width", 0), box.number("height", 0)
    return Geometry(unweighted(outline.real * width + 1j * outline.imag * height))


def named_geometry(lists: Iterable[list[Display | None]], name: str) -> Geometry | None:
    meshes = (each for displays in lists for each in displays if each and each.kind is Kind.MESH)
    return next((mesh.geometry for mesh in meshes if mesh.name == name and mesh.geometry), None)


def json_geometry(mesh: Fields, armature: Armature) -> Geometry:
    points, uvs = mesh.points("vertices"), mesh.numbers("uvs")
    if len(uvs) != 2 * len(points):
        raise mesh.invalid("its uvs do not fit its vertices")
    triangles = tuple(map(int, mesh.numbers("triangles").tolist()))
    geometry = Geometry(unweighted(points), uvs=uvs.reshape(-1, 2), triangles=triangles)
    if len(mesh.numbers("weights")):
        _bind(geometry, mesh, len(armature.bones))
    return geometry


def split_weights(numbers: Reals | Indexes, count: int, width: int) -> tuple[Indexes, Indexes]:
    """For each vertex, `numbers` has a count and then that many weights of `width` numbers.

    Return each weight's vertex, and where it starts. Raise IndexError if the numbers run out.
    """
    vertex: list[int] = []
    starts: list[int] = []
    at = 0
    for index in range(count):
        weight_count = int(numbers[at])
        if not 0 <= weight_count * width < len(numbers) - at:
            raise IndexError(at)
        vertex += [index] * weight_count
        starts += range(at + 1, at + 1 + weight_count * width, width)
        at += 1 + weight_count * width
    return np.array(vertex, int), np.array(starts, int)


def _bind(geometry: Geometry, mesh: Fields, bone_count: int) -> None:
    """Transform each vertex by `slotPose`, and then into the space of each of its bones."""
    weights, slot_pose, poses = map(mesh.numbers, ("weights", "slotPose", "bonePose"))
    if len(slot_pose) != 6 or len(poses) % 7:
        raise mesh.invalid("its slotPose or bonePose is not whole")
    poses = poses.reshape(-1, 7)
    rows = {bone: row for row, bone in enumerate(poses[:, 0].tolist()) if 0 <= bone < bone_count}
    points = geometry.vertices.offset
    try:
        vertex, starts = split_weights(weights, len(points), 2)
        bound = poses[[rows[bone] for bone in weights[starts].tolist()]]
    except LookupError:
        raise mesh.invalid("its weights do not fit its vertices and bonePose") from None
    x_axes, y_axes, origins = bound[:, 1:].copy().view(complex).T
    area = (x_axes.conj() * y_axes).imag

    def in_bones(vectors: Points) -> Points:
        inner = (vectors.conj() * y_axes).imag + 1j * (x_axes.conj() * vectors).imag
        return np.where(area != 0, inner / area, 0)

    slot_x, slot_y, slot_origin = slot_pose.view(complex)
    placed = slot_x * points.real + slot_y * points.imag + slot_origin
    offsets = in_bones(placed[vertex] - origins)
    bones = bound[:, 0].astype(int)
    geometry.vertices = Vertices(len(points), vertex, bones, offsets, weights[starts + 1])
    geometry.weighted, geometry.to_bones = True, (in_bones(slot_x), in_bones(slot_y))
