"""Decodes a clip's tracks into a value and a delta for each sample."""

import math
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from posekiln.core.poses.playback.channels import Layout
from posekiln.core.poses.playback.checks import check_discrete, require
from posekiln.v1.frame_pb2 import Event
from posekiln.v1.pack_pb2 import ClipTracks, FrameCuts, PackIndex
from posekiln.v1.rig_pb2 import Clip

SLACK = 0.001
"""In frames. A time that a game held as a float32 can fall just short of its frame."""
MAX_TRACK_VALUES = 16_000_000
MAX_ORDER = 3
_MAX_PRECISION = 500


class Track(NamedTuple):
    channel: int
    condition: int
    values: Sequence[float]
    deltas: Sequence[float]


class DecodedClip(NamedTuple):
    tracks: list[Track]
    changed: list[int]
    """The channels that it writes when it plays on a layer."""
    added: list[int]
    """The channels to which, on a layer, it adds its difference from the setup pose."""
    events: Sequence[Event]
    frame_cuts: Sequence[FrameCuts]


def length_of(clip: Clip, fps: float) -> float:
    """Return the clip's true length, in frames."""
    if clip.frame_count > clip.loop_frame_count:
        return clip.loop_frame_count
    length = min(clip.duration * fps, clip.loop_frame_count)
    return length if length >= SLACK else 0


def frame_of_event(event: Event, clip: Clip, fps: float) -> int:
    return min(math.ceil(event.time * fps - SLACK), clip.frame_count - 1)


def decode_clip(packed: ClipTracks, index: PackIndex, clip: Clip) -> DecodedClip:
    """Raise `ValueError` for a damaged clip."""
    layout, samples = Layout.of(index), clip.loop_frame_count + 1
    require(len(packed.channel_gaps) * samples <= MAX_TRACK_VALUES)
    require(sum(packed.key_counts) == len(packed.changes))
    require(sum(n - 1 for n in packed.key_counts if n != samples) == len(packed.key_gaps))
    require(sum(packed.jump_counts) == len(packed.jumps))
    changed, added = list(accumulate(packed.changed_gaps)), list(accumulate(packed.added_gaps))
    require(max(changed, default=-1) < layout.count and max(added, default=-1) < layout.colors)
    require(all(0 <= event.time < math.inf for event in packed.events))
    require(len(packed.frame_cuts) in (0, clip.frame_count))
    changes, gaps, jumps = iter(packed.changes), iter(packed.key_gaps), iter(packed.jumps)
    tracks = []
    for channel, condition, precision, key_count, order, jump_count in zip(
        accumulate(packed.channel_gaps),
        packed.conditions,
        packed.precisions,
        packed.key_counts,
        packed.orders,
        packed.jump_counts,
        strict=True,
    ):
        require(channel < layout.count and condition <= len(index.skeleton.conditions))
        require(key_count and order <= MAX_ORDER and abs(precision) <= _MAX_PRECISION)
        counts = list(islice(changes, key_count))
        for start in reversed(range(order)):
            counts[start:] = accumulate(counts[start:])
        setup, step = index.skeleton.setup[channel], 2 ** (-precision / 4)
        keys = [setup + count * step for count in counts]
        is_discrete = channel >= layout.keys
        if is_discrete:
            check_discrete(index, layout, channel, keys)
        values = keys if key_count == samples else _filled(keys, gaps, samples, is_discrete)
        deltas = array("d", [0 if is_discrete else b - a for a, b in pairwise(values)] + [0])
        for jump in islice(jumps, jump_count):
            require(jump < samples)
            deltas[jump] = 0
        tracks.append(Track(channel, condition, array("d", values), deltas))
    return DecodedClip(tracks, changed, added, packed.events, packed.frame_cuts)


def _filled(keys: list[float], gaps: Iterator[int], samples: int, holds: bool) -> list[float]:
    values: list[float] = []
    for start, end in pairwise(keys):
        gap = next(gaps)
        require(0 < gap < samples - len(values))
        slope = 0 if holds else (end - start) / gap
        values += [start + slope * step for step in range(gap)]
    return values + keys[-1:] * (samples - len(values))
