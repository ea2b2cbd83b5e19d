"""Which calls a scenario makes, and what they need on the server."""

from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager

from posekiln.cli.loadtest.characters import players
from posekiln.cli.loadtest.driver import Call
from posekiln.cli.loadtest.poses import PoseLoad, demo_rig
from posekiln.client import AsyncClient

_SPAWN, _STREAM, _SAVE, _LOAD = "Spawn", "StreamFrames", "SaveCharacter", "LoadCharacter"
_CYCLES = {
    "spawn": [_SPAWN],
    "stream": [_STREAM],
    "save": [_SAVE],
    "mixed": [_SPAWN, _LOAD, _SPAWN, _STREAM, _SPAWN, _SPAWN, _LOAD, _SPAWN, _SAVE, _SPAWN],
}


@asynccontextmanager
async def prepared(
    client: AsyncClient, scenario: str, rig: str | None
) -> AsyncIterator[Sequence[Call]]:
    """Yield the calls to make in turn. What they need is removed when the block ends."""
    cycle = _CYCLES[scenario]
    makers: dict[str, Callable[[], Awaitable[None]]] = {}
    async with AsyncExitStack() as stack:
        if _SPAWN in cycle or _STREAM in cycle:
            name = await stack.enter_async_context(demo_rig(client)) if rig is None else rig
            poses = PoseLoad(client, await client.get_pack(name))
            makers |= {_SPAWN: poses.spawn, _STREAM: poses.stream}
        if _SAVE in cycle:
            characters = await stack.enter_async_context(players(client))
            makers |= {_SAVE: characters.save, _LOAD: characters.load}
        retries, client.retries = client.retries, 0  # a retry would hide an error
        try:
            yield [Call(name, makers[name]) for name in cycle]
        finally:
            client.retries = retries
