"""Reads the whole store as a stream of encoded BackupEntry messages."""

import asyncio
from collections.abc import AsyncIterator

from posekiln.core.formats.backup_file import SharedFiles, files_in
from posekiln.server.context import Context
from posekiln.store.backups.reading import PlayerReader
from posekiln.store.rigs import Published
from posekiln.store.wardrobe import WardrobeStore
from posekiln.v1.backup_pb2 import BackupEntry, BackupFrames, BackupRig
from posekiln.v1.bake_service_pb2 import SourceFile

_FRAME_BYTES_PER_ENTRY = 2**18
_MAX_FRAMES_PER_ENTRY = 256


class BackupReader:
    """Serves one backup."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._players = PlayerReader(context.connection)
        self._rigs_read = 0.0

    @property
    def progress(self) -> float:
        """From 0 to 1. Rigs and players each count for half."""
        return (self._rigs_read + self._players.progress) / 2

    async def entries(self) -> AsyncIterator[bytes]:
        context, shared, names = self._context, SharedFiles(), [""]
        while more := await context.rigs.names(after=names[-1]):
            names += more
        for number, name in enumerate(names[1:], 1):
            if published := await context.rigs.published(name):
                async for entry in _rig(context, name, published):
                    await context.rigs.renew([published.bake])  # a replaced bake would expire
                    if files_in(entry):
                        for file in await asyncio.to_thread(shared.taken_out_of, entry):
                            yield file.SerializeToString()
                    yield entry.SerializeToString()
            self._rigs_read = number / len(names)
        self._rigs_read = 1
        if wardrobe := await WardrobeStore(context.connection).read():
            yield BackupEntry(wardrobe=wardrobe).SerializeToString()
        await context.characters.migration.wait_for_moves()
        async for encoded in self._players.entries():
            yield encoded


async def _rig(context: Context, name: str, published: Published) -> AsyncIterator[BackupEntry]:
    bakes, bake = context.bakes, published.bake
    rig = await bakes.rig(bake)
    label = BackupRig(
        name=name, revision=published.revision, digest=published.digest, content=published.content
    )
    start = BackupEntry(rig_start=label)
    start.rig_start.rig.CopyFrom(rig)
    yield start
    yield BackupEntry(source=await bakes.source(bake))
    for number, clip in enumerate(rig.clips):
        first, count = 0, 8  # a small first read, to learn the size of a frame
        while indexes := range(first, min(first + count, clip.frame_count)):
            frames = await bakes.frames(bake, number, indexes)
            yield BackupEntry(frames=BackupFrames(clip=number, first_frame=first, frames=frames))
            fitting = _FRAME_BYTES_PER_ENTRY // (max(map(len, frames)) + 1)
            first, count = indexes.stop, min(fitting + 1, _MAX_FRAMES_PER_ENTRY)
    for image in await bakes.image_names(bake):
        yield BackupEntry(image=SourceFile(name=image, data=await bakes.image(bake, image)))
    yield BackupEntry(rig_end=label)
