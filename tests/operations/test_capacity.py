"""A server under more than it should have to bear."""

import asyncio
from contextlib import AsyncExitStack

import grpc
import psutil

from posekiln.bake_worker.demo import SKELETON
from posekiln.client import AsyncClient
from posekiln.store.bakes import BakeWriter
from posekiln.store.rigs import RigStore
from posekiln.v1.pose_service_pb2 import StreamSpawnDataRequest
from posekiln.v1.pose_service_pb2_grpc import PoseServiceStub
from tests.operations.support import character, metric
from tests.support.processes import Service, Worker, eventually
from tests.support.rigs import bake, by_slot, swing


async def test_a_thousand_paced_streams_and_fifty_stalled_readers_leave_calls_working(
    redis, server
):
    async with AsyncExitStack() as stack:
        api = await stack.enter_async_context(AsyncClient(server.server, timeout=60))
        with Worker(redis.url):
            await api.bake("hero", SKELETON, images=False)
        endless = StreamSpawnDataRequest(rig="hero", animation="idle", loop=True)
        paced = StreamSpawnDataRequest(rig="hero", animation="idle", loop=True, paced=True)
        channel = await stack.enter_async_context(grpc.aio.insecure_channel(server.server))
        stalled, playing = (
            [PoseServiceStub(channel).StreamSpawnData(request) for _ in range(count)]
            for request, count in ((endless, 50), (paced, 1000))
        )
        await asyncio.gather(*(stream.read() for stream in stalled))

        played = [[] for _ in playing]
        for turn in range(3):
            messages = await asyncio.gather(*(stream.read() for stream in playing))
            for frames, message in zip(played, messages, strict=True):
                frames += [spawn.frame for spawn in message.spawns]
            assert (await api.spawn("hero", "walk")).parts
            saved = await api.save_character(character(f"player-{turn}"))
            assert await api.load_character(saved.owner, saved.id) == saved
        assert all(frames == list(range(len(frames))) for frames in played)
        assert metric(server.metrics, "posekiln_open_streams") == 1050
        assert psutil.Process(server.popen.pid).memory_info().rss < 300e6
    eventually(lambda: metric(server.metrics, "posekiln_open_streams") == 0)


async def test_ten_times_the_rigs_that_fit_leave_the_cache_within_its_bound(redis, connection):
    flags = "--redis", redis.url, "--cache-mb", 1, "--metrics-port", 0
    with Service("up", *flags) as up, up.client() as api:

        def play(name):
            spawns = list(api.stream_spawn_data(name, "slide"))
            assert (len(spawns), by_slot(spawns[-1])["body"].x) == (61, 30)
            return metric(up.metrics, "posekiln_cache_bytes")

        bake(api, "rig", swing(seconds=2))
        pack, rigs = api.get_pack("rig"), RigStore(connection)
        for i in range(10 * int(2**20 // play("rig") + 1)):
            writer = BakeWriter(connection, copy := await rigs.new_bake())
            await writer.write_rig(pack.rig)
            for position, clip in enumerate(pack.rig.clips):
                frames = [frame.SerializeToString() for frame in pack.frames(clip.animation)]
                await writer.write_frames(position, 0, frames)
            await rigs.adopt(f"copy-{i}", copy, 1)
            assert play(f"copy-{i}") <= 2**20
        assert 2**19 < play("rig") <= 2**20
