"""Refuses an upload before any work is done on it."""

import re
from collections.abc import Sequence

from posekiln.core.errors import Reason, quoted
from posekiln.core.process import parallel
from posekiln.server.context import Context
from posekiln.server.settings import ServerSettings
from posekiln.store.files import not_uploaded
from posekiln.v1.bake_service_pb2 import SourceFile

_DIGEST = re.compile("[0-9a-f]{64}")


def check_digest(digest: str) -> None:
    if not _DIGEST.fullmatch(digest):
        raise Reason.INVALID_REQUEST.error(
            f"{quoted(digest)} is not a SHA-256 in 64 lower-case hexadecimal digits."
        )


def check_total(size: int, settings: ServerSettings) -> None:
    if size > settings.max_upload_mb * 2**20:
        raise Reason.LIMIT_EXCEEDED.error(
            f"The upload has {size / 2**20:.1f} MB; the server takes {settings.max_upload_mb} "
            "(--max-upload-mb)."
        )


async def check_files(files: Sequence[SourceFile], context: Context) -> None:
    """Check the total size, and that each file that is given by digest is fully uploaded."""

    async def size_of(file: SourceFile) -> int:
        if not file.digest:
            return len(file.data)
        check_digest(file.digest)
        if file.data:
            raise Reason.INVALID_REQUEST.error(
                f"The file {quoted(file.name)} has both data and a digest. Give one."
            )
        if (size := await context.uploads.size(file.digest)) is None:
            raise not_uploaded(file.digest)
        return size

    check_total(sum(await parallel.each(size_of, files)), context.settings)
