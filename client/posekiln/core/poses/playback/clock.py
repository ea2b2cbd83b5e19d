"""The clock of one playing clip. Positions are in frames."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, TypeAlias

from posekiln.core.poses.playback.clips import SLACK
from posekiln.v1.frame_pb2 import Event
from posekiln.v1.rig_pb2 import Clip

Signal: TypeAlias = Event | Literal["loop", "complete"]
Marks: TypeAlias = Sequence[tuple[float, Event]]
"""A clip's events, as (position, event) pairs."""

_MAX_LOOPS = 1000


@dataclass(eq=False)
class Entry:
    """A clip on a layer."""

    clip: Clip
    index: int
    """Into `Rig.clips`, or -1 for the empty entry that a layer fades out to."""
    length: float = 0.0
    position: float = 0.0
    loop: bool = False
    rate: float = 1.0
    fade: float = 0.0
    faded: float = 0.0
    """Seconds of `fade` that have passed."""
    is_halted: bool = False
    is_new: bool = False
    """The events at its position have yet to be reported."""
    turns: dict[int, float] = field(default_factory=dict)
    """For each rotation channel, its last change in the fade, which fixes its direction."""

    @property
    def weight(self) -> float:
        return min(self.faded / self.fade, 1) if self.fade else 1

    @property
    def frame(self) -> int:
        count = self.clip.loop_frame_count if self.loop else self.clip.frame_count
        return min(math.floor(self.position + SLACK), count - 1)

    def marks(self, events: Sequence[Event], fps: float, *, smooth: bool) -> Marks:
        places = (min(event.time * fps, self.length) for event in events)
        if not smooth:
            places = (min(math.ceil(place - SLACK), self.length) for place in places)
        return list(zip(places, events, strict=True))

    def move(
        self, frames: float, marks: Marks, on_travel: Callable[[float, float], None]
    ) -> Iterator[list[Signal]]:
        """Advance by `frames`, pausing to yield each position's signals. The caller may stop there.

        `on_travel` is called with the start and end of each stretch that is played.
        """

        def go(position: float) -> None:
            on_travel(self.position, position := min(max(position, 0), self.length))
            self.position = position

        sign = -1 if frames < 0 else 1
        marks, target = marks[::sign], self.position + frames
        if self.is_new:
            self.is_new = False
            yield self._events_here(marks)
        if not self.length:
            if not self.loop:
                self.is_halted = True
                yield ["complete"]
            return
        start, end = (0, self.length)[::sign]
        for lap in range(_MAX_LOOPS + 1) if frames else ():
            passed = self.position * sign + SLACK
            due = [mark for mark in marks if passed < mark[0] * sign <= target * sign + SLACK]
            for place, group in groupby(due, lambda mark: mark[0]):
                go(place)
                yield [event for _, event in group]
            # Playing backwards, a loop stays on frame 0 and wraps only when it moves past it.
            slack = -SLACK if self.loop and sign < 0 else SLACK
            if (target - end) * sign + slack < 0:
                go(target)
                return
            go(end)
            if not self.loop:
                self.is_halted = True
                yield ["complete"]
                return
            self.position, target = start, target - self.length * sign
            if lap == _MAX_LOOPS - 1:
                target %= self.length
            yield ["loop"]
            yield self._events_here(marks)

    def _events_here(self, marks: Marks) -> list[Signal]:
        return [event for place, event in marks if abs(place - self.position) <= SLACK]
