"""Step 1 of 3: one clip's pose at one moment."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from posekiln.core.poses.playback.channels import Pose
from posekiln.core.poses.playback.clips import SLACK, DecodedClip


class Moment(NamedTuple):
    sample: int
    share: float = 0.0
    """How far towards the next sample, 0 to 1."""


def moment_at(position: float, length: float, last: int, *, loop: bool, smooth: bool) -> Moment:
    """`position` and `length` are in frames, and `last` is the index of the end pose's sample."""
    if position >= length - SLACK:
        return Moment(last - 1 if loop and not smooth else last)
    index = math.floor(position + SLACK)
    if not smooth or position - index < SLACK:
        return Moment(index)
    return Moment(index, (position - index) / (min(index + 1, length) - index))


def sample(
    clip: DecodedClip,
    setup: Sequence[float],
    conditions: Sequence[bool],
    moment: Moment,
    ahead: Moment | None = None,
) -> Pose:
    """`ahead` extrapolates along the deltas at its sample, for measuring velocities."""
    pose, (index, share) = list(setup), moment
    for channel, condition, values, deltas in clip.tracks:
        if conditions[condition]:
            pose[channel] = values[index] + deltas[index] * share
            if ahead:
                pose[channel] += deltas[ahead.sample] * ahead.share
    return pose
