"""Finds the settings under which a Redis can lose a save that it has acknowledged."""

import logging
from functools import partial
from typing import Any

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


async def check_durability(primaries: list[Any], address: str, *, refuse: bool) -> None:
    """Log the risks, or raise if `refuse` is set."""
    risks, unknown = await _risks_and_unknown_settings(primaries)
    problem = f"Redis at {address} can lose characters. {' '.join(risks)}"
    if risks and refuse:
        raise Reason.INVALID_SETTINGS.error(
            f"{problem} For a throwaway store, give --allow-volatile-store."
        )
    if risks:
        log.warning("%s", problem)
    if unknown:
        needs = ", ".join(unknown)
        log.info("Redis at %s keeps some settings private. It needs %s.", address, needs)


async def _risks_and_unknown_settings(primaries: list[Any]) -> tuple[list[str], list[str]]:
    """Return advice for each wrong setting, and each unreadable one with the value it needs."""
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
    return sorted(risks), sorted(unknown)
