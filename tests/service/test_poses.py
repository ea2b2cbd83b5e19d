import math
from itertools import islice

import grpc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from posekiln.client import (
    AsyncClient,
    BakeOptions,
    FailedPreconditionError,
    InvalidArgumentError,
    NotFoundError,
    OutOfRangeError,
    Placement,
    Reason,
    ResourceExhaustedError,
    SpawnOptions,
    SpawnRequest,
)
from posekiln.v1.pose_service_pb2 import (
    ListRigsRequest,
    StreamFramesRequest,
    StreamSpawnDataRequest,
)
from posekiln.v1.pose_service_pb2_grpc import PoseServiceStub
from tests.support import rigs
from tests.support.strategies import placements

options = st.builds(
    SpawnOptions,
    boxes=st.booleans(),
    points=st.booleans(),
    velocities=st.booleans(),
    bone=st.sampled_from(["", "arm-near"]),
)


@pytest.fixture(scope="module")
def pack(client, hero):
    return client.get_pack(hero)


@pytest.fixture
def stub(service):
    with grpc.insecure_channel(service.server) as channel:
        yield PoseServiceStub(channel)


def exactly(spawns):
    """Compare bytes: messages count 0 and -0 as equal."""
    return [spawn.SerializeToString() for spawn in spawns]


@given(placement=placements, options=st.none() | options, frame=st.integers(0, 99))
def test_the_server_and_a_pack_give_the_same_bits(client, hero, pack, placement, options, frame):
    asked = {"frame": frame, "loop": True, "placement": placement, "options": options}
    served = client.spawn(hero, "attack", **asked)
    assert exactly([served]) == exactly([pack.spawn("attack", **asked)])
    assert served.parts


@settings(max_examples=20)
@given(st.lists(st.tuples(placements, st.none() | options, st.integers(0, 20)), max_size=8))
def test_a_batch_gives_what_single_spawns_give(client, hero, pack, asked):
    requests = [
        SpawnRequest(rig=hero, animation="walk", placement=placement, options=options, frame=frame)
        for placement, options, frame in asked
    ]
    expected = [pack.spawn("walk", placement=p, options=o, frame=f) for p, o, f in asked]
    assert exactly(client.batch_spawn(requests)) == exactly(expected)


@settings(max_examples=10)
@given(placement=placements, options=st.none() | options)
def test_a_stream_gives_the_whole_clip_with_its_end_frame(client, hero, pack, placement, options):
    asked = {"placement": placement, "options": options}
    expected = [pack.spawn("walk", frame=i, **asked) for i in range(len(pack.frames("walk")))]
    assert exactly(client.stream_spawn_data(hero, "walk", **asked)) == exactly(expected)


def test_one_bad_request_leaves_the_rest_of_a_batch_alone(client, swing, hero):
    results = client.batch_spawn(
        [
            SpawnRequest(rig=swing, animation="swing", frame=3),
            SpawnRequest(rig="nobody", animation="swing"),
            SpawnRequest(rig=swing, animation="swing", placement=Placement(x=math.nan)),
            SpawnRequest(rig=hero, sprite_name="walk_04.png"),
        ]
    )
    assert [result.frame for result in results[::3]] == [3, 4]
    assert [error.reason for error in results[1:3]] == ["RIG_NOT_FOUND", "INVALID_PLACEMENT"]


def test_a_batch_over_the_limit_is_refused(client, swing):
    with pytest.raises(ResourceExhaustedError, match="1001 requests; the limit is 1000"):
        client.batch_spawn([SpawnRequest(rig=swing, animation="swing")] * 1001)


def test_a_frame_with_no_parts_spawns_empty(client, unique):
    rigs.bake(client, unique, rigs.swing() | {"slots": [], "skins": [], "animations": {"a": {}}})
    assert not client.spawn(unique, "a").parts
    assert [spawn.frame for spawn in client.stream_spawn_data(unique, "a")] == [0]


def test_what_is_unknown_gets_an_error_that_says_what_exists(client, swing):
    with pytest.raises(NotFoundError, match=r'no rig "swung"\. There are: "') as caught:
        client.get_rig("swung")
    assert caught.value.reason == Reason.RIG_NOT_FOUND
    with pytest.raises(NotFoundError, match='It has "swing", "slide"'):
        list(client.stream_frames(swing, "run"))
    with pytest.raises(OutOfRangeError, match="0 to 30"):
        client.spawn(swing, "swing", frame=31)
    with pytest.raises(NotFoundError, match=r"no revision 99\. The newest is 1"):
        client.get_rig(swing, revision=99)
    with pytest.raises(InvalidArgumentError, match="name is empty"):
        client.get_rig("")


def test_an_error_about_long_foreign_names_still_arrives_whole(client, unique):
    animations = {f"{i}{'走' * 100}": {} for i in range(50)}
    rigs.bake(client, unique, rigs.swing() | {"animations": animations})
    with pytest.raises(NotFoundError, match="走走"):
        client.spawn(unique, "run")


