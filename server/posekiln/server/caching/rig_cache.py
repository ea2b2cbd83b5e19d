"""The rigs and frames that this process has read from the store."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats import wire
from posekiln.core.formats.names import check_rig_name
from posekiln.core.formats.scopes import Scope
from posekiln.core.poses.rig_index import ClipEntry, RigIndex
from posekiln.server.access.callers import Caller
from posekiln.server.caching.cache import Cache, CacheNamespace
from posekiln.server.caching.ttl_cache import TtlCache
from posekiln.store.bakes import BakeStore
from posekiln.store.rigs import Revision, RigStore
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pose_service_pb2 import StreamFramesResponse
from posekiln.v1.rig_pb2 import Rig

BLOCK_FRAMES = 64

_KEEP_EVERY_SECONDS = 0.5


def sees_staged(caller: Caller) -> bool:
    return Scope.PREVIEW in caller.scopes or Scope.BAKE in caller.scopes


class LoadedRig(RigIndex):
    def __init__(self, rig: Rig, bake: str) -> None:
        super().__init__(rig)
        self.bake = bake
        self.revision = rig.revision
        self.skins = tuple(rig.skins)

    def require_images(self) -> None:
        if not self.rig.has_images:
            raise Reason.NOT_BAKED.error(
                f"Rig {quoted(self.rig.name)} has no images. Bake it again with its atlas."
            )


class _Block(NamedTuple):
    bake: str
    clip: int
    number: int


class RigCache:
    """A bake never changes, so only the mapping from name and revision to bake is refreshed."""

    def __init__(self, rigs: RigStore, bakes: BakeStore, cache: Cache) -> None:
        self._rigs = rigs
        self._bakes = bakes
        self._revisions: TtlCache[tuple[str, int], Revision | None] = TtlCache(cache)
        self._loaded: CacheNamespace[tuple[int, str], LoadedRig] = CacheNamespace(cache)
        self._blocks: CacheNamespace[_Block, list[bytes]] = CacheNamespace(cache)
        self._streamed: Counter[str] = Counter()

    def peek(self, name: str, number: int) -> LoadedRig | None:
        """Return a published revision if it is cached and fresh, else None."""
        revision = self._revisions.peek((name, number))
        return self._loaded.get(revision[:2]) if revision and not revision.is_staged else None

    async def rig(self, name: str, number: int = 0, caller: Caller | None = None) -> LoadedRig:
        """Return a revision of a rig; 0 for the live one. A staged one needs a caller's scope."""
        revision = self._revisions.peek((name, number)) or await self._find(name, number)
        if revision.is_staged and not (caller and sees_staged(caller)):
            # The cache may be stale: another server may have just promoted it for this caller.
            revision = await self._rigs.find(name, number) or revision
            if revision.is_staged:
                raise await self._missing(name, number)
        return await self.load(revision)

    async def load(self, revision: Revision) -> LoadedRig:
        async def fetch() -> tuple[LoadedRig, int]:
            rig = await self._bakes.rig(revision.bake)
            rig.revision = revision.number
            # A parsed part takes more memory than its encoding, because of its fixed fields.
            size = 3 * rig.ByteSize() + 500 * (len(rig.parts) + len(rig.clips))
            return LoadedRig(rig, revision.bake), size

        # After a rollback, two revisions share a bake. A LoadedRig holds its revision number, so
        # the key has both.
        return await self._loaded.get_or_load((revision.number, revision.bake), fetch)

    def forget(self, name: str) -> None:
        """Drop the cached live revision, so that a client sees its own bake or delete at once."""
        self._revisions.forget((name, 0))

    async def block(self, rig: LoadedRig, clip: ClipEntry, number: int) -> list[bytes]:
        """Return a run of `BLOCK_FRAMES` frames, each as a `StreamFramesResponse` of its own.

        Protobuf merges messages that are joined end to end, so a stream only has to join them.
        """

        async def fetch() -> tuple[list[bytes], int]:
            first = number * BLOCK_FRAMES
            indexes = range(first, min(first + BLOCK_FRAMES, clip.frame_count))
            frames = await self._bakes.frames(rig.bake, clip.position, indexes)
            block = [wire.field(StreamFramesResponse.FRAMES_FIELD_NUMBER, pose) for pose in frames]
            return block, sum(map(len, block)) + 50 * len(block)

        return await self._blocks.get_or_load(_Block(rig.bake, clip.position, number), fetch)

    async def frame(self, rig: LoadedRig, clip: ClipEntry, index: int) -> FramePose:
        block = await self.block(rig, clip, index // BLOCK_FRAMES)
        return StreamFramesResponse.FromString(block[index % BLOCK_FRAMES]).frames[0]

    @contextmanager
    def streaming(self, rig: LoadedRig) -> Iterator[None]:
        """Keep a revision in the store for as long as a stream is open on it."""
        self._streamed[rig.bake] += 1
        try:
            yield
        finally:
            self._streamed[rig.bake] -= 1
            if not self._streamed[rig.bake]:
                del self._streamed[rig.bake]

    async def keep_streamed_revisions(self) -> None:
        """Renew the leases of streamed bakes, and report the highest revisions seen to Redis."""
        while True:
            await asyncio.sleep(min(self._rigs.keep_seconds / 4, _KEEP_EVERY_SECONDS))
            with suppress(PosekilnError):  # health reports an outage
                await self._rigs.renew(list(self._streamed))
                await self._rigs.remind()

    async def not_found(self, name: str) -> PosekilnError:
        names = await self._rigs.names(limit=21)
        known = listed(names[:20]) + (" and more" if len(names) > 20 else "")
        hint = f"There are: {known}." if names else "None has been baked yet."
        return Reason.RIG_NOT_FOUND.error(f"There is no rig {quoted(name)}. {hint}")

    async def _find(self, name: str, number: int) -> Revision:
        check_rig_name(name)
        rigs = self._rigs
        found = await self._revisions.read(
            (name, number), lambda: rigs.find(name, number) if number else rigs.newest(name)
        )
        if found:
            return found
        raise await self._missing(name, number)

    async def _missing(self, name: str, number: int) -> PosekilnError:
        if number and (newest := await self._rigs.newest(name)):
            return Reason.REVISION_NOT_FOUND.error(
                f"Rig {quoted(name)} has no revision {number}. The newest is {newest.number}."
            )
        return await self.not_found(name)
