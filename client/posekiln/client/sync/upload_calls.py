# Generated from aio/upload_calls.py. Do not edit.
"""The calls of UploadService, which bakes and restores make for their large files."""

import hashlib
from collections.abc import Sequence
from time import monotonic

from posekiln.client.chunking import UploadProgress, chunk_requests
from posekiln.client.sync.channel import Channel, Response
from posekiln.core.errors import NotFoundError, Reason
from posekiln.v1 import upload_service_pb2 as api
from posekiln.v1.bake_service_pb2 import PlanBakeRequest, SourceFile, SubmitBakeRequest

_MAX_INLINE_BYTES = 2**19
_MAX_REUPLOADS = 2


class UploadCalls(Channel):
    def _upload_files(
        self,
        files: Sequence[bytes],
        on_progress: UploadProgress | None = None,
        timeout: float | None = None,
    ) -> list[str]:
        """Send the files that the server lacks, and return the digest of each file."""
        deadline = monotonic() + (timeout or self.transfer_timeout)
        digests = [hashlib.sha256(data).hexdigest() for data in files]
        listing = api.FindMissingFilesRequest()
        for digest, data in zip(digests, files, strict=True):
            listing.files.add(digest=digest, size=len(data))
        found = self._call(listing, api.FindMissingFilesResponse, deadline - monotonic())
        by_digest = dict(zip(digests, files, strict=True))
        missing = {digest: by_digest[digest] for digest in found.digests}
        sent, total = 0, sum(map(len, missing.values()))
        for request in chunk_requests(missing, found.chunk_size):
            remaining = deadline - monotonic()
            self._call(request, api.UploadChunksResponse, remaining, repeatable=True)
            sent += sum(len(chunk.data) for chunk in request.chunks)
            if on_progress:
                on_progress(sent, total)
        return digests

    def _call_with_files(
        self,
        request: SubmitBakeRequest | PlanBakeRequest,
        files: Sequence[SourceFile],
        response_class: type[Response],
        timeout: float | None,
        *,
        repeatable: bool,
        on_upload: UploadProgress | None,
    ) -> Response:
        """Send a request with `files`: inline if they are small, else uploaded in chunks first."""
        deadline = monotonic() + (timeout or self.transfer_timeout)
        contents = [file.data for file in files]
        if sum(map(len, contents)) <= _MAX_INLINE_BYTES:
            contents = []
            request.files.extend(files)
        else:
            for file in files:
                request.files.add(name=file.name, digest=file.digest)
        uploaded = {index: data for index, data in enumerate(contents) if data}
        reuploads = _MAX_REUPLOADS if uploaded else 0
        while True:
            if uploaded:
                remaining = deadline - monotonic()
                digests = self._upload_files(list(uploaded.values()), on_upload, remaining)
                for index, digest in zip(uploaded, digests, strict=True):
                    request.files[index].digest = digest
            try:
                remaining = deadline - monotonic()
                return self._call(request, response_class, remaining, repeatable=repeatable)
            except NotFoundError as error:
                # A file that the store had can be deleted meanwhile, with the last bake to use it.
                if error.reason != Reason.FILE_NOT_FOUND or not reuploads:
                    raise
                reuploads -= 1
