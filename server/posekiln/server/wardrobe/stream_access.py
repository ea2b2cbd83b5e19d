"""Ends a stream once its caller may no longer see its character."""

import asyncio
from collections.abc import Callable, Coroutine
from time import monotonic
from typing import Any

from posekiln.core.errors import NotFoundError, PosekilnError

_RECHECK_SECONDS = 1


class StreamAccess:
    """Loads the character again in the background, so that a slow Redis delays no stream."""

    def __init__(self, load: Callable[[], Coroutine[Any, Any, object]] | None = None) -> None:
        self._load = load
        self._due = monotonic() + _RECHECK_SECONDS
        self._recheck: asyncio.Task[None] | None = None
        self._refusal: NotFoundError | None = None

    def check(self) -> None:
        """Raise once the character has been erased, deleted or made private."""
        if self._refusal:
            raise self._refusal
        if self._load and not self._recheck and monotonic() >= self._due:
            self._recheck = asyncio.create_task(self._renew(self._load))

    async def _renew(self, load: Callable[[], Coroutine[Any, Any, object]]) -> None:
        try:
            await load()
        except NotFoundError as refusal:
            self._refusal = refusal
        except PosekilnError:
            pass  # streams go on through an outage, which health reports
        self._due, self._recheck = monotonic() + _RECHECK_SECONDS, None
