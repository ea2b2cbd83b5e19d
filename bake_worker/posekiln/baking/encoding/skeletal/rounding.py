"""Divides the error tolerance among a clip's tracks, and refines them until every part meets it."""

import numpy as np

from posekiln.baking.encoding.skeletal.channels import Channels
from posekiln.baking.encoding.skeletal.displacement import Displacement, scales_of
from posekiln.baking.encoding.skeletal.hierarchy import Hierarchy
from posekiln.baking.encoding.skeletal.meshes import Meshes
from posekiln.baking.encoding.skeletal.outfits import ClipRows
from posekiln.baking.encoding.skeletal.track_coding import STILL, CodedRows
from posekiln.baking.model.arrays import Points, Reals
from posekiln.core.poses.playback.channels import BONE_CHANNELS

MESH_SHARE = 0.2
"""The fraction of the tolerance for rounding weights. Deform keys get the same again."""
_MORPH_SHARE = 0.1
_MARGIN = 0.98
_FLOAT32 = 2.4e-7
"""The relative error that a runtime's float32 arithmetic can add."""
_REFINEMENTS = 14
_MIN_SCALE = 0.05
"""Assume at least this scale: a bone that a clip shrinks away can reappear in a fade."""


class Rounder:
    def __init__(
        self, channels: Channels, hierarchy: Hierarchy, meshes: Meshes, tolerance: float
    ) -> None:
        self._layout, self._hierarchy, self._meshes = channels.layout, hierarchy, meshes
        self._tolerance = tolerance * _MARGIN
        self._displacement = Displacement(channels, meshes, len(hierarchy.parents))

    def round(self, rows: ClipRows, setup: Reals) -> tuple[CodedRows, float]:
        """Return the coded rows, and the farthest that their rounding moves any point."""
        layout, channels, measure = self._layout, rows.channels, self._displacement
        morphs, base = slice(layout.morphs, layout.keys), setup[channels, None]

        def side_by_side(values: Reals) -> Reals:
            return np.hstack(list(values[rows.outfits]))

        exact = side_by_side(rows.values)
        model = self._model(exact)
        scales = scales_of(model)
        fixed = measure.of_meshes(model, exact[morphs], scales, self._tolerance * MESH_SHARE)
        fixed += _FLOAT32 * (abs(model[2]).max() + (scales[:-1] * measure.extents).max(initial=0))
        remaining = np.maximum(self._tolerance - fixed, self._tolerance / 4)
        least_scales = np.maximum(scales_of(self._model(setup[:, None])), _MIN_SCALE)
        allowed = self._initial_errors(exact, np.maximum(scales, least_scales))[channels]

        is_color = (channels >= layout.colors) & (channels < layout.morphs)
        is_discrete = channels >= layout.keys
        coded = CodedRows(rows.values - base, is_color | is_discrete, is_discrete)
        chosen = differing = np.flatnonzero((abs(rows.values - base) > 1e-9).any(axis=1))
        for _ in range(_REFINEMENTS):
            coded.code(chosen, allowed)
            read = side_by_side(coded.decoded + base)
            change = self._model(read) - model
            by_morphs = measure.of_morphs(
                exact[morphs], (read - exact)[morphs], scales, scales_of(change)
            )
            moves = measure.of_bones(change) + by_morphs
            if not (moves > remaining).any():
                break
            factors = self._refinement(moves / remaining, by_morphs / remaining)[channels]
            allowed *= factors
            chosen = differing[factors[differing] < 1]
        return coded, float(np.nan_to_num(moves + fixed, nan=np.inf).max(initial=0))

    def distance(self, first: Reals, second: Reals) -> float:
        """Return the largest distance of a point between two (channels, samples) of poses."""
        moves = self._displacement.of_bones(self._model(first) - self._model(second))
        return float(np.nan_to_num(moves).max(initial=0))

    def _model(self, values: Reals) -> Points:
        return self._hierarchy.to_model(self._local(values))

    def _local(self, values: Reals) -> Reals:
        bones = values[: self._layout.colors]
        return bones.reshape(-1, BONE_CHANNELS, values.shape[1]).transpose(1, 0, 2)

    def _initial_errors(self, values: Reals, scales: Reals) -> Reals:
        """Guess each channel's allowed error. It is optimistic, as errors seldom all add up."""
        tree, local = self._hierarchy, self._local(values)
        largest = abs(local).max(axis=2)
        own_scales = np.maximum(largest[3], largest[4]).clip(_MIN_SCALE)
        radii = np.append(self._displacement.extents, 0)
        for bones in reversed(tree.levels):
            reach = radii[bones] * own_scales[bones]
            np.maximum.at(radii, tree.axis_parents[bones], reach)
            np.maximum.at(radii, tree.parents[bones], np.hypot(*largest[:2, bones]) + reach)
        stretch = radii[:-1] * scales[tree.axis_parents]
        turn, shift = np.radians(stretch * own_scales), scales[tree.parents]
        levers = np.stack([shift, shift, turn, stretch, stretch, turn])

        moving = (np.ptp(local, axis=2) * levers > self._tolerance * STILL).sum(axis=0)
        above, below = np.zeros((2, len(moving) + 1))
        for bones in tree.levels:
            above[bones] = above[tree.parents[bones]] + moving[bones]
        for bones in reversed(tree.levels):
            np.maximum.at(below, tree.parents[bones], below[bones] + moving[bones])
        shares = 1.1 / np.sqrt(np.maximum(above + below, 2)[:-1])

        allowed = np.full(len(values), np.inf)
        allowed[: self._layout.colors] = (self._tolerance * shares / levers).T.ravel()
        amounts = allowed[self._layout.morphs : self._layout.keys]
        for part, morphs in self._displacement.morphs.items():
            sizes = self._meshes.points[part].morph_sizes
            lever = sizes * scales[self._displacement.bones[part]].max()
            amounts[morphs] = np.minimum(amounts[morphs], self._tolerance * _MORPH_SHARE / lever)
        is_bone = np.arange(len(values)) < self._layout.colors
        return allowed.clip(1e-30, np.where(is_bone, 1e30, 0.01))

    def _refinement(self, excess: Reals, by_morphs: Reals) -> Reals:
        """Return factors for the allowed errors. The arguments are actual over allowed moves."""
        tree, factors = self._hierarchy, np.ones(self._layout.count)
        by_bone, amounts = np.ones(len(tree.parents) + 1), factors[self._layout.morphs :]
        for entry in np.flatnonzero(excess > 1).tolist():
            factor, own = max(0.9 / excess[entry], 0.1), self._displacement.bones[entry]
            by_bone[own] = np.minimum(by_bone[own], factor)
            if by_morphs[entry] > 0.4:
                amounts[self._displacement.morphs[entry]] = 0.5
        for bones in reversed(tree.levels):
            np.minimum.at(by_bone, tree.parents[bones], by_bone[bones])
            np.minimum.at(by_bone, tree.axis_parents[bones], by_bone[bones])
        factors[: self._layout.colors] = by_bone[:-1].repeat(BONE_CHANNELS)
        return factors
