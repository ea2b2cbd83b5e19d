"""The worker's handle on a sandbox process. `sandbox_process.py` is the code inside it."""

import asyncio
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Self

from google.protobuf.message import Message

from posekiln.bake_worker.sandbox_messages import LENGTH, READY, Result, Task
from posekiln.core.errors import PosekilnError, Reason
from posekiln.store.jobs import Attempt
from posekiln.v1.bake_service_pb2 import SubmitBakeRequest


class Sandbox:
    """A process that sees only one upload. It bakes that rig, and then its variants."""

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._is_ready = False
        self.has_source = False
        self.expects_variants = False

    @classmethod
    async def start(cls, memory_mb: int, seconds: float) -> Self:
        # It reads untrusted files, so it gets none of our secrets.
        environment = {k: v for k, v in os.environ.items() if not k.startswith("POSEKILN_")}
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-Pm", "posekiln.bake_worker.sandbox_process"),
            *(str(memory_mb), str(seconds)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=environment | {"OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # so that Ctrl-C reaches only the worker
        )
        return cls(process)

    @property
    def is_alive(self) -> bool:
        return self._process.returncode is None

    async def wait_until_ready(self) -> bool:
        """Return False if the process dies before it is ready."""
        assert self._process.stdout
        if not self._is_ready:
            with suppress(asyncio.IncompleteReadError):
                await self._process.stdout.readuntil(READY)  # skips whatever an import printed
                self._is_ready = True
        return self._is_ready

    async def cause_of_death(self) -> str:
        status = await self._process.wait()
        return (status < 0 and signal.strsignal(-status)) or f"exit status {status}"

    async def begin(self, source: SubmitBakeRequest | None, attempt: Attempt) -> None:
        """Send a task. `source` is None if the process already has the upload."""
        assert self._process.stdin
        task = pickle.dumps(
            Task(_encoded(source), _encoded(attempt.variant), _encoded(attempt.plan))
        )
        self.has_source = True
        with suppress(ConnectionError, RuntimeError):  # next_result says how it died
            self._process.stdin.writelines([LENGTH.pack(len(task)), task])
            await self._process.stdin.drain()

    async def next_result(self) -> Result:
        assert self._process.stdout
        try:
            (size,) = LENGTH.unpack(await self._process.stdout.readexactly(LENGTH.size))
            data = await self._process.stdout.readexactly(size)
        except asyncio.IncompleteReadError:
            cause = await self.cause_of_death()
            raise Reason.BAKE_CRASHED.error(
                f"The bake's process died ({cause}). The worker's log may say more."
            ) from None
        result: Result | PosekilnError = pickle.loads(data)
        if isinstance(result, PosekilnError):
            raise result
        return result

    async def close(self) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        if self._process.stdin:
            self._process.stdin.close()
        await self._process.communicate()


def _encoded(message: Message | None) -> bytes | None:
    return None if message is None else message.SerializeToString()
