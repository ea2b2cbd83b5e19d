"""The table of dressing cases that every runtime shares, in Godot with no screen."""

import json

from tests.clients.dressing import INPUTS, write
from tests.godot.test_playback import assert_near


def test_it_passes_the_table_of_dressing_cases(project, tmp_path):
    table = write(tmp_path)
    answers = project.run("dressing", table=table, allowing="posekiln: ")
    for kind, cases in json.loads(table.read_text(encoding="utf-8")).items():
        for case, answer in zip(cases, answers[kind], strict=True):
            wanted = {key: case[key] for key in case.keys() - INPUTS}
            for key, value in wanted.items():
                assert_near(answer.get(key), value, (case.get("name", case), answer, "seen"))
