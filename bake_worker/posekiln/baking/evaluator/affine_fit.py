"""Places a mesh, box or mask as one flat shape, by the affine map that fits its vertices best."""

import numpy as np

from posekiln.baking.evaluator.affine2d import Affine, point
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.evaluator.skinning import PosedShape, Skinning
from posekiln.baking.model.arrays import Points, Reals, xy
from posekiln.baking.model.attachments import SLOT_BONE, Kind, Shape

_FLATNESS = 1e-6
"""A set of points counts as a line if its width is less than this fraction of its length."""


class AffineFit:
    def __init__(self, shape: Shape, rest_pose: Pose) -> None:
        bone = rest_pose.skinned.skeleton.slots[shape.slot].bone
        self.skinning = Skinning(shape, bone)
        setup = self._setup_in_bone_space(rest_pose, bone)
        self.centre = complex(setup.mean()) if len(setup) else 0j
        """Part space is the bone's space, with its origin moved here."""
        rest = setup - self.centre

        self.pivot = 0.5 + 0.5j
        """Where the centre lies in a mesh's image: 0 to 1 from the lower left."""
        self.image_edges = 0j, 0j
        """The image's bottom edge and left edge, as vectors in part space."""
        if shape.kind is Kind.MESH and len(rest):
            spots = shape.uvs[:, 0] + 1j * (1 - shape.uvs[:, 1])
            self.pivot = complex(spots.mean())
            spread = xy(spots - self.pivot)
            edges = np.linalg.pinv(spread, _FLATNESS) @ rest
            self.image_edges = complex(edges[0]), complex(edges[1])
            rest = spread[:, 0] * edges[0] + spread[:, 1] * edges[1]

        self.rest = np.column_stack([xy(rest), np.ones(len(rest))])
        """(vertices, 3): the rest shape's x, y and 1, in part space."""
        solver = np.linalg.pinv(xy(rest), _FLATNESS)
        self._solver = np.vstack([solver, np.full(len(rest), 1 / max(len(rest), 1))])
        weights = self.skinning.weights()
        self.fit_weights = self.fitted(weights)
        """As `Skinning.weights`, but for the fit's x axis, y axis and origin."""
        self._gap_weights = self._gaps(weights).astype(np.float32)
        # If the rest shape is a line, the fit leaves one axis open. Use the bone's axis for it.
        first = 3 * self.skinning.bones.index(bone)
        unknown = np.eye(3) - self._solver @ self.rest
        self.fit_weights[:, first : first + 3] += unknown * (abs(unknown) > _FLATNESS)

    def _setup_in_bone_space(self, rest_pose: Pose, bone: int) -> Points:
        vertices = self.skinning.shape.vertices
        if len(vertices.bone) == vertices.count and (vertices.bone == SLOT_BONE).all():
            return vertices.offset
        world = PosedShape(self.skinning, rest_pose, np.ones(1, bool)).vertices()[:, 0]
        local = rest_pose.bones.world(bone).point_in(world)
        return np.where(abs(local) < 1e30, local, 0)

    def fitted(self, weights: Reals) -> Reals:
        fitted: Reals = self._solver @ weights
        return fitted

    def _gaps(self, weights: Reals) -> Reals:
        return weights - self.rest @ self.fitted(weights)

    def placement(self, posed: PosedShape) -> Affine:
        fit = posed.measure(self.fit_weights, self.fitted)
        return Affine(*point(fit[:, 0], fit[:, 1]))

    def worst_gaps(self, posed: PosedShape) -> Reals:
        """Return, for each frame, the largest distance of a vertex from its fitted position."""
        gaps = posed.measure(self._gap_weights, self._gaps)
        np.square(gaps, out=gaps)
        squared = np.add(gaps[:, 0], gaps[:, 1], out=gaps[:, 0])
        worst: Reals = np.sqrt(squared.max(axis=0, initial=0))
        return worst
