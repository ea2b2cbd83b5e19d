"""Runs one call's steps concurrently, so that they share Redis's disk syncs."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

AT_ONCE = 16  # a quarter of the Redis connection pool; the rest is for players


async def each(step: Callable[[Item], Awaitable[Result]], items: Sequence[Item]) -> list[Result]:
    """Return the results in order. The first failure cancels the rest, and is raised."""
    results: dict[int, Result] = {}
    waiting = enumerate(items)

    async def work() -> None:
        for index, item in waiting:
            results[index] = await step(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(min(AT_ONCE, len(items))):
                group.create_task(work())
    except BaseExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return [results[index] for index in range(len(items))]
