import json
import shutil
from pathlib import Path

import pytest

from posekiln.baking.project.project_file import load_project
from posekiln.core.errors import PosekilnError
from tests.images.support import atlas, skeleton, solid, write_files
from tests.project.support import built
from tests.support.programs import shared

PROJECT = """
sources = ["rigs", "atlas"]
fps = 12
exclude = ["o*"]

[rigs.imp]
fps = 20
sheets = true
prefix_frames = true

[rigs."old elf"]
file = "rigs\\\\elf.json"
animations = "wave"
"""


def configured(game, text, **flags):
    write_files(game.source, {"posekiln.toml": text})
    return game.build(game.source / "posekiln.toml", **flags)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rigs_own_settings_beat_the_defaults(game, encoding):
    assert built(configured(game, PROJECT.encode(encoding))) == ["imp", "old elf"]
    assert [game.index(name).rig.fps for name in ("imp", "old elf")] == [20, 12]
    assert game.index("old elf").rig.name == "old elf"
    assert "imp/wave_01" in json.loads((game.output / "imp-sheet.json").read_text())["frames"]


def test_a_flag_beats_the_defaults_but_not_a_rigs_own(game):
    configured(game, PROJECT, fps=5.0)
    assert [game.index(name).rig.fps for name in ("imp", "old elf")] == [20, 5]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("fps = ", "line 1|end of document"),
        ("skin = ['a']", "Did you mean skins"),
        ("fps = '12'", "fps must be a number"),
        ("fps = true", "fps must be a number"),
        ("fps = nan", "fps is nan"),
        ("skins = [1]", "skins must be a list"),
        ("page_size = 3", "page_size is 3"),
        ("[rigs.imp]\nscale = 0", 'rig "imp": scale is 0'),
        ("[rigs.imp]\noutput = 'x'", 'rig "imp": "output" is no key'),
        ('[rigs."../up"]', "usable as a file's name"),
        ("output = ''", "output is empty"),
        ("sources = [' ']", "sources is empty"),
        ('output = "game\\new"', "a backslash starts an escape"),
        ("page_size = 64\npage-size = 128", "page_size is given twice"),
        ("filter = 'sharp'", '"linear", "nearest"'),
        ("[limbs]\nweld_to = { braid = 1 }", 'must give "braid" one bone'),
        ("[limbs]\nlimits = { knee = 90 }", '"knee" must be two angles'),
        ("[rigs.imp.limbs]\nwelds = ['a']", "Did you mean weld"),
        ("rigs = ['imp']", r"\[rigs.hero\]"),
    ],
)
def test_a_bad_project_file_is_refused_by_its_key(game, text, named):
    with pytest.raises(PosekilnError, match=named):
        configured(game, text)


def test_a_limbs_table_becomes_the_bakes_limb_options(tmp_path):
    text = "output = 'out'\n[rigs.imp.limbs]\nweld = 'jaw'\nlimits = { knee = [-10, 90.5] }"
    write_files(tmp_path, {"posekiln.toml": text})
    limbs = load_project([tmp_path / "posekiln.toml"], {}).rigs["imp"].options().limbs
    assert limbs.weld == ["jaw"]
    assert [(x.bone, x.min_angle, x.max_angle) for x in limbs.limits] == [("knee", -10, 90.5)]


def test_a_table_for_no_rig_is_an_error_and_the_rest_is_built(game):
    report = configured(game, "[rigs.ork]\nfps = 5")
    assert '"ork"' in report.errors[0]
    assert len(built(report)) == 3


def test_a_games_other_files_and_its_outputs_are_not_taken_for_rigs(game):
    others = {"package.json": {"name": "game"}, "level.json": {"skeleton": {"count": 3}}}
    others |= {"notes.txt": "bones", "save.bytes": b"\0\1", ".trash/old.json": skeleton("gone")}
    write_files(
        game.source, others | {"rigs/copy/elf.json": (game.source / "rigs/elf.json").read_bytes()}
    )
    for _ in range(2):
        report = game.build(output=game.source / "built", sheets=True)
        assert ([rig.name for rig in report.rigs], report.errors) == (["elf", "imp", "orc"], [])
    assert "--prefix-frames" in game.warnings[0]


def test_broken_json_among_the_rigs_is_a_bad_rig(game):
    write_files(game.source, {"rigs/ant.json": "{ oops", "levels/one.json": "{ oops"})
    [error] = game.build().errors
    assert "ant.json" in error


def test_a_json_and_a_binary_export_are_one_rig(game):
    case = shared("conformance/cases/4.2/spineboy")
    for name in "spineboy-ess.json", "spineboy-ess.skel", "spineboy.atlas", "spineboy.png":
        shutil.copy(case / name, game.source)
    report = game.build(exclude=("rigs",), animations=("aim",))
    assert (built(report), report.errors) == (["spineboy-ess"], [])


def test_a_rig_without_an_atlas_borrows_none_from_a_rig_with_some_of_its_names(game):
    files = {
        "ant/ant.json": skeleton("leg", "head"),
        "bat/bat.json": skeleton("leg", "ear", "wing"),
    }
    files |= {"bat/bat.atlas": atlas("p.png", "leg", "ear", "wing"), "bat/p.png": solid("red")}
    write_files(game.source, files)
    report = game.build(allow_missing_images=True)
    assert '"leg", "head"' in report.rigs[0].warnings[0]


def test_a_huge_sheet_is_warned_of_and_not_drawn_when_it_is_far_over_the_budget(game):
    game.add("imp", bones=[{"name": "root", "scaleX": 400, "scaleY": 400}])
    report = game.build(sheets=True, max_texture_mb=10)
    assert "imp: The sheet takes about" in game.warnings[0]
    assert "max_texture_mb" in report.errors[0]


def test_the_manuals_project_file_is_valid(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/build.md").read_text(encoding="utf-8")
    write_files(tmp_path, {"posekiln.toml": manual.split("```toml")[1].split("```")[0]})
    project = load_project([tmp_path / "posekiln.toml"], {})
    assert [rig.fps for rig in project.rigs.values()] == [60, 24]
