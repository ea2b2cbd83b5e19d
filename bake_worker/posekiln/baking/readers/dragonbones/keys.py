"""Converts one pass through a timeline into curves, timed in seconds."""

import math
from itertools import pairwise

import numpy as np

from posekiln.baking.model.animation import VALUE_COLUMNS, Curve, Easing, Key
from posekiln.baking.model.arrays import Reals
from posekiln.baking.readers.dragonbones.armature import Channel, Clip, Timeline
from posekiln.baking.readers.dragonbones.fields import short_way

_ANGLES = {Channel.TRANSFORM: (2, 3), Channel.ROTATE: (0, 1)}


def wraps(timeline: Timeline) -> bool:
    """Whether its last key tweens towards its first when the clip loops."""
    return timeline.eases[-1].easing is not Easing.HOLD


class Keys:
    """With `loops`, a timeline that wraps ends on a copy of its first key."""

    def __init__(self, timeline: Timeline, clip: Clip, loops: bool) -> None:
        frames, self.values = timeline.frames, timeline.values
        if loops and wraps(timeline):
            last, closing = self.values[-1], self.values[0].copy()
            for column in _ANGLES.get(timeline.channel, ()):
                if math.isfinite(turn := closing[column] - last[column]):
                    closing[column] = last[column] + short_way(turn)
            frames, self.values = [*frames, clip.frames], np.vstack([self.values, closing])
        self.times = np.array(frames) * clip.frame_seconds
        self._eases = timeline.eases
        self.points = len(frames) + sum(len(ease.samples) for ease in timeline.eases)

    def progress(self) -> tuple[Curve, list[int]]:
        """Return a curve that runs from 0 to 1 after each key, and the key of each of its rows."""
        rows: list[tuple[float, ...]] = []
        owners: list[int] = []
        times = self.times.tolist()
        for key, ((start, end), ease) in enumerate(zip(pairwise(times), self._eases, strict=False)):
            levels, step = (0, *ease.samples, 1), (end - start) / (len(ease.samples) + 1)
            for piece, (low, high) in enumerate(pairwise(levels)):
                rows.append((start + piece * step, low, ease.easing, high, 0, ease.share, 0, 0))
            owners += [key] * (len(levels) - 1)
        return np.array([*rows, Key(times[-1], 0)], float), [*owners, len(times) - 1]

    def curves(self, columns: Reals) -> Reals:
        """Return (columns, rows, 8): a curve for each column of (keys, columns)."""
        progress, owners = self.progress()
        rises = np.diff(columns, axis=0, append=columns[-1:])
        curves = np.tile(progress, (columns.shape[1], 1, 1))
        starts, sizes = columns[owners].T[..., None], rises[owners].T[..., None]
        curves[..., VALUE_COLUMNS] = starts + sizes * progress[:, VALUE_COLUMNS]
        return curves
