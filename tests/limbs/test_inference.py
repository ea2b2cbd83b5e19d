"""Which limbs, effects and limits a bake finds."""

import json
import math
import re

import pytest
import shapely

from posekiln.bake_worker.demo import SKELETON
from posekiln.baking.baker import Baker
from posekiln.client import BakeOptions, LimbOptions, Pack, PosekilnError, SpawnOptions
from posekiln.v1.rig_pb2 import PART_ROLE_EFFECT, PART_ROLE_GLINT
from tests.limbs.rigs import BONES, FEET_ON_THE_ROOT, FLAT, LIMBS, pack_of, person
from tests.support.programs import shared

RIGGINGS = {
    "a tree": {},
    "no tree": {"parents": FLAT},
    "bones in the middle of their images": {"parents": FLAT, "centred": True},
    "feet on the root": {"parents": FEET_ON_THE_ROOT},
    "feet on the hip": {"parents": dict.fromkeys(FEET_ON_THE_ROOT, "hip")},
    "a face beside the head": {"parents": dict.fromkeys(["hair", "eye", "mouth"], "torso")},
    "one mesh": {"one_mesh": True},
    "no animation": {"animated": False},
}


def limb_tree(rig):
    names = [rig.bones[limb.bone].name for limb in rig.limbs]
    return {name: names[limb.parent] for name, limb in zip(names, rig.limbs, strict=True)}


def slots_with(rig, role):
    return {part.slot for part in rig.parts if part.role == role}


def by_name(debris):
    return {body.name: {part.slot for part in body.parts} for body in debris.bodies}


@pytest.mark.parametrize("rigging", RIGGINGS)
def test_a_person_has_the_same_limbs_and_joints_however_they_are_rigged(rigging):
    pack = pack_of(person(**RIGGINGS[rigging]))
    assert limb_tree(pack.rig) == {n: BONES[n].parent.replace("hip", "torso") for n in LIMBS}
    animation = pack.rig.clips[0].animation
    assert by_name(pack.bodies(animation))["head"] >= {"hair", "eye", "mouth", "shine"}
    assert "shadow" in slots_with(pack.rig, PART_ROLE_EFFECT)
    assert slots_with(pack.rig, PART_ROLE_GLINT) == {"shine"}
    if animation == "walk":
        true = {joint.child.name: joint for joint in pack_of(person()).bodies("walk").joints}
        for joint in pack.bodies("walk").joints:
            assert math.dist(joint[2:4], true[joint.child.name][2:4]) < 4


def test_names_mean_nothing():
    names = sorted([*BONES, "shadow", "flash", "shine"], key=len, reverse=True)
    text = re.sub(
        f'"({"|".join(names)})"', lambda found: f'"骨{names.index(found[1])}"', json.dumps(person())
    )
    plain, renamed = pack_of(person()).rig, pack_of(json.loads(text)).rig
    assert plain.limbs == renamed.limbs
    assert [part.role for part in plain.parts] == [part.role for part in renamed.parts]


def test_limits_hold_the_animations_with_a_margin_and_knees_and_elbows_bend_one_way():
    limits = {}
    rig = pack_of(person()).rig
    for limb in rig.limbs[1:]:
        name = rig.bones[limb.bone].name
        rest = BONES[name].direction - BONES[limb_tree(rig)[name]].direction
        rest += 360 * round(((limb.min_angle + limb.max_angle) / 2 - rest) / 360)
        limits[name] = limb.min_angle - rest, limb.max_angle - rest
        if not name.startswith("thigh"):  # those are measured against the swaying torso
            assert limits[name][0] <= BONES[name].swing[0] < BONES[name].swing[1] <= limits[name][1]
        assert limb.max_angle - limb.min_angle < 120
    assert 0 <= limits["shin-near"][1] <= 4
    assert -4 <= limits["forearm-far"][0] <= 0


def test_the_chosen_animations_and_skins_change_no_limb():
    baker = Baker.from_disk(SKELETON, BakeOptions(pieces=True))
    few = BakeOptions(
        pieces=True, animations=["idle"], skins=["outfit/mage", "hair/ponytail"], fps=7
    )
    whole, outfit = baker.bake().rig, Baker.from_disk(SKELETON, few).bake().rig
    assert (whole.limbs, whole.bones) == (outfit.limbs, outfit.bones)
    packed = baker.pack("hero")[1].rig
    assert (whole.limbs, whole.bones) == (packed.limbs, packed.bones)
    assert slots_with(packed, PART_ROLE_EFFECT) == {"slash", "portal", "glow", "flash"}


