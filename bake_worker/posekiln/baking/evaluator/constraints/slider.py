"""Sliders blend one moment of another animation into the pose."""

import numpy as np

from posekiln.baking.evaluator.affine2d import choose
from posekiln.baking.evaluator.constraints.property_map import read_property
from posekiln.baking.evaluator.pose import Pose
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.evaluator.timelines import Moments, Timelines
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.constraints import Slider
from posekiln.baking.model.properties import (
    COLOR,
    DARK_COLOR,
    LOCAL_POSE,
    MIX_OF,
    SCALES,
    SWITCHES,
    Prop,
)

_ADDING = {
    *MIX_OF.values(),
    Prop.POSITION,
    Prop.WIND,
    Prop.GRAVITY,
    Prop.SLIDER_TIME,
    Prop.SLIDER_MIX,
}
"""The settings that an additive slider adds to. It blends the others, as any slider does."""


class SliderSolver:
    def __init__(self, slider: Slider, skinned: SkinnedSkeleton) -> None:
        self._slider = slider
        self._setup = skinned.skeleton.setup
        self._timelines = Timelines(skinned.skeleton.animations[slider.animation], skinned)
        self._bones = sorted({at[1] for at, _ in self._timelines.curves if at[0] in LOCAL_POSE})

    def solve(self, pose: Pose) -> None:
        bones, timelines = pose.bones, self._timelines
        mix = pose.values[Prop.SLIDER_MIX, self._slider.index]
        times = np.broadcast_to(self._times(pose), pose.size)
        bones.steps.add(timelines.track_count)
        with bones.changing(self._bones, locally=True):
            if not mix.any():
                return
            sampled = timelines.sample(times)
            for (address, curve), keyed in zip(timelines.curves, sampled, strict=True):
                prop, owner = address
                frames = (times >= curve[0, 0]) & (mix != 0)
                if prop in LOCAL_POSE:
                    local = bones.local(owner)
                    blended = self._blend(prop, owner, local.value(prop), keyed, mix)
                    bones.set_local(owner, local.with_value(prop, blended), frames)
                else:
                    blended = self._blend(prop, owner, pose.values[address], keyed, mix)
                    pose.values[address] = choose(frames, blended, pose.values[address])
            moments = Moments(slice(0, pose.size), times, mix, self._slider.additive)
            timelines.play_tracks(pose, moments)

    def _times(self, pose: Pose) -> Reals:
        slider, duration = self._slider, self._timelines.animation.duration
        wraps = slider.loops and duration > 0
        if (driver := slider.driver) is None:
            times = pose.values[Prop.SLIDER_TIME, slider.index]
            return np.fmod(times, duration) if wraps else times
        setting = read_property(pose.bones, driver.bone, driver.prop, {}, local=driver.local)
        times = np.nan_to_num(driver.start + (setting - driver.source_start) * driver.gain)
        return times % duration if wraps else np.maximum(times, 0)

    def _blend(self, prop: Prop, owner: int, current: Reals, keyed: Reals, mix: Reals) -> Reals:
        if prop in SWITCHES:
            return keyed
        if self._slider.additive and prop in LOCAL_POSE:
            return current + (keyed - self._setup[prop, owner]) * mix
        if self._slider.additive and prop in _ADDING:
            return current + keyed * mix
        if prop in SCALES:
            current = abs(current) * np.sign(keyed)  # a flip happens at once, not through zero
        if prop in COLOR + DARK_COLOR:
            current = current.clip(0, 1)
        return current + (keyed - current) * mix
