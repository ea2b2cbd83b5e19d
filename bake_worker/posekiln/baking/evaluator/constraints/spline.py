"""Finds points by their distance along a path of cubic curves, on every frame at once."""

from dataclasses import dataclass

import numpy as np

from posekiln.baking.evaluator.affine2d import choose, inverse
from posekiln.baking.evaluator.curves import bezier_weights
from posekiln.baking.model.arrays import Indexes, Mask, Points, Reals
from posekiln.baking.model.attachments import Path
from posekiln.baking.model.version_quirks import VersionQuirks

# The runtimes measure a whole curve by four chords, and a distance within it by ten.
_COARSE = np.diff(bezier_weights(np.linspace(0, 1, 5)), axis=0)
_FINE = np.diff(bezier_weights(np.linspace(0, 1, 11)), axis=0)
_CURVE_START = 1e-3


@dataclass(frozen=True)
class PathPoints:
    """Points on a path. Arrays are (points, frames)."""

    points: Points
    controls: Points
    """(4, points, frames) of the curve that each lies on."""
    along: Reals
    """The parameter on that curve."""

    def direction(self, point: int) -> Points:
        along = self.along[point]
        along = along * (along >= _CURVE_START)
        first, middle, last = np.diff(self.controls[:, point], axis=0)
        rest = 1 - along
        tangent: Points = first * rest**2 + middle * (2 * rest * along) + last * along**2
        return tangent


class Spline:
    def __init__(self, path: Path, vertices: Points, quirks: VersionQuirks) -> None:
        self._path = path
        self._curve_start = quirks.path_curve_start
        self._rewinds = path.closed and quirks.path_loops_rewind
        # A curve's controls are a point, its out handle, the next point's in handle, and that
        # point.
        corners = 3 * np.arange(path.curve_count) + np.arange(1, 5)[:, None]
        self._controls = vertices[corners % len(vertices)]
        """(4, curves, frames)"""
        if path.constant_speed:
            self._ends = self._chords(_COARSE).sum(axis=0).cumsum(axis=0)
        else:
            self._ends = np.broadcast_to(path.setup_lengths[:, None], self._controls.shape[1:])
        self.length: Reals = self._ends[-1]

    @property
    def stretch(self) -> Reals:
        """The path's length divided by its setup length, or 1 if the file has none."""
        setup = self._path.setup_lengths[-1:]
        return self.length / setup if setup.any() else np.ones(1)

    def _chords(self, steps: Reals) -> Reals:
        """Return (chords, curves, frames) lengths."""
        chords = (steps @ self._controls.reshape(4, -1).view(float)).view(complex)
        lengths: Reals = abs(chords)
        return lengths.reshape(len(steps), *self._controls.shape[1:])

    def points_at(self, distances: Reals) -> PathPoints:
        """Beyond its ends, an open path goes on in a straight line."""
        closed = self._path.closed
        inside = distances % self.length if closed else np.clip(distances, 0, self.length)
        on_path = (inside == distances) | closed

        curve = _count_below(self._ends[:-1, None], inside)
        if not closed:
            curve = choose(on_path, _running_max(curve * on_path), curve)
        frames = np.arange(distances.shape[1])
        cell = curve * len(frames) + frames
        along = _share_of_piece(np.vstack([0 * self.length, self._ends]), cell, len(frames), inside)
        if self._path.constant_speed:
            along = self._at_even_speed(curve, cell, along, on_path)
        if self._curve_start:
            along = np.where(along == 0, self._curve_start, along)

        controls = self._controls.reshape(4, -1).take(cell, axis=1)
        rest = 1 - along
        points = (controls[0] * rest + controls[1] * (3 * along)) * rest**2
        points += (controls[2] * (3 * rest) + controls[3] * along) * along**2
        if not on_path.all():
            outward = np.where(distances < 0, controls[1] - controls[0], controls[3] - controls[2])
            outward = np.where(outward == 0, 1, outward * inverse(abs(outward)))
            end = np.where(distances < 0, controls[0], controls[3])
            points = np.where(on_path, points, end + outward * (distances - inside))
            along = np.where(on_path, along, distances >= 0)
        return PathPoints(points, controls, along)

    def _at_even_speed(self, curve: Indexes, cell: Indexes, share: Reals, on_path: Mask) -> Reals:
        """Convert a fraction of a curve's length to the curve's parameter."""
        chords = self._chords(_FINE).reshape(len(_FINE), -1)
        marks = np.zeros((len(_FINE) + 1, chords.shape[1]))
        for number, chord in enumerate(chords):
            np.add(marks[number], chord, out=marks[number + 1])
        distance = share * marks[-1].take(cell)
        piece = _count_below(marks[1:-1].take(cell, axis=1), distance)
        if not self._rewinds:
            visit = np.cumsum(np.diff(curve, axis=0, prepend=curve[:1]) != 0, axis=0) * len(_FINE)
            piece = _running_max(visit + piece * on_path) - visit
        stride = marks.shape[1]
        within = _share_of_piece(marks, piece * stride + cell, stride, distance)
        return (piece + within) / len(_FINE)


def _count_below(marks: Reals, distances: Reals) -> Indexes:
    counts: Indexes = (marks < distances).sum(axis=0, dtype=np.int16).astype(int)
    return counts


def _running_max(pieces: Indexes) -> Indexes:
    """A running maximum: the runtimes only search forwards from the previous point."""
    pieces = pieces.copy()
    for point in range(1, len(pieces)):
        np.maximum(pieces[point - 1], pieces[point], out=pieces[point])
    return pieces


def _share_of_piece(marks: Reals, starts: Indexes, stride: int, distances: Reals) -> Reals:
    """Return each distance as a fraction of the span from `marks[start]` to `[start + stride]`."""
    start, end = marks.take(starts), marks.take(starts + stride)
    return np.where(end != start, (distances - start) / (end - start), 0)
