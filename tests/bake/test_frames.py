"""What a frame means, on rigs small enough to work out on paper."""

import pytest

from tests.bake.support import REGION, assert_has, baked, exported, frames_of, poses, refusal, rig


def turning(seconds):
    return rig([{"name": "arm"}], animation={"bones": {"arm": {"rotate": [{}, {"time": seconds}]}}})


@pytest.mark.parametrize(
    ("seconds", "fps", "frames", "loop"),
    [(1, 30, 31, 30), (0.6667, 30, 21, 20), (0.6667, 25, 17, 17), (0, 30, 1, 1), (1, 0.5, 1, 1)],
)
def test_a_clip_includes_its_end_pose_and_a_loop_leaves_out_the_repeat(seconds, fps, frames, loop):
    result = baked(turning(seconds), fps=fps)
    assert (result.rig.clips[0].frame_count, result.rig.clips[0].loop_frame_count) == (frames, loop)
    assert [frame.index for frame in frames_of(result)] == list(range(frames))


def test_frames_keep_their_index_time_and_name_as_the_numbers_grow():
    frames = frames_of(baked(turning(17), fps=1000, first_frame_number=1))
    assert [(f.index, f.name) for f in frames] == [(i, f"move_{i + 1:02d}") for i in range(17001)]
    assert frames[16500].time == 16.5


def test_a_key_whose_time_was_rounded_up_counts_on_its_frame():
    hide = {"slots": {"arm": {"attachment": [{"time": 0.6667, "name": None}]}}}
    frames = poses(rig([{"name": "arm"}], animation=hide))
    assert [bool(frame) for frame in frames] == [True] * 20 + [False]


def test_a_bezier_that_runs_back_in_time_takes_the_first_piece_that_reaches_each_moment():
    keys = [{"curve": [2, 0, -1, 100]}, {"time": 1, "value": 100}]
    frames = poses(rig([{"name": "a"}], animation={"bones": {"a": {"translatex": keys}}}), fps=4)
    # Its corners are (0.46, 2.8), (0.68, 10.4), (0.72, 21.6), ... (0.54, 97.2) and (1, 100).
    wanted = [0, 2.8 * 0.25 / 0.46, 2.8 + 7.6 * 0.04 / 0.22, 97.2 + 2.8 * 0.21 / 0.46, 100]
    assert [frame["a"]["x"] for frame in frames] == pytest.approx(wanted, abs=1e-3)


def test_a_region_is_its_offset_carried_by_its_bone():
    arm = {"name": "arm", "x": 5, "rotation": 90, "scaleX": 2, "shearY": 10}
    [frame] = poses(rig([arm], {"arm": REGION | {"x": 3, "rotation": 45}}))
    assert_has(frame["arm"], x=5, y=6, rotation=90, scale_x=2, scale_y=1, shear=10)


def test_a_mirrored_bone_has_a_negative_scale_y_and_a_rotation_of_180_not_minus_180():
    frame = poses(rig([{"name": "left", "scaleX": -1}, {"name": "round", "rotation": 180}]))[0]
    assert_has(frame["left"], rotation=180, scale_x=1, scale_y=-1, shear=0)
    assert_has(frame["round"], rotation=180, scale_x=1, scale_y=1, shear=0)


def test_the_part_table_holds_what_does_not_change():
    plate = REGION | {"name": "iron", "x": 3, "y": 4, "rotation": 30, "scaleX": -2, "path": "a/b"}
    source = rig([{"name": "arm"}], {"arm": plate})
    source["slots"][0]["blend"] = "additive"
    [part] = baked(source).rig.parts
    assert (part.slot, part.name, part.image, part.bone) == ("arm", "iron", "a/b", 1)
    assert (part.anchor.x, part.anchor.y, part.in_setup_pose, part.blend_mode) == (-3, -4, True, 2)
    shape = part.transform
    assert (shape.width, shape.height, shape.pivot_x, shape.pivot_y) == (20, 10, 0.5, 0.5)
    assert (shape.rotation, shape.scale_x, shape.scale_y) == pytest.approx((-150, 2, -1))


def test_draw_order_counts_empty_slots_and_follows_its_keys():
    swap = {"drawOrder": [{"time": 1, "offsets": [{"slot": "a", "offset": 2}]}]}
    source = rig([{"name": name} for name in "abc"], animation=swap)
    del source["slots"][1]["attachment"]
    orders = [{slot: part["draw_order"] for slot, part in f.items()} for f in poses(source, fps=1)]
    assert orders == [{"a": 0, "c": 2}, {"c": 1, "a": 2}]


