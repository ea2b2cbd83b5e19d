"""A server's memory and CPU under paced streams and stalled readers, and its calls' latency then.

python -m benchmarks.calls_streams [SKELETON]
"""

import argparse
import asyncio
import tempfile
from pathlib import Path
from statistics import median
from time import monotonic

import grpc
import psutil
import uvloop

from benchmarks.calls import POSES, SPINEBOY
from posekiln.client import BakeOptions, Rig
from posekiln.v1.pose_service_pb2 import StreamSpawnDataRequest, StreamSpawnDataResponse
from tests.support.processes import Redis, Service, Worker

PLAYING, STALLED = 1000, 50


async def measure(server: Service, rig: Rig, seconds: float) -> None:
    process, frames, messages = psutil.Process(server.popen.pid), 0, 0
    animation = max(rig.clips, key=lambda clip: clip.frame_count).animation

    def open_streams(channel: grpc.aio.Channel, count: int, *, paced: bool) -> list:
        request = StreamSpawnDataRequest(rig=rig.name, animation=animation, loop=True, paced=paced)
        call = channel.unary_stream(f"{POSES}/StreamSpawnData")
        return [call(request.SerializeToString()) for _ in range(count)]

    async def play(stream: grpc.aio.UnaryStreamCall) -> None:
        nonlocal frames, messages
        while True:
            message = await stream.read()
            messages += 1
            frames += len(StreamSpawnDataResponse.FromString(message).spawns)

    def time_a_spawn() -> float:
        started = monotonic()
        api.spawn(rig.name, animation)
        return monotonic() - started

    idle = most = process.memory_info().rss
    with server.client() as api:
        async with grpc.aio.insecure_channel(server.server) as channel:
            opening = monotonic()
            stalled = open_streams(channel, STALLED, paced=False)
            playing = open_streams(channel, PLAYING, paced=True)
            players = [asyncio.create_task(play(stream)) for stream in playing]
            await asyncio.gather(*(stream.initial_metadata() for stream in stalled + playing))
            print(f"All were open after {monotonic() - opening:.1f} s")
            await asyncio.sleep(seconds / 2)  # the stalled readers' buffers fill
            frames = messages = 0
            started, cpu, latencies = monotonic(), sum(process.cpu_times()[:2]), []
            while monotonic() < started + seconds:
                latencies.append(await asyncio.to_thread(time_a_spawn))
                most = max(most, process.memory_info().rss)
                await asyncio.sleep(0.05)
            elapsed, cpu = monotonic() - started, sum(process.cpu_times()[:2]) - cpu
            for player in players:
                player.cancel()
    print(f"{PLAYING} streams paced at {rig.fps:g} fps, and {STALLED} stalled readers")
    print(f"Memory: {idle / 1e6:.0f} MB before, {most / 1e6:.0f} MB at most")
    print(f"A second: {frames / elapsed:.0f} frames in {messages / elapsed:.0f} messages")
    print(f"CPU: {cpu / elapsed:.0%} of a core, {cpu / messages * 1e6:.0f} µs a message")
    print(f"Spawn: median {median(latencies) * 1e3:.1f} ms, longest {max(latencies) * 1e3:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("skeleton", type=Path, nargs="?", default=SPINEBOY)
    parser.add_argument("--fps", type=float, default=30)
    parser.add_argument("--seconds", type=float, default=10)
    flags = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(folder) as redis,
        Service("serve", "--redis", redis.url) as server,
    ):
        with Worker(redis.url), server.client() as api:
            api.bake("rig", flags.skeleton, BakeOptions(fps=flags.fps), images=False)
            rig = api.get_rig("rig")
        uvloop.run(measure(server, rig, flags.seconds))


if __name__ == "__main__":
    main()
