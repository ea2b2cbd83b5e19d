"""Sorts skins into a canonical order, so that lists which look the same share one bake.

A skin conflict is a group of skins that fill the same attachment in the same slot. Only the last
one worn shows there, so order matters only within a conflict.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from graphlib import TopologicalSorter

from posekiln.server.access import prices
from posekiln.server.access.callers import Caller
from posekiln.server.caching.cache import Cache, CacheNamespace
from posekiln.server.caching.rig_cache import LoadedRig
from posekiln.store.bakes import BakeStore

Skins = tuple[str, ...]


class SkinOrders:
    """Caches `canonical_order` for each rig."""

    def __init__(self, bakes: BakeStore, cache: Cache) -> None:
        self._bakes = bakes
        self._conflicts: CacheNamespace[str, list[list[str]]] = CacheNamespace(cache)
        self._orders: CacheNamespace[tuple[str, Skins], Skins] = CacheNamespace(cache)

    async def of(self, base: LoadedRig, skins: Skins, caller: Caller) -> Skins | None:
        """Return None if no worker has computed the rig's skin conflicts yet."""
        if skins == base.skins or len(skins) < 2:
            return skins
        if order := self._orders.get((base.bake, skins)):
            return order
        conflicts = await self._conflicts_of(base.bake)
        if conflicts is None:
            return None
        listed = base.rig.available_skins
        await caller.spend((sum(map(len, conflicts)) + len(listed)) * prices.ORDERED_SKIN)
        order = canonical_order(skins, conflicts, listed)
        if {*skins} == {*base.skins} and order == canonical_order(base.skins, conflicts, listed):
            order = base.skins
        return self._orders.put((base.bake, skins), order, 2 * _size_of(skins))

    async def _conflicts_of(self, bake: str) -> list[list[str]] | None:
        conflicts = self._conflicts.get(bake)
        if conflicts is None and (conflicts := await self._bakes.skin_conflicts(bake)) is not None:
            self._conflicts.put(bake, conflicts, sum(map(_size_of, conflicts)))
        return conflicts


def canonical_order(
    skins: Sequence[str], conflicts: Iterable[Sequence[str]], listed: Sequence[str]
) -> Skins:
    """Put each conflict's winner after the skins that it covers, and the rest as in `listed`."""
    worn = {skin: place for place, skin in enumerate(skins)}
    covered: dict[str, set[str]] = defaultdict(set, {skin: set() for skin in worn})
    for conflict in conflicts:
        if competing := worn.keys() & conflict:
            winner = max(competing, key=worn.__getitem__)
            covered[winner] |= competing - {winner}
    rank = {skin: place for place, skin in enumerate(listed) if skin in worn}
    sorter = TopologicalSorter(covered)
    sorter.prepare()
    order: list[str] = []
    while ready := sorter.get_ready():
        order += sorted(ready, key=lambda skin: (rank.get(skin, -1), skin))
        sorter.done(*ready)
    return tuple(order)


def _size_of(skins: Iterable[str]) -> int:
    return sum(len(skin) + 60 for skin in skins)
