"""How processes start, share their work and stop."""

import signal
from contextlib import ExitStack

import psutil
import pytest

from posekiln.client import UnavailableError
from tests.operations.support import events, has_ended, metric, reach_of
from tests.support.processes import Service, Worker, eventually
from tests.support.programs import posekiln
from tests.support.rigs import bake, swing


def family(service):
    return psutil.Process(service.popen.pid).children(recursive=True)


def store_of(service):
    """The tether keeps a Python process beside the store, as its child."""
    children = psutil.Process(service.popen.pid).children()
    return next(child for child in children if child.name().endswith("-server"))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_lets_calls_finish_and_ends_endless_streams(tmp_path, stop):
    with Service("up", "--data-dir", tmp_path, "--drain-seconds", 60) as up, up.client() as api:
        bake(api, "rig", swing(seconds=2.5))  # its second block of frames is read while draining
        finite = api.stream_spawn_data("rig", "swing", paced=True)
        endless = api.stream_spawn_data("rig", "slide", paced=True, loop=True)
        next(endless)
        first, children = next(finite), family(up)
        up.popen.send_signal(stop)
        assert [spawn.frame for spawn in (first, *finite)] == list(range(76))
        with pytest.raises(UnavailableError, match="stopping"):
            list(endless)
        assert up.popen.wait(60) == 0
        assert "Traceback" not in up.log
    eventually(lambda: all(map(has_ended, children)))


def test_a_stop_waits_no_longer_than_the_drain_time(tmp_path):
    with Service("up", "--data-dir", tmp_path, "--drain-seconds", 0.2) as up, up.client() as api:
        bake(api, "rig", swing(seconds=120))
        stream = api.stream_spawn_data("rig", "swing", paced=True)
        next(stream)
        assert up.stop() == 0
        with pytest.raises(UnavailableError):
            list(stream)
        assert "Traceback" not in up.log


def test_the_embedded_store_comes_back_if_it_dies_and_goes_when_its_parent_is_killed(tmp_path):
    with Service("up", "--data-dir", tmp_path) as up:
        with up.client() as api:
            bake(api, "rig", swing(reach=10))
            store_of(up).kill()
            assert eventually(lambda: reach_of(api, "rig"), ignoring=UnavailableError) == 10
        second = posekiln("up", "--data-dir", tmp_path, "--port", 0, check=False, timeout=60)
        assert "Another posekiln is using" in second.stderr

        children = family(up)
        up.kill()
        up.start()
        eventually(lambda: all(map(has_ended, children)))
        with up.client() as api:
            assert reach_of(api, "rig") == 10


def several(redis, *flags):
    return Service("serve", "--redis", redis.url, "--processes", 2, "--log-format", "json", *flags)


def announcements(server):
    """Wait until both processes serve."""
    eventually(lambda: server.log.count('"Serving"') == 2)
    return [event for event in events(server) if event["message"] == "Serving"]


def test_processes_share_one_port_and_drain_together(redis):
    with several(redis, "--metrics-port", 0, "--http-port", 0) as server, ExitStack() as stack:
        with Worker(redis.url), server.client() as api:
            bake(api, "rig", swing(reach=10))
        started = announcements(server)
        assert {(event["server"], event["http"]) for event in started} == {
            (server.server, server.http)
        }
        for _ in range(40):  # the kernel picks a process for each connection
            with server.client() as api:
                assert reach_of(api, "rig") == 10
        counts = [metric(e["metrics"], "posekiln_calls_total", method="Spawn") for e in started]
        assert (len(counts), all(counts), sum(counts)) == (2, True, 40)

        port = server.server.rpartition(":")[2]
        for flags in (["--processes", 2], []):
            rival = posekiln("serve", "--redis", redis.url, "--port", port, *flags, check=False)
            assert "Cannot listen" in rival.stderr

        stream = stack.enter_context(server.client()).stream_spawn_data("rig", "swing", paced=True)
        next(stream)
        server.popen.terminate()
        assert len(list(stream)) == 30
        assert server.popen.wait(60) == 0


def test_no_process_outlives_a_killed_parent(redis):
    with several(redis) as server:
        children = family(server)
        server.kill()
        eventually(lambda: all(map(has_ended, children)))


def test_when_one_process_dies_all_stop_with_an_error(redis):
    with several(redis) as server:
        children = family(server)
        next(child for child in children if "spawn_main" in " ".join(child.cmdline())).kill()
        assert server.popen.wait(60) == 1
        assert "A server process ended" in server.log
        eventually(lambda: all(map(has_ended, children)))
