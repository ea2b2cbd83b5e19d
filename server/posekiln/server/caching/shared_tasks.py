"""Slow work that several calls can wait for. It is cancelled when no call waits for it."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")

_RETRY_SECONDS = 0.5  # a caller that timed out and asks again keeps its place in a queue


@dataclass
class _Shared(Generic[Value]):
    task: asyncio.Task[Value]
    waiters: int = 0
    cancellation: asyncio.TimerHandle | None = None


class SharedTasks(Generic[Key, Value]):
    def __init__(self) -> None:
        self._running: dict[Key, _Shared[Value]] = {}

    def __contains__(self, key: Key) -> bool:
        return key in self._running

    def __len__(self) -> int:
        return len(self._running)

    async def result(self, key: Key, work: Callable[[], Coroutine[Any, Any, Value]]) -> Value:
        """Join the task that has this key, or start `work` as that task."""
        if (shared := self._running.get(key)) is None:
            shared = self._running[key] = _Shared(asyncio.create_task(work()))
            shared.task.add_done_callback(lambda task: self._end(key, task))
            shared.task.add_done_callback(mark_failure_seen)
        if shared.cancellation:
            shared.cancellation.cancel()
        shared.waiters += 1
        try:
            return await asyncio.shield(shared.task)
        finally:
            shared.waiters -= 1
            if not (shared.waiters or shared.task.done()):
                loop = asyncio.get_running_loop()
                shared.cancellation = loop.call_later(_RETRY_SECONDS, self._end, key, shared.task)

    def _end(self, key: Key, task: asyncio.Task[Value]) -> None:
        if key in self._running and self._running[key].task is task:
            del self._running[key]
            task.cancel()


def mark_failure_seen(future: "asyncio.Future[Any]") -> None:
    """Keep asyncio from logging a failure that no caller is left to receive."""
    if not future.cancelled():
        future.exception()
