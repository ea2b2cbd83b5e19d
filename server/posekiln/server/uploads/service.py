"""UploadService: receives large files in chunks, and skips those that the store has."""

from posekiln.core.errors import Reason
from posekiln.core.formats.scopes import Scope
from posekiln.core.process import parallel
from posekiln.server.access.callers import Caller
from posekiln.server.context import Context
from posekiln.server.transport.methods import costs, needs, takes_upload
from posekiln.server.uploads.checks import check_digest, check_total
from posekiln.store.chunked_uploads import CHUNK_BYTES
from posekiln.store.uploads import check_count
from posekiln.v1 import upload_service_pb2 as api


class UploadService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["UploadService"]

    def __init__(self, context: Context) -> None:
        self._settings = context.settings
        self._uploads = context.uploads

    @costs(1, per_entry=0.02)
    @takes_upload
    @needs(Scope.BAKE, Scope.BACKUP)
    async def FindMissingFiles(
        self, request: api.FindMissingFilesRequest, caller: Caller
    ) -> api.FindMissingFilesResponse:
        check_count("files", request.files)
        check_total(sum(file.size for file in request.files), self._settings)
        digests = list(dict.fromkeys(file.digest for file in request.files))
        for digest in digests:
            check_digest(digest)
        sizes = await parallel.each(self._uploads.size, digests)
        missing = [digest for digest, size in zip(digests, sizes, strict=True) if size is None]
        return api.FindMissingFilesResponse(digests=missing, chunk_size=CHUNK_BYTES)

    @costs(1, per_entry=0.02)
    @takes_upload
    @needs(Scope.BAKE, Scope.BACKUP)
    async def UploadChunks(
        self, request: api.UploadChunksRequest, caller: Caller
    ) -> api.UploadChunksResponse:
        check_count("chunks", request.chunks)
        for chunk in request.chunks:
            check_digest(chunk.file.digest)
            check_total(chunk.file.size, self._settings)
            _check_bounds(chunk)
        await parallel.each(self._write, request.chunks)
        return api.UploadChunksResponse()

    async def _write(self, chunk: api.FileChunk) -> None:
        file = chunk.file
        await self._uploads.write(file.digest, file.size, chunk.offset // CHUNK_BYTES, chunk.data)


def _check_bounds(chunk: api.FileChunk) -> None:
    size, offset, length = chunk.file.size, chunk.offset, len(chunk.data)
    if offset not in range(0, size or 1, CHUNK_BYTES) or length != min(size - offset, CHUNK_BYTES):
        raise Reason.INVALID_REQUEST.error(
            f"A file of {size} bytes has no chunk of {length} bytes at {offset}. "
            f"Cut it every {CHUNK_BYTES} bytes."
        )
