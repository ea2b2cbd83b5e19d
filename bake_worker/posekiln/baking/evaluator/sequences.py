"""Chooses the image of a sequence that shows at each time."""

import numpy as np

from posekiln.baking.evaluator.affine2d import inverse
from posekiln.baking.model.animation import Playback, SequenceTrack
from posekiln.baking.model.arrays import Indexes, Reals

_ROUNDING = 1e-5


def image_indexes(track: SequenceTrack, keys: Indexes, times: Reals, count: int) -> Indexes:
    first = np.array(track.first_images)[keys]
    elapsed = (times - track.times[keys]) * inverse(track.seconds_per_image[keys])
    steps = first + np.clip(elapsed + _ROUNDING, 0, 2**31).astype(int)
    last = count - 1

    def bounced(position: Indexes) -> Indexes:
        return last - abs(position % max(2 * last, 1) - last)

    by_playback = {
        Playback.HOLD: first,
        Playback.ONCE: np.minimum(steps, last),
        Playback.LOOP: steps % count,
        Playback.BOUNCE: bounced(steps),
        Playback.ONCE_BACKWARDS: np.maximum(last - steps, 0),
        Playback.LOOP_BACKWARDS: last - steps % count,
        Playback.BOUNCE_BACKWARDS: bounced(steps + last),
    }
    choices = [by_playback[playback] for playback in Playback]
    images: Indexes = np.choose(np.array(track.playbacks)[keys], choices)
    return images.astype(np.int32)
