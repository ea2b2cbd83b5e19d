"""Runs the recipes of docs/performance.md as they are written there."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from posekiln.client import Placement
from posekiln.v1.pose_service_pb2 import SpawnResponse
from tests.support.programs import ROOT, program

PLACED = {"frame": 3, "placement": Placement(x=10, flip_x=True)}


def run_recipe(heading, service, tool, folder, shorten=lambda script: script):
    section = (ROOT / "docs/performance.md").read_text().partition(f"\n## {heading}\n")[2]
    script = re.search(r"```sh\n(.*?)```", section, re.DOTALL)[1]
    folders = Path(sys.executable).parent, Path(tool).parent, os.environ["PATH"]
    done = subprocess.run(
        ["sh", "-ec", shorten(script.replace("127.0.0.1:50051", service.server))],
        cwd=folder,
        env=os.environ | {"PATH": os.pathsep.join(map(str, folders))},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_grpcurl_lists_spawns_streams_and_checks_health(service, client, hero, tmp_path):
    printed = run_recipe("grpcurl", service, program("grpcurl", "grpcurl"), tmp_path)
    spawn, stream, health = map(json.loads, re.findall(r"^\{$.*?^\}$", printed, re.S | re.M))
    assert "posekiln.v1.CharacterService\n" in printed
    expected = client.spawn(hero, "walk", **PLACED)
    assert [part["slot"] for part in spawn["spawn"]["parts"]] == [p.slot for p in expected.parts]
    assert len(stream["frames"]) == 2
    assert health == {"status": "SERVING"}


def test_h2load_gets_a_whole_spawn_for_each_call(service, client, hero, tmp_path):
    printed = run_recipe("h2load", service, program("h2load"), tmp_path)
    assert "1000 succeeded" in printed
    least = SpawnResponse(spawn=client.spawn(hero, "walk", **PLACED)).ByteSize()
    each, rest = divmod(int(re.search(r"\((\d+)\) data", printed)[1]), 1000)
    assert (each >= least, rest) == (True, 0)


def test_locust_makes_every_kind_of_call_without_a_failure(service, hero):
    def shorten(script):
        return script.replace("--run-time 30s", "--run-time 3s")

    calls = json.loads(run_recipe("Locust", service, sys.executable, ROOT, shorten))
    assert {call["name"]: call["num_failures"] for call in calls} == dict.fromkeys(
        ["Spawn", "StreamFrames", "LoadCharacter", "SaveCharacter"], 0
    )
