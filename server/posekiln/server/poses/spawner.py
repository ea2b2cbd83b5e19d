"""Makes the template for one frame of a figure."""

import asyncio

from posekiln.core.placement import Placer, place
from posekiln.core.rig_index import ClipEntry
from posekiln.core.spawning import Shot, unplaced_spawn
from posekiln.server.cache import Cache
from posekiln.server.poses.figures import Figure
from posekiln.server.poses.library import Library, LoadedRig
from posekiln.server.poses.templates import Template, finished, template_of
from posekiln.v1.spawn_pb2 import SpawnData, SpawnOptions

_PLAIN = SpawnOptions()


class Spawner:
    def __init__(self, library: Library, cache: Cache) -> None:
        self._library = library
        self._cache = cache

    def cached(self, figure: Figure, clip: ClipEntry, index: int) -> Template | None:
        """Return the template of a spawn with no options, if it is warm."""
        template: Template | None = self._cache.get((figure.rig.bake, clip.position, index))
        return template

    async def plain(self, figure: Figure, clip: ClipEntry, index: int) -> Template:
        rig = figure.rig
        template = template_of(await self._unplaced(rig, Shot(rig, clip, index, _PLAIN, False)))
        return self._cache.put((rig.bake, clip.position, index), template, template.size)

    async def with_options(self, figure: Figure, shot: Shot, placer: Placer) -> Template:
        """Build a spawn part by part: vertices and velocities have no fixed place to patch."""
        spawn = await self._unplaced(figure.rig, shot)
        place(spawn, placer)
        return finished(spawn.SerializeToString())

    async def _unplaced(self, rig: LoadedRig, shot: Shot) -> SpawnData:
        await asyncio.sleep(0)  # a long batch or a cold stream must let other calls through
        frames = {i: await self._library.frame(rig, shot.clip, i) for i in shot.frames_needed()}
        return unplaced_spawn(shot, frames)
