"""A summary of what is live (revision numbers and the wardrobe's etag), to detect changes."""

from collections.abc import Mapping
from typing import NamedTuple

from posekiln.store import keys
from posekiln.store.connection import Connection
from posekiln.store.files import digest_of
from posekiln.store.rigs import RigStore
from posekiln.store.scripts import LIVE
from posekiln.store.wardrobe import WardrobeStore

_RIGS_AT_ONCE = 500


class Live(NamedTuple):
    rigs: Mapping[str, int]
    """Each rig's live revision."""
    wardrobe_etag: str
    stamps: tuple[bytes | None, ...]
    """When the rigs and the wardrobe had last changed before this was read."""


class LiveStore:
    def __init__(self, connection: Connection, rigs: RigStore) -> None:
        self._connection = connection
        self._rigs = rigs

    async def read(self, last: Live | None) -> Live:
        """Reuse the parts of `last` whose stamp is the same. An older stamp counts as a change."""
        rigs, wardrobe = await self._connection.call("HMGET", keys.CHANGED, "rigs", "wardrobe")
        return Live(
            last.rigs if last and last.stamps[0] == rigs else await self._revisions(),
            last.wardrobe_etag if last and last.stamps[1] == wardrobe else await self._etag(),
            (rigs, wardrobe),
        )

    async def _revisions(self) -> dict[str, int]:
        revisions: dict[str, int] = {}
        names = [""]
        while names := await self._rigs.names(names[-1], _RIGS_AT_ONCE):
            numbers = map(int, await self._connection.run(LIVE, list(map(keys.rig, names))))
            revisions |= {name: live for name, live in zip(names, numbers, strict=True) if live}
        return revisions

    async def _etag(self) -> str:
        encoded = await WardrobeStore(self._connection).read()
        return digest_of(encoded)[:32] if encoded else ""
