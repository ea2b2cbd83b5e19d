"""Names for the kinds of array in use. A point or direction in the plane is x + iy."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Reals: TypeAlias = NDArray[np.floating[Any]]
Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]
Indexes: TypeAlias = NDArray[np.integer[Any]]
Mask: TypeAlias = NDArray[np.bool_]


def xy(points: Points) -> Reals:
    """Split complex points into x and y, along a new last axis."""
    return np.stack([points.real, points.imag], axis=-1)
