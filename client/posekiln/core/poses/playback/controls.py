"""Starts, stops and advances a figure's clips. It works with a pack of any format."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from posekiln.core.errors import Reason, quoted
from posekiln.core.poses.playback.clips import length_of
from posekiln.core.poses.playback.clock import Entry, Signal
from posekiln.core.poses.playback.layers import Layers
from posekiln.core.poses.playback.mixer import Mixer
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.core.poses.rig_index import RigIndex
from posekiln.v1.frame_pb2 import Event
from posekiln.v1.pose_service_pb2 import SpawnRequest

_MAX_LAYER = 31


class Controls:
    on_event: Callable[[Event], None] | None = None
    on_loop: Callable[[str, int], None] | None = None
    """Called with the clip's name and its layer, as `on_complete` is."""
    on_complete: Callable[[str, int], None] | None = None

    def __init__(
        self,
        index: RigIndex,
        format_version: int,
        skeletal: SkeletalRig | None,
        events_of: Callable[[int], Sequence[Event]],
    ) -> None:
        self.speed = 1.0
        self.smooth = True
        self._index, self._version, self._events_of = index, format_version, events_of
        self._layers = Layers(self._entry(0))
        self._layers.base.is_halted = True
        self._mixer = Mixer(skeletal, self._layers) if skeletal else None
        self._is_paused = False
        self._changes = [0] * (_MAX_LAYER + 1)
        """Counts the changes to each layer, so that `advance` notices those made by a listener."""
        self._travel = 0j

    @property
    def animation(self) -> str:
        return self._layers.base.clip.animation

    @property
    def frame(self) -> int:
        return self._layers.base.frame

    @property
    def time(self) -> float:
        return self._layers.base.position / self._index.rig.fps

    @property
    def loop(self) -> bool:
        return self._layers.base.loop

    @property
    def is_playing(self) -> bool:
        return not (self._is_paused or self._layers.base.is_halted)

    def animation_of(self, layer: int) -> str | None:
        entry = self._layers.newest(layer)
        return entry.clip.animation if entry else None

    def play(
        self,
        animation: str,
        *,
        loop: bool = True,
        fade: float = 0,
        layer: int = 0,
        restart: bool = True,
        frame: int | None = None,
        speed: float | None = None,
    ) -> None:
        position = self._index.clip(animation).position
        self._check(layer, fade)
        require_finite(speed=speed or 0)
        start = None if frame is None else self._locate(animation, frame, loop=loop)
        entry = self._layers.newest(layer)
        is_new = restart or not entry or entry.index != position or entry.is_halted
        if is_new or not entry:
            entry = self._entry(position)
            entry.fade, entry.is_new = fade, True
            self._layers.add(layer, entry)
            self._changes[layer] += 1
        entry.loop, self._is_paused = loop, False
        if speed is not None:
            self.speed, entry.rate = (self.speed, speed) if layer else (speed, 1)
        if is_new:
            backwards = self.speed * entry.rate < 0
            entry.position = entry.length * backwards if start is None else start

    def stop(self, *, layer: int = 0, fade: float = 0) -> None:
        self._check(layer, fade)
        self._changes[layer] += 1
        if layer:
            self._layers.end(layer, fade)
        else:
            self._layers.base.is_halted = True

    def show_frame(self, animation: str, frame: int = 0) -> None:
        entry = self._entry(self._index.clip(animation).position)
        entry.position, entry.is_halted = self._locate(animation, frame, loop=False), True
        self._layers.entries = {0: [entry]}
        self._changes = [count + 1 for count in self._changes]

    def pause(self) -> None:
        self._is_paused = True

    def resume(self) -> None:
        self._is_paused = self._layers.base.is_halted = False

    def seek(self, seconds: float) -> None:
        require_finite(seconds=seconds)
        entry, position = self._layers.base, seconds * self._index.rig.fps
        wraps = entry.loop and entry.length
        entry.position = position % entry.length if wraps else min(max(position, 0), entry.length)
        entry.is_new = False
        self._changes[0] += 1

    def advance(self, seconds: float) -> None:
        frames = seconds * self.speed * self._index.rig.fps
        require_finite(**{"seconds times speed": frames})
        if self._is_paused:
            return
        self._layers.fade_on(abs(seconds * self.speed))
        for layer, entries in list(self._layers):
            for entry in entries:
                if not (self._is_paused or entry.is_halted):
                    self._move(layer, entry, frames * entry.rate)

    def _move(self, layer: int, entry: Entry, frames: float) -> None:
        if entry not in self._layers.entries.get(layer, ()):
            return  # a listener has replaced it
        changes, reports = self._changes[layer], entry is self._layers.newest(layer)
        events = self._events_of(entry.index) if reports else ()
        marks = entry.marks(events, self._index.rig.fps, smooth=self.smooth and bool(self._mixer))
        for signals in entry.move(frames, marks, partial(self._add_travel, entry)):
            for signal in signals if reports else ():
                self._report(signal, entry, layer)
            if self._is_paused or self._changes[layer] != changes:
                return

    def _report(self, signal: Signal, entry: Entry, layer: int) -> None:
        if isinstance(signal, Event):
            if self.on_event:
                self.on_event(signal)
        elif listener := self.on_loop if signal == "loop" else self.on_complete:
            listener(entry.clip.animation, layer)

    def _add_travel(self, entry: Entry, start: float, end: float) -> None:
        if self._mixer and self._mixer.root_bone is not None:
            self._travel += self._mixer_for("move").travelled(entry, start, end)

    def _entry(self, position: int) -> Entry:
        clip = self._index.rig.clips[position]
        return Entry(clip, position, length_of(clip, self._index.rig.fps))

    def _locate(self, animation: str, frame: int, *, loop: bool) -> int:
        return self._index.locate(SpawnRequest(animation=animation, frame=frame, loop=loop))[1]

    def _check(self, layer: int, fade: float) -> None:
        if not 0 <= fade < math.inf:
            raise Reason.INVALID_REQUEST.error(f"fade is {fade}; it must be 0 or more seconds.")
        if layer not in range(_MAX_LAYER + 1):
            raise Reason.INVALID_REQUEST.error(f"layer is {layer}; it must be 0 to {_MAX_LAYER}.")
        if fade or layer:
            self._mixer_for("fade" if fade else "play layers")

    def _mixer_for(self, action: str) -> Mixer:
        if not self._mixer:
            raise Reason.NOT_BAKED.error(
                f"Rig {quoted(self._index.rig.name)} is in a pack of format {self._version}, which "
                f"has no bones, so it cannot {action}. Build it again with posekiln build."
            )
        self._mixer.smooth = self.smooth
        return self._mixer


def require_finite(**numbers: float) -> None:
    for name, number in numbers.items():
        if not math.isfinite(number):
            raise Reason.INVALID_REQUEST.error(f"{name} is {number}; it must be a finite number.")
