"""Sets each part's size from its image, for a rig that is `sized_by_images`."""

import numpy as np

from posekiln.baking.sources.atlas_text import Region
from posekiln.drawing.geometry import Floats
from posekiln.v1.rig_pb2 import PART_KIND_MESH, Part


def fit_to_image(part: Part, size: tuple[int, int], region: Region | None) -> None:
    """`size` is that of the untrimmed image, in pixels. A loose image has no `region`."""
    if part.kind != PART_KIND_MESH:
        scale = region.scale if region else 1
        part.transform.width, part.transform.height = size[0] / scale, size[1] / scale
    elif region and region.size != size and min(region.size) > 0:
        _untrim_mesh(part, np.divide(region.offset, size), np.divide(region.size, size))


def _untrim_mesh(mesh: Part, corner: Floats, share: Floats) -> None:
    """Convert a DragonBones mesh's uvs from the trimmed image to the untrimmed one."""
    mesh.uvs[:] = (np.reshape(mesh.uvs, (-1, 2)) * share + corner).ravel().tolist()
    image = mesh.transform
    image.width, image.height = image.width / share[0], image.height / share[1]
    image.pivot_x = corner[0] + share[0] * image.pivot_x
    image.pivot_y = 1 - (corner[1] + share[1] * (1 - image.pivot_y))
