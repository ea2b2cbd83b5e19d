"""The embedded store: a real Valkey or Redis as a child process, on a private socket."""

import logging
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, Self
from urllib.parse import quote

from posekiln.core.errors import PosekilnError, Reason
from posekiln.store.embedded.folder import DataFolder
from posekiln.store.embedded.program import find_server

_SETTINGS = {
    "port": "0",
    "unixsocketperm": "700",
    "appendonly": "yes",
    "appendfsync": "always",  # an acknowledged write is on disk
    "aof-use-rdb-preamble": "no",  # Redis and Valkey share a command format, but not RDB
    "save": "",
    "maxmemory-policy": "noeviction",
}
_MAX_SOCKET_FOLDER = 70  # a socket's path is limited to about 100 bytes
_STOP_SECONDS = 30
# With appendfsync always, Redis exits when a write to disk fails. So while the disk is full, we
# require a replica that does not exist, which makes Redis refuse writes instead.
_REFUSE_WRITES = "min-replicas-to-write"
_FULL_SECONDS = 5  # how long writes stay refused after one did not fit

log = logging.getLogger(__name__)


class EmbeddedStore:
    """Runs a server on the data in `folder` for the length of a `with` block."""

    url: str

    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._files = DataFolder(self._folder)
        self._cleanup = ExitStack()
        self._is_full = False
        self._full_until = 0.0

    def __enter__(self) -> Self:
        if os.name != "posix":
            raise Reason.INVALID_SETTINGS.error(
                "The embedded store needs Linux, macOS or WSL. Give --redis URL."
            )
        if self._folder.is_file():
            raise Reason.INVALID_SETTINGS.error(f"--data-dir {self._folder} is not a folder.")
        with ExitStack() as cleanup:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            cleanup.enter_context(self._lock("owner.lock", wait_seconds=0))
            self._program = find_server()
            short = len(os.fsencode(tempfile.gettempdir())) <= _MAX_SOCKET_FOLDER
            scratch = tempfile.mkdtemp(prefix="posekiln-", dir=None if short else "/tmp")
            cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
            self._socket = Path(scratch, "store.sock")
            self.url = f"unix://{quote(str(self._socket))}"
            self._files.warn_of_a_second_store()
            cleanup.callback(self._stop)
            self._run()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    @property
    def pid(self) -> int:
        return self._process.pid

    def tend(self) -> None:
        """Restart a dead server at the same URL. Allow writes if the disk has room."""
        if self._process.poll() is not None:
            if self._could_not_write():
                self._full_until = time.monotonic() + _FULL_SECONDS
            log.error("The store ended with status %s. Starting it again.", self._process.poll())
            self._stop()
            self._run()
        elif self._is_full or self._files.is_nearly_full():
            self._check_disk()
            self._send(f"CONFIG SET {_REFUSE_WRITES} {int(self._is_full)}")

    def diagnose(self) -> PosekilnError | None:
        """Return the error to raise for a failed command, if a full disk caused the failure."""
        if self._is_full or self._could_not_write():
            return Reason.STORE_FULL.error("The store's disk is full; nothing was written.")
        return None

    def _could_not_write(self) -> bool:
        if self._process.poll() is None:
            return False
        return "AOF write error" in self._log_tail() or self._files.is_nearly_full()

    def _check_disk(self) -> None:
        was_full = self._is_full
        self._is_full = time.monotonic() < self._full_until or not self._files.has_room()
        if self._is_full and not was_full:
            log.error("The disk of %s is full. Changes fail until it has room.", self._folder)
        elif was_full and not self._is_full:
            log.info("The disk of %s has room again.", self._folder)

    def _run(self) -> None:
        self._check_disk()
        # The server process inherits this lock. If an earlier one is still shutting down because
        # its parent was killed, this waits for it.
        with self._lock("store.lock", _STOP_SECONDS) as lock, self._files.repairing_the_end():
            self._start(lock)
            while not self._send("PING").startswith(b"+PONG"):
                if self._process.poll() is not None:
                    raise self._start_failure()
                time.sleep(0.02)

    def _lock(self, name: str, wait_seconds: float) -> IO[bytes]:
        import fcntl

        file = (self._folder / name).open("ab")
        give_up = time.monotonic() + wait_seconds
        while True:
            with suppress(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return file
            if time.monotonic() >= give_up:
                file.close()
                raise Reason.INVALID_SETTINGS.error(
                    f"Another posekiln is using {self._folder}. Stop it or change --data-dir."
                )
            time.sleep(0.05)

    def _start(self, lock: IO[bytes]) -> None:
        settings = {**_SETTINGS, "dir": str(self._folder), "unixsocket": str(self._socket)}
        settings[_REFUSE_WRITES] = str(int(self._is_full))
        flags = [word for name, value in settings.items() for word in (f"--{name}", value)]
        watchdog = [sys.executable, "-IS", str(Path(__file__).with_name("parent_watchdog.py"))]
        with self._files.log.open("wb") as output:
            self._process = subprocess.Popen(
                [*watchdog, str(self._socket.parent), self._program, *flags],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=subprocess.STDOUT,
                pass_fds=[lock.fileno()],
                start_new_session=True,  # after Ctrl-C, the store must run until calls have drained
            )

    def _send(self, command: str) -> bytes:
        with suppress(OSError), socket.socket(socket.AF_UNIX) as client:
            client.settimeout(1)
            client.connect(str(self._socket))
            client.sendall(f"{command}\r\n".encode())
            return client.recv(64)
        return b""

    def _log_tail(self) -> str:
        with suppress(OSError):
            return " ".join(self._files.log.read_text(errors="replace").strip().splitlines()[-2:])
        return ""

    def _start_failure(self) -> PosekilnError:
        tail = self._log_tail()
        if "check-aof" in tail:
            return Reason.STORE_UNAVAILABLE.error(
                f"The store's file in {self._folder} is damaged before its end. Restore a backup, "
                "or run this, which keeps a copy and drops every change from the damage on:\n"
                f"  {self._files.repair_command(self._program)}"
            )
        if self._is_full:
            return Reason.STORE_FULL.error(f"The disk of {self._folder} is full. Make room on it.")
        return Reason.STORE_UNAVAILABLE.error(
            f"{self._program} did not start: {tail} See {self._files.log}."
        )

    def _stop(self) -> None:
        if not hasattr(self, "_process"):
            return
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()  # safe: every acknowledged write is already on disk
            self._process.wait()
        if self._process.stdin:
            self._process.stdin.close()
