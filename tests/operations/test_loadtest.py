"""`posekiln loadtest`."""

import asyncio
import json
import signal
import time

import pytest

from posekiln.cli.loadtest.driver import Call, drive
from posekiln.cli.loadtest.scenarios import prepared
from posekiln.cli.loadtest.tally import Histogram
from posekiln.client import AsyncClient
from tests.support.processes import Process, Service, eventually
from tests.support.programs import POSEKILN, posekiln


def loadtest(server, *flags, **options):
    return posekiln("loadtest", "--server", server.server, "--timeout", 60, *flags, **options)


async def run(calls, rate=100, seconds=0.1, max_in_flight=100):
    return await drive(
        calls, rate=rate, seconds=seconds, max_in_flight=max_in_flight, on_progress=lambda _: None
    )


def test_it_works_on_a_fresh_server_and_leaves_nothing_even_when_interrupted(redis):
    def leftovers():
        return redis.client.keys("*}:*:loadtest-*-*") + redis.client.zrange(
            "pk:{rigs}:names", 0, -1
        )

    with Service("up", "--redis", redis.url) as up:
        report = json.loads(loadtest(up, "--rate", 200, "--duration", 0.5, "--json").stdout)
        assert (report["scenario"], report["ok"], report["failed"]) == ("mixed", 100, 0)
        counts = {name: call["ok"] for name, call in report["calls"].items()}
        assert counts == {"Spawn": 60, "StreamFrames": 10, "LoadCharacter": 20, "SaveCharacter": 10}
        latency = report["calls"]["Spawn"]["latency_ms"]
        assert 0 < latency["p50"] <= latency["p99"] <= latency["max"]
        assert leftovers() == []

        with Process(*POSEKILN, "loadtest", "--server", up.server, "--duration", 600) as endless:
            eventually(lambda: redis.client.keys("*:past:loadtest-*"))
            endless.popen.send_signal(signal.SIGINT)
            assert endless.popen.wait(60) == 130
        assert leftovers() == []


def test_refused_calls_are_counted_by_reason_in_the_table_and_fail_the_command(redis):
    with Service("up", "--redis", redis.url, "--rate-limit", 5) as up:
        done = loadtest(up, "--scenario", "spawn", "--rate", 2000, "--duration", 0.1, check=False)
    assert done.returncode == 1
    assert done.stdout.split()[:6] == ["call", "ok", "failed", "ok/s", "p50", "ms"]
    assert "Spawn  RATE_LIMITED" in done.stdout
    assert redis.client.zcard("pk:{rigs}:names") == 0


@pytest.mark.parametrize(
    ("scenario", "name"),
    [("spawn", "Spawn"), ("stream", "StreamFrames"), ("save", "SaveCharacter")],
)
async def test_a_scenario_makes_its_own_call_and_keeps_a_users_rig(service, hero, scenario, name):
    async with AsyncClient(service.server, timeout=60) as api:
        async with prepared(api, scenario, hero) as calls:
            outcome = await run(calls)
        assert {name: tally.latency.count for name, tally in outcome.tallies.items()} == {name: 10}
        assert await api.get_rig(hero)


async def test_a_wrong_reply_counts_as_an_error(service, hero):
    class Careless(AsyncClient):
        is_lying = False

        async def spawn(self, *arguments, **options):
            spawn = await super().spawn(*arguments, **options)
            spawn.parts[0].x += 0.01
            return spawn

        async def stream_frames(self, *arguments, **options):
            async for frame in super().stream_frames(*arguments, **options):
                if not (self.is_lying and frame.index == 2):
                    yield frame

        async def save_character(self, character, **options):
            return (
                character if self.is_lying else await super().save_character(character, **options)
            )

        async def load_character(self, owner, id):
            return None

    async with Careless(service.server, timeout=60) as api, prepared(api, "mixed", hero) as calls:
        api.is_lying = True
        outcome = await run(calls)
    assert [list(tally.failures) for tally in outcome.tallies.values()] == [["WRONG_REPLY"]] * 4


async def test_latency_counts_from_when_a_call_was_due():
    stalls = iter([0.5])

    async def stalls_once():
        time.sleep(next(stalls, 0))

    outcome = await run([Call("call", stalls_once)])
    assert outcome.tallies["call"].latency.seconds_at(0.1) >= 0.4


async def test_calls_keep_coming_while_none_answers_up_to_the_bound():
    all_were_due = asyncio.Event()

    def on_progress(share):
        if share >= 0.9:
            all_were_due.set()

    calls = [Call("call", all_were_due.wait)]
    outcome = await drive(calls, rate=100, seconds=0.1, max_in_flight=4, on_progress=on_progress)
    tally = outcome.tallies["call"]
    assert (tally.latency.count, tally.failures["NOT_SENT"].count) == (4, 6)


def test_percentiles_are_at_most_one_percent_high():
    histogram = Histogram()
    for milliseconds in range(1, 1001):
        histogram.add(milliseconds / 1000)
    exact = {"p50": 500, "p90": 900, "p99": 990, "p99.9": 999, "max": 1000}
    assert all(1 <= value / exact[name] <= 1.01 for name, value in histogram.milliseconds().items())


@pytest.mark.parametrize(
    ("flags", "cause"), [(["--rate", "nan"], "above 0"), (["--rig", "nobody"], 'no rig "nobody"')]
)
def test_a_mistake_is_named_before_any_load(service, flags, cause):
    done = loadtest(service, *flags, check=False)
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert cause in done.stderr