def test_a_stream_takes_a_range_and_loops_without_the_end_frame(client, swing):
    def frames(count=None, **asked):
        return [s.frame for s in islice(client.stream_spawn_data(swing, "swing", **asked), count)]

    assert frames(first_frame=28) == [28, 29, 30]
    assert frames(last_frame=0) == [0]
    assert frames(62, loop=True) == [*range(30), *range(30), 0, 1]
    assert frames(5, first_frame=3, last_frame=4, loop=True) == [3, 4, 3, 4, 3]
    with pytest.raises(InvalidArgumentError, match="before first_frame"):
        frames(first_frame=5, last_frame=4)
    with pytest.raises(OutOfRangeError):
        frames(first_frame=31)


def test_a_paced_stream_sends_one_frame_a_message(stub, swing):
    request = StreamSpawnDataRequest(rig=swing, animation="swing", first_frame=27, paced=True)
    messages = [[spawn.frame for spawn in reply.spawns] for reply in stub.StreamSpawnData(request)]
    assert messages == [[27], [28], [29], [30]]


@pytest.fixture(scope="module")
def heavy(client):
    """A rig whose frames take about 40 kB each."""
    skeleton = rigs.swing(seconds=5)
    outline = [number for i in range(5000) for number in (i, i % 7)]
    hitbox = skeleton["skins"][0]["attachments"]["hitbox"]["hitbox"]
    hitbox |= {"vertexCount": 5000, "vertices": outline}
    rigs.bake(client, "heavy", skeleton)
    return "heavy"


def test_a_batch_whose_reply_would_be_huge_is_refused(client, heavy):
    with pytest.raises(ResourceExhaustedError, match="32 MB"):
        client.batch_spawn(
            [SpawnRequest(rig=heavy, animation="swing", options={"boxes": True})] * 1000
        )


def test_long_clips_come_whole_in_messages_of_at_most_a_megabyte(stub, heavy):
    asked = {"rig": heavy, "animation": "swing", "first_frame": 10}
    frames = list(stub.StreamFrames(StreamFramesRequest(**asked)))
    spawns = list(stub.StreamSpawnData(StreamSpawnDataRequest(**asked, options={"boxes": True})))
    assert [frame.index for reply in frames for frame in reply.frames] == list(range(10, 151))
    assert [spawn.frame for reply in spawns for spawn in reply.spawns] == list(range(10, 151))
    assert max(reply.ByteSize() for reply in frames + spawns) <= 1_000_000


def test_a_stream_stays_on_its_revision_through_a_bake_and_a_delete(client, unique):
    rigs.bake(client, unique, rigs.swing(reach=30), BakeOptions(fps=200))
    stream = client.stream_spawn_data(unique, "slide", paced=True)
    spawns = [next(stream)]
    rigs.bake(client, unique, rigs.swing(reach=60))
    assert client.spawn(unique, "slide", frame=30).parts[0].x == 60
    assert client.spawn(unique, "slide", frame=200, revision=1).parts[0].x == 30
    client.delete_rig(unique)
    spawns += stream
    assert {spawn.revision for spawn in spawns} == {1}
    assert (len(spawns), spawns[-1].parts[0].x) == (201, 30)


def test_a_deleted_rig_is_gone_at_once_and_its_revisions_are_not_used_again(client, unique):
    rigs.bake(client, unique)
    client.delete_rig(unique)
    assert unique not in [rig.name for rig in client.list_rigs()]
    for call in (client.get_rig, client.delete_rig):
        with pytest.raises(NotFoundError):
            call(unique)
    assert rigs.bake(client, unique).revision == 2


def test_any_text_names_a_rig_and_pages_list_each_once(client, stub, unique):
    names = [unique + tail for tail in ("", " ", "}:{x", "\0", "/../é\n", "*")]
    for reach, name in enumerate(names):
        rigs.bake(client, name, rigs.swing(reach))
    reaches = [client.spawn(name, "slide", frame=30).parts[0].x for name in names]
    assert reaches == pytest.approx(range(6), abs=1e-5)
    listed, request = [], ListRigsRequest(page_size=2)
    while True:
        page = stub.ListRigs(request)
        listed += [rig.name for rig in page.rigs if rig.name.startswith(unique)]
        request.page_token = page.next_page_token
        if not page.next_page_token:
            break
    assert listed == sorted(names)


def test_part_images_are_served_for_a_rig_baked_with_its_atlas(client, hero, swing):
    wanted = {part.image for part in client.get_rig(hero).parts if part.image}
    images = client.get_part_images(hero)
    assert set(images) == wanted
    assert all(png.startswith(b"\x89PNG") for png in images.values())
    assert list(client.get_part_images(hero, [min(wanted)])) == [min(wanted)]
    with pytest.raises(NotFoundError, match='no image "tail"'):
        client.get_part_images(hero, ["tail"])
    with pytest.raises(FailedPreconditionError, match="with its atlas"):
        client.get_part_images(swing)


async def test_the_asyncio_client_gives_the_same(service, hero, pack):
    async with AsyncClient(service.server, timeout=60) as client:
        assert await client.spawn(hero, "walk", frame=2) == pack.spawn("walk", frame=2)
        assert [frame async for frame in client.stream_frames(hero, "walk")] == pack.frames("walk")
        with pytest.raises(NotFoundError, match="walk"):
            await anext(client.stream_spawn_data(hero, "swim"))
