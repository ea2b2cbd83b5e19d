"""How far each joint may turn: the range that the animations use, with margins."""

from collections.abc import Mapping

import numpy as np

from posekiln.baking.limbs.grouping import Grouping
from posekiln.baking.limbs.motion import Motion
from posekiln.baking.model.arrays import Mask, Reals

# All in degrees.
_MARGIN = 10
_NARROWEST = 70
"""The smallest range of a joint, so that a figure that hardly moves still goes limp."""
_FULL_TURN = 358
_PAST_STRAIGHT = 3
_KNEE_BEND = 105
"""A knee or an elbow bends at least this far."""
_CLEARLY_BENT = 12


def used_range(motion: Motion, bone: int, parent: int, frames: Mask) -> tuple[float, float]:
    return _widened(motion.bends(bone, parent, frames))


def joint_range(grouping: Grouping, top: int, pivots: Mapping[int, complex]) -> tuple[float, float]:
    """Return the least and greatest angle from the parent limb's bone to this limb's."""
    anatomy, parent = grouping.anatomy, grouping.parent_of(top)
    bends = anatomy.motion.bends(top, parent, anatomy.visible[top])
    low, high = _widened(bends)
    straight = _straight_angle(grouping, top, pivots)
    if straight is None or high - low >= _FULL_TURN:
        return low, high
    straight += 360 * round((float(bends[len(bends) // 2]) - straight) / 360)
    least, most = bends[len(bends) // 10] - straight, bends[-1 - len(bends) // 10] - straight
    if most > _CLEARLY_BENT and least > -most / 4:
        return max(low, straight + min(least, 0) - _PAST_STRAIGHT), max(high, straight + _KNEE_BEND)
    if least < -_CLEARLY_BENT and most < -least / 4:
        return min(low, straight - _KNEE_BEND), min(high, straight + max(most, 0) + _PAST_STRAIGHT)
    return low, high


def _widened(bends: Reals) -> tuple[float, float]:
    if bends[-1] - bends[0] > 300 and np.diff(bends).max() < 45:  # a wheel
        return -_FULL_TURN / 2, _FULL_TURN / 2
    outliers = len(bends) // 40  # a few extreme frames would loosen the joint for all the rest
    low, high = float(bends[outliers]), float(bends[-1 - outliers])
    margin = min(max(_MARGIN, (_NARROWEST - (high - low)) / 2), (_FULL_TURN - (high - low)) / 2)
    return low - margin, high + margin


def _straight_angle(grouping: Grouping, top: int, pivots: Mapping[int, complex]) -> float | None:
    """For a knee or an elbow, return the angle at which its two limbs lie in one line.

    Such a joint is the only one at the far end of a limb that itself hangs from another.
    """
    anatomy, parent = grouping.anatomy, grouping.parent_of(top)
    motion, own = anatomy.motion, grouping.groups[top]

    def children(bone: int) -> list[int]:
        return [each for each in pivots if grouping.parent_of(each) == bone]

    def joint(bone: int) -> complex:
        return complex(motion.to_world(bone, pivots[bone], own.frame)[0])

    if parent == anatomy.root or children(parent) != [top]:
        return None
    upper = joint(top) - joint(parent)
    lower = (joint(children(top)[0]) if len(children(top)) == 1 else own.center) - joint(top)
    reach = grouping.groups[parent].length * anatomy.size
    if abs(upper) < 0.3 * reach or abs(lower) < 0.2 * abs(upper):
        return None
    frame = own.frame[0]
    turn = motion.angles[top, frame] - motion.angles[parent, frame]
    sign = np.sign(motion.determinants[parent, frame])
    return float(sign * (turn - np.angle(lower / upper, deg=True))) if upper else None
