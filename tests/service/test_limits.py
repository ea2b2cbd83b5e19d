import grpc
import pytest

from posekiln.client import Reason, ResourceExhaustedError, SourceFile
from tests.support import rigs
from tests.support.credentials import SECRET, token_for
from tests.support.processes import Service, eventually


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    flags = ["--data-dir", tmp_path_factory.mktemp("data"), "--jwt-secret", SECRET]
    flags += [
        "--rate-limit",
        5,
        "--max-streams",
        3,
        "--max-player-streams",
        2,
        "--max-upload-mb",
        2,
    ]
    with Service("up", *flags) as service:
        with service.client(token=token_for("builds", "posekiln:bake")) as client:
            rigs.bake(client, "swing")
        yield service


def open_stream(client):
    stream = client.stream_spawn_data("swing", "swing", paced=True, loop=True)
    next(stream)
    return stream


def call_often(client):
    for _ in range(500):
        client.spawn("swing", "swing")


def test_a_player_over_their_rate_is_refused_and_nobody_else_is(strict):
    with strict.client(token=token_for("eager")) as client:
        with pytest.raises(ResourceExhaustedError, match="5 calls a second") as caught:
            call_often(client)
        assert caught.value.reason == Reason.RATE_LIMITED
        eventually(client.list_rigs, ignoring=ResourceExhaustedError)
        client.token = token_for("calm")
        assert client.list_rigs()
        client.token = token_for("lobby", "posekiln:any-owner")
        call_often(client)


def test_loopback_with_no_auth_has_no_rate_limit(client, swing):
    for _ in range(500):
        assert client.spawn(swing, "swing").parts


def test_open_streams_are_limited_for_a_player_and_for_the_server(strict):
    with strict.client(token=token_for("ann")) as ann, strict.client(token=token_for("bo")) as bo:
        streams = [open_stream(ann), open_stream(ann)]
        with pytest.raises(ResourceExhaustedError, match="A player may have 2"):
            open_stream(ann)
        streams.append(open_stream(bo))
        with pytest.raises(ResourceExhaustedError, match="limit of 3 streams"):
            open_stream(bo)
        streams[0].close()
        eventually(lambda: open_stream(ann), ignoring=ResourceExhaustedError)


def test_a_request_that_is_too_large_is_refused(strict):
    with strict.client(token=token_for("builds", "posekiln:bake")) as client:
        with pytest.raises(ResourceExhaustedError, match="takes at most 1048576"):
            client.spawn("swing", "x" * 2**20)
        with pytest.raises(ResourceExhaustedError):
            client.submit_bake("big", [SourceFile(name="big.json", data=bytes(3 * 2**20))])


def test_bytes_that_are_no_request_are_refused(service):
    with grpc.insecure_channel(service.server) as channel, pytest.raises(grpc.RpcError) as caught:
        channel.unary_unary("/posekiln.v1.PoseService/Spawn")(b"\xff\xff\xff")
    assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT
