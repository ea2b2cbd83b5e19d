"""Builds each animation. Nested armatures and time-scaled timelines become its layers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.animation import (
    STOPPED,
    Animation,
    AttachmentTrack,
    Curve,
    Easing,
    EventKey,
    Key,
    Layer,
)
from posekiln.baking.model.skeleton import SETUP_CLIP
from posekiln.baking.readers.dragonbones.armature import Channel, Clip, Timeline, TimeScale
from posekiln.baking.readers.dragonbones.clocks import INSTANT, passes
from posekiln.baking.readers.dragonbones.fields import Transform
from posekiln.baking.readers.dragonbones.instance import Instance, display_key, local_pose
from posekiln.baking.readers.dragonbones.keys import Keys, wraps
from posekiln.baking.readers.dragonbones.nested_playback import Interval, nested_intervals
from posekiln.baking.readers.dragonbones.orders import ORDER_CHANNELS, order_track
from posekiln.baking.readers.dragonbones.tracks import Tracks

_AT_START = np.zeros(1)


def animations(top: Instance) -> list[Animation]:
    maker = _AnimationBuilder(top)
    return [maker.animation(clip) for clip in top.armature.clips.values() or [Clip(SETUP_CLIP)]]


class _Clock:
    """Collects the spans of time in which a layer plays. They must be added in order."""

    def __init__(self, end: float) -> None:
        self._end = end
        self._keys: list[Key] = []

    def run(self, start: float, stop: float, own_time: float, rate: float) -> None:
        if self._keys:
            start = max(start, self._keys[-1].time)
        stop = max(min(stop, self._end), start)
        first = max(own_time, 0) + INSTANT  # so that a key at exactly this time applies
        last = first + (stop - start) * rate
        after = last if stop >= self._end else STOPPED
        self._keys += [Key(start, first, Easing.LINEAR, last), Key(stop, after)]

    def curve(self) -> Curve:
        return np.array(self._keys)


class _AnimationBuilder:
    def __init__(self, top: Instance) -> None:
        self._top = top
        self._tracks = Tracks()
        self._steps = limits.Tally(limits.CLOCK_STEPS)
        self._layer = cache(self._keyed)
        self._placement = cache(_placement)
        self._groups = cache(_by_time_scale)

    def animation(self, clip: Clip) -> Animation:
        top, loops = self._top, clip.play_times != 1
        animation = self._keyed(top, clip, TimeScale(), loops)
        animation.events = [
            replace(action, time=frame * clip.frame_seconds)
            for frame, action in clip.actions
            if isinstance(action, EventKey)
        ]
        # A nested armature shows only while one of its layers plays.
        nested = set(top.shown_in_setup_pose) - {block.start for block in top.slots.values()}
        self._steps.add(len(nested) // 10)
        animation.attachments += [AttachmentTrack(slot, _AT_START, [None]) for slot in nested]
        end = clip.duration + INSTANT
        for time_scale in self._groups(clip).keys() - {TimeScale()}:
            clock = _Clock(end)
            for _, *stretch in self._spans(clip, time_scale, 0, 0, end):
                clock.run(*stretch)
            animation.layers.append(Layer(self._layer(top, clip, time_scale, loops), clock.curve()))
        for name, skin in top.skins().items() if top.child_armatures else ():
            intervals = nested_intervals(top, skin, clip, self._steps)
            animation.layers += self._child_layers(intervals, name, end)
        return animation

    def _child_layers(self, intervals: list[Interval], skin: str, end: float) -> Iterator[Layer]:
        """Yield the layers of nested armatures: parents first, and time-scaled ones last."""
        clocks: dict[tuple[int, bool, int, Animation], _Clock] = defaultdict(lambda: _Clock(end))
        for interval in intervals:
            child, clip, stop = interval.instance, interval.clip, min(interval.stop, end)
            root_bone = child.root_bone or 0
            parent_slot = self._top.slots[interval.parent_slot].start
            if interval.display.transform != child.placement:
                placement = self._placement(root_bone, interval.display.transform)
                clocks[root_bone, False, parent_slot, placement].run(interval.start, stop, 0, 0)
            for time_scale, timelines in self._groups(clip).items():
                can_wrap = any(map(wraps, timelines))
                spans = self._spans(clip, time_scale, interval.since, interval.start, stop)
                for loops, *stretch in spans:
                    keyed = self._layer(child, clip, time_scale, loops and can_wrap)
                    clocks[root_bone, time_scale != TimeScale(), parent_slot, keyed].run(*stretch)
        in_order = sorted(clocks.items(), key=lambda entry: entry[0][:2])
        for (_, _, parent_slot, keyed), clock in in_order:
            yield Layer(keyed, clock.curve(), needs=(parent_slot, skin))

    def _spans(
        self, clip: Clip, time_scale: TimeScale, since: float, start: float, stop: float
    ) -> Iterator[tuple[bool, float, float, float, float]]:
        """For each pass from `start` to `stop`, yield whether it loops and `_Clock.run`'s input."""
        for each in passes(clip, time_scale, start - since):
            begins = max(since + each.start, start)
            if begins >= stop:
                return
            self._steps.add(1)
            own_time = (begins - since - each.origin) * each.rate if each.rate else clip.duration
            yield each.loops, begins, min(since + each.stop, stop), own_time, each.rate

    def _keyed(
        self, instance: Instance, clip: Clip, time_scale: TimeScale, loops: bool
    ) -> Animation:
        animation = Animation(instance.prefix + clip.name, clip.duration)
        timelines = self._groups(clip)[time_scale]
        if instance.root_bone is not None and time_scale == TimeScale():
            keyed = {each.owner for each in timelines if each.channel is Channel.DISPLAY}
            self._steps.add(len(instance.slots) // 10)
            animation.attachments += [
                AttachmentTrack(instance.slots[index].start, _AT_START, [display_key(slot.display)])
                for index, slot in enumerate(instance.armature.slots)
                if index not in keyed
            ]
        for timeline in timelines:
            if timeline.channel not in ORDER_CHANNELS:
                self._tracks.add(animation, instance, timeline, Keys(timeline, clip, loops))
        if instance.slots and (sorts := [t for t in timelines if t.channel in ORDER_CHANNELS]):
            animation.orders = [order_track(instance, clip, sorts, loops, self._tracks.wide_values)]
        return animation


def _by_time_scale(clip: Clip) -> dict[TimeScale, list[Timeline]]:
    groups: dict[TimeScale, list[Timeline]] = {TimeScale(): []}
    for timeline in clip.timelines:
        time_scale = timeline.time_scale
        if time_scale != TimeScale() and clip.play_times > 1 and wraps(timeline):
            time_scale = time_scale._replace(last_key=timeline.frames[-1])
        groups.setdefault(time_scale, []).append(timeline)
    return groups


def _placement(root_bone: int, transform: Transform) -> Animation:
    """Return keys that move a child armature, for two displays that place it differently."""
    pose = local_pose(transform).items()
    curves = [((prop, root_bone), np.array([Key(0, value)])) for prop, value in pose]
    return Animation("", curves=curves)
