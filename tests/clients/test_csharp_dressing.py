"""The table of dressing cases that every runtime shares."""

import json

import numpy as np

from tests.clients import dressing
from tests.clients.nearness import assert_near
from tests.clients.scenes import vertices


def test_a_player_and_a_figure_pass_every_case(csharp, tmp_path):
    table = json.loads(dressing.write(tmp_path).read_text(encoding="utf-8"))
    answers = csharp.run("dressing", pack=tmp_path / "hero.pack", **table)
    for kind, cases in table.items():
        for case, seen in zip(cases, answers[kind], strict=True):
            assert seen.get("reason") == case.get("error"), (case, seen)
            if "draws" in seen:
                drawn = vertices(seen.pop("draws")).ravel()
                np.testing.assert_allclose(drawn, seen.pop("vertices"), atol=0.002)
            if "error" not in case:
                wanted = {key: case[key] for key in case.keys() - dressing.INPUTS}
                assert_near(seen, wanted, case["character"])
    assert answers["thumbnail"] == 128


def test_a_pack_with_no_wardrobe_says_how_to_add_one(csharp, pack):
    (failure,) = csharp.game({"pack": pack}, ["figure", "Wear", None])
    assert (failure["reason"], "--wardrobe" in failure["message"]) == ("NO_WARDROBE", True)
