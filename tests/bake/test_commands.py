"""`posekiln export` and `posekiln inspect`, run as a user would."""

import json

import pytest

from posekiln.bake_worker.demo import SKELETON
from posekiln.v1.pack_pb2 import Pack
from tests.bake.support import REGION, baked, encoded, frames_of, rig
from tests.support.programs import posekiln


@pytest.fixture
def hero(tmp_path):
    path = tmp_path / "hero.json"
    animation = {"bones": {"arm": {"translate": [{}, {"time": 1, "x": 10}]}}}
    path.write_bytes(encoded(rig([{"name": "arm"}], animation=animation)))
    return path


def test_export_prints_json_unless_told_otherwise(hero):
    export = json.loads(posekiln("export", hero, "--fps", 2).stdout)
    assert [frame["parts"][0]["x"] for frame in export["clips"][0]["frames"]] == [0, 5, 10]


def test_export_takes_the_format_from_the_extension(hero, tmp_path):
    posekiln("export", hero, "--fps", 1, "-o", tmp_path / "new/poses.txt")
    assert (tmp_path / "new/poses.txt").read_text() == "frame|0 arm|0|0|0\nframe|1 arm|10|0|0\n"
    assert "--format" in posekiln("export", hero, "-o", tmp_path / "poses.xyz", check=False).stderr


def test_a_pack_holds_the_version_every_frame_and_the_finished_rig(tmp_path):
    posekiln("export", SKELETON, "--format", "pack", "-o", tmp_path / "out")
    data, result = (tmp_path / "out").read_bytes(), baked(SKELETON.read_bytes(), SKELETON.name)
    frames = frames_of(result)
    assert data.startswith(b"\x08\x01")
    assert Pack.FromString(data) == Pack(format_version=1, rig=result.rig, frames=frames)


def test_a_pack_has_colliders_when_it_is_given_an_atlas(tmp_path):
    posekiln(
        "export", SKELETON, "--atlas", SKELETON.with_suffix(".atlas"), "-o", tmp_path / "a.pack"
    )
    assert any(
        part.collider for part in Pack.FromString((tmp_path / "a.pack").read_bytes()).rig.parts
    )


def test_a_failed_export_leaves_the_earlier_file(hero, tmp_path):
    out = tmp_path / "poses.txt"
    out.write_text("earlier")
    hero.write_bytes(encoded(rig([{"name": "a|b"}])))
    done = posekiln("export", hero, "-o", out, check=False)
    assert (done.returncode, out.read_text()) == (1, "earlier")
    assert '"a|b"' in done.stderr


def test_export_never_writes_over_its_skeleton(hero):
    before = hero.read_bytes()
    assert posekiln("export", hero, "-o", hero, check=False).returncode
    assert hero.read_bytes() == before


def test_export_warns_on_standard_error_and_inspect_tells_the_same(hero):
    skins = [{"name": "red", "attachments": {"a": {"a": REGION}}}]
    hero.write_bytes(encoded(rig([{"name": "a"}], skins=skins)))
    warning = posekiln("export", hero).stderr.removeprefix("warning: ").strip()
    assert json.loads(posekiln("inspect", hero, "--json").stdout) == {
        "format": "Spine 4.2.43 JSON",
        "animations": [{"name": "move", "duration": 0}],
        "skins": ["red"],
        "slots": ["a"],
        "problems": [warning],
    }


def test_inspect_lists_the_version_and_animations(hero):
    lines = [line.split() for line in posekiln("inspect", hero).stdout.splitlines()]
    assert lines[0][:3] == ["Spine", "4.2.43", "JSON,"]
    assert ["move", "1.00"] in lines


def test_inspect_fails_on_a_file_that_cannot_be_read(hero):
    hero.write_bytes(hero.read_bytes()[:50])
    done = posekiln("inspect", hero, check=False)
    assert done.returncode == 1
    assert f"{hero}: line 1" in done.stderr
