"""The embedded store's files: checks for disk space, and repair after a power cut."""

import errno
import logging
import os
import shlex
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_MIN_FREE_BYTES = 2**20  # a few of the largest saves
_BLOCK_BYTES = 2**20
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.log = path / "store.log"
        self._manifest = path / "appendonlydir/appendonly.aof.manifest"

    def is_nearly_full(self) -> bool:
        return shutil.disk_usage(self.path).free < _MIN_FREE_BYTES

    def has_room(self) -> bool:
        """Try a write at the offset of the store's next one, since only that reveals a quota."""
        try:
            with tempfile.TemporaryFile(dir=self.path) as trial:
                trial.seek(newest.stat().st_size if (newest := self._newest_file()) else 0)
                trial.write(os.urandom(_MIN_FREE_BYTES))
                trial.flush()
                os.fsync(trial.fileno())
        except OSError as error:
            return error.errno not in _NO_ROOM
        return True

    @contextmanager
    def repairing_the_end(self) -> Iterator[None]:
        """Trim trailing zeros, then start the server in this block.

        Redis drops a half-written change by itself, but fails on zeros that a power cut leaves.
        """
        newest = self._newest_file()
        size = newest.stat().st_size if newest else 0
        if newest and (written := _size_without_zeros(newest)) < size:
            os.truncate(newest, written)  # safe: a complete command never ends in a zero
        yield
        if newest and (lost := size - newest.stat().st_size) > 0:
            log.warning(
                "The last %s bytes of %s were cut short or zeroed, as by a power cut, and have "
                "been dropped. The saves that they held, if any, are lost; all earlier ones are "
                "whole.",
                lost,
                newest,
            )

    def warn_of_a_second_store(self) -> None:
        if self._manifest.exists() and (stray := self.path / "appendonly.aof").exists():
            log.warning(
                "A Redis older than 7 has written %s, which is not read. To get its characters, "
                "move it to an empty folder, run `posekiln up --data-dir` and `posekiln backup` "
                "there, and restore that backup here.",
                stray,
            )

    def repair_command(self, program: str) -> str:
        checker = Path(program).with_name(Path(program).name.replace("-server", "-check-aof"))
        files, copy = self._manifest.parent, self.path / "appendonlydir.damaged"
        return (
            f"{shlex.join(['cp', '-R', str(files), str(copy)])} && "
            f"echo y | {shlex.join([str(checker), '--fix', str(self._manifest)])}"
        )

    def _newest_file(self) -> Path | None:
        """Each line of the manifest is "file NAME seq N type T"; type i is appended to."""
        with suppress(OSError):
            lines = map(str.split, self._manifest.read_text(errors="replace").splitlines())
            names = [words[1] for words in lines if words[4:6] == ["type", "i"]]
            if names and (newest := self._manifest.parent / names[-1]).is_file():
                return newest
        return None


def _size_without_zeros(path: Path) -> int:
    with path.open("rb") as file:
        end = file.seek(0, os.SEEK_END)
        while end:
            start = file.seek(max(end - _BLOCK_BYTES, 0))
            if written := len(file.read(end - start).rstrip(b"\0")):
                return start + written
            end = start
    return 0
