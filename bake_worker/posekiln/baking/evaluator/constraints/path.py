"""Path constraints place a series of bones along a path."""

import numpy as np

from posekiln.baking.evaluator.affine2d import (
    DEGREE,
    Affine,
    angle,
    axis_angle,
    choose,
    cis,
    inverse,
    point,
    scaled,
    short_way,
)
from posekiln.baking.evaluator.constraints.spline import PathPoints, Spline
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.evaluator.skinning import PosedShape, Skinning
from posekiln.baking.model.arrays import Mask, Points, Reals
from posekiln.baking.model.attachments import Path
from posekiln.baking.model.constraints import FollowPath, Heading, Spacing
from posekiln.baking.model.properties import Prop
from posekiln.baking.model.version_quirks import Gaps

_SHORTEST_BONE = 1e-5


class PathSolver:
    def __init__(self, constraint: FollowPath, skinned: SkinnedSkeleton) -> None:
        self._constraint = constraint
        self._lengths = np.array([skinned.skeleton.bones[bone].length for bone in constraint.bones])
        self._paths = [
            (index, path, Skinning(path, constraint.source))
            for index, path in enumerate(skinned.attachments)
            if isinstance(path, Path) and path.slot == constraint.slot and path.curve_count > 0
        ]

    def solve(self, pose: Pose) -> None:
        constraint, bones = self._constraint, pose.bones
        mixes = [self._setting(pose, mix) for mix in (Prop.MIX_ROTATION, Prop.MIX_X, Prop.MIX_Y)]
        if not pose.quirks.negative_mixes_act:
            mixes = [np.maximum(mix, 0) for mix in mixes]
        acting = (mixes[0] != 0) | (mixes[1] != 0) | (mixes[2] != 0)
        with bones.changing(constraint.bones, locally=False):
            for index, path, skinning in self._paths:
                bones.steps.add(len(constraint.bones) + path.curve_count)
                if (frames := acting & pose.showing(index)).any() and constraint.bones:
                    controls = PosedShape(skinning, pose, np.ones(1, bool)).vertices()
                    self._follow(pose, Spline(path, controls, pose.quirks), frames)

    def _setting(self, pose: Pose, prop: Prop) -> Reals:
        return pose.values[prop, self._constraint.index]

    def _follow(self, pose: Pose, spline: Spline, frames: Mask) -> None:
        constraint = self._constraint
        worlds = [pose.bones.world(bone) for bone in constraint.bones]
        gaps = self._gaps(pose, worlds, spline.length)
        first = self._setting(pose, Prop.POSITION)
        if constraint.position_is_share:
            first = first * spline.length
        elif pose.quirks.path_position_stretches:
            first = first * spline.stretch
        path_points = spline.points_at(first + np.cumsum(gaps, axis=0))
        placed = self._place_bones(pose, worlds, path_points, gaps)
        for bone, world in zip(constraint.bones, placed, strict=True):
            pose.bones.set_world(bone, world, frames)

    def _gaps(self, pose: Pose, worlds: list[Affine], path_length: Reals) -> Reals:
        """Return (points, frames): each point's distance along the path from the previous one.

        A chain has one more point than bones, for the last bone to point at.
        """
        constraint, quirks = self._constraint, pose.quirks
        count = len(worlds) - (constraint.heading is Heading.TANGENT)
        spacing = self._setting(pose, Prop.SPACING)
        lengths = self._lengths[:count, None]
        has_length = lengths >= _SHORTEST_BONE
        scales = np.empty((count, pose.size))
        for row, world in zip(scales, worlds, strict=False):
            row[:] = abs(world.x_axis)

        empty_gap = spacing * quirks.path_spaces_empty_bones
        if quirks.path_gaps is not Gaps.SCALED and constraint.spacing is not Spacing.PROPORTIONAL:
            gaps = _gaps_before_3_7(constraint, quirks.path_gaps, spacing, lengths, scales)
            gaps = gaps * (path_length if constraint.spacing is Spacing.SHARE_OF_PATH else 1)
        elif constraint.spacing is Spacing.SHARE_OF_PATH:
            measures_bones = constraint.heading is Heading.STRETCHED_CHAIN
            gaps = np.where(has_length | (not measures_bones), spacing, empty_gap) * path_length
        elif constraint.spacing is Spacing.PROPORTIONAL:
            total = (lengths * scales * has_length).sum(axis=0)
            share = np.where(total > 0, spacing * inverse(total), 1 / (count + 1))
            gaps = np.where(has_length, lengths * scales, empty_gap) * (share * path_length)
        else:
            unscaled = spacing
            if constraint.spacing is Spacing.BONE_LENGTH:
                lowest = -np.inf if quirks.path_gaps_can_be_negative else 0
                unscaled = np.maximum(lengths + spacing, lowest)
            gaps = np.where(has_length, unscaled * scales, empty_gap)
        return np.vstack([np.zeros(pose.size), np.broadcast_to(gaps, scales.shape)])

    def _place_bones(
        self, pose: Pose, worlds: list[Affine], path_points: PathPoints, gaps: Reals
    ) -> list[Affine]:
        constraint = self._constraint
        mix_x, mix_y = self._setting(pose, Prop.MIX_X), self._setting(pose, Prop.MIX_Y)
        mix_rotation = self._setting(pose, Prop.MIX_ROTATION)
        turning = np.maximum(mix_rotation, 0)
        offset = np.array([constraint.rotation_offset * DEGREE])
        if constraint.rotation_offset and pose.quirks.offsets_mirror:
            offset = offset * pose.bones.world(constraint.source).handedness
        joins_tips = constraint.heading is Heading.CHAIN and not constraint.rotation_offset

        placed = []
        start = path_points.points[0]
        for number, (world, length) in enumerate(zip(worlds, self._lengths, strict=True)):
            shift = start - world.origin
            shift = point(shift.real * mix_x, shift.imag * mix_y)
            world = world._replace(origin=world.origin + shift)
            goal = path_points.points[min(number + 1, len(gaps) - 1)]
            chord, start = goal - start, goal
            if constraint.heading is Heading.TANGENT:
                direction = path_points.direction(number)
            elif (in_place := gaps[number + 1] == 0).any():
                direction = choose(in_place, path_points.direction(number + 1), chord)
            else:
                direction = chord
            if constraint.heading is Heading.STRETCHED_CHAIN:
                world = _stretched(world, length, chord, mix_rotation)
            if joins_tips:
                start = goal + (length * abs(world.x_axis) * _unit(direction) - chord) * turning
            placed.append(world.turned(_turn(world.x_axis, direction, offset, turning)))
        return placed


