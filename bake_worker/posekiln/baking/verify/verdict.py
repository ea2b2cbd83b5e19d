"""Decides whether a sheet shows a baked clip, and how its spawns must be placed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from posekiln.baking.baked_rig import BakedRig
from posekiln.baking.baker import Baker
from posekiln.baking.verify.causes import Alternatives, Cause, Finding, Hypothesis, samples
from posekiln.baking.verify.difference import DifferencePicture
from posekiln.baking.verify.fitting import Fit, Fitter, Pair
from posekiln.baking.verify.sprites import Sprite
from posekiln.core.errors import quoted
from posekiln.drawing import Painter
from posekiln.v1.frame_pb2 import FramePose

_MARGIN = 0.01
"""The extra overlap that a mirrored layout needs in order to win."""


class FrameResult(NamedTuple):
    sprite: str
    frame: int
    overlap: float
    match: bool
    origin: tuple[float, float]


@dataclass(frozen=True)
class Verdict:
    finding: Finding | None
    """None when the sheet matches."""
    scale: float
    flip_x: bool
    first_frame_number: int
    frames: list[FrameResult]
    first_sprite: Sprite
    picture: DifferencePicture

    @property
    def worst(self) -> FrameResult:
        return min(self.frames, key=lambda frame: frame.overlap)

    @property
    def pivot(self) -> tuple[float, float]:
        """The sheet's own pivot, or else the frame's middle, which is what engines assume."""
        width, height = self.first_sprite.size
        x, y = self.first_sprite.pivot or (width / 2, height / 2)
        return round(x, 2), round(y, 2)

    def placement(self, pixels_per_unit: float) -> dict[str, Any]:
        """Return the Placement for a sprite whose pivot is at the world's origin, y up."""
        (x, y), (pivot_x, pivot_y) = self.frames[0].origin, self.pivot
        return {
            "x": round((x - pivot_x) / pixels_per_unit, 5) + 0.0,
            "y": round((pivot_y - y) / pixels_per_unit, 5) + 0.0,
            "scale": self.scale,
            "flip_x": self.flip_x,
            "pixels_per_unit": pixels_per_unit,
        }

    def runtime_settings(self, fps: float, pixels_per_unit: float) -> dict[str, dict[str, Any]]:
        """Return what each runtime takes for this sheet, under its own names and in its units."""
        (x, y), placement = self.frames[0].origin, self.placement(pixels_per_unit)
        scale, offset = self.scale, (placement["x"], placement["y"])
        return {
            "javascript": {"fps": fps, "scale": scale, "originX": x, "originY": y},
            "godot": {"sheet_fps": fps, "sheet_scale": scale, "has_origin": True, "origin": (x, y)},
            "unity": {"sheetFps": fps, "sheetScale": scale, "originOffset": offset},
        }


