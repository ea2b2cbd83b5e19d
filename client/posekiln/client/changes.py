"""The changes that `watch_changes` yields, and the state that it needs to resume."""

from dataclasses import dataclass
from typing import TypeAlias

from posekiln.v1.revision_service_pb2 import WatchChangesResponse


@dataclass(frozen=True)
class RigChange:
    rig: str
    revision: int
    """The live one; 0 once the rig is deleted."""


@dataclass(frozen=True)
class WardrobeChange:
    etag: str
    """Empty while there is no wardrobe."""


Change: TypeAlias = RigChange | WardrobeChange


class KnownState:
    """The state that has been reported so far. Each new stream starts with the full state."""

    def __init__(self) -> None:
        self._rigs: dict[str, int] = {}
        self._wardrobe: str | None = None
        self._pending: dict[str, int] = {}

    def reconnect(self) -> None:
        """A rig counts as deleted unless the new stream names it."""
        self._pending = dict.fromkeys(self._rigs, 0)

    def changes_in(self, response: WatchChangesResponse) -> list[Change]:
        self._pending.update(response.rigs)
        if not response.complete:
            return []
        news, self._pending = sorted(self._pending.items()), {}
        changes: list[Change] = [
            RigChange(rig, revision) for rig, revision in news if self._rigs.get(rig, 0) != revision
        ]
        self._rigs.update(news)
        if response.HasField("wardrobe_etag") and response.wardrobe_etag != self._wardrobe:
            self._wardrobe = response.wardrobe_etag
            changes.append(WardrobeChange(self._wardrobe))
        return changes
