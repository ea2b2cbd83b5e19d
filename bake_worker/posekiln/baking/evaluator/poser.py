"""Turns runs of frames into finished poses: keys first, then each constraint in its order."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from posekiln.baking.evaluator.constraints import solver_for
from posekiln.baking.evaluator.curves import CurveBank
from posekiln.baking.evaluator.pose import Pose, Setup
from posekiln.baking.evaluator.schedule import Run, first_frames_at, spans
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.evaluator.timelines import Timelines
from posekiln.baking.model.animation import STOPPED, Animation
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.properties import SCALES


class Poser:
    """Physics carries over from one call of `pose` to the next, so blocks must come in order."""

    def __init__(self, skinned: SkinnedSkeleton, fps: float) -> None:
        self._skinned = skinned
        self._fps = fps
        self._setup = Setup(skinned, skinned.skeleton.setup)
        self._solvers = [solver_for(each, skinned, fps) for each in skinned.constraints]
        self._timelines: Timelines | None = None
        self._layers: list[tuple[Timelines, CurveBank]] = []
        # Cached, because clips share their layers.
        self._layer_timelines = cache(partial(Timelines, skinned=skinned))

    def pose(self, block: Sequence[Run]) -> Pose:
        pose = Pose(self._setup, sum(len(run.frames) for run in block))
        for run, span in spans(block):
            self._play(run.animation, pose, span, run.times)
            pose.clip_starts[span.start] = run.starts_at_rest
            for constraint, times in run.animation.physics_resets:
                resets = pose.physics_resets.setdefault(constraint, np.zeros(pose.size, bool))
                resets[span] |= np.isin(run.frames, first_frames_at(times, self._fps))
        return self._constrained(pose)

    def rest_pose(self) -> Pose:
        """Return the setup pose, but with scales of 0 set to 1 so that no bone is collapsed."""
        values = {
            (prop, owner): 1.0 if prop in SCALES and value == 0 else value
            for (prop, owner), value in self._skinned.skeleton.setup.items()
        }
        pose = Pose(Setup(self._skinned, values), 1)
        pose.clip_starts[0] = True
        return self._constrained(pose)

    def _play(self, animation: Animation, pose: Pose, span: slice, times: Reals) -> None:
        if self._timelines is None or self._timelines.animation is not animation:
            self._timelines = Timelines(animation, self._skinned)
            self._layers = [
                (self._layer_timelines(layer.animation), CurveBank([layer.clock], [STOPPED]))
                for layer in self._skinned.layers_of(animation)
            ]
        clocks = ((timelines, clock.sample(times)[0]) for timelines, clock in self._layers)
        playing = [(p, np.broadcast_to(own, times.shape)) for p, own in clocks if own.max() >= 0]
        self._timelines.play(pose, span, times, playing)

    def _constrained(self, pose: Pose) -> Pose:
        for solve in self._solvers:
            solve(pose)
        return pose
