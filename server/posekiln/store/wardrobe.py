"""The wardrobe, which is one encoded message."""

from posekiln.store import keys
from posekiln.store.connection import Connection
from posekiln.store.scripts import WRITE_WARDROBE


class WardrobeStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self) -> bytes:
        """Return the encoded wardrobe, or empty bytes if none is set."""
        return await self._connection.call("GET", keys.WARDROBE) or b""

    async def write(self, encoded: bytes) -> None:
        """Empty bytes remove the wardrobe."""
        await self._connection.run(
            WRITE_WARDROBE, [keys.WARDROBE, keys.CHANGED], encoded, durable=True
        )
