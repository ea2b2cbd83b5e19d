"""What a server does while Redis is gone, frozen or full."""

import time

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from posekiln.client import Client, Reason, ResourceExhaustedError, UnavailableError
from tests.operations.support import frozen, metric, reach_of
from tests.support.processes import Process, Service, Worker, eventually, free_port
from tests.support.programs import POSEKILN, posekiln
from tests.support.rigs import bake, swing


def is_live(address):
    with grpc.insecure_channel(address) as channel:
        reply = HealthStub(channel).Check(HealthCheckRequest(service="liveness"), timeout=60)
    return reply.status == HealthCheckResponse.SERVING


@pytest.fixture
def up(redis):
    with Service("up", "--redis", redis.url, "--metrics-port", 0) as running:
        yield running
        assert "Traceback" not in running.log, running.log


def test_cached_poses_are_served_while_redis_is_down_and_health_follows_it(redis, up):
    with up.client(retries=0) as api:
        bake(api, "rig", swing(reach=10))
        assert reach_of(api, "rig") == 10
        redis.kill()
        eventually(lambda: not api.is_serving())
        assert is_live(up.server)
        assert metric(up.metrics, "posekiln_store_up") == 0
        for _ in range(3):
            assert reach_of(api, "rig") == 10
            assert len(list(api.stream_frames("rig", "slide"))) == 31
            time.sleep(0.4)
        with pytest.raises(UnavailableError) as failure:
            api.spawn("rig", "swing")  # never read, so not cached
        assert failure.value.reason == Reason.STORE_UNAVAILABLE

        redis.start()
        eventually(api.is_serving)
        assert api.spawn("rig", "swing").parts
        bake(api, "rig", swing(reach=20))
        assert reach_of(api, "rig") == 20


def test_cached_poses_are_served_while_redis_is_frozen(redis, up):
    with up.client(retries=0) as api:
        bake(api, "rig", swing(reach=10))
        assert reach_of(api, "rig") == 10
        with frozen(redis.popen.pid):
            while api.is_serving():
                assert reach_of(api, "rig") == 10
                time.sleep(0.1)
            assert reach_of(api, "rig") == 10
        eventually(api.is_serving)


def test_a_server_and_a_worker_that_start_before_redis_wait_for_it(redis):
    redis.kill()
    address = f"127.0.0.1:{(port := free_port())}"
    with (
        Process(*POSEKILN, "serve", "--redis", redis.url, "--port", port) as server,
        Worker(redis.url) as worker,
        Client(address, timeout=60) as api,
    ):
        eventually(lambda: all("aiting for the store" in each.log for each in (server, worker)))
        assert "cannot reach Redis" in posekiln("health", "--server", address, check=False).stderr
        redis.start()
        eventually(api.is_serving)
        assert bake(api, "rig").revision == 1


def test_a_full_redis_refuses_a_bake_and_still_serves_and_deletes(redis, up):
    with up.client() as api:
        bake(api, "rig", swing(reach=10))
        redis.client.config_set("maxmemory", 1)
        with pytest.raises(ResourceExhaustedError) as failure:
            bake(api, "rig", swing(reach=20))
        assert failure.value.reason == Reason.STORE_FULL
        assert reach_of(api, "rig") == reach_of(api, "rig", revision=1) == 10
        api.delete_rig("rig")
        assert api.list_rigs() == []


def test_data_of_a_newer_format_stops_a_server_with_a_clear_error(redis):
    redis.client.set("pk:format", 99)
    refused = posekiln("serve", "--redis", redis.url, "--port", 0, check=False, timeout=60)
    assert refused.returncode
    assert "format 99" in refused.stderr
