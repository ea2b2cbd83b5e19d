"""Looks for a frame numbering, rate or clip that explains a sheet better than the given one."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from posekiln.baking.baker import Baker
from posekiln.baking.verify.fitting import Fit, Fitter, Pair
from posekiln.baking.verify.sprites import Sprite
from posekiln.core.errors import quoted
from posekiln.core.formats.bake_options import MAX_FPS
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Clip, Rig

USUAL_RATES = 6, 8, 10, 12, 15, 20, 24, 25, 30, 48, 50, 60
_SAMPLES = 5
_FINALISTS = 3
_PLAUSIBLE = 0.9
"""The mean overlap that an explanation must reach."""


class Cause(StrEnum):
    OFF_BY_ONE = "off_by_one"
    FRAME_RATE = "frame_rate"
    OTHER_CLIP = "other_clip"
    EXTRA_FRAMES = "extra_frames"
    MOVING_ORIGIN = "moving_origin"
    UNKNOWN = "unknown"


class Finding(NamedTuple):
    cause: Cause
    message: str


class Hypothesis(NamedTuple):
    """A guess at which pose each sprite shows."""

    frames: Sequence[FramePose]
    first_number: int
    finding: Finding | None = None

    def pairs(self, sprites: Iterable[Sprite]) -> list[Pair]:
        """Sprites that lie outside the clip are left out."""
        places = ((sprite, sprite.number - self.first_number) for sprite in sprites)
        return [Pair(sprite, self.frames[i]) for sprite, i in places if 0 <= i < len(self.frames)]


def samples(sprites: Sequence[Sprite]) -> list[Sprite]:
    """A few sprites that are spread over the clip and are not blank."""
    non_blank = [sprite for sprite in sprites if sprite.mass[0]]
    count = min(_SAMPLES, len(non_blank))
    return [non_blank[(2 * i + 1) * len(non_blank) // (2 * count)] for i in range(count)]


class Alternatives:
    """The other guesses, which compete with the one that the user gave."""

    def __init__(
        self,
        baker: Baker,
        rig: Rig,
        fitter: Fitter,
        sprites: Sequence[Sprite],
        asked: Hypothesis,
        fit: Fit,
    ) -> None:
        self._baker, self._fitter, self._asked, self._fit = baker, fitter, asked, fit
        self._samples = samples(sprites)
        self._clip, self._fps = rig.clips[0], rig.fps
        self._count = sprites[-1].number - asked.first_number + 1
        pairs = asked.pairs(self._samples)
        self._mismatch = 1 - self._coverage(pairs) * fitter.mean_overlap(pairs, fit)

    def check_match(self) -> Finding | None:
        """Look for a better fit anyway: a slow clip overlaps well even one frame off."""
        whole = self._count in (self._clip.frame_count, self._clip.loop_frame_count)
        rates = [] if whole else self._rates_by_count(self._clip)
        return self._winner([*self._shifts(), *self._other_rates(rates)])

    def explain_mismatch(self) -> Finding | None:
        """Try other numberings, rates and clips."""
        baked = self._baker.bake(self._baker.options_with(animations=[]), images=False)
        rig, clips = baked.rig, baked.clips()
        others = [clip for clip in rig.clips if clip.animation != self._clip.animation]
        rates = {*USUAL_RATES, *self._rates_by_count(self._clip)}
        same_rate = [self._other_clip(c, self._fps, clips[c.animation]) for c in others]
        return self._winner([*self._shifts(), *self._other_rates(rates), *same_rate]) or (
            self._winner(
                self._other_clip(clip, fps, self._frames(clip, fps))
                for clip in others
                for fps in self._rates_by_count(clip)
                if fps != self._fps
            )
        )

    def _coverage(self, pairs: Sequence[Pair]) -> float:
        return len(pairs) / max(len(self._samples), 1)

    def _winner(self, hypotheses: Iterable[Hypothesis]) -> Finding | None:
        """Return the best hypothesis's finding, if it fits well and clearly beats the user's."""
        ranked = []
        for hypothesis in hypotheses:
            pairs = hypothesis.pairs(self._samples)
            fit, rough = self._fitter.estimate(pairs, self._fit.on_pivots)
            ranked.append((rough * self._coverage(pairs), pairs, fit, hypothesis.finding))
        ranked.sort(key=lambda entry: -entry[0])
        best, winner = max(_PLAUSIBLE, 1.001 - 0.6 * self._mismatch), None
        for rough, pairs, fit, finding in ranked[:_FINALISTS]:
            if rough > 0.75:
                overlap = self._fitter.refine(pairs, fit)[1] * self._coverage(pairs)
                if overlap > best:
                    best, winner = overlap, finding
        return winner

    def _frames(self, clip: Clip, fps: float) -> list[FramePose]:
        options = self._baker.options_with(fps=fps, animations=[clip.animation])
        return self._baker.bake(options, images=False).clips()[clip.animation]

    def _rates_by_count(self, clip: Clip) -> list[float]:
        """Return the rates at which the clip has the sheet's frame count, end frame or not."""
        if not clip.duration:
            return []
        rates = {round(frames / clip.duration) for frames in (self._count, self._count - 1)}
        return [rate for rate in sorted(rates) if 0 < rate <= MAX_FPS]

    def _shifts(self) -> Iterator[Hypothesis]:
        frames, first = list(self._asked.frames), self._asked.first_number
        loop = frames[: self._clip.loop_frame_count]
        for side, shifted in ("after", frames[1:] + loop[1:2]), ("before", loop[-1:] + frames):
            message = (
                f"Off by one: each sprite shows the frame {side} the one that it is named for."
            )
            yield Hypothesis(shifted, first, Finding(Cause.OFF_BY_ONE, message))

    def _other_rates(self, rates: Iterable[float]) -> Iterator[Hypothesis]:
        for fps in sorted(set(rates) - {self._fps}):
            message = f"Another frame rate: the sheet is at {fps:g} fps, not {self._fps:g}."
            finding = Finding(Cause.FRAME_RATE, message)
            yield Hypothesis(self._frames(self._clip, fps), self._asked.first_number, finding)

    def _other_clip(self, clip: Clip, fps: float, frames: Sequence[FramePose]) -> Hypothesis:
        message = (
            f"Another clip: the sheet shows {quoted(clip.animation)} at {fps:g} fps, "
            f"not {quoted(self._clip.animation)}."
        )
        return Hypothesis(frames, self._asked.first_number, Finding(Cause.OTHER_CLIP, message))
