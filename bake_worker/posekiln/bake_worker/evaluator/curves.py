"""Samples many curves with one call."""

from collections.abc import Sequence

import numpy as np

from posekiln.bake_worker.model.animation import Curve, Easing, Key
from posekiln.bake_worker.model.arrays import Mask, Reals

_PIECES = 10
"""The runtimes walk a Bezier as this many straight pieces."""


def bezier_weights(along: Reals) -> Reals:
    """Return (..., 4): the share of each control point of a cubic at parameters 0 to 1."""
    rest = 1 - along
    return np.stack([rest**3, 3 * rest**2 * along, 3 * rest * along**2, along**3], axis=-1)


_CORNERS = bezier_weights(np.linspace(0, 1, _PIECES + 1))


class CurveBank:
    """Lays curves end to end as one polyline, each in a stretch of time of its own."""

    def __init__(self, curves: Sequence[Curve], before_first_key: Sequence[float]) -> None:
        # Each curve gains a key at time -1, which holds its earlier value.
        leads = [[Key(-1, value)] for value in before_first_key]
        parts = [rows for pair in zip(leads, curves, strict=True) for rows in pair]
        keys = np.concatenate([np.zeros((0, len(Key._fields))), *parts])
        owner = np.cumsum(keys[:, 0] < 0) - 1

        self._end = keys[:, 0].max(initial=0)
        starts = np.arange(len(curves)) * np.ceil(self._end + 3)
        times, values, used = _corners(keys, self._end + 1)
        self._times = (times + starts[owner, None])[used]
        self._values = values[used]

        # Exports are full of curves that never change. Those are not sampled.
        at_zero = self._at(starts)
        differs = (used & (times >= 0) & (values != at_zero[owner, None])).any(axis=1)
        differs &= (keys[:, 0] >= 0) | (times[:, -1] > 0)
        self._varying = np.flatnonzero(np.bincount(owner, differs, minlength=len(curves)))
        self._starts = starts[self._varying, None]
        self._at_zero = list(at_zero[:, None])

    def sample(self, times: Reals) -> list[Reals]:
        """Return each curve's values. At a jump, the time of the jump has the new value."""
        rows = self._at_zero.copy()
        sampled = self._at(np.clip(times, 0, self._end) + self._starts)
        for index, row in zip(self._varying.tolist(), sampled, strict=True):
            rows[index] = row
        return rows

    def _at(self, spread_times: Reals) -> Reals:
        if not len(self._times):
            return spread_times
        values: Reals = np.interp(spread_times, self._times, self._values)
        return values


def _corners(keys: Reals, horizon: float) -> tuple[Reals, Reals, Mask]:
    """Return (keys, 11) times and values along each key's way, and which of them it needs."""
    start, value, easing, end_value, out_time, out_value, in_time, in_value = keys.T
    end = np.roll(start, -1)
    end[end < 0] = horizon
    times = np.stack([start, out_time, in_time, end], axis=1) @ _CORNERS.T
    times = np.maximum.accumulate(np.clip(times, start[:, None], end[:, None]), axis=1)
    # Summed as rises, so that a flat Bezier is flat to the last bit.
    rises = np.stack([out_value, in_value, end_value], axis=1) - value[:, None]
    values = value[:, None] + rises @ _CORNERS.T[1:]
    values[:, -1] = np.where(easing == Easing.HOLD, value, end_value)

    used = np.ones(times.shape, bool)
    used[easing != Easing.BEZIER, 1:-1] = False
    return times, values, used
