"""Where the versions' runtimes disagree, or surprise. Each value was recorded from the runtime."""

import pytest

from tests.bake.support import assert_has, poses, rig

FOLLOWER = {"name": "follow", "bones": ["a"]}


@pytest.mark.parametrize(("version", "x"), [("3.8.99", 60), ("4.0.64", 30)])
def test_a_fixed_position_stretches_with_its_path_in_3_8_only(version, x):
    vertices = [-10, 0, 0, 0, 30, 0, 60, 0, 90, 0, 100, 0]
    line = {"type": "path", "vertexCount": 6, "vertices": vertices, "lengths": [90, 180]}
    follow = FOLLOWER | {"target": "track", "positionMode": "fixed", "position": 30}
    bones = [{"name": "a"}, {"name": "track", "scaleX": 2}]
    [frame] = poses(rig(bones, {"track": line}, version=version, path=[follow]))
    assert_has(frame["a"], x=x, y=0)


@pytest.mark.parametrize(
    ("version", "angle", "mix", "halves"),
    [
        ("3.8.99", "angle", "rotateMix", [85, -85, 105]),
        ("4.0.64", "value", "mixRotate", [85, 95, 105]),
    ],
)
def test_a_keyed_rotation_wraps_until_its_last_key_in_3_8_only(version, angle, mix, halves):
    turn = {"bones": {"b": {"rotate": [{angle: 170}, {"time": 1, angle: 210}]}}}
    take_half = FOLLOWER | {"target": "b", "local": True, "relative": True, mix: 0.5}
    source = rig([{"name": "a"}, {"name": "b"}], None, turn, version, transform=[take_half])
    rotations = [frame["a"]["rotation"] for frame in poses(source, fps=2)]
    assert rotations == pytest.approx(halves, abs=1e-3)


@pytest.mark.parametrize(
    ("version", "mix", "scale"), [("3.8.99", "scaleMix", 1), ("4.0.64", "mixScaleX", 0.5)]
)
def test_a_negative_scale_mix_acts_from_4_0_on(version, mix, scale):
    bones = [{"name": "a"}, {"name": "b", "scaleX": 1.5}]
    [frame] = poses(rig(bones, version=version, transform=[FOLLOWER | {"target": "b", mix: -1}]))
    assert_has(frame["a"], scale_x=scale)


@pytest.mark.parametrize(("later", "shear"), [([], 0), (["top"], 20)])
def test_a_copied_local_shear_shows_in_3_8_only_once_its_bone_is_built_again(later, shear):
    bones = [{"name": "top"}, {"name": "a", "parent": "top"}, {"name": "b", "shearY": 20}]
    copy = FOLLOWER | {"target": "b", "local": True}
    above = {"name": "above", "order": 1, "bones": later, "target": "root"}
    [frame] = poses(rig(bones, version="3.8.99", transform=[copy, above]))
    assert_has(frame["a"], shear=shear)


@pytest.mark.parametrize(("rotation", "copied"), [(30, 0), (120, 180), (-120, 0)])
def test_a_bone_hidden_by_zero_scale_points_left_or_right_for_its_follower(rotation, copied):
    hidden = {"name": "b", "rotation": rotation, "scaleX": 0, "scaleY": 0}
    follow = FOLLOWER | {"target": "b", "mixScaleX": 0, "mixShearY": 0}
    [frame] = poses(rig([{"name": "a"}, hidden], transform=[follow]))
    assert abs(frame["a"]["rotation"]) == pytest.approx(copied, abs=1e-3)


@pytest.mark.parametrize(("version", "scale"), [("4.2.43", 0), ("4.3.13", 1)])
def test_a_bone_without_inherited_scale_outlasts_a_tiny_parent_from_4_3_on(version, scale):
    tiny = {"name": "a", "scaleX": 1e-6, "scaleY": 1e-6}
    [frame] = poses(
        rig([tiny, {"name": "b", "parent": "a", "inherit": "noScale"}], version=version)
    )
    assert_has(frame["b"], scale_x=scale, scale_y=scale)


def test_a_slider_keyed_to_the_time_of_a_key_reaches_that_key():
    slide = {"slider": {"dial": {"time": [{"value": 0.8}]}}}
    slider = {"type": "slider", "name": "dial", "animation": "slid"}
    source = rig([{"name": "a"}], None, slide, "4.3.13", constraints=[slider])
    step = [{"curve": "stepped"}, {"time": 0.8, "x": 7}]
    source["animations"]["slid"] = {"bones": {"a": {"translate": step}}}
    assert_has(poses(source)[0]["a"], x=7)


def test_an_exact_half_turn_of_shear_goes_the_runtimes_way():
    mirrored = {"name": "b", "parent": "top", "rotation": -90, "scaleY": -1}
    bones = [{"name": "top", "rotation": 30}, {"name": "a", "parent": "top"}, mirrored]
    [frame] = poses(rig(bones, transform=[FOLLOWER | {"target": "b", "mixShearY": 0.25}]))
    assert_has(frame["a"], rotation=-60, shear=45)
