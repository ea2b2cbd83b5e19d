"""The data of one bake: its source, its rig, its frames and its images."""

import asyncio
import json
import zlib
from collections.abc import Iterable, Mapping, Sequence

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.process import parallel
from posekiln.store import frame_runs, keys
from posekiln.store.connection import STORE_FORMAT, Argument, Connection, refuse_newer_format
from posekiln.store.files import FileStore, digest_of
from posekiln.store.page_files import is_page_file
from posekiln.store.scripts import BAKE
from posekiln.store.uploads import Upload
from posekiln.v1.bake_service_pb2 import BakeOptions, SubmitBakeRequest
from posekiln.v1.rig_pb2 import Rig

# Small enough that one write never blocks Redis for long.
_MAX_FIELDS_PER_WRITE = 1000
_MAX_BYTES_PER_WRITE = 2**20

# Redis's memory overhead: bytes for each hash field, and a factor for rounded-up allocations.
_FIELD_BYTES = 64
_ROUNDING = 1.125


class BakeStore:
    """Reads bakes by id. A rig read here has no revision number; RigStore assigns those."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._files = FileStore(connection)

    async def source(self, bake: str) -> SubmitBakeRequest:
        if not await self._connection.call("HEXISTS", keys.bake(bake), "recipe"):
            return SubmitBakeRequest.FromString(await self._field(bake, "source"))
        source = SubmitBakeRequest.FromString(await self._field(bake, "recipe"))
        digests = {file.data for file in source.files}
        files = {digest: _present(await self._files.read(digest.decode())) for digest in digests}
        for file in source.files:
            file.data = files[file.data]
        return source

    async def options(self, bake: str) -> BakeOptions:
        recipe, source = await self._fields(bake, "recipe", "source")
        return SubmitBakeRequest.FromString(_present(recipe or source)).options

    async def rig(self, bake: str) -> Rig:
        plain, deflated = await self._fields(bake, "rig", "deflated_rig")
        return Rig.FromString(zlib.decompress(deflated) if deflated else _present(plain))

    async def skin_conflicts(self, bake: str) -> list[list[str]] | None:
        """Return the groups of skins whose order matters, if a worker has noted them yet."""
        (noted,) = await self._fields(bake, "rivalries")
        return json.loads(noted) if noted else None

    async def note_skin_conflicts(self, bake: str, skin_conflicts: Sequence[Sequence[str]]) -> None:
        """Record skin conflicts. Backups and format 1 lack them, so the first variant adds them."""
        await self._connection.run(BAKE, _keys_of(bake), "note", 0, json.dumps(skin_conflicts))

    async def pack(self, bake: str) -> bytes:
        return await self._field(bake, "pack")

    async def page(self, file: str) -> bytes | None:
        return await self._files.read(file) if is_page_file(file) else None

    async def summary(self, bake: str) -> Rig:
        """Return the rig without its parts and bones."""
        return Rig.FromString(await self._field(bake, "summary"))

    async def frames(self, bake: str, clip: int, indexes: range) -> list[bytes]:
        fields = [f"{clip}:{index}" for index in indexes]
        size = frame_runs.RUN_FRAMES
        starts = range(indexes.start - indexes.start % size, indexes.stop, size)
        fields += (f"{clip}:{start}+" for start in starts)
        found = await self._connection.call("HMGET", keys.frames(bake), *fields)
        frames = dict(zip(indexes, found, strict=False))
        for start, run in zip(starts, found[len(indexes) :], strict=True):
            if run:
                frames.update(enumerate(frame_runs.decompress(run), start))
        return [_present(frames[index]) for index in indexes]

    async def frame_count(self, bake: str) -> int:
        """Only for a rig's own bake, which stores one frame in each field. Variants store runs."""
        return int(await self._connection.call("HLEN", keys.frames(bake)))

    async def image_names(self, bake: str) -> list[str]:
        names = await self._connection.call("HKEYS", keys.image_files(bake))
        names = names or await self._connection.call("HKEYS", keys.unshared_images(bake))
        return sorted(name.decode() for name in names)

    async def image(self, bake: str, name: str) -> bytes:
        if digest := await self._connection.call("HGET", keys.image_files(bake), name):
            return _present(await self._files.read(digest.decode()))
        return _present(await self._connection.call("HGET", keys.unshared_images(bake), name))

    async def remove(self, bake: str) -> None:
        """Safe to interrupt, and to run twice at once."""
        await self._connection.call("UNLINK", keys.bake(bake))  # first, so that claims stop
        claims = await self._connection.call("HGETALL", keys.claims(bake))
        await parallel.each(
            lambda digest: self._files.release(digest.decode(), bake, int(claims[digest])),
            list(claims),
        )
        await self._connection.call("UNLINK", *_keys_of(bake), keys.unshared_images(bake))

    async def _field(self, bake: str, field: str) -> bytes:
        (value,) = await self._fields(bake, field)
        return _present(value)

    async def _fields(self, bake: str, *fields: str) -> list[bytes | None]:
        version, *values = await self._connection.call("HMGET", keys.bake(bake), "format", *fields)
        refuse_newer_format(int(version or 0), "This rig")
        return list(values)