def _gaps_before_3_7(
    path: FollowPath, mode: Gaps, spacing: Reals, lengths: Reals, scales: Reals
) -> Reals:
    by_length = path.spacing is Spacing.BONE_LENGTH
    if mode is Gaps.UNSCALED:
        return np.maximum(lengths * scales + spacing, 0) if by_length else spacing
    if by_length or path.heading is Heading.STRETCHED_CHAIN:
        return (lengths * by_length + spacing) * scales * (lengths >= _SHORTEST_BONE)
    return spacing


def _stretched(world: Affine, length: float, chord: Points, mix: Reals) -> Affine:
    if length < _SHORTEST_BONE:
        return world
    ratio = abs(chord) * inverse(length * abs(world.x_axis))
    return world._replace(x_axis=scaled(world.x_axis, 1 + (ratio - 1) * mix))


def _unit(vectors: Points) -> Points:
    lengths = abs(vectors)
    return choose(lengths > 0, vectors * (1 / lengths), np.ones(1, complex))


def _turn(axis: Points, direction: Points, offset: Reals, mix: Reals) -> Points:
    if (mix == 1).all() and axis.all():  # the usual case needs no angles
        return _unit(direction) * _unit(axis).conj() * cis(offset)
    return cis(short_way(angle(direction) - axis_angle(axis) + offset) * mix)
