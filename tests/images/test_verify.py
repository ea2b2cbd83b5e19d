import json

import numpy as np
import pytest
from PIL import Image, ImageOps

from posekiln.bake_worker.demo import SKELETON
from posekiln.baking.verify.sprites import read_sprites
from posekiln.baking.verify.verdict import verify
from posekiln.core.errors import PosekilnError
from tests.images import foreign_sheets as sheets
from tests.images.foreign_sheets import folder, frames, named
from tests.images.support import solid, write_files
from tests.support.programs import posekiln, shared


def verdict(sheet, animation="walk", fps=10, first_number=None):
    return verify(*sheets.hero(animation, fps), read_sprites(sheet, animation), None, first_number)


def assert_found(result, scale=0.5, origin=(80.25, 150.5)):
    assert result.finding is None
    assert result.scale == pytest.approx(scale, rel=0.003)
    assert result.frames[0].origin == pytest.approx(origin, abs=0.25)


def run(tmp_path, *arguments):
    done = posekiln("verify", *arguments, "--json", check=False, cwd=tmp_path)
    return done, json.loads(done.stdout)


def run_on_the_editors_sheet(tmp_path, animation):
    case = shared("conformance/cases/4.2/spineboy")
    flags = "--sheet", case / "spineboy-run.atlas", "--animation", animation, "--fps", 15
    return run(tmp_path, case / "spineboy-pro.json", *flags)


def test_the_editors_own_sheet_matches(tmp_path):
    done, report = run_on_the_editors_sheet(tmp_path, "run")
    assert done.returncode == 0
    assert len(report["frames"]) == 10
    assert report["worst_overlap"] == min(frame["overlap"] for frame in report["frames"]) >= 0.99
    assert report["scale"] == 0.5
    assert report["origin"] == pytest.approx([142.3, 337.5], abs=0.5)
    x, y = report["origin"]
    assert report["runtimes"]["javascript"] == {"fps": 15, "scale": 0.5, "originX": x, "originY": y}


def test_the_editors_run_is_not_taken_for_its_walk(tmp_path):
    done, report = run_on_the_editors_sheet(tmp_path, "walk")
    assert (done.returncode, report["cause"], report["placement"]) == (1, "other_clip", None)
    assert '"run"' in done.stderr
    picture = Image.open(tmp_path / report["difference"]).convert("RGB")
    colours = {colour for _, colour in picture.getcolors(2**24)}
    assert {(230, 30, 60), (20, 110, 255)} <= colours


def test_our_own_sheet_matches_over_several_pages_and_clips(tmp_path):
    flags = "-o", "out", "--fps", 5, "--scale", 0.75, "--page-size", 512, "--json"
    sheet = json.loads(posekiln("sheet", SKELETON, *flags, cwd=tmp_path).stdout)
    write_files(tmp_path, {"out/preview.png": DOT})
    done, report = run(tmp_path, SKELETON, "--sheet", "out", "--animation", "attack", "--fps", 5)
    assert (done.returncode, done.stderr, len(report["frames"])) == (0, "", 5)
    assert len(sheet["pages"]) > 1
    assert report["worst_overlap"] > 0.999
    assert [report["placement"][key] for key in ("x", "y", "scale")] == pytest.approx(
        [0, 0, 0.75], abs=0.05
    )


@pytest.mark.parametrize(
    "write",
    [
        folder,
        sheets.spine_atlas,
        sheets.texture_packer,
        sheets.phaser,
        sheets.aseprite,
        sheets.grid,
    ],
)
def test_every_format_matches_with_trimmed_and_rotated_frames(tmp_path, write):
    result = verdict(write(tmp_path, named(frames())))
    assert_found(result)
    assert [frame.frame for frame in result.frames] == list(range(8))
    assert result.worst.overlap > 0.99


@pytest.mark.parametrize("other_tags", [[], [("hit", 0, 2), ("idle", 30, 37)]])
@pytest.mark.parametrize(
    ("first", "pattern", "counts_from"),
    [
        (3, "hero {}.aseprite", 3),
        (12, "hero {}.aseprite", 12),
        (12, "hero {}.aseprite", 13),
        (12, "hero {}.aseprite", 0),
        (5, "hero #walk {}.aseprite", 0),
    ],
)
def test_an_aseprite_export_of_one_tag_is_read_whole(
    tmp_path, other_tags, first, pattern, counts_from
):
    sheet = sheets.aseprite(tmp_path, named(frames()))
    listing = json.loads(sheet.read_text())
    whole = read_sprites(sheet, "walk")
    listing["frames"] = [
        frame | {"filename": pattern.format(number)}
        for number, frame in enumerate(listing["frames"][3:], counts_from)
    ]
    tags = [*other_tags, ("walk", first, first + len(whole) - 1)]
    listing["meta"]["frameTags"] = [{"name": name, "from": a, "to": b} for name, a, b in tags]
    sheet.write_text(json.dumps(listing))
    found = read_sprites(sheet, "walk")
    assert [(s.number, s.trimmed) for s in found] == [(s.number, s.trimmed) for s in whole]


