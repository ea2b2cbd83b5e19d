"""Samples many curves with one call."""

from collections.abc import Sequence

import numpy as np

from posekiln.baking.model.animation import Curve, Easing, Key
from posekiln.baking.model.arrays import Indexes, Mask, Reals

_PIECES = 10
"""The runtimes approximate a Bezier with this many straight segments."""


def bezier_weights(along: Reals) -> Reals:
    """Return (..., 4): the weight of each control point of a cubic, at parameters 0 to 1."""
    rest = 1 - along
    return np.stack([rest**3, 3 * rest**2 * along, 3 * rest * along**2, along**3], axis=-1)


_CORNERS = bezier_weights(np.linspace(0, 1, _PIECES + 1))
_PIECE = np.arange(_PIECES).repeat(2)
_IS_END = np.tile([False, True], _PIECES)


class CurveBank:
    """Joins curves into one polyline, each in its own time range, for a single `np.interp`."""

    def __init__(self, curves: Sequence[Curve], before_first_key: Sequence[float]) -> None:
        # Give each curve a key at time -1, which holds its value before the first real key.
        leads = [[Key(-1, value)] for value in before_first_key]
        parts = [rows for pair in zip(leads, curves, strict=True) for rows in pair]
        keys = np.concatenate([np.zeros((0, len(Key._fields))), *parts])
        owner = np.cumsum(keys[:, 0] < 0) - 1

        self._end = keys[:, 0].max(initial=0)
        starts = np.arange(len(curves)) * np.ceil(self._end + 3)
        times, values, used = _knots(keys, self._end + 1)
        self._times = (times + starts[owner, None])[used]
        self._values = values[used]
        eased = np.flatnonzero(keys[:, 2] > Easing.BEZIER)
        self._easing_offsets = (
            _EasingOffsets(keys, eased, starts[owner[eased]]) if len(eased) else None
        )

        # Exports have many constant curves. Find them, so that `sample` can skip them.
        at_zero = self._at(starts)
        differs = (used & (times >= 0) & (values != at_zero[owner, None])).any(axis=1)
        differs &= (keys[:, 0] >= 0) | (times[:, -1] > 0)
        self._varying = np.flatnonzero(np.bincount(owner, differs, minlength=len(curves)))
        self._starts = starts[self._varying, None]
        self._at_zero = list(at_zero[:, None])

    def sample(self, times: Reals) -> list[Reals]:
        """Return each curve's values. At the exact time of a jump, the new value applies."""
        rows = self._at_zero.copy()
        sampled = self._at(np.clip(times, 0, self._end) + self._starts)
        for index, row in zip(self._varying.tolist(), sampled, strict=True):
            rows[index] = row
        return rows

    def _at(self, spread_times: Reals) -> Reals:
        if not len(self._times):
            return spread_times
        values: Reals = np.interp(spread_times, self._times, self._values)
        return values + self._easing_offsets.at(spread_times) if self._easing_offsets else values


class _EasingOffsets:
    """What parabolas and waves add to the straight lines between their keys."""

    def __init__(self, keys: Reals, rows: Indexes, shifts: Reals) -> None:
        start, value, easing, _, _, out_value, _, _ = keys[rows].T
        self._starts = start + shifts
        self._lengths = np.maximum(keys[rows + 1, 0] - start, 1e-30)
        self._sizes = out_value - value
        self._is_wave = easing == Easing.WAVE

    def at(self, spread_times: Reals) -> Reals:
        key = self._starts.searchsorted(spread_times, side="right") - 1
        along = ((spread_times - self._starts[key]) / self._lengths[key]).clip(0, 1)
        shape, waves = along * along, self._is_wave[key]
        shape[waves] = (1 - np.cos(np.pi * along[waves])) / 2
        added: Reals = (shape - along) * self._sizes[key]
        return added


def _knots(keys: Reals, horizon: float) -> tuple[Reals, Reals, Mask]:
    """Return (keys, 20) times and values of both ends of each segment, and which ones to use."""
    start, value, easing, end_value, out_time, out_value, in_time, in_value = keys.T[..., None]
    end = np.roll(start, -1)
    end[end < 0] = horizon
    corner_times = np.hstack([start, out_time, in_time, end]) @ _CORNERS.T
    # Summing offsets from `value` keeps a flat Bezier exactly flat.
    corner_values = value + (np.hstack([out_value, in_value, end_value]) - value) @ _CORNERS.T[1:]

    # Handles can lie outside their keys' times, so a curve can run backwards or overshoot in time.
    # Each time then belongs to the first segment that reaches it.
    reached = np.maximum.accumulate(np.clip(corner_times, start, end), axis=1)
    times = reached[:, _PIECE + _IS_END]
    first, last = corner_times[:, _PIECE], corner_times[:, _PIECE + 1]
    share = np.divide(times - first, last - first, out=np.zeros_like(times), where=last > first)
    values = corner_values[:, _PIECE] + share * np.diff(corner_values)[:, _PIECE]
    has_length = np.diff(reached)[:, _PIECE] > 0
    continues = np.roll(has_length, 1, axis=1) & (times == first) & (_PIECE > 0) & ~_IS_END
    used = has_length & ~continues

    straight = np.flatnonzero((easing != Easing.BEZIER) | (end == start))
    used[straight] = False
    used[straight, 0] = used[straight, -1] = True
    values[straight, :1] = value[straight]
    values[straight, -1:] = np.where(easing == Easing.HOLD, value, end_value)[straight]
    return times, values, used
