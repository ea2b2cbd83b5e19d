"""A build ships the wardrobe, and a pack dresses a character as the server's bake does."""

import json

import pytest
from google.protobuf.json_format import ParseDict
from PIL import Image

from posekiln.bake_worker import demo
from posekiln.baking.baker import Baker
from posekiln.client import BakeOptions, Character, Pack, Player, PosekilnError, Wardrobe
from posekiln.core.poses.looks import scale_frame, tint_frame
from posekiln.core.poses.pieces import paired
from posekiln.core.wardrobe.appearance import appearance_of
from posekiln.core.wardrobe.bodies import body_of, scale_of
from posekiln.core.wardrobe.rules import Rulebook
from tests.clients import dressing
from tests.clients.playback_rig import puppet
from tests.pieces.packs import baker_of, packed
from tests.support.programs import posekiln


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return dressing.write(tmp_path_factory.mktemp("wardrobe")).parent


@pytest.mark.parametrize(
    "values", [{}, {"head_size": 100, "stoop": 37}, {"head_size": 3, "stoop": 100}], ids=str
)
def test_a_dressed_pack_matches_a_bake_of_the_character(folder, values):
    pack = Pack.load(folder / "hero.pack")
    items = {"sku": "outfit_painted", "color": "102030"}, "hair_bob", "axe"
    fields = {"height": 2.7, "skinColor": "C68A5E", "blendshapes": dressing.shapes(**values)}
    character = ParseDict(dressing.man(*items, **fields), Character())
    body, evaluation = (
        body_of(character, pack.wardrobe),
        Rulebook(pack.wardrobe).evaluate(character),
    )
    look = appearance_of(character, evaluation, body, pack.wardrobe, pack.rig)
    options = BakeOptions(
        skins=look.skins, shaping=look.shaping, animations=["walk"], vertices=True
    )
    exact = Baker.from_disk(demo.SKELETON, options, images=False).bake()
    ours = pack.dressed(character)
    for wanted, frame in zip(exact.clips()["walk"][::5], ours.frames("walk")[::5], strict=True):
        tint_frame(wanted, look.tints(exact.rig))
        scale_frame(wanted, scale_of(character, body))
        assert frame.color == wanted.color
        assert [ours.rig.parts[i].name for i in frame.parts] == [
            exact.rig.parts[i].name for i in wanted.parts
        ]
        one_percent = (max(wanted.y) - min(wanted.y)) / 100
        points = [
            [*paired(each.vertices), *map(complex, each.x, each.y)] for each in (frame, wanted)
        ]
        assert points[0] == pytest.approx(points[1], abs=one_percent)


def test_each_item_has_a_thumbnail_that_later_builds_keep(folder):
    pack = dressing.build(folder)
    assert pack.thumbnails.keys() == pack.wardrobe.items.keys()
    assert pack.thumbnails["sword"] != pack.thumbnails["sword_golden"]
    for file in pack.thumbnails.values():
        with Image.open(folder / file) as picture:
            assert (picture.size, bool(picture.getbbox())) == ((128, 128), True)


def test_putting_an_item_on_takes_off_only_what_has_no_place(folder):
    answers = json.loads((folder / "dressing.json").read_text(encoding="utf-8"))["putOn"]
    assert [each.get("skus") or each["error"] for each in answers] == [
        ["retired", "hair_tousled"],
        ["scarf", "axe", "staff"],
        ["beard", "hat_wizard"],
        ["beard", "shield"],
        ["sword", "axe"],
        "ITEM_NOT_ALLOWED",
        "ITEM_NOT_ALLOWED",
        "ITEM_NOT_ALLOWED",
        ["helmet"],
    ]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"rig": "hero", "skins": ["body/mael"]}, "body/male"),
        ({"rig": "hreo", "skins": []}, "not in this build"),
    ],
)
def test_a_wrong_wardrobe_fails_the_build_with_its_cause(tmp_path, body, cause):
    (tmp_path / "w.json").write_text(json.dumps({"bodies": {"male": body}}), encoding="utf-8")
    flags = "--wardrobe", tmp_path / "w.json", "-o", tmp_path / "built"
    assert cause in posekiln("build", demo.SKELETON, *flags, check=False).stderr
    assert not (tmp_path / "built/hero.pack").exists()


def test_the_build_reports_a_shape_that_a_constraint_reacts_to():
    def warnings(bone):
        shape = {"bones": {bone: {"y": [0, 40]}}}
        wardrobe = ParseDict(
            {"bodies": {"a": {"rig": "rig", "blendshapes": {"s": shape}}}}, Wardrobe()
        )
        return baker_of(puppet(), animations=["run"]).pack("rig", wardrobe=wardrobe)[0].rig.warnings

    assert not warnings("arm")
    assert "constraint reacts to the blend shape" in warnings("hip")[0]


def test_a_pack_with_no_wardrobe_says_how_to_get_one():
    with pytest.raises(PosekilnError, match="--wardrobe"):
        Player(packed(baker_of(puppet(), animations=["pose"]))).wear(Character(body="a"))
