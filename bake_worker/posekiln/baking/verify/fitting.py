"""Finds the scale and origin that align poses with sprites, and measures their overlap."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from posekiln.baking.verify.sprites import Sprite, mass
from posekiln.drawing import Painter, View
from posekiln.drawing.geometry import Floats
from posekiln.v1.frame_pb2 import FramePose

_THUMBNAIL = 128
_MAX_STEPS = 8
_SETTLED = 0.03  # pixels
_ROUNDING = 2  # of 255: how far two renderers' alphas may differ and still agree


class Pair(NamedTuple):
    sprite: Sprite
    pose: FramePose


class Fit(NamedTuple):
    scale: float
    offset: Floats
    """The skeleton's origin, from each sprite's pivot or else from its top left."""
    on_pivots: bool

    def origin(self, sprite: Sprite) -> Floats:
        return self.offset + (sprite.pivot if self.on_pivots and sprite.pivot else (0, 0))


class Overlay(NamedTuple):
    """The same area of a sprite (`theirs`) and of the drawn pose (`ours`)."""

    theirs: Image.Image
    ours: Image.Image
    view: View

    def overlap(self) -> float:
        """Intersection over union of the pixels that are more than half opaque."""
        theirs, ours = (np.asarray(image.getchannel("A"), np.int16) for image in self[:2])
        differing = ((theirs > 127) != (ours > 127)) & (np.abs(theirs - ours) > _ROUNDING)
        return float(1 - differing.sum() / max(((theirs > 127) | (ours > 127)).sum(), 1))


class _Thumbnail(NamedTuple):
    alpha: Floats
    view: View
    area: float
    centre: Floats
    """In skeleton units, y down."""


class Fitter:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._thumbnails: dict[bytes, _Thumbnail] = {}

    def overlay(self, pair: Pair, fit: Fit, margin: int = 0) -> Overlay:
        """Draw the pose in the sprite's frame, and crop it to that frame as the sheet did."""
        sprite, origin = pair.sprite, fit.origin(pair.sprite)
        bounds = self._painter.view(pair.pose, scale=fit.scale)
        corner = origin - bounds.origin
        start = np.minimum(np.floor(corner), sprite.corner) - margin
        end = np.maximum(np.ceil(corner) + bounds.size, np.add(sprite.corner, sprite.trimmed.size))
        left, top = map(int, np.maximum(start, 0))
        right, bottom = map(int, np.minimum(end + margin, sprite.size))
        view = View(fit.scale, (origin[0] - left, origin[1] - top), (right - left, bottom - top))
        theirs = sprite.window((left, top, right, bottom))
        return Overlay(theirs, self._painter.draw(pair.pose, view), view)

    def mean_overlap(self, pairs: Sequence[Pair], fit: Fit) -> float:
        return sum(self.overlay(pair, fit).overlap() for pair in pairs) / max(len(pairs), 1)

    def estimate(self, pairs: Sequence[Pair], on_pivots: bool) -> tuple[Fit, float]:
        """Return a first fit, from areas and their centres, and roughly its mean overlap."""
        fit = Fit(1, np.zeros(2), on_pivots)
        both = [(sprite, self._thumbnail(pose)) for sprite, pose in pairs]
        both = [(sprite, ours) for sprite, ours in both if sprite.mass[0] and ours.area]
        if not both:
            return fit, 0
        scale = math.sqrt(np.median([sprite.mass[0] / ours.area for sprite, ours in both]))
        offsets = [
            sprite.mass[1] - fit.origin(sprite) - scale * ours.centre for sprite, ours in both
        ]
        fit = Fit(scale, np.median(offsets, axis=0), on_pivots)
        return fit, sum(_rough_overlap(sprite, ours, fit) for sprite, ours in both) / len(both)

    def refine(self, pairs: Sequence[Pair], fit: Fit) -> tuple[Fit, float]:
        """Iterate to align the outlines. Return the best fit, and its overlap."""
        best = fit, 0.0
        for _ in range(_MAX_STEPS if pairs else 0):
            overlays = [self.overlay(pair, fit, margin=4) for pair in pairs]
            overlap = sum(overlay.overlap() for overlay in overlays) / len(overlays)
            if overlap < best[1] - 0.002:
                break
            best = fit, overlap
            *shift, growth = _correction(overlays)
            reach = max(max(overlay.view.size) for overlay in overlays)
            if max(*map(abs, shift), abs(growth) * reach) < _SETTLED or abs(growth) > 0.5:
                break
            fit = Fit(fit.scale * (1 + growth), fit.offset + shift, fit.on_pivots)
        return best

    def with_round_scale(self, pairs: Sequence[Pair], fit: Fit) -> Fit:
        """Round the scale to a number that a person would type, if that changes no pixel."""
        if not pairs:
            return fit
        reach = max(max(pair.sprite.trimmed.size) for pair in pairs) / 2
        centre = np.mean([self._thumbnail(pair.pose).centre for pair in pairs], axis=0)
        for digits in 1, 2, 3:
            scale = float(f"{fit.scale:.{digits}g}")
            if abs(scale / fit.scale - 1) * reach < 0.2:
                return Fit(scale, fit.offset + (fit.scale - scale) * centre, fit.on_pivots)
        return fit

    def _thumbnail(self, pose: FramePose) -> _Thumbnail:
        key = pose.SerializeToString()
        if key not in self._thumbnails:
            view = self._painter.view(pose, scale=_THUMBNAIL / max(self._painter.view(pose).size))
            image = self._painter.draw(pose, view)
            area, centre = mass(image)
            alpha = np.asarray(image.getchannel("A")) / 255
            centre = (centre - view.origin) / view.scale
            self._thumbnails[key] = _Thumbnail(alpha, view, area / view.scale**2, centre)
        return self._thumbnails[key]


