"""The flat stand-ins of meshes, boxes and clips."""

import numpy as np
import pytest

from tests.bake.support import SQUARE_MESH, assert_has, baked, frames_of, poses, rig
from tools.rigs.generator import generate

POSED = {"name": "a", "x": 7, "rotation": 30, "scaleX": 2, "scaleY": -0.5, "shearY": 15}


def axes(rotation, scale_x, scale_y, shear):
    return scale_x * np.exp(1j * np.radians(rotation)), scale_y * np.exp(
        1j * np.radians(rotation + 90 + shear)
    )


def flat_vertices(part, frame, row):
    """Place each of a mesh's UVs by the part table and the frame, as a game would."""
    shape = part.transform
    u, v = np.reshape(part.uvs, (-1, 2)).T
    across, up = axes(shape.rotation, shape.scale_x, shape.scale_y, shape.shear)
    spots = across * (u - shape.pivot_x) * shape.width + up * (1 - v - shape.pivot_y) * shape.height
    across, up = axes(frame.rotation[row], frame.scale_x[row], frame.scale_y[row], frame.shear[row])
    return across * spots.real + up * spots.imag + complex(frame.x[row], frame.y[row])


@pytest.mark.parametrize(
    "shape",
    [
        SQUARE_MESH,
        SQUARE_MESH | {"vertices": [10, 0, 60, -5, 50, 20, 3, 29]},
        {"type": "boundingbox", "vertexCount": 3, "vertices": [0, 0, 30, 0, 0, 30]},
        {"type": "boundingbox", "vertexCount": 2, "vertices": [0, 0, 30, 10]},
        {"type": "boundingbox", "vertexCount": 1, "vertices": [5, 5]},
        {"type": "boundingbox", "vertexCount": 0, "vertices": []},
    ],
    ids=["mesh", "warped mesh", "box", "line", "dot", "empty"],
)
def test_a_shape_that_only_follows_its_bone_gets_the_bones_values(shape):
    [frame] = poses(rig([POSED], {"a": shape}))
    assert_has(frame["a"], rotation=30, scale_x=2, scale_y=-0.5, shear=15)


def test_a_meshs_image_is_laid_where_its_uvs_fit():
    [part] = baked(rig([POSED], {"a": SQUARE_MESH})).rig.parts
    shape = part.transform
    assert (shape.width, shape.height, shape.pivot_x, shape.pivot_y) == pytest.approx(
        (40, 20, 0.5, 0.5)
    )
    assert (part.anchor.x, part.anchor.y, shape.rotation) == pytest.approx((-30, -10, 0), abs=1e-4)


def test_boxes_always_carry_vertices_and_meshes_only_when_asked():
    box = {"type": "boundingbox", "vertexCount": 3, "vertices": [0, 0, 3, 0, 0, 3]}
    source = rig([{"name": "a", "x": 1}, {"name": "b", "y": 1}], {"a": SQUARE_MESH, "b": box})
    assert frames_of(baked(source))[0].vertices == [0, 1, 3, 1, 0, 4]
    assert frames_of(baked(source, vertices=True))[0].vertices[:8] == [11, 0, 51, 0, 51, 20, 11, 20]


def test_the_flat_error_names_the_frame_on_which_a_mesh_is_most_bent():
    keys = [{}, {"time": 0.5, "vertices": [8]}, {"time": 1}]
    animation = {"attachments": {"default": {"a": {"a": {"deform": keys}}}}}
    result = baked(rig([{"name": "a"}], {"a": SQUARE_MESH}, animation))
    frames_of(result)
    error = result.rig.parts[0].flat_error
    # The best affine map leaves a quarter of one corner's move at each corner of a rectangle.
    assert (error.animation, error.frame, error.distance) == (
        "move",
        15,
        pytest.approx(2, abs=1e-3),
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_flat_error_is_the_worst_gap_between_the_published_image_and_vertices(seed):
    result = baked(generate("4.2", seed), skins=["party"], vertices=True)
    parts, worst = result.rig.parts, {}
    for frame in frames_of(result):
        vertices = np.array(frame.vertices, float).view(complex)
        for row, index in enumerate(frame.parts):
            own, vertices = np.split(vertices, [parts[index].vertex_count])
            if parts[index].uvs:
                gap = abs(flat_vertices(parts[index], frame, row) - own).max()
                worst[index] = max(gap, worst.get(index, 0))
    assert worst
    assert {index: parts[index].flat_error.distance for index in worst} == pytest.approx(
        worst, abs=0.01
    )


def test_a_weighted_mesh_that_grows_from_a_scale_of_zero_has_a_whole_image():
    corners = [(0, 0), (40, 0), (40, 20), (0, 20)]
    mesh = SQUARE_MESH | {"vertices": [n for x, y in corners for n in (1, 1, x, y, 1)]}
    [part] = baked(rig([{"name": "a", "scaleX": 0, "scaleY": 0}], {"a": mesh})).rig.parts
    assert (part.transform.width, part.transform.height) == pytest.approx((40, 20))
