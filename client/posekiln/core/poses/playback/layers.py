"""The clips that a figure plays, by layer, and the fades between them."""

from collections.abc import Iterator

from posekiln.core.poses.playback.clock import Entry
from posekiln.v1.rig_pb2 import Clip

EMPTY = -1


class Layers:
    def __init__(self, first: Entry) -> None:
        self.entries = {0: [first]}
        """Each layer's entries, oldest first."""

    def __iter__(self) -> Iterator[tuple[int, list[Entry]]]:
        return iter(sorted(self.entries.items()))

    @property
    def base(self) -> Entry:
        return self.entries[0][-1]

    def newest(self, layer: int) -> Entry | None:
        entries = self.entries.get(layer)
        return entries[-1] if entries and entries[-1].index != EMPTY else None

    def add(self, layer: int, entry: Entry) -> None:
        older = self.entries.get(layer, [])
        if older and not older[-1].weight:
            older = older[:-1]
        self.entries[layer] = [*older, entry]
        self.fade_on(0)

    def end(self, layer: int, fade: float) -> None:
        self.add(layer, Entry(Clip(), EMPTY, fade=fade, is_halted=True))

    def fade_on(self, seconds: float) -> None:
        for layer, entries in list(self):
            for entry in entries:
                entry.faded += seconds
            whole = [place for place, entry in enumerate(entries) if entry.weight >= 1]
            self.entries[layer] = kept = entries[max(whole, default=0) :]
            if [entry.index for entry in kept] == [EMPTY]:
                del self.entries[layer]

    def share(self, entry: Entry) -> float:
        """Return this entry's weight in layer 0's pose."""
        share = 0.0
        for each in self.entries[0]:
            share = each.weight if each is entry else share * (1 - each.weight)
        return share
