"""Variants: cached bakes derived from a rig, such as an outfit or the rig with pieces."""

import secrets
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import version
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason
from posekiln.store import keys
from posekiln.store.bakes import gone
from posekiln.store.connection import Connection
from posekiln.store.files import digest_of
from posekiln.store.registry import Steps
from posekiln.store.rigs import RigStore

MAX_WAITING = 1000

_SHARE_OF_FREE_MEMORY = 1 / 4
_IN_USE_SECONDS = 60
_NO_LIMIT = 2**53
_RELEASE = version("posekiln").encode()


class VariantKey(NamedTuple):
    rig: str
    base: str
    """The bake whose files and options it starts from."""
    job: bytes
    """An encoded `OutfitJob`: how it differs from its base."""
    is_outfit: bool
    """True if it has other skins or another shape. Such a variant is dropped with the wardrobe."""

    def label(self) -> str:
        """Name the variant. It includes posekiln's version, since older variants may lack data."""
        return f"{'outfit' if self.is_outfit else 'variant'}:{digest_of(_RELEASE + self.job)}"


class CachePolicy(NamedTuple):
    keep_seconds: float
    """How long a variant stays after its last use."""
    budget: int
    """The bytes of all variants together."""


@dataclass(frozen=True)
class Waiter:
    """One server's wait for a job. A queued job is dropped when its last waiter withdraws."""

    caller: str
    max_queued: int
    """How many jobs that caller may have in the queue."""
    id: str = field(default_factory=partial(secrets.token_hex, 8))


class VariantBake(NamedTuple):
    id: str
    """The id of both the job and its bake."""
    is_ready: bool


class VariantStore:
    def __init__(self, connection: Connection, rigs: RigStore) -> None:
        self._connection = connection
        self._rigs = rigs
        self._step = Steps(connection)
        self._cursor = b"0"

    async def find(self, key: VariantKey, policy: CachePolicy) -> str | None:
        """Return a variant's bake if it is finished, and count that as a use."""
        bake = await self._step("find_variant", key.base, key.label(), policy.keep_seconds)
        return bake.decode() if bake else None

    async def submit(self, key: VariantKey, policy: CachePolicy, waiter: Waiter) -> VariantBake:
        """Queue a variant, or join the job that is queued for it already."""
        step = "submit_variant", key.base, key.label(), key.job, *policy
        turn = waiter.caller, waiter.id, waiter.max_queued, MAX_WAITING
        reply = await self._step(*step, *turn, rig=key.rig)
        if reply == [b"STORE_IT"]:
            reply = await self._step(*step, *turn, rig=key.rig, job=await self._rigs.new_bake())
        match reply:
            case [state, bake]:
                if state == b"SHARED":
                    await self._step("join", waiter.id, job=bake.decode())
                return VariantBake(bake.decode(), state == b"READY")
            case [b"CALLER_FULL"]:
                raise Reason.LIMIT_EXCEEDED.error(
                    f"A caller may have {waiter.max_queued} new outfits waiting. "
                    "Ask again once they are baked."
                )
            case [b"FULL"]:
                raise Reason.LIMIT_EXCEEDED.error(
                    f"{MAX_WAITING} outfits are waiting. Check that a worker runs, and try again."
                )
        raise gone()

    async def drop(self, bake: str) -> None:
        await self._step("drop_variant", bake)

    async def remaining(self) -> int:
        """Return the bytes that variants may take: a share of what is left of maxmemory."""
        try:
            free = await self._connection.free_memory()
        except PosekilnError:  # INFO is not allowed, which leaves the budget as the only bound
            return _NO_LIMIT
        taken = int(await self._connection.call("HGET", keys.SIZES, "all") or 0)
        return int(min((free + taken) * _SHARE_OF_FREE_MEMORY, _NO_LIMIT))

    async def tidy(self) -> None:
        """Drop some variants whose rig or wardrobe is gone, or whose memory is needed for saves.

        Variants in use stay. If Redis would be full even without variants, all stay, because
        dropping them would stop spawns and still leave no memory for saves.
        """
        self._cursor = await self._step("drop_orphans", self._cursor)
        has_variants = await self._connection.call("EXISTS", keys.USES)
        if has_variants and (remaining := await self.remaining()) > 0:
            await self._step("evict", remaining, _IN_USE_SECONDS)