@pytest.mark.parametrize(
    ("path", "on_the_head", "effects"),
    [
        ("4.2/spineboy/spineboy-pro", "head eye mouth goggles", "muzzle crosshair portal-bg"),
        ("4.2/raptor/raptor-pro", "raptor-jaw raptor-horn raptor-horn-back", ""),
        ("4.2/mix-and-match/mix-and-match-pro", "base-head mouth nose hat hair-bangs", ""),
        ("3.8/mix-and-match/mix-and-match-pro", "base-head mouth nose hat hair-bangs", ""),
    ],
)
def test_real_rigs_keep_their_faces_lose_their_effects_and_hinge_where_limbs_meet(
    path, on_the_head, effects
):
    skins = ["full-skins/girl"] if "mix" in path else []
    options = BakeOptions(pieces=True, skins=skins, animations=["walk"])
    skeleton = shared(f"conformance/cases/{path}.skel")
    baked = Baker.from_disk(skeleton, options, images=False).bake()
    rig = baked.rig
    debris = Pack(rig, baked.clips()["walk"]).bodies("walk", frame=6)
    size = sum(body.area for body in debris.bodies) ** 0.5
    for joint in debris.joints:
        for body in joint.child, joint.parent:
            point = shapely.Point(joint.x - body.x, joint.y - body.y)
            assert shapely.Polygon(body.collider).distance(point) < 0.06 * size, joint.child.name
    assert 10 <= len(rig.limbs) <= 20
    carriers = {
        rig.bones[rig.limbs[rig.bones[bone].limb].bone].name
        for part in rig.parts
        if part.slot in on_the_head.split()
        for bone in [share.bone for share in part.shares] or [part.bone]
    }
    assert carriers == {"head"}
    assert slots_with(rig, PART_ROLE_EFFECT) >= set(effects.split())


def test_overrides_split_weld_limit_and_give_roles():
    limbs = LimbOptions(
        split=["hair", "gun"],
        weld=["foot-near"],
        effects=["mouth"],
        glints=["eye"],
        solid=["flash"],
        limits=[{"bone": "head", "min_angle": -5, "max_angle": 40}],
    )
    pack = pack_of(person(), limbs=limbs)
    debris = pack.bodies("shoot", frame=4)
    bodies = by_name(debris)
    assert (bodies["hair"], bodies["gun"]) == ({"hair"}, {"flash"})
    assert bodies["shin-near"] == {"shin-near", "foot-near"}
    assert bodies["head"] == {"head", "eye", "shine"}
    assert {part.slot for part in debris.effects} == {"shadow", "mouth"}
    [head] = [limb for limb in pack.rig.limbs if pack.rig.bones[limb.bone].name == "head"]
    assert (head.min_angle, head.max_angle) == pytest.approx((-5, 40), abs=1e-3)


def test_weld_to_moves_a_branch_to_another_limb_and_a_sever_takes_it_along():
    welds = [{"bone": "forearm-far", "target": "eye"}, {"bone": "shin-far", "target": "torso"}]
    pack = pack_of(person(), limbs=LimbOptions(weld_to=welds))
    bodies = by_name(pack.bodies("walk"))
    assert bodies.keys() == LIMBS - {"forearm-far", "shin-far", "foot-far"}
    assert bodies["torso"] == {"torso", "shin-far", "foot-far"}
    assert "forearm-far" in bodies["head"]
    severed = pack.bodies("walk", options=SpawnOptions(bone="head"))
    assert by_name(severed) == {"head": bodies["head"]}


def test_a_bone_with_no_art_can_be_split_or_welded_and_takes_what_is_below_it():
    skeleton = person({"eye": "gun", "mouth": "gun"})
    skeleton["bones"].sort(key=lambda bone: bone["name"] in ("eye", "mouth"))
    bodies = by_name(
        pack_of(skeleton, limbs=LimbOptions(split=["gun"], only_split=True)).bodies("walk")
    )
    assert (bodies.keys(), bodies["gun"]) == ({"torso", "gun"}, {"eye", "mouth"})