@pytest.mark.parametrize(
    ("scale", "origin", "size"),
    [
        (0.18, (30.7, 55.2), (64, 64)),
        (0.637, (101, 190.9), (230, 200)),
        (1.5, (200.4, 430), (420, 450)),
        pytest.param(0.5, (30, 110), (80, 100), id="cut off on every side"),
    ],
)
def test_scale_and_origin_are_found(tmp_path, scale, origin, size):
    sprites = named(frames(scale=scale, origin=origin, size=size))
    assert_found(verdict(folder(tmp_path, sprites)), scale, origin)


def test_a_tiny_sprite_may_differ_at_its_edges_unless_a_bar_is_set(tmp_path):
    images = frames(scale=0.06, origin=(10.3, 18.6), size=(24, 22))
    sprites = read_sprites(folder(tmp_path, named(images)), "walk")
    assert sprites[0].usual_min_overlap() < 0.9
    assert verify(*sheets.hero("walk", 10), sprites).finding is None
    assert verify(*sheets.hero("walk", 10), sprites, min_overlap=0.999).finding
    assert verdict(folder(tmp_path, named(images[1:] + images[:1]))).finding


def cropped_one_by_one():
    """Return the frames of a clip that moves about, and where each one's origin went."""
    whole = frames("attack", origin=(80, 150))
    boxes = [frame.getbbox() for frame in whole]
    cropped = [frame.crop(box) for frame, box in zip(whole, boxes, strict=True)]
    return named(cropped), [(80 - box[0], 150 - box[1]) for box in boxes]


def test_each_sprites_own_origin_is_followed(tmp_path):
    sprites, origins = cropped_one_by_one()
    result = verdict(sheets.spine_atlas(tmp_path, sprites, origins), "attack")
    assert result.finding is None
    assert np.abs(np.subtract([frame.origin for frame in result.frames], origins)).max() < 0.25


def test_sprites_cropped_with_no_origin_are_explained(tmp_path):
    assert (
        verdict(folder(tmp_path, cropped_one_by_one()[0]), "attack").finding.cause
        == "moving_origin"
    )


def test_the_placement_leads_from_the_sprites_pivot_to_the_origin(tmp_path):
    result = verdict(sheets.texture_packer(tmp_path, named(frames()), pivot={"x": 0.5, "y": 1}))
    expected = {"x": -0.1475, "y": 0.145, "scale": 0.5, "flip_x": False, "pixels_per_unit": 100}
    assert result.placement(100) == pytest.approx(expected, abs=0.002)


def test_a_sheet_that_faces_the_other_way_gets_a_flip(tmp_path):
    result = verdict(folder(tmp_path, named(map(ImageOps.mirror, frames()))))
    assert_found(result, origin=(190 - 80.25, 150.5))
    assert result.placement(1)["flip_x"]


def test_a_sheet_that_counts_from_one_matches_unless_told_otherwise(tmp_path):
    sheet = folder(tmp_path, named(frames(), first=1))
    result = verdict(sheet)
    assert (result.finding, result.first_frame_number) == (None, 1)
    assert verdict(sheet, first_number=0).finding.cause == "off_by_one"


@pytest.mark.parametrize(
    ("animation", "shift", "side"),
    [("walk", 1, "after"), ("walk", -1, "before"), ("idle", 1, "after")],
)
def test_off_by_one_is_caught_even_in_a_clip_that_barely_moves(tmp_path, animation, shift, side):
    images = frames(animation)
    finding = verdict(folder(tmp_path, named(images[shift:] + images[:shift])), animation).finding
    assert finding.cause == "off_by_one"
    assert side in finding.message


@pytest.mark.parametrize(("drawn_at", "asked"), [(10, 30), (20, 10), (7, 10), (24, 25)])
def test_a_wrong_rate_is_named_with_the_right_one(tmp_path, drawn_at, asked):
    finding = verdict(folder(tmp_path, named(frames(fps=drawn_at))), fps=asked).finding
    assert finding.cause == "frame_rate"
    assert f"at {drawn_at} fps" in finding.message


