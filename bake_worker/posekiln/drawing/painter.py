"""Draws baked frames from a rig's part table and part images."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from posekiln.core.errors import quoted
from posekiln.core.poses.masks import Mask, masked_rows
from posekiln.core.poses.spawning import image_of
from posekiln.drawing.filters import has_mipmaps, is_nearest
from posekiln.drawing.geometry import Floats, carried, image_to_part, placing
from posekiln.drawing.limits import check_size
from posekiln.drawing.raster import Fill, Paint, Pixels, Rasteriser, Stencil
from posekiln.drawing.textures import Textures, level_for
from posekiln.drawing.view import View
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Part, Rig

_QUAD = np.array([[0, 1, 2], [2, 3, 0]])
_NOWHERE = np.empty((0, 2))

Shifts = Sequence[complex]
"""How far to move each row of a pose, in skeleton units. A mask moves with each part."""


class _Shape(NamedTuple):
    image: str
    level: int
    """The mipmap level: how many times the image is halved so that sampling skips no pixels."""
    points: Floats
    uvs: Floats
    triangles: NDArray[np.intp]
    paint: Paint
    mask: Mask | None

    def extent(self) -> Floats:
        """Return points whose bounding box contains all of the visible area."""
        if not self.mask or self.mask.is_inverse:
            return self.points
        window = _rows(self.mask.polygon)
        low = np.maximum(self.points.min(axis=0), window.min(axis=0, initial=np.inf))
        high = np.minimum(self.points.max(axis=0), window.max(axis=0, initial=-np.inf))
        return np.array([low, high]) if (low < high).all() else _NOWHERE

    def shifted(self, shift: complex) -> Self:
        mask = self.mask and self.mask._replace(polygon=[p + shift for p in self.mask.polygon])
        return self._replace(points=self.points + _rows([shift]), mask=mask)


class Painter:
    """Draws one rig's frames. `images` is what `add_images` returned.

    Meshes bend and masks apply when the rig was baked with its vertices. Otherwise each mesh is
    its flat image.
    """

    def __init__(self, rig: Rig, images: Mapping[str, bytes]) -> None:
        self.rig = rig
        self._rasteriser = Rasteriser()
        self._textures = Textures(images, self._rasteriser)
        self._meshes: dict[int, tuple[Floats, NDArray[np.intp]]] = {}

    def view(self, *poses: FramePose, scale: float = 1, shifts: Shifts = ()) -> View:
        """Return the smallest view that holds these poses, with the origin on a pixel's corner."""
        return _view_of([s for pose in poses for s in self._shapes(pose, scale, shifts)], scale)

    def portrait(self, pose: FramePose, side: int) -> Image.Image:
        """Return the pose as large as it fits, in the middle of a square."""
        return self.draw(pose, self.view(pose).fitted((side, side)))

    def draw(self, pose: FramePose, view: View | None = None, shifts: Shifts = ()) -> Image.Image:
        """Return RGBA with straight alpha."""
        view = view or self.view(pose, shifts=shifts)
        return Image.fromarray(self._filled(pose, self._shapes(pose, view.scale, shifts), view))

    def sprite(self, pose: FramePose, scale: float) -> tuple[Pixels, tuple[int, int]]:
        """Return the trimmed pixels, which may be none, and their top left from the origin."""
        shapes = list(self._shapes(pose, scale, ()))
        view = _view_of(shapes, scale)
        pixels = self._filled(pose, shapes, view)
        words = pixels.view(np.uint32)[..., 0]  # a transparent pixel is all zeros
        rows, columns = (np.flatnonzero(words.max(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return pixels[:0, :0], (0, 0)
        corner = int(columns[0] - view.origin[0]), int(rows[0] - view.origin[1])
        return pixels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], corner

    def _filled(self, pose: FramePose, shapes: Iterable[_Shape], view: View) -> Pixels:
        check_size(f"The frame {quoted(pose.name)}", view.size, "Draw it at a smaller scale.")
        fills, mask, stencil = [], None, None
        for shape in shapes:
            if shape.mask is not mask:
                mask = shape.mask
                stencil = (
                    Stencil(view.pixels(_rows(mask.polygon)), mask.is_inverse) if mask else None
                )
            corners = np.hstack([view.pixels(shape.points), shape.uvs])[shape.triangles]
            texture = self._textures.texture(shape.image, shape.level)
            fills.append(Fill(corners, texture, shape.paint, stencil))
        return self._rasteriser.draw(fills, view.size)

    def _shapes(self, pose: FramePose, scale: float, shifts: Shifts) -> Iterator[_Shape]:
        for row, part, vertices, mask in masked_rows(self.rig, pose):
            if part.image:
                bent = np.array(vertices, float).reshape(-1, 2)
                shape = self._shape(part, pose, row, bent, scale, mask)
                if shape and np.isfinite(shape.points).all():
                    yield shape.shifted(shifts[row]) if shifts else shape

    def _shape(
        self, part: Part, pose: FramePose, row: int, bent: Floats, scale: float, mask: Mask | None
    ) -> _Shape | None:
        name = image_of(part, pose, row)
        size, visible_box = self._textures.bounds(name)
        columns = pose.x, pose.y, pose.rotation, pose.scale_x, pose.scale_y, pose.shear
        values = [column[row] for column in columns]
        if visible_box is None or not all(map(math.isfinite, values)):
            return None
        matrix = placing(*values) @ image_to_part(part.transform, size)
        texel = scale * float(np.hypot(*matrix[:2, :2]).max())  # in the picture's pixels
        if not texel and not len(bent):
            return None
        nearest = is_nearest(part.filter) and not (has_mipmaps(part.filter) and texel < 0.99)
        level = 0 if nearest else level_for(texel or 1, max(size))
        dark = pose.dark_color[row] if pose.dark_color else 0
        paint = Paint(pose.color[row], dark, part.blend_mode, nearest)
        if len(bent):
            return _Shape(name, level, bent, *self._mesh(pose.parts[row]), paint, mask)
        # Grow the quad to include the soft edge that filtering gives the image.
        fringe = np.array([-1, -1, 1, 1]) * (1.5 * 2**level - 1)
        left, top, right, bottom = np.add(visible_box, fringe)
        quad = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
        return _Shape(name, level, carried(matrix, quad), quad / size, _QUAD, paint, mask)

    def _mesh(self, index: int) -> tuple[Floats, NDArray[np.intp]]:
        if index not in self._meshes:
            part = self.rig.parts[index]
            uvs, triangles = np.array(part.uvs, float), np.array(part.triangles, np.intp)
            self._meshes[index] = uvs.reshape(-1, 2), triangles.reshape(-1, 3)
        return self._meshes[index]


def _view_of(shapes: Sequence[_Shape], scale: float) -> View:
    points = np.concatenate([_NOWHERE, *(shape.extent() for shape in shapes)])
    if not len(points):
        return View(scale, (0, 0), (1, 1))
    pixels = points * (scale, -scale)
    left, top = map(math.floor, pixels.min(axis=0))
    right, bottom = map(math.ceil, pixels.max(axis=0))
    return View(scale, (-left, -top), (max(right - left, 1), max(bottom - top, 1)))


def _rows(points: Sequence[complex]) -> Floats:
    return np.array(points, complex).view(float).reshape(-1, 2)
