"""Uploaded files and part images, each stored once however many bakes use it.

A file is reference-counted by its set of "holders": the bakes that use it. On a Cluster a file and
its bakes are on different nodes, so no script can change both. So a bake first records a "claim" on
the file in its own keys, and then adds itself to the file's holders. A bake is removed only after
it has released every file that it claims. A crash between any two steps leaves the claim, so the
sweeper (`RigStore.sweep`) still finds the file and releases it.
"""

import hashlib
from typing import Any

from posekiln.core.errors import PosekilnError, Reason
from posekiln.store import keys
from posekiln.store.connection import Argument, Connection
from posekiln.store.scripts import FILE, UPLOAD_BUDGET

# Small enough not to block Redis for long, and just under one of its allocator's size classes.
_CHUNK_BYTES = 4 * 2**20 - 64


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def not_uploaded(digest: str) -> PosekilnError:
    return Reason.FILE_NOT_FOUND.error(
        f"The file {digest} has not been uploaded, or has expired. Upload it again."
    )


async def read_chunks(connection: Connection, key: str) -> bytes | None:
    """Return None unless the whole file is there."""
    count, *chunks = await connection.call("HMGET", key, "chunks", 0)
    for index in range(1, int(count or 0)):
        chunks.append(await connection.call("HGET", key, index))
    return b"".join(chunks) if count and None not in chunks else None


class FileStore:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def read(self, digest: str) -> bytes | None:
        return await read_chunks(self._connection, keys.file(digest))

    async def hold(self, digest: str, bake: str, data: bytes | None) -> bool:
        """Keep a file for a bake that has claimed it. Return whether its bytes had to be stored.

        `data` is None for a file that was uploaded in chunks.
        """
        is_missing = await self._step("hold", digest, bake)
        if data is None:
            if is_missing:
                raise not_uploaded(digest)
            await self._connection.run(UPLOAD_BUDGET, keys.UPLOAD_BUDGET, "release", digest)
        elif is_missing:
            starts = range(0, len(data) or 1, _CHUNK_BYTES)
            for index, start in enumerate(starts):
                chunk = data[start : start + _CHUNK_BYTES]
                await self._step("write", digest, bake, index, len(starts), chunk)
        return bool(is_missing)

    async def release(self, digest: str, bake: str, pending_holds: int) -> None:
        await self._step("release", digest, bake, pending_holds)

    async def _step(self, step: str, digest: str, bake: str, *rest: Argument) -> Any:
        script_keys = (
            keys.file(digest),
            keys.holders(digest),
            keys.barred(digest, bake),
            keys.upload(digest),
        )
        durable = step != "release"
        return await self._connection.run(FILE, script_keys, step, bake, *rest, durable=durable)
