"""Reduces a skeleton's art to ellipses, which are quick to compare over many frames."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from posekiln.baking.evaluator.affine2d import cis, cross
from posekiln.baking.evaluator.skinned_skeleton import EMPTY
from posekiln.baking.limbs.motion import Motion, spread_out
from posekiln.baking.limbs.shares import weight_table
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.attachments import Rigid, Shape

_MAX_PATCHES = 300
_FRAMES_COMPARED = 10
_FAINTEST = 0.03
_REGION_FILL = 0.5
"""An image's ellipse reaches this fraction of its width and height from its centre."""
_DISC = np.array([0, *0.45 * cis(np.arange(4) * np.pi / 2), *0.85 * cis(np.arange(7) * 0.9)])
_THIRDS = (np.ones((3, 3)) + 3 * np.eye(3)) / 6
"""Three points of a triangle that have its centroid and its second moments."""


@dataclass(frozen=True, eq=False)
class Patch:
    """The area of one slot's usual image that one bone carries, as an ellipse."""

    slot: int
    bone: int
    center: complex
    """In the bone's space, like the two half axes."""
    first_axis: complex
    second_axis: complex
    area: float
    """In skeleton space, at the bone's usual scale."""
    borders: dict[int, float]
    """In a mesh, about how long its border is with the area of each other bone."""
    alphas: Reals
    """On each frame. 0 where it does not show."""

    @property
    def visible(self) -> Mask:
        return self.alphas > 0


class Ellipses:
    """Patches in skeleton space on a few frames. Tables are (patches, frames)."""

    def __init__(self, motion: Motion, patches: Sequence[Patch], frames: Indexes) -> None:
        cells = np.array([patch.bone for patch in patches])[:, None], frames
        local = np.array([(p.center, p.first_axis, p.second_axis) for p in patches]).T[..., None]
        turned = local.real * motion.x_axes[cells] + local.imag * motion.y_axes[cells]
        self.centers: Points = turned[0] + motion.origins[cells]
        self.first_axes: Points = turned[1]
        self.second_axes: Points = turned[2]
        self.visible: Mask = np.array([patch.alphas[frames] for patch in patches]) > 0
        self.areas: Reals = np.array([patch.area for patch in patches])

    def samples(self) -> Points:
        """Return (points, patches, frames), spread evenly over each ellipse."""
        disc = _DISC[:, None, None]
        points: Points = self.centers + disc.real * self.first_axes + disc.imag * self.second_axes
        return points

    def together(self) -> tuple[complex, complex, complex]:
        """Return the `moment_ellipse` of them all, on the first frame."""
        samples = self.samples()[..., 0]
        weights = np.tile(self.areas * (self.visible[:, 0] + 1e-3), len(samples))
        return moment_ellipse(samples.ravel(), weights)

    def gaps(self, points: Points) -> Reals:
        """Return (..., patches, frames): how far points (..., frames) lie outside each ellipse."""
        offsets = points[..., None, :] - self.centers
        radii = np.hypot(cross(offsets, self.second_axes), cross(self.first_axes, offsets))
        inside = abs(cross(self.first_axes, self.second_axes)) / (radii + 1e-30)
        return np.where(self.visible, abs(offsets) * np.maximum(1 - inside, 0), np.inf)


def some_frames(frames: Mask) -> Indexes:
    """Return a few of these frames, or the setup pose if there are none."""
    found = np.flatnonzero(frames)
    return found[spread_out(len(found), _FRAMES_COMPARED)] if len(found) else np.zeros(1, int)


def any_visible(patches: Sequence[Patch]) -> Mask:
    visible: Mask = np.any([patch.visible for patch in patches], axis=0)
    return visible


def overlap(
    motion: Motion, patches: Sequence[Patch], under: Sequence[Patch]
) -> tuple[Reals, Reals]:
    """Compare two sets of patches on a few frames that show the first.

    Return, for each frame, the fraction of the first's area that lies on the second, and their gap.
    """
    frames = some_frames(any_visible(patches))
    if not under:
        return np.zeros(len(frames)), np.full(len(frames), np.inf)
    own = Ellipses(motion, patches, frames)
    gaps = Ellipses(motion, under, frames).gaps(own.samples()).min(axis=-2)
    weights = own.areas[:, None] * own.visible
    covered = ((gaps == 0).mean(axis=0) * weights).sum(axis=0) / (weights.sum(axis=0) + 1e-30)
    return covered, np.where(own.visible, gaps, np.inf).min(axis=(0, 1))


