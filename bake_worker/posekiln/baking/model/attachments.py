"""What a slot can show. Attachments compare by identity."""

from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.arrays import Indexes, Points, Reals

SLOT_BONE = -1
"""In `Vertices.bone`, the bone of whichever slot shows the shape."""


class Kind(Enum):
    REGION = auto()
    MESH = auto()
    BOX = auto()
    POINT = auto()
    CLIP = auto()
    PATH = auto()


@dataclass(frozen=True)
class Picture:
    """The images of a region or mesh."""

    names: tuple[str, ...] = ("",)
    is_sequence: bool = False
    setup_index: int = 0
    color: tuple[float, ...] = (1.0, 1.0, 1.0, 1.0)


@dataclass(frozen=True, eq=False)
class Vertices:
    """Skinned vertices. Each is a weighted sum of points, and each point moves with one bone."""

    count: int
    vertex: Indexes
    """(weights,) the vertex that each weight belongs to."""
    bone: Indexes
    offset: Points
    """(weights,) in the bone's space."""
    weight: Reals


def unweighted(points: Points) -> Vertices:
    """Return vertices that follow only their slot's bone."""
    count = len(points)
    limits.VERTICES.check(count)
    return Vertices(count, np.arange(count), np.full(count, SLOT_BONE), points, np.ones(count))


@dataclass(eq=False, kw_only=True)
class Attachment:
    kind: Kind
    name: str
    slot: int
    picture: Picture = Picture()
    keyed_with: "Attachment | None" = None
    """The mesh whose deform and sequence keys this linked mesh follows."""

    @property
    def key_source(self) -> "Attachment":
        return self.keyed_with or self


@dataclass(eq=False, kw_only=True)
class Rigid(Attachment):
    """A region or point, fixed in the space of its slot's bone."""

    offset: complex = 0j
    rotation: float = 0.0
    scale_x: float = 1.0
    scale_y: float = 1.0
    shear: float = 0.0
    """Its y axis points at `rotation + 90 + shear`."""
    width: float = 0.0
    height: float = 0.0
    pivot: complex = 0.5 + 0.5j
    """The point of its image that lies at `offset`: 0 to 1 from the lower left."""


@dataclass(eq=False, kw_only=True)
class Shape(Attachment):
    """A mesh, bounding box, clipping mask or path."""

    vertices: Vertices
    uvs: Reals = field(default_factory=lambda: np.zeros((0, 2)))
    """(vertices, 2) for a mesh, from the image's top left."""
    triangles: tuple[int, ...] = ()
    end_slot: int | None = None
    """The last slot that a mask covers."""
    masks_inside: bool = False
    masks_with_hull: bool = False


@dataclass(eq=False, kw_only=True)
class Path(Shape):
    """Cubic curves. The vertices come in threes: handle in, point, handle out."""

    closed: bool
    constant_speed: bool
    setup_lengths: Reals
    """(curves,) the distance along the path to each curve's end, in the setup pose."""

    @property
    def curve_count(self) -> int:
        return self.vertices.count // 3 - (not self.closed)
