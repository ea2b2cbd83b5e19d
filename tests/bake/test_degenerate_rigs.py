"""Zero scales, zero lengths and the like. Some make the official runtimes give NaN."""

import pytest

from tests.bake.support import assert_has, poses, rig

MODES = ["normal", "noRotationOrReflection", "noScale", "noScaleOrReflection"]
LIMB = [
    {"name": "upper", "length": 10},
    {"name": "lower", "parent": "upper", "x": 10, "length": 10},
]


def reaching(bones, x, y, chain=("upper", "lower"), **settings):
    ik = {"name": "reach", "bones": chain, "target": "goal"} | settings
    return poses(rig([*bones, {"name": "goal", "x": x, "y": y}], ik=[ik]))[0]


@pytest.mark.parametrize("version", ["4.2.43", "4.3.13"])
@pytest.mark.parametrize("mode", MODES)
def test_a_child_of_a_bone_with_zero_scale_shrinks_onto_it(mode, version):
    hidden = {"name": "hidden", "x": 3, "scaleX": 0, "scaleY": 0}
    child = {"name": "child", "parent": "hidden", "x": 50, "inherit": mode}
    [frame] = poses(rig([hidden, child], version=version))
    assert_has(frame["child"], x=3, y=0, rotation=0, scale_x=0, scale_y=0, shear=0)


def test_a_bone_with_zero_scale_x_keeps_its_y_axis():
    [frame] = poses(rig([{"name": "a", "rotation": 120, "scaleX": 0, "scaleY": 3}]))
    assert_has(frame["a"], rotation=120, scale_x=0, scale_y=3, shear=0)


def test_a_constrained_bone_under_zero_scale_survives_a_later_constraint():
    bones = [
        {"name": "hidden", "scaleX": 0},
        {"name": "a", "parent": "hidden", "y": 4},
        {"name": "goal", "x": 9},
    ]
    copy = {"target": "goal", "mixScaleX": 0, "mixShearY": 0}
    order = [
        {"name": name, "order": i, "bones": [name]} | copy for i, name in enumerate(["a", "hidden"])
    ]
    assert_has(poses(rig(bones, transform=order))[0]["a"], x=9, y=4, scale_x=0)


def test_an_ik_target_on_the_root_of_a_limb_folds_it():
    frame = reaching(LIMB, 0, 0)
    assert_has(frame["lower"], x=10, y=0, rotation=180)


def test_an_ik_target_on_a_single_bone_points_it_along_its_parent():
    frame = reaching([{"name": "a", "rotation": 40, "length": 10}], 0, 0, chain=["a"])
    assert_has(frame["a"], rotation=0, scale_x=1)


def test_a_limb_whose_first_bone_has_no_length_points_at_its_target():
    frame = reaching([LIMB[0], LIMB[1] | {"x": 0, "rotation": 70}], 0, 30)
    assert_has(frame["lower"], x=0, y=0, rotation=90)


@pytest.mark.parametrize("softness", [0, 3])
def test_a_limb_whose_second_bone_has_no_length_points_at_its_target(softness):
    frame = reaching([LIMB[0], LIMB[1] | {"length": 0}], 0, 30, softness=softness)
    assert_has(frame["lower"], x=0, y=10, rotation=90)


def test_a_bone_with_no_length_is_not_stretched():
    assert_has(
        reaching([{"name": "a"}], 30, 30, chain=["a"], stretch=True)["a"], rotation=45, scale_x=1
    )


@pytest.mark.parametrize("closed", [False, True])
def test_a_path_with_no_length_gathers_its_bones_on_its_one_point(closed):
    path = {
        "type": "path",
        "closed": closed,
        "vertexCount": 6,
        "vertices": [5, 6] * 6,
        "lengths": [0, 0],
    }
    follow = {"name": "follow", "bones": ["a"], "target": "track", "position": 0.5}
    [frame] = poses(rig([{"name": "a"}, {"name": "track"}], {"track": path}, path=[follow]))
    assert_has(frame["a"], x=5, y=6, scale_x=1)


def test_two_keys_at_one_time_make_a_jump():
    keys = [{}, {"time": 1, "x": 10}, {"time": 1, "x": 50}, {"time": 2, "x": 60}]
    frames = poses(rig([{"name": "a"}], animation={"bones": {"a": {"translate": keys}}}), fps=2)
    assert [frame["a"]["x"] for frame in frames] == pytest.approx([0, 5, 50, 55, 60], abs=1e-3)


def test_a_chain_of_bones_deeper_than_pythons_stack_bakes():
    bones = [{"name": f"{i}", "parent": f"{i - 1}" if i else "root", "x": 1} for i in range(2000)]
    source = rig(bones)
    source["slots"], source["skins"][0]["attachments"] = (
        source["slots"][-1:],
        {"1999": {"1999": {}}},
    )
    assert_has(poses(source)[0]["1999"], x=2000)


def test_a_scale_that_overflows_gives_zero_in_place_of_infinity():
    bones = [{"name": "a", "scaleX": 1e30}, {"name": "b", "parent": "a", "x": 1e30}]
    assert poses(rig(bones))[0]["b"]["x"] == 0
