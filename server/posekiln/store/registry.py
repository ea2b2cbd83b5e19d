"""Runs the script that changes the registry: the keys under `pk:{rigs}` (see keys.py)."""

from typing import Any

from posekiln.store import keys
from posekiln.store.connection import Argument, Connection
from posekiln.store.scripts import REGISTRY

_SHARED_KEYS = (
    *(keys.NAMES, keys.BAKES, keys.ALIASES, keys.LEASES, keys.WARDROBE),
    *(keys.STAGED, keys.CHANGED),
    *(keys.QUEUE, keys.WAITING, keys.TURNS, keys.BELL, keys.USES, keys.SIZES),
)


class Steps:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def __call__(self, *step: Argument, rig: str = "", job: str = "", **how: bool) -> Any:
        """Run one step, given its name and its arguments, on the keys of one rig and one job."""
        script_keys = *_SHARED_KEYS, keys.rig(rig), keys.job(job)
        return await self._connection.run(REGISTRY, script_keys, rig, job, *step, **how)
