"""Builds and caches the template for one frame of a rig or character."""

import asyncio
from typing import Any, NamedTuple, TypeAlias

from posekiln.core.poses.looks import tint_frame
from posekiln.core.poses.placement import Placer, mirror_bodies
from posekiln.core.poses.rig_index import ClipEntry
from posekiln.core.poses.spawning import Shot, unplaced_spawn, wants_pieces
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.caching.cache import CacheNamespace
from posekiln.server.caching.rig_cache import LoadedRig, RigCache
from posekiln.server.poses.templates import Template, template_of, tinted
from posekiln.server.wardrobe.subjects import Subject
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pose_service_pb2 import SpawnRequest, StreamSpawnDataRequest
from posekiln.v1.spawn_pb2 import SpawnOptions

_MAX_COST_ON_THE_LOOP = 50


class _TemplateKey(NamedTuple):
    """Everything that a template depends on, except its frame."""

    bake: str
    revision: int
    options: bytes
    loop: bool
    tints: tuple[int, ...]
    """Empty if all tints are opaque. Those cannot hide a part, so they are applied later."""


_FrameKey: TypeAlias = tuple[_TemplateKey, ClipEntry, int, bool]
"""A `_TemplateKey`, the clip, the frame, and whether its bodies are mirrored."""
Templates: TypeAlias = CacheNamespace[_FrameKey, Template]


class Spawner:
    """Gives the frames of one rig or character, with one choice of options, to one caller."""

    def __init__(
        self,
        templates: Templates,
        rig_cache: RigCache,
        subject: Subject,
        request: SpawnRequest | StreamSpawnDataRequest,
        caller: Caller,
    ) -> None:
        self.subject, self.caller = subject, caller
        self._templates, self._rig_cache = templates, rig_cache
        self._options = options = request.options
        rig, _, look = subject
        tints = tuple(look.tints) if look and not look.is_opaque else ()
        loop = request.loop and options.velocities
        self._variant = _TemplateKey(
            rig.bake, rig.rig.revision, options.SerializeToString(), loop, tints
        )

    async def template(
        self, clip: ClipEntry, index: int, placer: Placer, *, warn: bool = True
    ) -> Template:
        key = self._variant, clip, index, self._options.limbs and placer.turn_sign < 0
        template = self._templates.get(key) or await self._make(key, placer)
        if not (look := self.subject.look):
            return template
        after = look.encoded_warnings if warn else b""
        if self._variant.tints:
            return template._replace(encoded=template.encoded + after)
        return tinted(template, look.tints, after)

    async def _make(self, key: _FrameKey, placer: Placer) -> Template:
        rig, (variant, clip, index, _) = self.subject.rig, key
        shot = Shot(rig, clip, index, self._options, variant.loop)
        frames = {
            each: await self._rig_cache.frame(rig, clip, each) for each in shot.frames_needed()
        }
        cost = _cost(frames[index], self._options)
        await self.caller.spend(cost)
        if template := self._templates.get(key):  # another call was quicker
            return template

        def make() -> Template:
            if variant.tints:
                tint_frame(frames[index], variant.tints)
            spawn = unplaced_spawn(shot, frames, placer)
            if placer.turn_sign < 0:
                mirror_bodies(spawn)
            return template_of(spawn)

        template = make() if cost <= _MAX_COST_ON_THE_LOOP else await asyncio.to_thread(make)
        if self._options.HasField("cut"):  # not cached: a cut depends on the placement
            return template
        size = template.size + len(variant.options) + 8 * len(variant.tints)
        return self._templates.put(key, template, size)


def _cost(pose: FramePose, options: SpawnOptions) -> float:
    """Return about how many plain spawns it takes to make a template."""
    pieces, bodies = wants_pieces(options), options.limbs or options.HasField("cut")
    per_part = prices.PART + prices.PART_VELOCITY * options.velocities
    per_part += prices.PART_PIECE * pieces + prices.PART_BODY * bodies
    has_vertices = pieces or options.vertices or options.boxes
    per_number = prices.VERTEX_NUMBER * (1 + bodies) if has_vertices else 0
    return per_part * len(pose.parts) + per_number * len(pose.vertices)


def cached_plain_template(
    templates: Templates, rig: LoadedRig, clip: ClipEntry, index: int
) -> Template | None:
    """Return what a `Spawner` has cached for a rig's frame with no options, without making one."""
    key: Any = rig.bake, rig.revision, b"", False, ()  # equal to its _TemplateKey, and cheaper
    return templates.get((key, clip, index, False))
