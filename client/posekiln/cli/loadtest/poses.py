"""Pose calls, each checked against the rig's own pack."""

import random
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from typing import Any

from posekiln.bake_worker.demo import SKELETON
from posekiln.cli import output
from posekiln.cli.loadtest.driver import WrongReplyError
from posekiln.cli.loadtest.retry import with_retries
from posekiln.client import AsyncClient, Pack, Placement, PosekilnError
from posekiln.core.errors import DeadlineExceededError, Reason, quoted

_DIFFERENT_SPAWNS = 256
_BAKE_SECONDS = 60


class PoseLoad:
    """Pins the pack's revision, so that a bake during the run cannot change the replies."""

    def __init__(self, client: AsyncClient, pack: Pack) -> None:
        self._client = client
        self._name, self._revision = pack.rig.name, pack.rig.revision
        # Compute the expected replies first, so that they take no time during the run.
        rng = random.Random(0)
        requests = [_random_spawn(pack, rng) for _ in range(_DIFFERENT_SPAWNS)]
        self._spawns = cycle([(request, pack.spawn(**request)) for request in requests])
        self._clips = cycle([(c.animation, list(pack.frames(c.animation))) for c in pack.rig.clips])

    async def spawn(self) -> None:
        request, expected = next(self._spawns)
        if await self._client.spawn(self._name, **request, revision=self._revision) != expected:
            raise WrongReplyError(
                f"Frame {expected.frame} of {quoted(expected.animation)} differs from the pack's."
            )

    async def stream(self) -> None:
        animation, expected = next(self._clips)
        stream = self._client.stream_frames(
            self._name, animation, revision=self._revision, timeout=self._client.timeout
        )
        if [frame async for frame in stream] != expected:
            raise WrongReplyError(f"The frames of {quoted(animation)} differ from the pack's.")


def _random_spawn(pack: Pack, rng: random.Random) -> dict[str, Any]:
    clip = rng.choice(pack.rig.clips)
    x, y = rng.uniform(-500, 500), rng.uniform(-500, 500)
    return {
        "animation": clip.animation,
        "frame": rng.randrange(clip.frame_count),
        "placement": Placement(x=x, y=y, flip_x=rng.random() < 0.5),
    }


@asynccontextmanager
async def demo_rig(client: AsyncClient) -> AsyncIterator[str]:
    """Bake the bundled character under a name of its own, and delete it afterwards."""
    name = f"loadtest-{secrets.token_hex(6)}"
    output.note(f"Baking the demo character as {name}. Give --rig to use one of yours.")
    try:
        await client.bake(name, SKELETON, images=False, timeout=_BAKE_SECONDS)
    except DeadlineExceededError:
        raise Reason.DEADLINE_EXCEEDED.error(
            f"No worker baked {name} in {_BAKE_SECONDS} s. Is `posekiln worker` running?"
        ) from None
    try:
        yield name
    finally:
        try:
            await with_retries(lambda: client.delete_rig(name))
        except PosekilnError as error:
            output.warn(f"The rig {name} is left on the server. {error}")
