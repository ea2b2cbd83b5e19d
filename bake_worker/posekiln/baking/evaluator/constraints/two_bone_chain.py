"""Solves two-bone IK: the root is at 0, the joint is `upper` away, and the tip aims at a target."""

from typing import NamedTuple

import numpy as np

from posekiln.baking.evaluator.affine2d import HALF_TURN, angle, choose, inverse, point
from posekiln.baking.model.arrays import Mask, Points, Reals

_JUST_OVER = 1 + 1e-14
"""Keeps a fully softened limb straight, where rounding might fold a zero-length second bone."""


class TwoBoneChain(NamedTuple):
    root: Reals
    """Radians: the direction from the root to the joint."""
    joint: Reals
    """Radians: how far the limb bends at the joint."""
    falls_short: Mask

    def on(self, frames: Mask, otherwise: "TwoBoneChain") -> "TwoBoneChain":
        return TwoBoneChain(
            choose(frames, self.root, otherwise.root),
            choose(frames, self.joint, otherwise.joint),
            self.falls_short,
        )


def softened(target: Points, full_length: Reals, softness: Reals) -> Points:
    """Pull a far target in, so that the limb straightens gently.

    From `softness` short of the limb's length to as far beyond it, the distance follows a parabola
    that levels off at that length.
    """
    if not softness.any():
        return target
    distance = abs(target)
    excess = distance - (full_length - softness)
    progress = np.minimum(excess / (2 * softness), 1)
    eased = full_length * _JUST_OVER - softness * (1 - progress) ** 2
    return choose((softness != 0) & (excess > 0), target * (eased * inverse(distance)), target)


def circular_chain(target: Points, upper: Reals, lower: Reals, side: Reals) -> TwoBoneChain:
    """The law of cosines. `side` is 1 to bend counter-clockwise, -1 for clockwise."""
    cosine = (abs(target) ** 2 - upper**2 - lower**2) / (2 * upper * lower)
    falls_short = cosine > 1
    cosine = np.fmax(np.fmin(cosine, 1), -1)
    tip = point(upper + lower * cosine, lower * side * np.sqrt(1 - cosine**2))
    joint = np.arccos(cosine) * side
    return TwoBoneChain(angle(target * tip.conj()), joint, falls_short)


def elliptic_chain(
    target: Points, upper: Reals, radii: tuple[Reals, Reals], side: Reals
) -> TwoBoneChain:
    """If the first bone is scaled unevenly, the tip moves on an ellipse around the joint.

    With c the cosine of the bend, its squared distance from the root is the quadratic
    (along² - across²) c² + 2 upper along c + upper² + across².
    """
    along, across = radii
    square, half_linear = along**2 - across**2, upper * along
    wanted = abs(target) ** 2

    def squared_distance(cosine: Reals | float) -> Reals:
        return (square * cosine + 2 * half_linear) * cosine + upper**2 + across**2

    # Of the quadratic's two roots, take the one that stays finite as the ellipse becomes a circle.
    constant = squared_distance(0) - wanted
    meeting = -constant / (half_linear + np.sqrt(half_linear**2 - square * constant))

    # Out of reach, take the nearest or the farthest point: an end, or the quadratic's vertex.
    vertex = -half_linear / square
    has_vertex = abs(vertex) <= 1
    nearest = np.where(has_vertex & (square > 0), vertex, -1.0)
    farthest = np.where(has_vertex & (square < 0), vertex, 1.0)
    is_near = 2 * wanted <= squared_distance(nearest) + squared_distance(farthest)
    cosine = np.where(abs(meeting) <= 1, meeting, np.where(is_near, nearest, farthest))

    tip = point(upper + along * cosine, across * side * np.sqrt(1 - cosine**2))
    joint = np.where(cosine == -1, HALF_TURN, np.arccos(cosine)) * side
    return TwoBoneChain(angle(target) - angle(tip), joint, np.zeros(1, bool))
