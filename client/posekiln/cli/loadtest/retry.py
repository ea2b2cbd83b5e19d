"""Retries the setup and cleanup calls, which can hit a rate limit that the run has used up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from posekiln.core.errors import PosekilnError, Reason

Result = TypeVar("Result")

_TRIES = 100


async def with_retries(call: Callable[[], Awaitable[Result]]) -> Result:
    for _ in range(_TRIES - 1):
        try:
            return await call()
        except PosekilnError as error:
            if error.reason != Reason.RATE_LIMITED:
                raise
        await asyncio.sleep(0.1)
    return await call()
