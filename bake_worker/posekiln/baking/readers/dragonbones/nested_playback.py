"""Plays through one clip, to find when each nested armature shows and what it plays then."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from posekiln.baking import limits
from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.baking.readers.dragonbones.armature import (
    Channel,
    Clip,
    Display,
    Displays,
    Play,
    TimeScale,
    chosen_index,
)
from posekiln.baking.readers.dragonbones.clocks import INSTANT, passes
from posekiln.baking.readers.dragonbones.instance import Instance
from posekiln.core.errors import Reason, quoted

_MAX_RESTARTS_AT_ONCE = 50
AT_REST = Clip("")
"""The empty clip of an armature that plays nothing."""


@dataclass
class Interval:
    """A span of the baked clip in which a nested armature shows, and plays one clip."""

    instance: Instance
    display: Display
    parent_slot: int
    """The slot of the top armature that it is in, at whatever depth."""
    clip: Clip
    since: float
    """When that clip started, which can be while the armature was hidden."""
    start: float
    stop: float


class _ShowDisplay(NamedTuple):
    slot: int
    display: float


class _Cue(NamedTuple):
    """A key that changes what a child armature shows or plays."""

    time: float
    what: _ShowDisplay | Play | None


_NO_CUE = _Cue(math.inf, None)


def nested_intervals(
    top: Instance, skin: Displays, clip: Clip, steps: limits.Tally
) -> list[Interval]:
    root = _ArmaturePlayer(top, skin, steps, is_top=True)
    root.play(clip.name)
    intervals: list[Interval] = []
    showing: dict[_ArmaturePlayer, Interval] = {}
    now = 0.0
    while now <= clip.duration + INSTANT / 2:
        _apply_due_cues(root, now, clip)
        shown_children = list(root.shown_children())
        soonest = min([root.next_cue, *(player.next_cue for player, _, _ in shown_children)])
        steps.add(len(shown_children))
        for player, display, parent_slot in shown_children:
            interval, since = showing.get(player), player.since or 0.0
            continued = player.clip, since, now
            if not interval or (interval.clip, interval.since, interval.stop) != continued:
                interval = Interval(
                    player.instance, display, parent_slot, player.clip, since, now, now
                )
                intervals.append(interval)
                showing[player] = interval
            interval.stop = soonest
        now = soonest
    return intervals


def _apply_due_cues(root: "_ArmaturePlayer", now: float, clip: Clip) -> None:
    for _ in range(_MAX_RESTARTS_AT_ONCE):
        root.advance(now)
        if all(player.next_cue > now + INSTANT for player, _, _ in root.shown_children()):
            return
    raise Reason.INVALID_SKELETON.error(
        f"in animation {quoted(clip.name)}, play actions start one another without end. "
        "Move one of them off its animation's first frame."
    )


class _ArmaturePlayer:
    """Simulates the playback of one armature and its child armatures."""

    def __init__(
        self, instance: Instance, skin: Displays, steps: limits.Tally, is_top: bool = False
    ) -> None:
        self.instance, self._steps, self._is_top = instance, steps, is_top
        self.clip = AT_REST
        self.since: float | None = None
        """When its clip started. None until the armature is first shown."""
        self._armature_slots = {
            s: d for s, d in skin.items() if any(each and each.armature for each in d)
        }
        self._cues: Iterator[_Cue] = iter(())
        self._cue = _NO_CUE
        self._waiting: list[_ShowDisplay | Play | None] = []
        self._player = cache(self._new_player)
        self._shown: dict[int, Display] = {}
        steps.add(len(skin))
        self._apply([self._setup_display(slot) for slot in self._armature_slots])
        for display in self._shown.values():
            self._player(display).advance(None)

    @property
    def next_cue(self) -> float:
        return -math.inf if self.since is None else self.since + self._cue.time

    def shown_children(
        self, parent_slot: int | None = None
    ) -> Iterator[tuple["_ArmaturePlayer", Display, int]]:
        """Yield the child armatures that are shown, at every depth."""
        for slot, display in self._shown.items():
            child, top_slot = self._player(display), slot if parent_slot is None else parent_slot
            yield child, display, top_slot
            yield from child.shown_children(top_slot)

    def play(self, name: str) -> None:
        if clip := self.instance.armature.clips.get(name):
            self._steps.add(1 + len(self._armature_slots))
            self.clip, self.since, self._cues = clip, None, self._cues_of(clip)
            self._cue, self._waiting = next(self._cues, _NO_CUE), []
            for child in map(self._player, self._shown.values()):
                if child.clip.name != name:
                    child.play(name)

    def advance(self, now: float | None) -> None:
        """Apply the cues that are due. If `now` is None, play actions are deferred."""
        if self.since is None:
            self.since = now
        elapsed = (now or 0) - (self.since or 0)
        due, self._waiting = self._waiting, []
        while self._cue.time <= elapsed + INSTANT:
            self._steps.add(1)
            due.append(self._cue.what)
            self._cue = next(self._cues, _NO_CUE)
        if now is None:
            self._waiting = [each for each in due if isinstance(each, Play)]
        self._apply([each for each in due if now is not None or isinstance(each, _ShowDisplay)])
        for display in self._shown.values():
            self._player(display).advance(now)

    def _apply(self, due: list[_ShowDisplay | Play | None]) -> None:
        """Change displays, then run the new displays' play actions, then the keyed ones."""
        plays = [each for each in due if isinstance(each, Play)]
        displays = dict(each for each in due if isinstance(each, _ShowDisplay))
        for slot, index in sorted(displays.items()):
            plays[:0] = reversed(self._show(slot, index))
        slots = self.instance.armature.slots
        for play in plays:
            if play.slot is None and play.bone is None:
                self.play(play.animation)
            for slot, display in self._shown.items():
                if play.slot == slot or (play.slot is None and play.bone == slots[slot].bone):
                    self._player(display).play(play.animation)

    def _show(self, slot: int, index: float) -> list[Play]:
        displays, before = self._armature_slots[slot], self._shown.get(slot)
        place = chosen_index(displays, index)
        display = displays[place] if place >= 0 else None
        if display is before:
            return []
        if before:
            self._player(self._shown.pop(slot)).stop()
        if not (display and display.armature):
            return []
        self._shown[slot] = display
        if not display.actions:
            self._player(display).play(display.armature.default_clip)
        return [Play(a.animation, slot=slot) for a in display.actions if isinstance(a, Play)]

    def stop(self) -> None:
        self.clip, self.since, self._cue, self._waiting = AT_REST, None, _NO_CUE, []

    def _setup_display(self, slot: int) -> _ShowDisplay:
        return _ShowDisplay(slot, self.instance.armature.slots[slot].display)

    def _new_player(self, display: Display) -> "_ArmaturePlayer":
        child = self.instance.child_armatures[display]
        return _ArmaturePlayer(child, child.armature.skins[DEFAULT_SKIN], self._steps)

    def _cues_of(self, clip: Clip) -> Iterator[_Cue]:
        keyed = {each.owner: each for each in clip.timelines if each.channel is Channel.DISPLAY}
        plays = [
            (frame, play)
            for frame, play in clip.actions
            if isinstance(play, Play) and not (self._is_top and play == Play(play.animation))
        ]
        self._steps.add(len(keyed) + len(plays))
        streams = [self._repeated(clip, TimeScale(), plays)]
        for slot in self._armature_slots:
            if timeline := keyed.get(slot):
                shows = [_ShowDisplay(slot, index) for index in timeline.values[:, 0].tolist()]
                keys = list(zip(timeline.frames, shows, strict=True))
                streams.append(self._repeated(clip, timeline.time_scale, keys))
            else:
                streams.append(iter([_Cue(0, self._setup_display(slot))]))
        return heapq.merge(*streams, key=lambda cue: cue.time)

    def _repeated(
        self, clip: Clip, time_scale: TimeScale, keys: Sequence[tuple[int, _ShowDisplay | Play]]
    ) -> Iterator[_Cue]:
        for number, each in enumerate(passes(clip, time_scale) if keys else ()):
            if each.rate or not number:
                scale = clip.frame_seconds * time_scale.scale if each.rate else 0
                yield from (_Cue(max(each.origin + f * scale, 0), what) for f, what in keys)
            if self._is_top and time_scale == TimeScale():
                return
