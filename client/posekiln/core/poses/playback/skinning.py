"""Places one part on its bones."""

from collections.abc import Sequence
from itertools import chain, repeat

from posekiln.core.poses.pieces import in_part_space, paired
from posekiln.core.poses.playback.local_to_model import Matrix
from posekiln.v1.pack_pb2 import PackSkeleton, PartBinding
from posekiln.v1.rig_pb2 import PART_KIND_MESH, Part

_FLATNESS = 1e-10


class SkinnedShape:
    """A mesh, box or mask."""

    def __init__(self, skeleton: PackSkeleton, part: Part, binding: PartBinding) -> None:
        mesh = skeleton.meshes[binding.mesh - 1]
        self._bone, self._count = part.bone, len(mesh.counts)
        self._offsets = [count * mesh.offset_step for count in mesh.offsets]
        vertices = chain.from_iterable(map(repeat, range(self._count), mesh.counts))
        shares = (count * mesh.share_step for count in mesh.shares)
        self._weights = list(zip(vertices, mesh.bones, shares, strict=True))
        numbers = range(binding.first_morph, binding.first_morph + binding.morph_count)
        self._morphs = [(number, skeleton.morphs[number]) for number in numbers]
        is_mesh = part.kind == PART_KIND_MESH
        self._rest = (
            in_part_space(part.transform, paired(part.uvs)) if is_mesh else paired(mesh.rest)
        )
        self._solver = _solver(self._rest)

    def vertices(self, bones: Sequence[Matrix], morph_amounts: Sequence[float]) -> list[complex]:
        offsets = self._offsets.copy()
        for number, morph in self._morphs:
            if factor := morph_amounts[number] * morph.step:
                for place, count in enumerate(morph.offsets, morph.start):
                    offsets[place] += count * factor
        vertices = [0j] * self._count
        for (vertex, bone, share), x, y in zip(
            self._weights, offsets[::2], offsets[1::2], strict=True
        ):
            x_axis, y_axis, origin = bones[bone]
            vertices[vertex] += (origin + x_axis * x + y_axis * y) * share
        return vertices

    def best_fit(self, bones: Sequence[Matrix], vertices: list[complex]) -> Matrix:
        """Return the least-squares matrix that maps the rest shape to the vertices."""
        x_axis, y_axis, origin = bone = bones[self._bone]
        mean = sum(vertices) / len(vertices) if vertices else origin
        for vertex, rest, solver in zip(vertices, self._rest, self._solver, strict=True):
            gap = vertex - mean - bone.vector(rest)
            x_axis += gap * solver.real
            y_axis += gap * solver.imag
        return Matrix(x_axis, y_axis, mean)


def _solver(rest: list[complex]) -> list[complex]:
    """Return the pseudo-inverse of the rest points, which least squares needs."""
    xx = sum(point.real * point.real for point in rest)
    yy = sum(point.imag * point.imag for point in rest)
    xy = sum(point.real * point.imag for point in rest)
    determinant, squared_trace = xx * yy - xy * xy, (xx + yy) * (xx + yy)
    if determinant > _FLATNESS * squared_trace:
        inverse = Matrix(complex(yy, -xy) / determinant, complex(-xy, xx) / determinant, 0j)
    elif squared_trace:
        inverse = Matrix(complex(xx, xy) / squared_trace, complex(xy, yy) / squared_trace, 0j)
    else:
        inverse = Matrix(0j, 0j, 0j)
    return list(map(inverse.vector, rest))
