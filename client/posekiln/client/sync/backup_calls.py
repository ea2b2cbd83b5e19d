# Generated from aio/backup_calls.py. Do not edit.
"""The calls of BackupService."""

from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

from posekiln.client.batches import batches
from posekiln.client.reports import RestoreReport
from posekiln.client.restore_filter import chosen
from posekiln.client.sync.upload_calls import UploadCalls
from posekiln.core.errors import NotFoundError, Reason
from posekiln.core.formats.backup_file import BackupChecker, files_in, read_entries
from posekiln.core.formats.files import replacing
from posekiln.v1 import backup_service_pb2 as api
from posekiln.v1.backup_pb2 import BackupEntry

_MAX_INLINE_BYTES = 1000 * 1024
_MAX_REUPLOADS = 2


class BackupCalls(UploadCalls):
    def backup(
        self,
        path: str | Path,
        *,
        on_progress: Callable[[float], object] | None = None,
        timeout: float | None = None,
    ) -> int:
        """Write all players' data, all rigs and the wardrobe to a file, and return its size.

        The file appears only once it is whole, and only its owner can read it.
        `on_progress` gets the fraction done. There is no deadline unless you give one.
        """
        checker, size = BackupChecker("The backup"), 0
        stream = self._stream(api.StreamBackupRequest(), api.StreamBackupResponse, timeout)
        with replacing(Path(path), private=True) as file:
            with closing(stream):
                for response in stream:
                    checker.update(response.data)
                    size += file.write(response.data)
                    if on_progress:
                        on_progress(response.progress)
            checker.finish()
        return size

    def restore(
        self,
        path: str | Path,
        *,
        overwrite: bool = False,
        only: str | Iterable[str] = (),
        owner: str | None = None,
        undo_erasure: bool = False,
        on_kept: Callable[[str], object] | None = None,
        on_erased: Callable[[str], object] | None = None,
        on_renamed: Callable[[str], object] | None = None,
        on_progress: Callable[[float], object] | None = None,
        timeout: float | None = None,
    ) -> RestoreReport:
        """Restore a backup. It is safe to run again, also after an interruption.

        What has changed since the backup is kept, and named to `on_kept`, unless you `overwrite`.
        `only` limits it to "rigs", the "wardrobe" or "characters", which bring their grants along.
        `owner` limits it to one player, and with `undo_erasure` brings back one who was erased.
        `on_erased` gets each owner whose data was removed because the backup knows them as erased.
        `on_renamed` gets a description of each stored character that had to take another id.
        `on_progress` gets the fraction done. `timeout` is for each batch.
        """
        if undo_erasure and owner is None:
            raise Reason.INVALID_REQUEST.error(
                "An erasure is undone for one owner. Name the owner."
            )
        request = api.RestoreBackupRequest(overwrite=overwrite)
        request.undo_erasure_of = owner if undo_erasure and owner else ""
        restored = unchanged = kept = 0
        size = Path(path).stat().st_size
        with Path(path).open("rb") as file:
            entries = chosen(read_entries(file, str(path)), only, owner)
            for batch in batches(entries, BackupEntry.ByteSize):
                response = self._restore_batch(request, batch, timeout)
                request.continuation, request.undo_erasure_of = response.continuation, ""
                restored += response.restored
                unchanged += response.unchanged
                kept += len(response.kept)
                for listener, names in (
                    (on_kept, response.kept),
                    (on_erased, response.erased),
                    (on_renamed, response.renamed),
                ):
                    for name in names:
                        if listener:
                            listener(name)
                if on_progress:
                    on_progress(file.tell() / size)
        return RestoreReport(restored, unchanged, kept)

    def _restore_batch(
        self, request: api.RestoreBackupRequest, batch: list[BackupEntry], timeout: float | None
    ) -> api.RestoreBackupResponse:
        """Upload the batch's files first, skipping those that the store has, then send it."""
        timeout = timeout or self.transfer_timeout
        files = [file for entry in batch for file in files_in(entry)]
        contents, reuploads = [file.data for file in files], _MAX_REUPLOADS
        while True:
            digests = self._upload_files(contents, timeout=timeout) if files else []
            for file, digest in zip(files, digests, strict=True):
                file.data, file.digest = b"", digest
            request.ClearField("entries")
            for entry in batch:
                if entry.ByteSize() > _MAX_INLINE_BYTES:
                    encoded = entry.SerializeToString()
                    [digest] = self._upload_files([encoded], timeout=timeout)
                    request.entries.add(uploaded=digest)
                else:
                    request.entries.append(entry)
            try:
                return self._call(request, api.RestoreBackupResponse, timeout, repeatable=True)
            except NotFoundError as error:
                # An earlier attempt whose reply was lost may have consumed the upload.
                if error.reason != Reason.FILE_NOT_FOUND or not reuploads:
                    raise
                reuploads -= 1