def _rough_overlap(sprite: Sprite, ours: _Thumbnail, fit: Fit) -> float:
    zoom = fit.scale / ours.view.scale
    left, top = fit.origin(sprite) - sprite.corner - np.multiply(ours.view.origin, zoom)
    shrink = max(1, int(zoom))
    mapping = np.array([zoom, 0, left, 0, zoom, top]) / shrink
    alpha = sprite.trimmed.getchannel("A").reduce(shrink)
    theirs = alpha.transform(
        ours.view.size, Image.Transform.AFFINE, mapping.tolist(), Image.Resampling.BILINEAR
    )
    shared = np.minimum(np.asarray(theirs) / 255, ours.alpha).sum()
    return float(shared / (ours.alpha.sum() + sprite.mass[0] / zoom**2 - shared))


def _correction(overlays: Sequence[Overlay]) -> list[float]:
    """One Gauss-Newton step: return the x shift, y shift and growth that best reduce the error."""
    normal, target = np.zeros((3, 3)), np.zeros(3)
    for overlay in overlays:
        if min(overlay.view.size) < 2:
            continue
        # A gradient guides the fit only within the blur's radius, so a poor fit is blurred more.
        radius = 1 + 0.1 * max(overlay.view.size) * (1 - overlay.overlap())
        theirs, ours = (
            np.asarray(image.getchannel("A").filter(ImageFilter.BoxBlur(radius)), np.float32)
            for image in overlay[:2]
        )
        down, across = np.gradient((theirs + ours) / 2)
        y, x = np.nonzero((down != 0) | (across != 0))
        down, across = down[y, x], across[y, x]
        origin_x, origin_y = overlay.view.origin
        outwards = across * (x + 0.5 - origin_x) + down * (y + 0.5 - origin_y)
        slopes = np.stack([across, down, outwards])
        normal += slopes @ slopes.T
        target += slopes @ (ours - theirs)[y, x]
    return [float(value) for value in np.linalg.lstsq(normal, target)[0]]
