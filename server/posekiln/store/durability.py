"""Finds the settings under which a Redis can lose a save that it has acknowledged."""

import logging
from functools import partial
from typing import Any, NamedTuple

from posekiln.core.errors import Reason
from posekiln.store.failures import unless_barred
from posekiln.store.replicas import PROBE_MS

_NEEDED = {"maxmemory-policy": "noeviction", "appendonly": "yes", "appendfsync": "always"}
_RISKS = {
    # Even volatile-* policies evict data: deleted characters and remembered answers have a TTL.
    "maxmemory-policy": "It evicts keys when it is full ({}): set maxmemory-policy noeviction.",
    "appendonly": "It has no replica and no append-only file, so a crash loses saves: "
    "set appendonly yes and appendfsync always, or add a replica.",
    "appendfsync": "It has no replica and syncs its disk late ({}), so a power cut loses saves: "
    "set appendfsync always, or add a replica.",
}

log = logging.getLogger(__name__)


class Durability(NamedTuple):
    risks: list[str]
    """A sentence for each setting that is wrong, which says what to change."""
    unknown: list[str]
    """The settings that cannot be read, with the values that they need."""

    def report(self, address: str, *, refuse: bool) -> None:
        problem = f"Redis at {address} can lose characters. {' '.join(self.risks)}"
        if self.risks and refuse:
            raise Reason.INVALID_SETTINGS.error(
                f"{problem} For a throwaway store, give --allow-volatile-store."
            )
        if self.risks:
            log.warning("%s", problem)
        if self.unknown:
            needs = ", ".join(self.unknown)
            log.info("Redis at %s keeps some settings private. It needs %s.", address, needs)


async def durability_of(primaries: list[Any]) -> Durability:
    risks, unknown = set(), set()
    for node in primaries:
        ask = partial(unless_barred, node.execute_command)
        # Hosted services often block CONFIG. INFO has every setting except appendfsync.
        info = await ask("INFO") or {}
        found = {"maxmemory-policy": info.get("maxmemory_policy")}
        found["appendonly"] = {0: "no", 1: "yes"}.get(info.get("aof_enabled", -1))
        for name, needed in _NEEDED.items():
            value = found.get(name) or (await ask("CONFIG GET", name) or {}).get(name)
            if value == needed:
                continue
            if name != "maxmemory-policy" and (
                info.get("connected_slaves") or (value and await ask("WAIT", 1, PROBE_MS))
            ):
                break  # a replica makes the append-only file unnecessary
            if not value:
                unknown.add(f"{name} {needed}")
                continue
            risks.add(_RISKS[name].format(value))
            if name == "appendonly":
                break
    return Durability(sorted(risks), sorted(unknown))
