"""Finds the times at which an animation can jump, such as those of its stepped keys."""

import numpy as np

from posekiln.baking.model.animation import Animation, Curve, Easing
from posekiln.baking.model.arrays import Reals


def jump_times(animation: Animation) -> Reals:
    """Return sorted times above 0. They are candidates: only posing shows if anything jumps."""
    times = [_own_times(animation)]
    for layer in animation.layers:
        times += [layer.clock[:, 0], _outer_times(layer.clock, _own_times(layer.animation))]
    found = np.unique(np.concatenate(times))
    return found[(found > 0) & (found <= animation.duration)]


def _own_times(animation: Animation) -> Reals:
    times = [track.times for track in animation.attachments] + [np.zeros(0)]
    times += [np.array([*animation.wrapped_until.values()])]
    for track in animation.deforms:
        holds = track.progress[:-1, 2] == Easing.HOLD
        is_instant = np.diff(track.progress[:, 0]) == 0
        times += [track.times[:1], track.progress[1:, 0][holds | is_instant]]
    if animation.curves:
        keys = np.concatenate([curve for _, curve in animation.curves])
        time, value, easing, end_value = keys[:, :4].T
        arrives_at = np.where(easing == Easing.HOLD, value, end_value)
        jumps = np.append(True, (value[1:] != arrives_at[:-1]) | (np.diff(time) <= 0))
        jumps[np.cumsum([len(curve) for _, curve in animation.curves[:-1]], dtype=int)] = True
        times.append(time[jumps])
    return np.unique(np.concatenate(times))


def _outer_times(clock: Curve, inner: Reals) -> Reals:
    """Return the animation times at which a layer's piecewise linear clock reaches `inner`."""
    found = [np.zeros(0)]
    for (start, value, easing, end_value), end in zip(clock[:, :4], clock[1:, 0], strict=False):
        if easing != Easing.HOLD and end_value != value:
            shares = (inner - value) / (end_value - value)
            found.append(start + (end - start) * shares[(shares > 0) & (shares <= 1)])
    return np.concatenate(found)
