"""Draws portraits and thumbnails, one at a time, and caches them."""

import asyncio
import io
import math
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from posekiln.core.errors import Reason
from posekiln.core.poses.looks import tint_frame
from posekiln.core.poses.spawning import image_of
from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.access.fair_queue import FairQueue
from posekiln.server.access.limits import CostlyWorkLimit
from posekiln.server.caching.cache import CacheNamespace
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.server.context import Context
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Rig

_MAX_SOURCE_PIXELS = 32 * 2**20  # 128 MB once decoded


class _PortraitKey(NamedTuple):
    bake: str
    side: int
    tints: bytes


class PortraitRenderer:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._drawn: CacheNamespace[_PortraitKey, bytes] = CacheNamespace(context.cache)
        self._limit = CostlyWorkLimit(context.settings, "new portraits", per_outfit=4)
        self._queue = FairQueue(context.settings, "portraits")

    async def png(self, rig: LoadedRig, tints: Sequence[int], side: int, caller: Caller) -> bytes:
        """`rig` is a still: a variant with one frame. Parts whose tint has alpha 0 are left out."""

        async def draw() -> tuple[bytes, int]:
            async with self._queue.turn(caller, prices.PORTRAIT + side**2 * prices.PORTRAIT_PIXEL):
                clip = rig.clip(rig.rig.clips[0].animation)
                pose = await self._context.rig_cache.frame(rig, clip, 0)
                tint_frame(pose, tints)
                names = _images_in(pose, rig.rig)
                images = {name: await self._context.bakes.image(rig.bake, name) for name in names}
                png = await asyncio.to_thread(_drawn, rig.rig, images, pose, side)
            return png, len(png) + len(key.tints)

        key = _PortraitKey(rig.bake, side, array("I", tints).tobytes())
        drawn = self._drawn.get(key)
        if drawn is None:
            self._limit.charge(caller)
            drawn = await self._drawn.load_while_wanted(key, draw)
        return drawn


def _images_in(pose: FramePose, rig: Rig) -> set[str]:
    shown = ((row, part) for row, part in enumerate(pose.parts) if pose.color[row] & 0xFF)
    return {image_of(rig.parts[part], pose, row) for row, part in shown} - {""}


def _drawn(rig: Rig, images: dict[str, bytes], pose: FramePose, side: int) -> bytes:
    from PIL import Image  # most servers never draw, and need not load Pillow

    from posekiln.drawing import Painter

    pixels = sum(math.prod(Image.open(io.BytesIO(png)).size) for png in images.values())
    if pixels > _MAX_SOURCE_PIXELS:
        raise Reason.LIMIT_EXCEEDED.error(
            f"The frame's images have {pixels:,} pixels, and a portrait may read "
            f"{_MAX_SOURCE_PIXELS:,}. Export the rig's images smaller."
        )
    file = io.BytesIO()
    Painter(rig, images).portrait(pose, side).save(file, "PNG")
    return file.getvalue()