class BakeWriter:
    """Writes a bake that is not published yet. A higher `attempt` locks out a lower one."""

    def __init__(self, connection: Connection, bake: str, attempt: int = 0) -> None:
        self._connection = connection
        self._files = FileStore(connection)
        self._bake = bake
        self._attempt = attempt
        self.size = 0
        """About how many bytes this writer has added to Redis."""

    async def open(self) -> None:
        await self._step("open", STORE_FORMAT)

    async def write_source(self, upload: Upload) -> None:
        await self._hold(upload.files)
        await self._write("fields", [("recipe", upload.recipe.SerializeToString())])

    async def write_frames(self, clip: int, first_frame: int, frames: Sequence[bytes]) -> None:
        fields = ((f"{clip}:{index}", frame) for index, frame in enumerate(frames, first_frame))
        await self._write("frames", fields)

    async def write_runs(self, runs: Mapping[tuple[int, int], bytes]) -> None:
        """Take runs from `frame_runs.compress`, by their clip and first frame."""
        await self._write("frames", ((f"{clip}:{at}+", run) for (clip, at), run in runs.items()))

    async def write_pack(self, pack: bytes, pages: Mapping[str, bytes]) -> None:
        """`pages` maps each `page_file` name to its PNG."""
        await self._hold(pages)
        await self._write("fields", [("pack", pack)])

    async def write_variant_rig(self, rig: Rig) -> None:
        deflated = await asyncio.to_thread(zlib.compress, rig.SerializeToString())
        await self._write("fields", [("deflated_rig", deflated)])

    async def write_images(self, pngs: Mapping[str, bytes]) -> None:
        digests = await asyncio.to_thread(lambda: {name: digest_of(pngs[name]) for name in pngs})
        await self._hold({digest: pngs[name] for name, digest in digests.items()})
        await self._write("images", ((name, digest.encode()) for name, digest in digests.items()))

    async def write_rig(self, rig: Rig) -> None:
        summary = Rig()
        summary.CopyFrom(rig)
        summary.ClearField("parts")
        summary.ClearField("bones")
        fields = [("rig", rig.SerializeToString()), ("summary", summary.SerializeToString())]
        await self._write("fields", fields)

    async def _hold(self, files: Mapping[str, bytes | None]) -> None:
        async def hold(digest: str) -> None:
            was_stored = await self._files.hold(digest, self._bake, files[digest])
            file_size = _stored_size(files[digest] or b"") if was_stored else 0
            self.size += 2 * _FIELD_BYTES + file_size

        digests = list(files)
        for start in range(0, len(digests), _MAX_FIELDS_PER_WRITE):
            some = digests[start : start + _MAX_FIELDS_PER_WRITE]
            await self._step("claim", 1, *some)
            await parallel.each(hold, some)
            await self._step("claim", -1, *some)

    async def _write(self, step: str, fields: Iterable[tuple[str, bytes]]) -> None:
        batch: list[str | bytes] = []
        size = 0
        for name, value in fields:
            batch += name, value
            size += len(value)
            self.size += _stored_size(value)
            if size >= _MAX_BYTES_PER_WRITE or len(batch) >= 2 * _MAX_FIELDS_PER_WRITE:
                await self._step(step, *batch)
                batch, size = [], 0
        if batch:
            await self._step(step, *batch)

    async def _step(self, step: str, *rest: Argument) -> None:
        arguments = step, self._attempt, *rest
        if not await self._connection.run(BAKE, _keys_of(self._bake), *arguments, durable=True):
            raise Reason.BAKE_SUPERSEDED.error(
                "This bake was taken over or removed while it was written."
            )


def gone() -> PosekilnError:
    return Reason.REVISION_NOT_FOUND.error(
        "This revision is no longer stored. Ask for the newest one, or bake the rig again."
    )


def _present(value: bytes | None) -> bytes:
    if value is None:
        raise gone()
    return value


def _stored_size(value: bytes) -> int:
    return int(len(value) * _ROUNDING) + _FIELD_BYTES


def _keys_of(bake: str) -> list[str]:
    return [keys.bake(bake), keys.frames(bake), keys.image_files(bake), keys.claims(bake)]
