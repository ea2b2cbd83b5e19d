"""A build's working folder. Outputs are made there, so an interruption leaves no partial file."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from posekiln.baking.project.digests import digest
from posekiln.core.errors import Reason, quoted

_NAME = ".posekiln-scratch"


class Scratch(NamedTuple):
    folder: Path

    @property
    def sheets(self) -> Path:
        return self.folder / "sheets"

    def image(self, key: str) -> Path:
        return self.folder / f"{key}.image"

    def thumbnail(self, file: str) -> Path:
        return self.folder / f"{digest(file)}.thumbnail"

    def bare_pack(self, rig: str) -> Path:
        return self.folder / f"{digest(rig)}.bare"

    def temporary(self, file: str) -> Path:
        return self.folder / f"{digest(file)}.draft"


@contextmanager
def scratch_in(output: Path) -> Iterator[Scratch]:
    """Work inside `output`, so that moves are atomic and the next build cleans up after a kill."""
    folder, is_new = output / _NAME, not output.exists()
    if folder.is_symlink():
        folder.unlink()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(blocking=False)
    except Timeout:
        raise Reason.INVALID_REQUEST.error(
            f"Another build is writing to {quoted(str(output))}. Wait for it, or stop it."
        ) from None
    work = folder / "work"
    try:
        with lock:
            try:
                shutil.rmtree(work, ignore_errors=True)
                work.mkdir()
                yield Scratch(work)
            finally:
                shutil.rmtree(work, ignore_errors=True)
    finally:
        with suppress(OSError):
            (folder / "lock").unlink(missing_ok=True)
            folder.rmdir()
            if is_new:
                output.rmdir()  # only if nothing was built


@contextmanager
def temporary_scratch() -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory(prefix="posekiln-", ignore_cleanup_errors=True) as folder:
        yield Scratch(Path(folder))
