"""Plans a bake's frames and their sample times, and splits them into blocks to pose at once."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from posekiln.baking.model.animation import Animation
from posekiln.baking.model.arrays import Indexes, Reals

_FRAME_SLACK = 1e-3
_FLOAT32_SLACK = 1 + 2.5e-7
"""Key times are float32, so a key can lie just after its frame. Sample this much later."""


def just_after(times: Reals) -> Reals:
    """Return the times at which to sample, so that a key at each of these has begun."""
    return times * _FLOAT32_SLACK


def first_frames_at(times: Reals, fps: float) -> Indexes:
    """Return the first frame at or after each time."""
    return np.ceil(times * fps / _FLOAT32_SLACK).astype(int)


@dataclass(frozen=True)
class ClipPlan:
    animation: Animation
    frame_count: int
    loop_frame_count: int
    warmup_frames: int
    """Played before frame 0, so that physics settles, and discarded. Always whole loops."""


def plan_clip(animation: Animation, fps: float, warmup_seconds: float) -> ClipPlan:
    end = animation.duration * fps
    last = math.floor(end + _FRAME_SLACK)
    loop = last if last and end - last < _FRAME_SLACK else last + 1
    return ClipPlan(animation, last + 1, loop, loop * math.ceil(warmup_seconds * fps / loop))


@dataclass(frozen=True)
class Run:
    """Consecutive frames of one clip."""

    clip: int
    animation: Animation
    frames: Indexes
    times: Reals
    is_warmup: bool
    starts_at_rest: bool


def cut_into_blocks(clips: Sequence[ClipPlan], size: int, fps: float) -> Iterator[list[Run]]:
    """Yield blocks of at most `size` frames, across clips. Warm-up frames get their own blocks."""
    block: list[Run] = []
    remaining = size
    for index, clip in enumerate(clips):
        at = -clip.warmup_frames
        while at < clip.frame_count:
            is_warmup = at < 0
            if block and (not remaining or block[0].is_warmup != is_warmup):
                yield block
                block, remaining = [], size
            stop = min(at + remaining, 0 if is_warmup else clip.frame_count)
            frames = np.arange(at, stop)
            if is_warmup:
                frames %= clip.loop_frame_count
            times, is_first = just_after(frames / fps), at == -clip.warmup_frames
            block.append(Run(index, clip.animation, frames, times, is_warmup, is_first))
            remaining -= stop - at
            at = stop
    yield block


def spans(block: Sequence[Run]) -> Iterator[tuple[Run, slice]]:
    """Pair each run with its slice of the block's frames."""
    start = 0
    for run in block:
        yield run, slice(start, start + len(run.frames))
        start += len(run.frames)