@pytest.mark.parametrize("asked", [10, 30])
def test_a_wrong_clip_is_named_with_the_right_one(tmp_path, asked):
    finding = verdict(folder(tmp_path, named(frames("attack"))), fps=asked).finding
    assert finding.cause == "other_clip"
    assert '"attack" at 10 fps' in finding.message


def test_a_second_loop_is_reported_as_extra_frames(tmp_path):
    assert verdict(folder(tmp_path, named(frames() * 2))).finding.cause == "extra_frames"


def test_one_wrong_sprite_fails_the_sheet_and_is_named(tmp_path):
    images = frames()
    images[4] = frames("attack")[4]
    finding = verdict(folder(tmp_path, named(images))).finding
    assert finding.cause == "unknown"
    assert '1 of 8 sprites differ, "walk_04.png"' in finding.message


def test_another_outfit_is_a_mismatch(tmp_path):
    finding = verdict(folder(tmp_path, named(frames(skins=("hair/ponytail",))))).finding
    assert "--skin" in finding.message


DOT = Image.new("RGBA", (2, 2), (0, 0, 0, 200))


@pytest.mark.parametrize(
    ("animation", "pattern", "others"),
    [
        ("run", "run_{:02}.png", ["run-fast_00.png", "rerun_00.png", "icon.png"]),
        ("run", "hero-Run{}.png", ["hero-run-fast0.png", "hero-shoot-run0.png", "hero-idle0.png"]),
        ("run", "hero/run/{:04}.png", ["hero/walk/0000.png"]),
        ("run", "run/frame ({}).png", ["walk/frame (0).png"]),
        ("attack2", "attack2{:02}.png", ["attack100.png"]),
        ("attack2", "attack2_{}.png", ["attack_0.png"]),
        ("2", "{}.png", []),
        ("run", "untitled{}.png", []),
    ],
)
def test_the_clips_sprites_are_picked_out_in_numeric_order(tmp_path, animation, pattern, others):
    wanted = named([DOT] * 24, pattern)
    sprites = read_sprites(folder(tmp_path, wanted | dict.fromkeys(others, DOT)), animation)
    assert [(sprite.number, sprite.name) for sprite in sprites] == list(enumerate(wanted))


def test_an_unclear_choice_of_sprites_is_left_to_the_user(tmp_path):
    sheet = folder(tmp_path, {"elf-run_0.png": DOT, "orc-run_0.png": DOT})
    with pytest.raises(PosekilnError, match='--sprites: "elf-run", "orc-run"'):
        read_sprites(sheet, "run")
    assert [sprite.name for sprite in read_sprites(sheet, "run", "orc-run")] == ["orc-run_0.png"]


@pytest.mark.parametrize(
    ("files", "mentions"),
    [
        ({"s.json": {"bones": []}}, 'lacks "frames"'),
        ({"s.json": '{"frames": '}, "no sprite sheet"),
        ({"s.json": {"frames": {"a0": {"frame": dict.fromkeys("xywh", -1)}}}}, "impossible"),
        ({"s.json": {"frames": {"a0": {"frame": dict.fromkeys("xywh", 1)}}}}, '"s.png"'),
        ({"s.json": {"frames": []}}, "no sprites"),
        ({"s/a0.png": solid("white")}, "transparent background"),
        ({"s/a0.png": solid((0, 0, 0, 0))}, "blank"),
        ({"s/a0.png": DOT, "s/a00.png": DOT}, "same number"),
    ],
)
def test_what_is_no_usable_sheet_is_refused_with_the_cause(tmp_path, files, mentions):
    write_files(tmp_path, files)
    with pytest.raises(PosekilnError, match=mentions):
        read_sprites(next(tmp_path.iterdir()), "a")


def test_any_page_of_our_own_sheet_leads_to_all_its_frames(tmp_path):
    flags = "--animation", "walk", "--fps", 10, "--scale", 0.5, "--page-size", 256
    posekiln("sheet", SKELETON, "-o", tmp_path, *flags, "--prefix-frames")
    for page in "hero-sheet.json", "hero-sheet-1.json":
        sprites = read_sprites(tmp_path / page, "walk")
        assert [sprite.name for sprite in sprites] == [f"hero/walk_{n:02}" for n in range(9)]
