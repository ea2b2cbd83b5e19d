"""Reads users' files within a limit, and replaces files atomically."""

import os
import secrets
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

from posekiln.core.errors import Reason, quoted


def read_limited(path: Path, limit: int) -> bytes:
    """Refuse an oversized file before reading it. A pipe is read up to the limit."""
    with path.open("rb") as stream:
        size = os.fstat(stream.fileno()).st_size
        if size <= limit and len(data := stream.read(size or limit + 1)) <= limit:
            return data
    raise Reason.LIMIT_EXCEEDED.error(f"{quoted(path.name)} is over the limit of {limit:,} bytes.")


@contextmanager
def replacing(path: Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """Yield a temporary file that replaces `path` once it is complete and flushed to disk.

    Only its owner can read a `private` file. Any other keeps the mode of the file that it replaces.
    """
    if path.exists() and not path.is_file():  # a pipe, a device or a folder
        with path.open("wb") as stream:
            yield stream
        return
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".posekiln-{secrets.token_hex(4)}.part")
    try:
        with _open_private(temporary) if private else temporary.open("xb") as stream:
            if target.exists() and not private:
                temporary.chmod(target.stat().st_mode)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    except OSError as error:
        if error.filename == str(temporary):  # name the user's file, not the temporary one
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def refuse_to_overwrite(sources: Iterable[Path], outputs: Iterable[Path]) -> None:
    """Refuse an output that is one of the files that were read, under any name."""
    inputs = {_identity(path) for path in sources if path.exists()}
    for path in outputs:
        if path.exists() and _identity(path) in inputs:
            raise Reason.INVALID_REQUEST.error(
                f"That would overwrite the source file {quoted(str(path))}. "
                "Choose another place for the output."
            )


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


@contextmanager
def _open_private(temporary: Path) -> Iterator[BinaryIO]:
    """On Linux the file has no name until it is complete, so even a kill leaves nothing behind."""
    unnamed = None
    if sys.platform == "linux" and Path("/proc/self/fd").is_dir():
        with suppress(OSError):  # not every file system has unnamed files
            unnamed = os.open(temporary.parent, os.O_TMPFILE | os.O_WRONLY, 0o600)
    with open(unnamed or temporary, "xb", opener=partial(os.open, mode=0o600)) as stream:
        yield stream
        if unnamed:
            # Python follows the /proc link only if src_dir_fd is given. Its value is not used.
            os.link(f"/proc/self/fd/{unnamed}", temporary, src_dir_fd=unnamed)
