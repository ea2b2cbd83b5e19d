"""Codes each row of numbers in as few bits as its allowed error permits."""

from collections.abc import Sequence

import numpy as np

from posekiln.baking.model.arrays import Indexes, Mask, Reals
from posekiln.core.poses.playback.clips import MAX_ORDER
from posekiln.v1.pack_pb2 import ClipTracks

STILL = 1 / 8
"""A constant row costs almost nothing, so it may use only this fraction of its allowed error."""
_MAX_COUNT = 2**27  # so that three differences of counts still fit in 32 bits
_WHOLE_SLACK = 0.45  # a colour within this of its byte value rounds back to it
_BITS_PER_GAP = 3.5


class CodedRows:
    """Rows are (rows, samples), and relative to the setup pose."""

    def __init__(self, rows: Reals, whole: Mask, discrete: Mask) -> None:
        """`whole` rows, such as colours, stay exact. `discrete` ones also hold between keys."""
        self._rows, self._whole, self._discrete = rows, whole, discrete
        self._precisions = np.zeros(len(rows), int)
        self._counts = np.zeros(rows.shape, np.int64)
        self._is_key = np.zeros(rows.shape, bool)
        self._is_key[:, 0] = True
        self.decoded = np.zeros(rows.shape)
        """The values that a runtime will decode."""

    def code(self, chosen: Indexes, allowed: Reals) -> None:
        """Code the `chosen` rows again. `allowed` has the allowed error of every row."""
        whole, rows = self._whole[chosen], self._rows[chosen]
        allowed = np.where(whole, _WHOLE_SLACK, allowed[chosen])
        is_still = np.ptp(rows, axis=1) <= 2 * STILL * allowed
        self._code_still(chosen[is_still], allowed[is_still])
        holds = ~is_still & self._discrete[chosen]
        self._code_discrete(chosen[holds])
        moves = ~is_still & ~holds
        self._code_moving(chosen[moves], allowed[moves])

    def write(self, clip: ClipTracks, rows: Sequence[int], jumps: Mask) -> None:
        for row in rows:
            samples = np.flatnonzero(self._is_key[row])
            versions = _differences(self._counts[row, samples][None])
            order = int(np.argmin([_bits(each)[0] for each in versions]))
            own_jumps = np.flatnonzero(jumps[row, :-1] & (np.diff(self.decoded[row]) != 0))
            own_jumps = own_jumps[:0] if self._discrete[row] else own_jumps
            clip.precisions.append(self._precisions[row])
            clip.key_counts.append(len(samples))
            clip.orders.append(order)
            clip.jump_counts.append(len(own_jumps))
            clip.changes.extend(versions[order][0].tolist())
            clip.jumps.extend(own_jumps.tolist())
            if len(samples) < self._rows.shape[1]:
                clip.key_gaps.extend(np.diff(samples).tolist())

    def _code_still(self, chosen: Indexes, allowed: Reals) -> None:
        rows = self._rows[chosen]
        middles = (rows.max(axis=1, keepdims=True) + rows.min(axis=1, keepdims=True)) / 2
        precisions, counts, decoded = self._rounded(chosen, middles, 2 * STILL * allowed, grain=4)
        self._keep(chosen, precisions, counts, np.arange(rows.shape[1]) == 0, decoded)

    def _code_discrete(self, chosen: Indexes) -> None:
        rows = self._rows[chosen]
        is_key = np.diff(rows, prepend=np.nan) != 0
        self._keep(chosen, np.zeros(len(rows), int), rows.astype(np.int64), is_key, rows)

    def _code_moving(self, chosen: Indexes, allowed: Reals) -> None:
        """Use the cheaper of a key on every sample, or finer keys joined by straight lines."""
        rows = self._rows[chosen]
        precisions, counts, decoded = self._rounded(chosen, rows, 2 * allowed)
        self._keep(chosen, precisions, counts, np.ones(1, bool), decoded)
        dense_bits = np.min([_bits(each) for each in _differences(counts)], axis=0)

        precisions, counts, rounded = self._rounded(chosen, rows, allowed)
        is_key, lines = _simplified(rows, rounded, allowed)
        before = np.take_along_axis(counts, _last_key(is_key), axis=1)
        changes = np.diff(before, prepend=0)
        bits = _bits(changes, is_key) + _BITS_PER_GAP * is_key.sum(axis=1)
        best = bits < dense_bits
        self._keep(chosen[best], precisions[best], counts[best], is_key[best], lines[best])

    def _rounded(
        self, chosen: Indexes, rows: Reals, steps: Reals, grain: int = 1
    ) -> tuple[Indexes, Indexes, Reals]:
        """Quantise rows. Precisions are multiples of `grain`: fewer values deflate better."""
        steps = np.maximum(steps, 2 * abs(rows).max(axis=1) / _MAX_COUNT).clip(1e-30, 1e30)
        precisions = grain * np.ceil(-4 * np.log2(steps) / grain).astype(int) * ~self._whole[chosen]
        steps = 2 ** (-precisions[:, None] / 4)
        counts = np.rint(rows / steps).astype(np.int64)
        return precisions, counts, counts * steps

    def _keep(
        self, chosen: Indexes, precisions: Indexes, counts: Indexes, is_key: Mask, decoded: Reals
    ) -> None:
        self._precisions[chosen], self._counts[chosen] = precisions, counts
        self._is_key[chosen], self.decoded[chosen] = is_key, decoded


def _differences(counts: Indexes) -> list[Indexes]:
    """Return the rows delta-coded 0, 1, 2... times. A track stores one of these orders."""
    versions = [counts]
    for order in range(min(MAX_ORDER, counts.shape[1] - 1)):
        last = versions[-1]
        versions.append(np.hstack([last[:, : order + 1], np.diff(last[:, order:])]))
    return versions


def _bits(numbers: Indexes, counted: Mask | bool = True) -> Reals:
    """Estimate each row's size in bits after deflating."""
    bits: Reals = (1.5 + 1.4 * np.log2(1 + abs(numbers))).sum(axis=1, where=counted)
    return bits


def _last_key(is_key: Mask) -> Indexes:
    return np.maximum.accumulate(is_key * np.arange(is_key.shape[1]), axis=1)


def _simplified(rows: Reals, rounded: Reals, allowed: Reals) -> tuple[Mask, Reals]:
    """Douglas-Peucker on all rows at once. Return the keys, and the lines through them."""
    count = rows.shape[1]
    is_key, lines = np.zeros(rows.shape, bool), rounded.copy()
    is_key[:, [0, -1]] = True
    open_rows = np.arange(len(rows))
    while len(open_rows):
        keys, points = is_key[open_rows].ravel(), rounded[open_rows].ravel()
        starts = np.flatnonzero(keys)
        drawn = np.interp(np.arange(len(keys)), starts, points[starts])
        lines[open_rows] = drawn.reshape(-1, count)
        errors = abs(drawn - rows[open_rows].ravel()) * ~keys
        worst = np.maximum.reduceat(errors, starts)[np.cumsum(keys) - 1]
        strays = worst.reshape(-1, count) > allowed[open_rows, None]
        added = (errors == worst).reshape(-1, count) & strays
        is_key[open_rows] |= added
        open_rows = open_rows[added.any(axis=1)]
    # A track holds its last key's value, so a flat end needs no key.
    last_but_one = _last_key(is_key)[:, -2:-1]
    is_key[:, -1] = (np.take_along_axis(rounded, last_but_one, axis=1) != rounded[:, -1:])[:, 0]
    return is_key, lines
