"""Writes a backup's rigs. A rig's entries can span several requests."""

import re

from posekiln.core.errors import quoted
from posekiln.core.formats.names import check_rig_name
from posekiln.server.backups.validation import invalid
from posekiln.server.context import Context
from posekiln.server.uploads.checks import check_digest, check_files
from posekiln.store.bakes import BakeWriter
from posekiln.store.uploads import Upload
from posekiln.v1.backup_pb2 import BackupEntry, BackupRig
from posekiln.v1.backup_service_pb2 import RestoreBackupResponse


class RigRestorer:
    """Fills in `reply`, whose continuation is the id of the bake that is being written, if any."""

    def __init__(self, context: Context, reply: RestoreBackupResponse, *, overwrite: bool) -> None:
        if not re.fullmatch("[0-9a-f]{0,64}", reply.continuation):
            raise invalid("continuation must be empty, or that of the last reply")
        self._context = context
        self._reply = reply
        self._overwrite = overwrite

    async def restore(self, entry: BackupEntry) -> None:
        if entry.HasField("rig_start"):
            await self._start(entry.rig_start)
        elif entry.HasField("rig_end"):
            await self._end(entry.rig_end)
        elif self._reply.continuation:
            await self._fill(entry)

    async def _start(self, rig: BackupRig) -> None:
        self._reply.continuation = ""
        if await self._should_write(rig):
            self._reply.continuation = await self._context.rigs.new_bake()
            await self._writer().write_rig(rig.rig)

    async def _fill(self, entry: BackupEntry) -> None:
        if entry.HasField("source"):
            await check_files(entry.source.files, self._context)
            await self._writer().write_source(await Upload.of(entry.source))
        elif digest := entry.image.digest:
            check_digest(digest)
            png = await self._context.uploads.read(digest)
            await self._writer().write_images({entry.image.name: png})
            await self._context.uploads.discard(digest)
        elif entry.HasField("image"):
            await self._writer().write_images({entry.image.name: entry.image.data})
        else:
            run = entry.frames
            await self._writer().write_frames(run.clip, run.first_frame, run.frames)

    async def _end(self, rig: BackupRig) -> None:
        bake, self._reply.continuation = self._reply.continuation, ""
        if not (bake and await self._should_write(rig)):  # a bake may have been published meanwhile
            return
        clips = (await self._context.bakes.summary(bake)).clips
        if await self._context.bakes.frame_count(bake) != sum(clip.frame_count for clip in clips):
            raise invalid(f"rig {quoted(rig.name)} ends without all of its frames")
        await self._context.rigs.adopt(rig.name, bake, rig.revision, rig.digest, rig.content)
        self._context.rig_cache.forget(rig.name)
        self._reply.restored += 1

    async def _should_write(self, rig: BackupRig) -> bool:
        """If the rig is to be skipped, report it in the reply as unchanged or kept."""
        check_rig_name(rig.name)
        present = await self._context.rigs.published(rig.name)
        if present and (
            present.digest == rig.digest or (rig.content and present.content == rig.content)
        ):
            self._reply.unchanged += 1
        elif present and not self._overwrite:
            self._reply.kept.append(f"rig {quoted(rig.name)}")
        else:
            return True
        return False

    def _writer(self) -> BakeWriter:
        return BakeWriter(self._context.connection, self._reply.continuation)