def verify(
    baker: Baker,
    baked_rig: BakedRig,
    sprites: Sequence[Sprite],
    min_overlap: float | None = None,
    first_number: int | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Verdict:
    """Compare `sprites` with the one clip of `baked_rig`. Without `first_number`, find that too."""
    fitter = Fitter(Painter(baked_rig.rig, baked_rig.images))
    [frames] = baked_rig.clips().values()
    lowest = sprites[0].number
    firsts = sorted({0, min(1, lowest), lowest}) if first_number is None else [first_number]
    attempts = [_attempt(fitter, sprites, Hypothesis(frames, first)) for first in firsts[::-1]]
    _, hypothesis, fit, flip_x = max(attempts, key=lambda attempt: attempt.score)
    shown = [sprite.mirrored() for sprite in sprites] if flip_x else sprites

    results, picture = [], DifferencePicture(len(sprites), flip_x)
    for sprite in shown:
        index = sprite.number - hypothesis.first_number
        pose = frames[index] if 0 <= index < len(frames) else None
        overlay = fitter.overlay(Pair(sprite, pose or FramePose()), fit)
        overlap = round(overlay.overlap(), 4) if pose else 0
        needed = sprite.usual_min_overlap() if min_overlap is None else min_overlap
        x, y = map(float, fit.origin(sprite))
        origin = round(sprite.size[0] - x if flip_x else x, 2) + 0.0, round(y, 2) + 0.0
        match = pose is not None and overlap >= needed
        results.append(FrameResult(sprite.name, index, overlap, match, origin))
        label = f"{index}: {overlap:.3f}" if pose else f"{index}: no such frame"
        picture.add(overlay.theirs, overlay.ours, label)
        progress(0.8 * len(results) / len(sprites))

    alternatives = Alternatives(baker, baked_rig.rig, fitter, shown, hypothesis, fit)
    if all(result.match for result in results):
        finding = alternatives.check_match()
    else:
        finding = alternatives.explain_mismatch() or _other_cause(
            fitter, shown, hypothesis, fit, results
        )
    scale = float(f"{fit.scale:.5g}")
    return Verdict(finding, scale, flip_x, hypothesis.first_number, results, sprites[0], picture)


class _Attempt(NamedTuple):
    score: float
    hypothesis: Hypothesis
    fit: Fit
    flip_x: bool


def _attempt(fitter: Fitter, sprites: Sequence[Sprite], hypothesis: Hypothesis) -> _Attempt:
    """Fit one reading, with the sprites lined up on their pivots or corners, mirrored or not."""
    in_clip = [pair.sprite for pair in hypothesis.pairs(sprites)]
    some = samples(in_clip)
    alignments = [True, False] if all(sprite.pivot for sprite in sprites) else [False]
    layouts = []
    for flip_x, on_pivots in product([False, True], alignments):
        pairs = hypothesis.pairs([sprite.mirrored() for sprite in some] if flip_x else some)
        fit, rough = fitter.estimate(pairs, on_pivots)
        # Try a mirrored layout only if it fits well: a poor fit is no evidence of mirroring.
        if not flip_x or rough > 0.85:
            layouts.append((rough - _MARGIN * flip_x, pairs, fit, flip_x))
    _, pairs, fit, flip_x = max(layouts, key=lambda layout: round(layout[0], 6))
    fit, overlap = fitter.refine(pairs, fit)
    return _Attempt(overlap * len(in_clip), hypothesis, fitter.with_round_scale(pairs, fit), flip_x)


def _other_cause(
    fitter: Fitter,
    sprites: Sequence[Sprite],
    hypothesis: Hypothesis,
    fit: Fit,
    results: Sequence[FrameResult],
) -> Finding:
    inside = [result for result in results if 0 <= result.frame < len(hypothesis.frames)]
    if inside and all(result.match for result in inside):
        return Finding(
            Cause.EXTRA_FRAMES,
            f"Extra frames: {len(results) - len(inside)} of the sprites lie outside the clip's "
            f"{len(hypothesis.frames)} frames, so they cannot be spawned.",
        )
    pairs = hypothesis.pairs(samples(sprites))

    def fits(pair: Pair, own_fit: Fit) -> bool:
        return fitter.overlay(pair, own_fit).overlap() >= pair.sprite.usual_min_overlap()

    if not all(fits(pair, fit) for pair in pairs) and all(
        fits(pair, fitter.refine([pair], fitter.estimate([pair], False)[0])[0]) for pair in pairs
    ):
        return Finding(
            Cause.MOVING_ORIGIN,
            "Each sprite matches on its own, but they share no origin. Were they cropped one by "
            "one? Export them at one size, or with their trim offsets or pivots.",
        )
    failed = [result for result in results if not result.match]
    worst = min(failed, key=lambda result: result.overlap)
    return Finding(
        Cause.UNKNOWN,
        f"{len(failed)} of {len(results)} sprites differ, {quoted(worst.sprite)} "
        f"(frame {worst.frame}) the most, and no other clip, rate or numbering fits. "
        "Check --skin, and whether the animation changed after the sheet was drawn.",
    )
