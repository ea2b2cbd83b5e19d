"""The mapping from skeleton space to a picture's pixels."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from posekiln.drawing.geometry import Floats


class View(NamedTuple):
    scale: float
    """Pixels per skeleton unit."""
    origin: tuple[float, float]
    """Where the skeleton's origin lies, in pixels from the picture's top left."""
    size: tuple[int, int]

    @staticmethod
    def holding(views: Sequence["View"]) -> "View":
        """Return the smallest view that contains all of these. They must have the same scale."""
        x, y = (max(view.origin[axis] for view in views) for axis in (0, 1))
        right, bottom = (max(view.size[i] - view.origin[i] for view in views) for i in (0, 1))
        return View(views[0].scale, (x, y), (math.ceil(x + right), math.ceil(y + bottom)))

    def pixels(self, points: Floats) -> Floats:
        scale = np.array([self.scale, -self.scale], np.float64)
        return points * scale + np.array(self.origin, np.float64)

    def fitted(self, size: tuple[int, int], margin: int = 0) -> "View":
        """Return a view of the same area, as large as it fits in the middle of `size`."""
        zoom = min((size[axis] - 2 * margin) / self.size[axis] for axis in (0, 1))
        x, y = (
            size[axis] / 2 + (self.origin[axis] - self.size[axis] / 2) * zoom for axis in (0, 1)
        )
        return View(self.scale * zoom, (x, y), size)
