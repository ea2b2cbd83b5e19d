import gzip
import io
import json

import numpy as np
import pytest
from PIL import Image

from posekiln.client import (
    Character,
    CharacterRef,
    FailedPreconditionError,
    InvalidArgumentError,
    Placement,
    SpawnOptions,
    SpawnRequest,
    Wardrobe,
)
from tests.support import rigs
from tests.support.programs import shared
from tests.support.rigs import by_slot


def colors_by_skin(client, who, **asked):
    table, colors = client.get_rig(who).parts, {}
    for part in client.spawn(who, "walk", **asked).parts:
        colors.setdefault(table[part.part_index].skin, set()).add(part.color)
    return colors


def test_a_character_wears_its_body_s_skins_and_then_its_items_in_order(client, save):
    assert client.get_rig(save("sword", "axe")).skins == [
        "body/female",
        "weapon/sword",
        "weapon/axe",
    ]
    images = [
        {part.image for part in client.spawn(save(*items), "walk").parts}
        for items in (["sword", "axe"], ["axe"], ["axe", "sword"])
    ]
    assert images[0] == images[1] != images[2]


def test_a_real_outfit_matches_the_official_runtime_and_takes_its_tints(client, save):
    source = shared("conformance/cases/4.2/mix-and-match/mix-and-match-pro.skel")
    case = source.with_suffix(".skel.outfit.poses.json.gz")
    reference = json.loads(gzip.decompress(case.read_bytes()))
    base, *skins = reference["skins"]
    client.bake("mix", source)
    body = {"rig": "mix", "skins": [base], "skin_slots": ["base-head"]}
    client.set_wardrobe(Wardrobe(bodies={"female": body}, items={s: {"skins": [s]} for s in skins}))
    who = save(*skins[:-1], (skins[-1], "0080FF"), skin_color="FF8000")
    table, tinted = client.get_rig(who).parts, set()
    for clip in reference["clips"]:
        spawns = list(client.stream_spawn_data(who, clip["animation"]))
        for frame in clip["frames"]:
            shown = [part for part in frame["parts"] if part.get("color", [0])[-1]]
            for wanted, part in zip(shown, spawns[frame["index"]].parts, strict=True):
                assert (part.slot, part.name) == (wanted["slot"], wanted["name"])
                assert (part.x, part.y) == pytest.approx((wanted["x"], wanted["y"]), abs=0.05)
                tint = "FF8000FF" if part.slot == "base-head" else "FFFFFFFF"
                tint = "0080FFFF" if table[part.part_index].skin == skins[-1] else tint
                tinted.add(tint)
                expected = np.multiply(wanted["color"], list(bytes.fromhex(tint))) / 255
                assert list(bytes.fromhex(part.color)) == pytest.approx(expected, abs=1)
    assert len(tinted) == 3


@pytest.mark.parametrize("options", [None, SpawnOptions(velocities=True)])
def test_colours_reach_only_their_own_parts(client, save, options):
    plain = by_slot(client.spawn(save("hair_bob", "axe", id="plain"), "walk"))
    who = save(("hair_bob", "FF0000"), "axe", skin_color="0000FF")
    table, changed = client.get_rig(who).parts, set()
    for slot, part in by_slot(client.spawn(who, "walk", options=options)).items():
        color = plain[slot].color
        if table[part.part_index].skin == "hair/bob":
            color = color[:2] + "0000" + color[6:]
        elif slot == "head" or slot.startswith("forearm-"):
            color = "0000" + color[4:]
        assert part.color == color
        changed.add(color != plain[slot].color and table[part.part_index].skin)
    assert {"hair/bob", False} < changed


def test_an_item_s_alpha_fades_its_parts_and_at_0_hides_them(client, save):
    assert {c[6:] for c in colors_by_skin(client, save(("axe", "FFFFFF80")))["weapon/axe"]} == {
        "80"
    }
    assert "weapon/axe" not in colors_by_skin(client, save(("axe", "FFFFFF00")))


def test_height_scales_the_placement(client, save):
    usual, tall = save("axe", id="usual"), save("axe", id="tall", height=3.4)
    doubled = client.spawn(usual, "walk", placement=Placement(x=5, scale=3))
    assert client.spawn(tall, "walk", placement=Placement(x=5, scale=1.5)) == doubled


def test_every_call_takes_a_character_and_frames_stay_untinted(client, save):
    who, twin = save(("axe", "102030"), height=2), save("axe", id="twin")
    spawn = client.spawn(who, "walk", frame=3)
    assert list(client.stream_spawn_data(who, "walk"))[3] == spawn
    asked = [who, CharacterRef(owner=who.owner, id="nobody"), twin, who]
    results = client.batch_spawn(
        SpawnRequest(character=c, animation="walk", frame=3) for c in asked
    )
    assert results[0] == results[3] == spawn != results[2]
    assert results[1].reason == "CHARACTER_NOT_FOUND"
    assert list(client.stream_frames(who, "walk")) == list(client.stream_frames(twin, "walk"))
    assert {part.image for part in spawn.parts} <= set(client.get_part_images(who))
    for packed, served in zip(
        client.get_pack(who).spawn("walk", frame=3).parts, spawn.parts, strict=True
    ):
        assert packed.color == served.color
        assert (packed.x, packed.scale_y) == pytest.approx((served.x, served.scale_y), abs=1e-3)
    [both] = client.batch_spawn([SpawnRequest(rig="hero", character=who, animation="walk")])
    assert "not both" in both.message


def test_a_draft_is_dressed_like_the_saved_character_and_checked_like_it(client, save):
    who = save(("hair_bob", "336699"), skin_color="C68A5E")
    draft = client.load_character(who.owner, who.id)
    assert client.spawn(CharacterRef(draft=draft), "walk") == client.spawn(who, "walk")
    with pytest.raises(InvalidArgumentError, match="skin_color"):
        client.spawn(CharacterRef(draft=Character(gender=draft.gender, skin_color="?")), "walk")


def test_a_new_revision_of_the_rig_is_picked_up_even_if_it_has_lost_a_skin(client, save, unique):
    skeleton = rigs.swing(reach=30)
    skeleton["skins"].append({"name": "gloves", "attachments": {"hand": {"hand": rigs.REGION}}})
    rigs.bake(client, unique, skeleton)
    body = {"rig": unique, "skins": ["gloves"]}
    client.set_wardrobe(Wardrobe(bodies={"female": body}))
    who = save()
    before = client.spawn(who, "slide", frame=30)

    rigs.bake(client, unique, rigs.swing(reach=60))
    after = client.spawn(who, "slide", frame=30)
    assert (before.parts[0].x, after.parts[0].x, after.revision) == (30, 60, 2)
    assert 'no skin "gloves"' in after.warnings[0]
    assert client.spawn(who, "slide", frame=30, revision=1) == before
    with pytest.raises(FailedPreconditionError, match="no images"):
        client.get_portrait(who)


def test_a_portrait_shows_the_character_s_colours(client, save):
    def green_pixels(who):
        picture = np.array(Image.open(io.BytesIO(client.get_portrait(who, size=128).png)))
        assert (picture.shape, picture[0, 0, 3]) == ((128, 128, 4), 0)
        red, green, blue, alpha = picture.transpose(2, 0, 1)
        return ((red < 20) & (green > 80) & (blue < 20) & (alpha == 255)).sum()

    assert green_pixels(save(("hair_bob", "FF0000"))) == 0
    assert green_pixels(save(("hair_bob", "00FF00"))) > 100
    with pytest.raises(InvalidArgumentError, match="16 to 1024"):
        client.get_portrait(save(), size=5000)