def test_colour_is_slot_times_attachment_and_the_dark_colour_follows_its_keys():
    keys = [
        {"light": "ff0000ff", "dark": "000000"},
        {"time": 1, "light": "ff000000", "dark": "2040ff"},
    ]
    source = rig(
        [{"name": "a"}], {"a": REGION | {"color": "80ffffff"}}, {"slots": {"a": {"rgba2": keys}}}
    )
    source["slots"][0]["dark"] = "000000"
    colors = [(f["a"]["color"], f["a"]["dark_color"]) for f in poses(source, fps=1)]
    assert colors == [("800000FF", "000000"), ("80000000", "2040FF")]


def test_an_event_lands_on_the_first_frame_at_or_after_it_with_its_payload():
    events = {"hit": {"int": 4, "string": "ouch", "audio": "hit.ogg"}}
    keys = [
        {"name": "hit"},
        {"time": 0.25, "name": "hit", "int": -1, "volume": 0.5},
        {"time": 1, "name": "hit"},
    ]
    frames = exported(rig(animation={"events": keys}, events=events), fps=2)["clips"][0]["frames"]
    assert [[event["int"] for event in frame["events"]] for frame in frames] == [[4], [-1], [4]]
    sound = {"audio": "hit.ogg", "volume": 0.5, "balance": 0}
    assert frames[1]["events"] == [
        {"name": "hit", "time": 0.25, "int": -1, "float": 0, "string": "ouch"} | sound
    ]


def test_a_long_sequence_names_each_image():
    flame = REGION | {"sequence": {"count": 300, "digits": 3}}
    keys = [{"mode": "once", "delay": 0.1}, {"time": 40, "index": 7}]
    animation = {"attachments": {"default": {"a": {"a": {"sequence": keys}}}}}
    images = [
        frame["a"]["image"]
        for frame in poses(rig([{"name": "a"}], {"a": flame}, animation), fps=0.1)
    ]
    assert images == ["a001", "a101", "a201", "a300", "a008"]


def test_a_clip_says_up_to_which_place_it_masks():
    clip = {"type": "clipping", "end": "b", "vertexCount": 3, "vertices": [0, 0, 9, 0, 0, 9]}
    behind = {"drawOrder": [{"time": 1, "offsets": [{"slot": "b", "offset": -1}]}]}
    result = baked(rig([{"name": name} for name in "abc"], {"a": clip}, behind), fps=1)
    assert result.rig.parts[0].clip_end_slot == "b"
    assert [list(frame.clip_ends) for frame in frames_of(result)] == [[1], [2]]


def test_3_8_turns_the_short_way_between_keys_and_later_versions_do_not():
    def halfway(version, field):
        keys = [{field: 170}, {"time": 1, field: -170}]
        source = rig([{"name": "a"}], animation={"bones": {"a": {"rotate": keys}}}, version=version)
        return poses(source, fps=2)[1]["a"]["rotation"]

    assert (halfway("3.8.99", "angle"), halfway("4.0.64", "value")) == pytest.approx(
        (180, 0), abs=1e-3
    )


def test_each_key_of_a_transform_constraint_has_its_own_shear_mix():
    keys = [{"mixShearY": 0}, {"time": 1, "mixShearY": 1}]
    source = rig(
        [{"name": "a"}, {"name": "slanted", "shearY": 20}],
        animation={"transform": {"copy": keys}},
        transform=[{"name": "copy", "bones": ["a"], "target": "slanted"}],
    )
    assert [frame["a"]["shear"] for frame in poses(source, fps=2)] == pytest.approx(
        [0, 10, 20], abs=1e-3
    )


def dressed():
    source = rig([{"name": "head"}, {"name": "plume", "skin": True}])
    for name in ("red", "blue"):
        hat = {"head": {"head": REGION | {"name": f"{name} hat"}}}
        source["skins"].append(
            {"name": name, "attachments": hat, "bones": ["plume"] * (name == "red")}
        )
    return source


@pytest.mark.parametrize(
    ("skins", "parts"),
    [
        ([], [("head", "")]),
        (["blue"], [("blue hat", "blue")]),
        (["red", "blue"], [("blue hat", "blue"), ("plume", "")]),
        (["blue", "red"], [("red hat", "red"), ("plume", "")]),
    ],
)
def test_later_skins_win_and_a_skin_brings_its_bones(skins, parts):
    result = baked(dressed(), skins=skins)
    assert [(part.name, part.skin) for part in result.rig.parts] == parts
    assert list(frames_of(result)[0].parts) == list(range(len(parts)))
    assert (result.rig.available_skins, result.rig.slots) == (["red", "blue"], ["head", "plume"])


def test_an_unknown_skin_or_animation_is_refused_with_those_that_exist():
    assert '"red", "blue"' in refusal(dressed(), "SKIN_NOT_FOUND", skins=["green"])
    assert '"move"' in refusal(dressed(), "ANIMATION_NOT_FOUND", animations=["fly"])
