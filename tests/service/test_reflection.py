"""A client that knows only what the server's reflection tells it."""

import gzip
import json

import grpc
import pytest
from google.protobuf.descriptor_pool import DescriptorPool
from google.protobuf.message_factory import GetMessageClass
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import (
    ProtoReflectionDescriptorDatabase,
)

from tests.support.programs import posekiln, shared


@pytest.fixture
def channel(service):
    with grpc.insecure_channel(service.server) as opened:
        yield opened


def stream_by_reflection(channel, name, **fields):
    pool = DescriptorPool(ProtoReflectionDescriptorDatabase(channel))
    method = pool.FindServiceByName("posekiln.v1.PoseService").methods_by_name[name]
    request, response = GetMessageClass(method.input_type), GetMessageClass(method.output_type)
    call = channel.unary_stream(f"/posekiln.v1.PoseService/{name}", None, response.FromString)
    return call(request(**fields).SerializeToString())


def test_every_listed_service_can_be_described(channel):
    database = ProtoReflectionDescriptorDatabase(channel)
    pool, names = DescriptorPool(database), database.get_services()
    assert {"posekiln.v1.CharacterService", "grpc.health.v1.Health"} <= set(names)
    assert all(pool.FindServiceByName(name).methods for name in names)


@pytest.mark.parametrize(("side", "x", "y"), [(1, 0, 0), (-1, 250, -40)])
def test_a_real_export_arrives_where_the_official_runtime_puts_it(service, channel, side, x, y):
    source = shared("conformance/cases/4.2/spineboy/spineboy-ess.json")
    reference = json.loads(gzip.decompress(source.with_suffix(".json.poses.json.gz").read_bytes()))
    posekiln("bake", source, "--name", "spineboy", "--server", service.server)
    for clip in reference["clips"]:
        asked = {"rig": "spineboy", "animation": clip["animation"]}
        placement = {"x": x, "y": y, "flip_x": side < 0}
        replies = stream_by_reflection(channel, "StreamSpawnData", **asked, placement=placement)
        spawns = [spawn for reply in replies for spawn in reply.spawns]
        assert len(spawns) == clip["frame_count"]
        for frame in clip["frames"]:
            shown = [part for part in frame["parts"] if part.get("color", [0])[-1]]
            for wanted, part in zip(shown, spawns[frame["index"]].parts, strict=True):
                assert (part.slot, part.name) == (wanted["slot"], wanted["name"])
                place = wanted["x"] * side + x, wanted["y"] + y
                assert (part.x, part.y) == pytest.approx(place, abs=0.05)
