"""Which bake each rig's revisions point to, and how long the old ones stay."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache

from posekiln.core.errors import Reason
from posekiln.core.process.defaults import KEEP_REVISION_SECONDS, KEEP_REVISIONS
from posekiln.store import keys
from posekiln.store.bakes import BakeStore, BakeWriter
from posekiln.store.connection import Connection
from posekiln.store.registry import Steps
from posekiln.store.scripts import REMIND

_UPLOAD_SECONDS = 3600
_MAX_RIGS_REMEMBERED = 1000
_MAX_RENEWED_AT_ONCE = 500
_MAX_SWEPT_AT_ONCE = 20


class Revision(NamedTuple):
    number: int
    bake: str
    is_staged: bool = False


class Published(NamedTuple):
    revision: int
    bake: str
    digest: str
    """Identifies the upload."""
    content: str
    """Identifies the baked result, however the images were packed. Empty in format 1."""


class _SeenRevision(NamedTuple):
    revision: int
    digest: str


def new_bake_id() -> str:
    return secrets.token_hex(12)


class RigStore:
    """A rig keeps `keep_count` revisions. An older one stays `keep_seconds` after its last use."""

    def __init__(
        self,
        connection: Connection,
        keep_seconds: float = KEEP_REVISION_SECONDS,
        keep_count: int = KEEP_REVISIONS,
    ) -> None:
        self._connection = connection
        self._step = Steps(connection)
        self._seen: LRUCache[str, _SeenRevision] = LRUCache(_MAX_RIGS_REMEMBERED)
        self.keep_seconds = keep_seconds
        self.keeping = keep_seconds, keep_count
        """The last arguments of each step that publishes."""

    async def published(self, name: str) -> Published | None:
        fields = await self._connection.call("HMGET", keys.rig(name), *Published._fields)
        revision, bake, digest, content = ((field or b"").decode() for field in fields)
        if not bake:
            return None
        self.remember(name, int(revision), digest)
        return Published(int(revision), bake, digest, content)

    async def newest(self, name: str) -> Revision | None:
        published = await self.published(name)
        return Revision(published.revision, published.bake) if published else None

    async def find(self, name: str, number: int) -> Revision | None:
        found = await self._step("find", number, self.keep_seconds, rig=name)
        if not found:
            return None
        self.remember(name, number)
        return Revision(number, found[0].decode(), is_staged=bool(found[1]))

    async def renew(self, bakes: Sequence[str]) -> None:
        """Keep bakes that are being read."""
        for start in range(0, len(bakes), _MAX_RENEWED_AT_ONCE):
            some = bakes[start : start + _MAX_RENEWED_AT_ONCE]
            await self._step("renew", self.keep_seconds, *some)

    async def names(self, after: str = "", limit: int = 100) -> list[str]:
        names = await self._connection.call(
            "ZRANGEBYLEX", keys.NAMES, f"({after}", "+", "LIMIT", 0, limit
        )
        return [name.decode() for name in names]

    async def delete(self, name: str) -> bool:
        keep = self.keep_seconds
        return bool(await self._step("delete", keep, rig=name, repeatable=False, durable=True))

    async def new_bake(self, bake: str = "") -> str:
        """Return the id of a new, empty bake. It expires in an hour unless queued or restored."""
        bake = bake or new_bake_id()
        await self._step("reserve", bake, _UPLOAD_SECONDS)
        await BakeWriter(self._connection, bake).open()
        return bake

    async def adopt(
        self, name: str, bake: str, revision: int, digest: str = "", content: str = ""
    ) -> int:
        """Publish a bake that was filled from a backup, and return the revision that it got."""
        await self.remind(name)
        arguments = bake, digest, content, revision, *self.keeping
        number = await self._step("adopt", *arguments, rig=name, durable=True)
        if number is None:
            raise Reason.REVISION_NOT_FOUND.error("The upload has expired. Start it again.")
        self.remember(name, number, digest)
        return int(number)

    def remember(self, name: str, revision: int, digest: str = "") -> None:
        """Note a revision that clients may now know."""
        seen = self._seen.get(name)
        if seen is None or revision > seen.revision or (revision == seen.revision and digest):
            self._seen[name] = _SeenRevision(revision, digest)

    async def remind(self, only: str = "") -> None:
        """Tell Redis the highest revisions that this process has seen, of one rig or of all.

        Redis can restart or fail over with older data. Clients cache part tables by revision, so a
        number that Redis has lost must not be given out again.
        """
        if names := [name for name in self._seen if only in ("", name)]:
            seen = (field for name in names for field in self._seen[name])
            await self._connection.run(REMIND, list(map(keys.rig, names)), *seen)

    async def sweep(self) -> bool:
        """Remove some bakes whose lease has run out. Return whether there may be more."""
        expired = await self._step("expired", _MAX_SWEPT_AT_ONCE)
        for bake in expired:
            await BakeStore(self._connection).remove(bake.decode())
            # The lease is removed last, so the next sweep finishes an interrupted one.
            await self._connection.call("ZREM", keys.LEASES, bake)
        return len(expired) == _MAX_SWEPT_AT_ONCE
