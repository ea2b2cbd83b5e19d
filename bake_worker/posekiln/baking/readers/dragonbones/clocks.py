"""Times a timeline's passes as its clip loops. A pass is one run through the timeline's keys."""

import math
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from posekiln.baking.readers.dragonbones.armature import Clip, TimeScale

INSTANT = 1e-9
"""Seconds. Times that differ by less are equal but for rounding."""


class Pass(NamedTuple):
    """Times are seconds since the clip started."""

    start: float
    stop: float
    origin: float
    """The time of the first key. It is before `start` if an offset skips some keys."""
    rate: float
    """Playback speed. It is 0 after the last pass, when the end pose holds."""
    loops: bool
    """Whether another loop of the clip is still to come when it reaches its last key."""


def passes(clip: Clip, time_scale: TimeScale, since: float = 0.0) -> Iterator[Pass]:
    """Yield the passes that stop after `since`. A finite clip ends with one that never stops."""
    length = clip.duration * time_scale.scale

    def numbered(number: int) -> Pass:
        origin = (number - time_scale.offset) * length
        arrival = max(origin + time_scale.last_key * clip.frame_seconds * time_scale.scale, 0)
        loops = not clip.play_times or arrival + INSTANT < (clip.play_times - 1) * clip.duration
        return Pass(max(origin, 0), origin + length, origin, 1 / time_scale.scale, loops)

    if length:
        first = math.floor(time_scale.offset + since / length + INSTANT)
        yield from map(numbered, range(first, clip.play_times) if clip.play_times else count(first))
    last = numbered(clip.play_times - 1)
    yield Pass(max(last.stop, 0), math.inf, max(last.stop, 0), 0, last.loops)
