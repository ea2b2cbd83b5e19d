"""Step 2 of 3: blends poses, for layers and fades."""

import math

from posekiln.core.poses.playback.channels import (
    BONE_CHANNELS,
    ROTATION,
    SCALE_X,
    SCALE_Y,
    Layout,
    Pose,
)
from posekiln.core.poses.playback.clips import DecodedClip


def overlay(below: Pose, own: Pose, setup: Pose, clip: DecodedClip) -> Pose:
    """Apply a clip's pose, `own`, on top of the pose of the layers below."""
    pose = below.copy()
    for channel in clip.changed:
        pose[channel] = own[channel]
    for channel in clip.added:
        pose[channel] += own[channel] - setup[channel]
    return pose


def blend(start: Pose, end: Pose, weight: float, layout: Layout, turns: dict[int, float]) -> Pose:
    """Interpolate two poses. `turns` keeps each rotation going the same way throughout a fade."""
    if weight >= 1:
        return end
    pose = end.copy()
    for channel in range(layout.keys):
        first, kind = start[channel], channel % BONE_CHANNELS if channel < layout.colors else None
        if kind in (SCALE_X, SCALE_Y) and first * end[channel] < 0:
            first = -first
        change = end[channel] - first
        if kind == ROTATION:
            change -= 360 * math.floor((change - turns.get(channel, 0)) / 360 + 0.5)
            turns[channel] = change
        pose[channel] = first + change * weight
    return pose