def middle(values: Reals) -> float:
    """The upper median. It is much quicker than NumPy's on a few values."""
    return float(np.sort(values)[len(values) // 2])


def find_patches(motion: Motion, sizes: Mapping[int, complex]) -> list[Patch]:
    """`sizes` has the width and height of a slot's image, for a region that lacks its own."""
    patches: list[Patch] = []
    for slot, shown in enumerate(motion.shown):
        frames = (shown != EMPTY) & (motion.alphas[slot] > _FAINTEST)
        if not frames.any():
            continue
        usual = motion.skinned.attachments[int(np.bincount(shown[frames]).argmax())]
        bone = motion.skinned.skeleton.slots[slot].bone
        alphas = np.where(frames, motion.alphas[slot] * usual.picture.color[3], 0)
        if isinstance(usual, Rigid):
            ellipses = _region_ellipse(usual, bone, sizes.get(slot, 0j))
        else:
            assert isinstance(usual, Shape)
            ellipses = _mesh_ellipses(motion, usual, bone, frames)
        for carrier, center, first, second, area, borders in ellipses:
            scales = abs(motion.determinants[carrier])
            usual_scale = middle(scales[frames])
            own = np.where(scales > 1e-4 * scales.max(), alphas, 0)
            if 0 < area * usual_scale < 1e30 and own.any():
                shape = center, first, second, area * usual_scale
                patches.append(Patch(slot, carrier, *shape, borders, own))
    largest = set(sorted(patches, key=lambda patch: -patch.area)[:_MAX_PATCHES])
    return [patch for patch in patches if patch in largest]


_Ellipse = tuple[int, complex, complex, complex, float, dict[int, float]]
"""A bone; in its space a centre, two half axes and an area; and its borders."""


def _region_ellipse(region: Rigid, bone: int, fallback: complex) -> Iterator[_Ellipse]:
    size = complex(region.width, region.height) or fallback
    turns = cis(np.radians([region.rotation, region.rotation + 90 + region.shear]))
    across = complex(turns[0]) * region.scale_x * size.real
    up = complex(turns[1]) * region.scale_y * size.imag
    center = region.offset + (0.5 - region.pivot.real) * across + (0.5 - region.pivot.imag) * up
    first, second = across * _REGION_FILL, up * _REGION_FILL
    yield bone, center, first, second, np.pi * abs((first.conjugate() * second).imag), {}


def _mesh_ellipses(motion: Motion, mesh: Shape, slot_bone: int, frames: Mask) -> Iterator[_Ellipse]:
    if not mesh.triangles:
        return
    bones, weights = weight_table(mesh, slot_bone)
    frame = int((frames & (motion.determinants[bones] != 0).all(axis=0)).argmax())
    table = mesh.vertices
    of, offsets = np.where(table.bone < 0, slot_bone, table.bone), table.offset
    moved = motion.x_axes[of, frame] * offsets.real + motion.y_axes[of, frame] * offsets.imag
    vertices = np.zeros(table.count, complex)
    np.add.at(vertices, table.vertex, (moved + motion.origins[of, frame]) * table.weight)
    triangles = np.reshape(mesh.triangles, (-1, 3))
    a, b, c = vertices[triangles].T
    areas = (abs(cross(b - a, c - a)) / 6).repeat(3)
    points = (vertices[triangles] @ _THIRDS).ravel()
    carriers = (_THIRDS @ weights[triangles]).argmax(axis=-1).ravel()
    borders = _borders(vertices, triangles, np.array(bones)[weights.argmax(axis=1)])
    for column in np.unique(carriers).tolist():
        bone, own = bones[column], carriers == column
        determinant, area = motion.determinants[bone, frame], areas[own].sum()
        if not (determinant and area):
            continue
        offsets = points[own] - motion.origins[bone, frame]
        x_axis, y_axis = motion.x_axes[bone, frame], motion.y_axes[bone, frame]
        local = (cross(offsets, y_axis) + 1j * cross(x_axis, offsets)) / determinant
        yield (
            bone,
            *moment_ellipse(local, areas[own]),
            float(area / abs(determinant)),
            borders[bone],
        )


def _borders(
    vertices: Points, triangles: Indexes, carriers: Indexes
) -> dict[int, dict[int, float]]:
    """Return the span of the border between each two bones. `carriers` has each vertex's bone."""
    edges = np.stack([triangles.ravel(), np.roll(triangles, 1, axis=1).ravel()], axis=1)
    edges = edges[carriers[edges[:, 0]] != carriers[edges[:, 1]]]
    crossings = defaultdict(list)
    for pair, point in zip(carriers[edges].tolist(), vertices[edges].mean(axis=1), strict=True):
        crossings[min(pair), max(pair)].append(point)
    borders: dict[int, dict[int, float]] = defaultdict(dict)
    for (bone, other), points in crossings.items():
        center = sum(points) / len(points)
        borders[bone][other] = borders[other][bone] = 2 * max(abs(p - center) for p in points)
    return borders


def moment_ellipse(points: Points, weights: Reals) -> tuple[complex, complex, complex]:
    """Return the centre and the long and short half axes of the ellipse with the same moments."""
    shares = weights / (weights.sum() + 1e-30)
    center = complex(points @ shares)
    offsets = points - center
    total, skew = float(abs(offsets) ** 2 @ shares), complex(offsets**2 @ shares)
    direction = (skew / abs(skew)) ** 0.5 if skew else 1 + 0j
    long, short = (2 * (total + abs(skew))) ** 0.5, max(2 * (total - abs(skew)), 0) ** 0.5
    return center, direction * long, 1j * direction * max(short, long / 20)
