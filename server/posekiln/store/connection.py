"""Talks to Redis, whatever its topology, and turns its failures into `PosekilnError`s."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from redis import exceptions
from redis.asyncio import RedisCluster

from posekiln.core.errors import PosekilnError, Reason, ResourceExhaustedError
from posekiln.store import keys
from posekiln.store.addresses import open_client, without_secrets
from posekiln.store.circuit_breaker import CircuitBreaker, Key
from posekiln.store.durability import check_durability
from posekiln.store.failures import TRANSIENT, explained, is_from_a_replica
from posekiln.store.replicas import ReplicaWatch, run_and_wait
from posekiln.store.script import Script
from posekiln.store.scripts import MARK_FORMAT
from posekiln.store.versions import OLDEST_OUTSIDE, version_in

Argument: TypeAlias = bytes | str | int | float

STORE_FORMAT = 3
MIGRATION = f"pk:{{{keys.FORMAT}}}:migration"
"""The set of migration steps that an older store still needs, on the format key's node."""

_NEVER_WRITTEN = f"pk:{{{keys.FORMAT}}}:absent"  # on the same node as the format
_RETRY_PAUSES = (0.0, 0.1, 0.3)
_SCAN = ("COUNT", 5000)


class Connection:
    """A bounded pool of connections. Every failure comes out as a `PosekilnError`."""

    def __init__(
        self, url: str, *, wait_for_replicas: int | None = 0, refuse_volatile: bool = False
    ) -> None:
        """With `wait_for_replicas` None, a change waits for one replica if there are any.

        With `refuse_volatile`, `check` raises if Redis can lose what it has acknowledged.
        """
        self.address = without_secrets(url)
        self._url = url
        self._client = open_client(url)
        self._wait_for_replicas = wait_for_replicas
        self._refuse_volatile = refuse_volatile
        self._replica_watches: dict[str, ReplicaWatch] = {}
        self.diagnose: Callable[[], PosekilnError | None] = lambda: None
        """The embedded store sets this, to name a full disk as the cause of a failed write."""
        self._breaker = CircuitBreaker(self._node_of, partial(self._execute, "EXISTS"))
        self._is_version_checked = self._is_durability_checked = False

    async def check(self) -> None:
        """Return if Redis answers, is a primary, and holds data that this release understands."""
        if not self._is_version_checked:
            await self._check_version()
        stored = int(await self._probe(partial(self._execute, "GET", keys.FORMAT)) or 0)
        refuse_newer_format(stored, f"The data in {self.address}")
        with suppress(ResourceExhaustedError):  # a full store still serves
            # A write that changes nothing, which only a replica refuses.
            await self._probe(partial(self._execute, "DEL", _NEVER_WRITTEN))
            if not self._is_durability_checked:
                await self._guarded(self._check_durability)
                self._is_durability_checked = True
            if stored < STORE_FORMAT:  # last, since it stops the servers of the older release
                await self.run(MARK_FORMAT, [keys.FORMAT, MIGRATION], STORE_FORMAT)

    async def call(self, *command: Argument, repeatable: bool = True) -> Any:
        """Run one command. A `repeatable` one is sent again when its reply is lost."""
        key = command[1] if len(command) > 1 and isinstance(command[1], str) else keys.FORMAT
        return await self._guarded(lambda: self._execute(*command), key, repeatable)

    async def call_many(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """Send commands that only read, in one round trip to each node."""

        async def attempt() -> Any:
            pipeline = await self._pipeline()
            for command in commands:
                pipeline.execute_command(*command)
            return await pipeline.execute()

        replies: list[Any] = await self._guarded(attempt)
        return replies

    async def scan(self, pattern: str) -> list[str]:
        """Return the matching keys of every node. It reads the whole key space."""
        found: set[bytes] = set()
        for node in await self._guarded(self._primaries):
            cursor = None
            while cursor != 0:
                step = partial(node.execute_command, "SCAN", cursor or 0, "MATCH", pattern, *_SCAN)
                cursor, some = await self._guarded(step)
                found.update(some)
        return [key.decode() for key in found]

    async def run(
        self,
        script: Script,
        script_keys: Sequence[str | bytes],
        *arguments: Argument,
        repeatable: bool = True,
        durable: bool = False,
    ) -> Any:
        """Run a script. A `durable` one returns only once the wanted replicas have its writes."""
        tail = (len(script_keys), *script_keys, *arguments)
        send = self._execute_and_wait if durable and self._wait_for_replicas != 0 else self._execute

        async def attempt() -> Any:
            try:
                return await send("EVALSHA", script.sha, *tail)
            except exceptions.NoScriptError:
                return await send("EVAL", script.source, *tail)

        return await self._guarded(attempt, script_keys[0], repeatable, is_change=durable)

    async def free_memory(self) -> float:
        """Return the bytes left below maxmemory, counting every node as full as the fullest."""

        async def attempt() -> list[dict[str, int]]:
            return [
                await each.execute_command("INFO", "memory") for each in await self._primaries()
            ]

        nodes = await self._guarded(attempt)
        return min(map(_free_bytes, nodes)) * len(nodes)

    async def close(self) -> None:
        self._breaker.close()
        await self._client.aclose()

    async def _check_version(self) -> None:
        about = await self._probe(self._server_info)
        if (version := version_in(str(about.get("version")))) and version < OLDEST_OUTSIDE:
            raise Reason.INVALID_SETTINGS.error(
                f"{self.address} is Redis {about['version']}; posekiln needs Redis "
                f"{'.'.join(map(str, OLDEST_OUTSIDE))} or newer, or Valkey."
            )
        self._is_version_checked = True
        if about.get("mode") == "cluster" and not isinstance(self._client, RedisCluster):
            seed, self._client = self._client, open_client(self._url, cluster=True)
            await seed.aclose()

    async def _server_info(self) -> dict[str, str]:
        """Return the version and the mode. No ACL can block HELLO, but Redis 5 lacks it."""
        node: Any = self._client
        if isinstance(node, RedisCluster):
            node = (await node.initialize()).get_default_node()
        with suppress(exceptions.ResponseError):
            words = await node.execute_command("HELLO", 2)
            about = dict(zip(words[::2], words[1::2], strict=True))
            return {name: about.get(name.encode(), b"").decode() for name in ("version", "mode")}
        with suppress(exceptions.ResponseError):
            info = await node.execute_command("INFO", "server")
            return {"version": info.get("redis_version"), "mode": info.get("redis_mode")}
        return {}

    async def _check_durability(self) -> None:
        await check_durability(await self._primaries(), self.address, refuse=self._refuse_volatile)

    async def _primaries(self) -> list[Any]:
        if isinstance(self._client, RedisCluster):
            return list((await self._client.initialize()).get_primaries())
        return [self._client]

    async def _pipeline(self) -> Any:
        if isinstance(self._client, RedisCluster):
            return (await self._client.initialize()).pipeline()
        return self._client.pipeline(transaction=False)

    def _node_of(self, key: Key) -> str:
        if isinstance(self._client, RedisCluster):
            with suppress(exceptions.RedisError, *TRANSIENT):
                return str(getattr(self._client.get_node_from_key(key), "name", ""))  # type: ignore[arg-type]
        return ""

    def _execute(self, *command: Argument) -> Awaitable[Any]:
        return self._client.execute_command(*command)

    async def _execute_and_wait(self, *command: Argument) -> Any:
        """Run EVAL or EVALSHA, and wait for the replicas of the node that it ran on."""
        target: dict[str, Any] = {}
        if isinstance(self._client, RedisCluster):
            await self._client.initialize()
            target["target_nodes"] = self._client.get_node_from_key(command[3])  # type: ignore[arg-type]
        if (wanted := self._wait_for_replicas) is None:
            name = getattr(target.get("target_nodes"), "name", "")
            watch = self._replica_watches.setdefault(name, ReplicaWatch())
            wanted = await watch.replicas_to_wait_for(
                partial(self._client.execute_command, **target)
            )
        if not wanted:
            return await self._execute(*command)
        return await run_and_wait(await self._pipeline(), command, wanted, target)

    def _probe(self, attempt: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
        return self._guarded(attempt, is_probe=True)

    async def _guarded(
        self,
        attempt: Callable[[], Awaitable[Any]],
        key: Key = keys.FORMAT,
        repeatable: bool = True,
        *,
        is_probe: bool = False,
        is_change: bool = False,
    ) -> Any:
        send = self._breaker.probe if is_probe else self._breaker.send
        pauses = iter(_RETRY_PAUSES)
        while True:
            try:
                return await send(attempt, key)
            except (exceptions.RedisError, *TRANSIENT) as error:
                if was_refused := is_from_a_replica(error):
                    await self._disconnect()
                may_retry = was_refused or (repeatable and isinstance(error, TRANSIENT))
                if not may_retry or (pause := next(pauses, None)) is None:
                    is_write = is_change or "NOREPLICAS" in str(error)
                    raise (is_write and self.diagnose()) or explained(error) from error
            await asyncio.sleep(pause)

    async def _disconnect(self) -> None:
        """Close idle sockets. After a failover, they still lead to the old primary."""
        if not isinstance(self._client, RedisCluster):
            with suppress(exceptions.RedisError, *TRANSIENT):
                await self._client.connection_pool.disconnect(inuse_connections=False)


def _free_bytes(memory: dict[str, int]) -> float:
    used = memory.get("used_memory", 0) - memory.get("mem_not_counted_for_evict", 0)
    return (memory.get("maxmemory") or math.inf) - used


def refuse_newer_format(found: int, what: str, known: int = STORE_FORMAT) -> None:
    if found > known:
        raise Reason.NEWER_FORMAT.error(
            f"{what} has format {found}, and this posekiln reads up to format {known}. "
            "Upgrade posekiln."
        )
