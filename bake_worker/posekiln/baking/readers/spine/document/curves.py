"""Reads the times and curves of keys."""

from collections.abc import Sequence

import numpy as np

from posekiln.baking.model.animation import Animation, Curve, Easing, Key
from posekiln.baking.model.arrays import Reals
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document.state import ReaderState
from posekiln.baking.readers.spine.versions import Version

_SNAP_SECONDS = 1e-4
_DEFAULT_EDITOR_FPS = 30


class Timelines:
    """Reads one animation's timelines, and extends its duration to their last keys."""

    def __init__(self, state: ReaderState, animation: Animation) -> None:
        self.state = state
        self.animation = animation
        self._grid = state.root.child("skeleton").number("fps", 0) or _DEFAULT_EDITOR_FPS

    def snapped(self, seconds: float) -> float:
        """Snap to the editor's frames. Exports round times, which can put a key just past one."""
        on_grid = round(seconds * self._grid) / self._grid
        return on_grid if abs(on_grid - seconds) < _SNAP_SECONDS else seconds

    def open(self, node: Node) -> "Timeline":
        keys = node.elements()
        self.state.keys.add(len(keys))
        seconds = [self.snapped(key.number("time", 0)) for key in keys]
        # The runtimes hold times as float32, which decides on which side of a frame a key lies.
        times = np.array(seconds, np.float32).astype(float)
        self.animation.duration = max(self.animation.duration, *times[-1:].tolist(), 0)
        return Timeline(self.state, keys, times)


class Timeline:
    def __init__(self, state: ReaderState, keys: list[Node], times: Reals) -> None:
        self.keys = keys
        self.times = times
        self._state = state

    def held(self, values: Sequence[float]) -> Curve:
        curve = np.zeros((len(values), len(Key._fields)))
        curve[:, 0], curve[:, 1] = self.times, values
        return curve

    def eased(self, values: Sequence[float], ends: Sequence[float], column: int = 0) -> Curve:
        """Build a curve. `column` is the index of this value's Bezier in each key."""
        times = self.times.tolist()
        rows = [
            self._key(key, column, time, value, next_time, end)
            for key, time, value, next_time, end in zip(
                self.keys, times, values, times[1:], ends, strict=False
            )
        ]
        return np.array([*rows, Key(times[-1], values[-1])])

    def _key(
        self, node: Node, column: int, time: float, value: float, next_time: float, end: float
    ) -> Key:
        curve = node.get("curve")
        if curve in (None, "linear", []):
            return Key(time, value, Easing.LINEAR, end)
        if curve == "stepped":
            return Key(time, value)
        if self._state.version >= Version.V4_0:
            return Key(time, value, Easing.BEZIER, end, *_handles(node, column))
        # Before 4.0 a key has one Bezier for all values, normalised to 0 to 1 between two keys.
        if isinstance(curve, list):
            x1, y1, x2, y2 = _handles(node, 0)
        else:
            x1, y1, x2, y2 = map(node.number, ("curve", "c2", "c3", "c4"), (0, 0, 1, 1))
        span, rise = next_time - time, end - value
        handles = time + span * x1, value + rise * y1, time + span * x2, value + rise * y2
        return Key(time, value, Easing.BEZIER, end, *handles)


def _handles(node: Node, column: int) -> list[float]:
    curve = node.get("curve")
    try:
        handles = [float(number) for number in curve[4 * column : 4 * column + 4]]
        if isinstance(curve, list) and len(handles) == 4 and sum(map(abs, handles)) < 1e38:
            return handles
    except (TypeError, ValueError, OverflowError, KeyError):
        pass
    raise node.invalid('its curve must be "stepped", or four finite numbers for each value')
