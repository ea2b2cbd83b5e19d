"""Finds the settings under which a Redis can lose a save that it acknowledged."""

from typing import Any

from posekiln.core.errors import PosekilnError
from posekiln.store.connection import Connection


async def ways_to_lose_data(connection: Connection) -> list[str]:
    """Return a sentence for each, with its cure. What cannot be known counts too."""
    risks = []
    try:
        for info in await connection.call_primaries("INFO"):
            risks += _risks_in(info)
    except PosekilnError:
        return ["It refuses INFO, so whether it keeps or evicts data cannot be known."]
    if _NO_LOG not in risks:
        risks += await _sync_risks(connection)
    return list(dict.fromkeys(risks))


_NO_LOG = "It has no append-only file, so a crash loses recent saves: set appendonly yes."


def _risks_in(info: dict[str, Any]) -> list[str]:
    risks = [] if info.get("aof_enabled") else [_NO_LOG]
    # Even volatile-* policies take data: deleted characters and remembered answers have a TTL.
    policy = info.get("maxmemory_policy")
    if policy is None:
        risks.append("It does not say whether it evicts keys: it needs noeviction.")
    elif policy != "noeviction":
        risks.append(f"It evicts keys when full ({policy}): set maxmemory-policy noeviction.")
    return risks


async def _sync_risks(connection: Connection) -> list[str]:
    try:
        replies = await connection.call_primaries("CONFIG GET", "appendfsync")
    except PosekilnError:
        replies = [{}]
    return [
        f"It syncs its disk late (appendfsync {when}), so a power cut loses recent saves: "
        "set appendfsync always."
        if when
        else "It refuses CONFIG, so whether it syncs each write cannot be known: it needs "
        "appendfsync always."
        for when in (reply.get("appendfsync") for reply in replies)
        if when != "always"
    ]
