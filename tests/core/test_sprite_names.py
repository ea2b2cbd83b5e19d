import json

import pytest

from posekiln.client import FramePose, OutOfRangeError, Pack, PosekilnError, Rig
from tests.support.programs import shared

CLIPS = {"run": 121, "gun-run": 9, "attack": 13, "attack1": 9, "attack2": 9, "moves/Jump 2": 9}


def pack_of(clips=CLIPS, first_frame_number=0):
    rig = Rig(fps=30, first_frame_number=first_frame_number)
    for animation, count in clips.items():
        rig.clips.add(animation=animation, frame_count=count, loop_frame_count=count)
    return Pack(rig, [FramePose()] * sum(clips.values()))


def find(sprite, animation="", pack=None):
    spawn = (pack or pack_of()).spawn(animation, sprite_name=sprite)
    return spawn.animation, spawn.frame


@pytest.mark.parametrize("with_animation", [True, False])
def test_every_reference_name_gives_its_frame(with_animation):
    for case in json.loads(shared("inputs/sprite-names.json").read_text()):
        animation = case["animation"] if with_animation else ""
        if "frame" in case:
            assert find(case["sprite_name"], animation) == (case["animation"], case["frame"])
        else:
            with pytest.raises(PosekilnError, match=case["error_mentions"]):
                find(case["sprite_name"], animation)


@pytest.mark.parametrize(
    ("sprite", "expected"),
    [
        ("RUN_007.PNG", ("run", 7)),
        ("run (7)", ("run", 7)),
        ("run-7@2x.png", ("run", 7)),
        ("run_7.png(Clone)(Clone)", ("run", 7)),
        ("  run_7 (Instance) ", ("run", 7)),
        ("hero\\run\\0007.png", ("run", 7)),
        ("hero2/run/frame_07", ("run", 7)),
        ("hero #run 7.ase", ("run", 7)),
        ("hero-gun-run_3", ("gun-run", 3)),
        ("attack_12", ("attack", 12)),
        ("attack1_2", ("attack1", 2)),
        ("attack25", ("attack2", 5)),
        ("hero-moves-jump-2_3", ("moves/Jump 2", 3)),
        ("moves/Jump 2_03", ("moves/Jump 2", 3)),
    ],
)
def test_a_name_that_holds_its_animation_needs_no_other(sprite, expected):
    assert find(sprite) == expected
    assert find(sprite, expected[0]) == expected


@pytest.mark.parametrize("sprite", ["0007.png", "7", "sheet_7", "hero_attack_7", "HeroRun7"])
def test_with_the_animation_given_any_final_number_is_the_frame(sprite):
    assert find(sprite, "run") == ("run", 7)


@pytest.mark.parametrize("sprite", ["HeroAttack207", "heroattack2_7"])
def test_a_digit_of_the_animation_s_name_is_not_part_of_the_frame(sprite):
    assert find(sprite, "attack2") == ("attack2", 7)


def test_an_exact_baked_name_wins():
    assert find("run_10_05", pack=pack_of({"run": 20, "run_10": 9})) == ("run_10", 5)
    assert find("run_10", pack=pack_of({"run": 20, "run_10": 9})) == ("run", 10)
    assert find("attack_03", "run") == ("attack", 3)


@pytest.mark.parametrize(
    ("sprite", "animation", "cause"),
    [
        ("attack2", "attack2", "no frame number"),
        ("attack2.png", "", "no frame number"),
        ("", "run", "no frame number"),
        ("attack12", "", 'more than one animation: "attack", "attack1"'),
        ("swim_3", "", 'holds no animation\'s name.*"run"'),
        ("run_500", "", "121 frames"),
        ("run_3", "swim", 'no animation "swim"'),
        ("9" * 5000, "run", "longer than"),
    ],
)
def test_a_name_that_does_not_tell_is_never_guessed(sprite, animation, cause):
    with pytest.raises(PosekilnError, match=cause):
        find(sprite, animation)


def test_a_sheet_that_counts_from_1_is_shifted():
    pack = pack_of({"run": 10}, first_frame_number=1)
    assert [find(name, pack=pack)[1] for name in ("run_01", "run 10.png")] == [0, 9]
    with pytest.raises(OutOfRangeError, match="count from 1"):
        find("run_00", pack=pack)
