"""Compares a bake with the live one, for the worker that made it or the server that promotes it."""

import asyncio

from posekiln.core.errors import NotFoundError
from posekiln.core.poses.breaking_changes import losses_between
from posekiln.store.bakes import BakeStore
from posekiln.store.connection import Connection
from posekiln.store.wardrobe import WardrobeStore
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe


async def losses_from(connection: Connection, name: str, live_bake: str, rig: Rig) -> list[str]:
    try:
        live = await BakeStore(connection).rig(live_bake)
    except NotFoundError:  # a lost live bake must not block its replacement
        return []
    wardrobe = Wardrobe.FromString(await WardrobeStore(connection).read())
    return await asyncio.to_thread(losses_between, name, live, rig, wardrobe)
