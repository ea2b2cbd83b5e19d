"""Splits files into the chunked requests of UploadService."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from posekiln.v1.upload_service_pb2 import FileChunk, FileDigest, UploadChunksRequest

UploadProgress: TypeAlias = Callable[[int, int], None]
"""Called with the bytes sent so far, and the total bytes to send."""

_CHUNK_OVERHEAD_BYTES = 100


def chunk_requests(files: Mapping[str, bytes], chunk_size: int) -> Iterator[UploadChunksRequest]:
    """`files` is by digest. Small files share a request, up to about `chunk_size` in all."""
    request, size = UploadChunksRequest(), 0
    for digest, data in files.items():
        file = FileDigest(digest=digest, size=len(data))
        for offset in range(0, len(data) or 1, chunk_size):
            chunk = data[offset : offset + chunk_size]
            if size and size + len(chunk) > chunk_size:
                yield request
                request, size = UploadChunksRequest(), 0
            request.chunks.append(FileChunk(file=file, offset=offset, data=chunk))
            size += len(chunk) + _CHUNK_OVERHEAD_BYTES
    if size:
        yield request
