"""Runs an event loop, and turns a signal into a graceful shutdown."""

import asyncio
import logging
import signal
import sys
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

from posekiln.core.process.tasks import running

Result = TypeVar("Result")

log = logging.getLogger(__name__)


def run_until_stopped(
    role: Coroutine[Any, Any, Result], *background: Coroutine[Any, Any, object]
) -> Result | None:
    """Run `role` until SIGINT or SIGTERM cancels it. A second signal is ignored while it cleans up.

    Return its result, or None if it was stopped. The `background` coroutines run alongside it.
    """

    async def main() -> Result | None:
        loop = asyncio.get_running_loop()
        async with running(*background):
            task = asyncio.create_task(role)

            def stop() -> None:
                if not task.cancelling():
                    log.info("Stopping")
                    task.cancel()

            for number in (signal.SIGINT, signal.SIGTERM):
                with suppress(NotImplementedError):  # Windows; there Ctrl-C cancels by itself
                    loop.add_signal_handler(number, stop)
            with suppress(asyncio.CancelledError):
                return await task
        return None

    return run_loop(main())


def run_loop(main: Coroutine[Any, Any, Result]) -> Result:
    factory: Callable[[], asyncio.AbstractEventLoop] | None = None
    if sys.platform != "win32":
        import uvloop

        factory = uvloop.new_event_loop
    with asyncio.Runner(loop_factory=factory) as runner:
        return runner.run(main)
