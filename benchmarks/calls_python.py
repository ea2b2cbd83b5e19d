"""The server's CPU for a plain spawn over that of an empty handler, from a Python client.

    python -m benchmarks.calls_python [SKELETON]

docs/performance.md has the method and the figures.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import grpc
import psutil
import uvloop

from benchmarks.calls import POSES, SPINEBOY
from benchmarks.calls_baselines import EMPTY_METHOD
from posekiln.client import Placement, SpawnRequest
from posekiln.v1.rig_pb2 import Rig
from tests.support.credentials import SECRET, token_for
from tests.support.processes import Process, Redis, Service, Worker, free_port

_IN_FLIGHT = 16


def varied_spawns(rig: Rig) -> list[bytes]:
    chance = random.Random(0)
    return [
        SpawnRequest(
            rig=rig.name,
            animation=clip.animation,
            frame=chance.randrange(clip.frame_count),
            placement=Placement(x=chance.uniform(-500, 500), y=7, flip_x=chance.random() < 0.5),
        ).SerializeToString()
        for clip in chance.choices(rig.clips, k=200)
    ]


class Target:
    def __init__(
        self, process: Process, address: str, path: str, requests: Sequence[bytes], token: str = ""
    ) -> None:
        self._process = psutil.Process(process.popen.pid)
        self._address, self._path, self._requests = address, path, requests
        self._headers = [("authorization", f"Bearer {token}")] if token else []

    async def cpu_seconds(self, calls: int) -> float:
        """Return the process's CPU time for each of so many calls."""
        waiting = islice(cycle(self._requests), calls)
        async with grpc.aio.insecure_channel(self._address) as channel:
            await channel.channel_ready()
            call = channel.unary_unary(self._path)

            async def keep_calling() -> None:
                for request in waiting:
                    await call(request, metadata=self._headers)

            before = sum(self._process.cpu_times()[:2])
            await asyncio.gather(*(keep_calling() for _ in range(_IN_FLIGHT)))
            return (sum(self._process.cpu_times()[:2]) - before) / calls


async def compare(targets: dict[str, Target], rounds: int, calls: int) -> None:
    """The first round warms the servers up. The first target is the baseline."""
    samples = [
        [await each.cpu_seconds(calls) for each in targets.values()] for _ in range(1 + rounds)
    ][1:]
    for column, name in enumerate(targets):
        ratio = median(row[column] / row[0] for row in samples)
        print(f"{name:20} {ratio:5.2f} ({median(row[column] for row in samples) * 1e6:.0f} µs)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("skeleton", type=Path, nargs="?", default=SPINEBOY)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--calls", type=int, default=1500, help="calls in one sample")
    flags = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = stack.enter_context(Redis(folder))
        plain = stack.enter_context(Service("serve", "--redis", redis.url))
        auth = stack.enter_context(Service("serve", "--redis", redis.url, "--jwt-secret", SECRET))
        with Worker(redis.url), plain.client() as client:
            client.bake("rig", flags.skeleton, images=False)
            (pack := client.get_pack("rig")).save(folder / "pack")
        port, spawns = free_port(), varied_spawns(pack.rig)
        command = sys.executable, "-m", "benchmarks.calls_baselines", port, redis.url
        empty = stack.enter_context(Process(*command, folder / "pack"))
        token = token_for("backend", "posekiln:any-owner")
        targets = {
            "an empty call": Target(empty, f"127.0.0.1:{port}", EMPTY_METHOD, [b""]),
            "... with a token": Target(empty, f"127.0.0.1:{port}", EMPTY_METHOD, [b""], token),
            "Spawn, auth off": Target(plain, plain.server, f"{POSES}/Spawn", spawns),
            "Spawn, auth on": Target(auth, auth.server, f"{POSES}/Spawn", spawns, token),
        }
        uvloop.run(compare(targets, flags.rounds, flags.calls))


if __name__ == "__main__":
    main()
