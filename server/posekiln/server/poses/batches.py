"""Finds the rig or character (the subject) that each request of a batch names."""

from collections.abc import Awaitable, Callable, Sequence

from posekiln.core.errors import PosekilnError
from posekiln.core.process import parallel
from posekiln.server.poses.spawner import Spawner
from posekiln.v1.pose_service_pb2 import SpawnRequest


async def spawners_for(
    requests: Sequence[SpawnRequest], spawner_for: Callable[[SpawnRequest], Awaitable[Spawner]]
) -> list[Spawner | PosekilnError]:
    """Look up each distinct subject once, concurrently, since some may wait for a bake.

    All requests for a rig's live revision get the same one, even if another goes live meanwhile.
    """

    async def look_up(request: SpawnRequest) -> Spawner | PosekilnError:
        try:
            return await spawner_for(request)
        except PosekilnError as error:
            return error

    keys = [
        (
            each.rig,
            each.revision,
            each.HasField("options") and (each.options.SerializeToString(), each.loop),
            each.HasField("character") and each.character.SerializeToString(),
        )
        for each in requests
    ]
    distinct = dict(zip(keys, requests, strict=True))
    found = dict(zip(distinct, await parallel.each(look_up, list(distinct.values())), strict=True))

    live = {
        key: spawner.subject.rig.rig
        for key, spawner in found.items()
        if isinstance(spawner, Spawner) and not distinct[key].revision
    }
    newest = {rig.name: rig.revision for rig in sorted(live.values(), key=lambda r: r.revision)}
    behind = [key for key, rig in live.items() if rig.revision < newest[rig.name]]
    for key in behind:
        distinct[key].revision = newest[live[key].name]
    if behind:
        again = await parallel.each(look_up, [distinct[key] for key in behind])
        found.update(zip(behind, again, strict=True))
    return [found[key] for key in keys]
