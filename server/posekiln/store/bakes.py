"""The data of one bake: its source, its rig, its frames and its images."""

from collections.abc import Iterable, Sequence

from posekiln.core.errors import PosekilnError, Reason
from posekiln.store import keys
from posekiln.store.catalogue import LUA
from posekiln.store.connection import STORE_FORMAT, Connection, refuse_newer_format
from posekiln.store.script import Script
from posekiln.v1.bake_service_pb2 import SubmitBakeRequest
from posekiln.v1.rig_pb2 import Rig

_OPEN = Script(LUA / "open_bake.lua")
_WRITE = Script(LUA / "write_bake.lua")

# Small enough that one write never holds Redis up for long.
_MOST_FIELDS_A_WRITE = 1000
_MOST_BYTES_A_WRITE = 2**20


class BakeStore:
    """Reads bakes by id. A rig read here has no revision: the catalogue gives those out."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    async def source(self, bake: str) -> SubmitBakeRequest:
        return SubmitBakeRequest.FromString(await self._field(bake, "source"))

    async def rig(self, bake: str) -> Rig:
        return Rig.FromString(await self._field(bake, "rig"))

    async def summary(self, bake: str) -> Rig:
        """Return the rig without its parts and bones."""
        return Rig.FromString(await self._field(bake, "summary"))

    async def frames(self, bake: str, clip: int, indexes: range) -> list[bytes]:
        fields = [f"{clip}:{index}" for index in indexes]
        frames: list[bytes] = await self._connection.call("HMGET", keys.frames(bake), *fields)
        if None in frames:
            raise _gone()
        return frames

    async def image_names(self, bake: str) -> list[str]:
        names = await self._connection.call("HKEYS", keys.images(bake))
        return sorted(name.decode() for name in names)

    async def image(self, bake: str, name: str) -> bytes:
        png: bytes | None = await self._connection.call("HGET", keys.images(bake), name)
        if png is None:
            raise _gone()
        return png

    async def remove(self, bake: str) -> None:
        await self._connection.call("UNLINK", keys.bake(bake), keys.frames(bake), keys.images(bake))

    async def _field(self, bake: str, field: str) -> bytes:
        version, value = await self._connection.call("HMGET", keys.bake(bake), "format", field)
        refuse_newer_format(int(version or 0), "This rig")
        if value is None:
            raise _gone()
        return bytes(value)


class BakeWriter:
    """Fills in a bake that is not published yet. A higher `attempt` shuts a lower one out."""

    def __init__(self, connection: Connection, bake: str, attempt: int = 0) -> None:
        self._connection = connection
        self._bake = bake
        self._attempt = attempt

    async def open(self) -> None:
        hashes = [keys.bake(self._bake), keys.frames(self._bake), keys.images(self._bake)]
        if not await self._connection.run(_OPEN, hashes, self._attempt, STORE_FORMAT):
            raise _replaced()

    async def write_source(self, source: SubmitBakeRequest) -> None:
        await self._write(keys.bake(self._bake), [("source", source.SerializeToString())])

    async def write_frames(self, clip: int, first_frame: int, frames: Sequence[bytes]) -> None:
        fields = ((f"{clip}:{index}", frame) for index, frame in enumerate(frames, first_frame))
        await self._write(keys.frames(self._bake), fields)

    async def write_images(self, images: Iterable[tuple[str, bytes]]) -> None:
        await self._write(keys.images(self._bake), images)

    async def write_rig(self, rig: Rig) -> None:
        summary = Rig()
        summary.CopyFrom(rig)
        summary.ClearField("parts")
        summary.ClearField("bones")
        fields = [("rig", rig.SerializeToString()), ("summary", summary.SerializeToString())]
        await self._write(keys.bake(self._bake), fields)

    async def _write(self, key: str, fields: Iterable[tuple[str, bytes]]) -> None:
        batch: list[str | bytes] = []
        size = 0
        for name, value in fields:
            batch += name, value
            size += len(value)
            if size >= _MOST_BYTES_A_WRITE or len(batch) >= 2 * _MOST_FIELDS_A_WRITE:
                await self._send(key, batch)
                batch, size = [], 0
        if batch:
            await self._send(key, batch)

    async def _send(self, key: str, batch: list[str | bytes]) -> None:
        hashes = [keys.bake(self._bake), key]
        if not await self._connection.run(_WRITE, hashes, self._attempt, *batch, durable=True):
            raise _replaced()


def _gone() -> PosekilnError:
    return Reason.REVISION_NOT_FOUND.error(
        "This revision is no longer stored. Ask for the newest one, or bake the rig again."
    )


def _replaced() -> PosekilnError:
    return Reason.BAKE_SUPERSEDED.error("This bake was taken over or removed while it was written.")