@pytest.mark.parametrize(
    ("limbs", "message"),
    [
        ({"split": ["tail"]}, 'limbs.split has "tail", but the bones are "root", "hip"'),
        ({"effects": ["smoke"]}, 'limbs.effects has "smoke", which is no slot or attachment'),
        ({"split": ["head"], "weld": ["head"]}, "Take it out of one"),
        ({"weld_to": [{"bone": "head", "target": "eye"}]}, "Name a bone that stays where it is"),
        ({"solid": ["eye"], "glints": ["eye"]}, "Keep it in one"),
        ({"limits": [{"bone": "head", "min_angle": 9}]}, "Give the lower angle first"),
        ({"limits": [{"bone": "head", "max_angle": math.nan}]}, "from -180 to 180"),
    ],
)
def test_a_wrong_override_names_the_file_and_the_way_out(limbs, message):
    with pytest.raises(PosekilnError, match=f"person.json: .*{re.escape(message)}"):
        pack_of(person(), limbs=LimbOptions(**limbs))


def test_scenery_on_the_root_fades_and_the_figure_keeps_its_trunk():
    skeleton = person()
    skeleton["slots"].append({"name": "sign", "bone": "root", "attachment": "sign"})
    sign = {"path": "oval", "width": 90, "height": 120, "x": 260, "y": 60}
    skeleton["skins"][0]["attachments"]["sign"] = {"sign": sign}
    debris = pack_of(skeleton).bodies("walk")
    assert (debris.bodies[0].name, by_name(debris).keys()) == ("torso", LIMBS)
    assert "sign" in {part.slot for part in debris.effects}


def with_image(skeleton, name, bone, place, **image):
    skeleton["slots"].insert(place, {"name": name, "bone": bone, "attachment": name})
    skeleton["skins"][0]["attachments"][name] = {name: {"path": "oval", **image}}
    return skeleton


def test_a_backdrop_fades_and_does_not_swallow_the_figure():
    skeleton = with_image(person(), "sky", "root", 0, width=900, height=700, y=120)
    del skeleton["animations"]["turn"]  # which moves the root
    debris = pack_of(skeleton).bodies("walk")
    assert by_name(debris).keys() == LIMBS
    assert "sky" in {part.slot for part in debris.effects}


def test_a_still_body_behind_its_face_is_no_backdrop():
    skeleton = person(FLAT)
    skeleton["slots"], skeleton["skins"][0]["attachments"] = [], {}
    skeleton["animations"] = {"walk": skeleton["animations"]["walk"]}
    with_image(skeleton, "slime", "root", 0, width=200, height=200, y=170)
    for name in "eye", "mouth", "hair":
        with_image(skeleton, name, name, 1, width=12, height=9)
    assert pack_of(skeleton).bodies("walk").effects == []


def test_a_spear_that_flexes_does_not_snap():
    options = BakeOptions(pieces=True, skins=["goblin"])
    baked = Baker.from_disk(
        shared("conformance/cases/4.2/goblins/goblins-pro.skel"), options
    ).bake()
    bodies = by_name(Pack(baked.rig, baked.clips()["walk"]).bodies("walk"))
    assert [name for name, slots in bodies.items() if "left-hand-item" in slots] == ["left-hand"]


def test_a_round_chest_under_a_small_plain_head_keeps_its_arms_as_limbs():
    skeleton = with_image(person(animated=False), "pelvis", "hip", 2, width=44, height=30)
    images = skeleton["skins"][0]["attachments"]
    images["torso"]["torso"]["height"] = 70
    images["head"]["head"] |= {"width": 20, "height": 16, "x": 8}
    for name in "hair", "eye", "mouth", "shine":
        del images[name]
    assert limb_tree(pack_of(skeleton).rig).keys() >= {"forearm-near", "forearm-far"}


def test_a_body_that_keeps_still_behind_its_moving_arm_is_no_backdrop():
    skeleton = person()
    skeleton["skins"][0]["attachments"]["torso"]["torso"] |= {"width": 230, "height": 130}
    with_image(skeleton, "hand", "gun", len(skeleton["slots"]), width=12, height=12)
    skeleton["slots"].sort(key=lambda slot: slot["name"] in ("arm-near", "forearm-near", "hand"))
    wave = {"rotate": [{"time": 0}, {"time": 1, "value": 30}]}
    skeleton["animations"] = {"wave": {"bones": {"arm-near": wave}}}
    assert "torso" not in slots_with(pack_of(skeleton).rig, PART_ROLE_EFFECT)
