"""Works out the rate, origin and scale of a sheet that another tool drew, for a pack to store."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from posekiln.baking.baker import Baker
from posekiln.baking.verify.causes import USUAL_RATES, Hypothesis, samples
from posekiln.baking.verify.fitting import Fitter
from posekiln.baking.verify.listings import Entry, Listing, read_listing
from posekiln.baking.verify.sprite_names import chosen_entries, groups_by_clip, number_in
from posekiln.baking.verify.sprites import Sprite, load_sprites
from posekiln.baking.verify.verdict import Verdict, verify
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.bake_options import MAX_FPS
from posekiln.drawing import Painter
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.pack_pb2 import SheetLayout
from posekiln.v1.rig_pb2 import Clip

_FINALISTS = 3
_MARGIN = 0.002
"""The extra overlap that a less likely rate needs in order to win."""
_SAME_PLACE = 0.5  # pixels


def sheet_layouts(
    baker: Baker,
    options: BakeOptions,
    clips: Sequence[Clip],
    sheets: Sequence[Path],
    frame_size: str = "",
    sprites: Sequence[str] = (),
) -> tuple[list[SheetLayout], list[str]]:
    """Return a layout for each clip that the sheets show, and warnings. A mismatch is an error.

    Each of `sprites` is "CLIP=NAME", for sprites that are not named after their clip.
    """
    matcher = _Matcher(baker.with_options(options))
    named = {clip: group for clip, _, group in (text.rpartition("=") for text in sprites)}
    if unknown := named.keys() - {clip.animation for clip in clips}:
        raise Reason.ANIMATION_NOT_FOUND.error(
            f"`sprites` names {listed(sorted(unknown))}, but the rig's clips are "
            f"{listed(clip.animation for clip in clips)}."
        )
    layouts: dict[str, SheetLayout] = {}
    for sheet in sheets:
        listing = read_listing(sheet, frame_size)
        for pairings in _pairings(listing, clips, named):
            layout = matcher.best(listing, pairings)
            layouts.setdefault(layout.animation, layout)
    found = list(layouts.values())
    if all(_agrees(layout, found[0]) for layout in found):
        found.append(general := SheetLayout())
        general.CopyFrom(found[0])
        general.animation, general.frame_count = "", 0
    return found, matcher.warnings


_Pairings = list[tuple[Clip, list[Entry]]]
"""The candidate (clip, sprites) pairs for one layout. The best fit is chosen."""


def _pairings(listing: Listing, clips: Sequence[Clip], named: dict[str, str]) -> list[_Pairings]:
    groups, others = groups_by_clip(listing, [clip.animation for clip in clips])
    if listing.is_grid and named:
        groups = {}
    groups |= {clip: [chosen_entries(listing, name, insist=True)] for clip, name in named.items()}
    if groups:
        shown = (clip for clip in clips if clip.animation in groups)
        return [[(clip, entries) for entries in groups[clip.animation]] for clip in shown]
    if len(others) == 1:
        return [[(clip, entries) for clip in clips for entries in others.values()]]
    raise Reason.IMAGE_NOT_FOUND.error(
        f"No sprites of {quoted(listing.name)} are named after a clip. It has {listed(others)}. "
        "Pair them with --sprites CLIP=NAME."
    )


class _Matcher:
    def __init__(self, baker: Baker) -> None:
        self.warnings: list[str] = []
        self._baker, self._baked = baker, baker.bake()
        self._fitter = Fitter(Painter(self._baked.rig, self._baked.images))

    def best(self, listing: Listing, pairings: _Pairings) -> SheetLayout:
        guesses = []
        loaded: dict[int, list[Sprite]] = {}
        for clip, entries in pairings:
            if id(entries) not in loaded:  # an engine counts an animation's frames from 0
                in_order = enumerate(load_sprites(listing, entries))
                loaded[id(entries)] = [replace(each, number=number) for number, each in in_order]
            guesses.append((*self._rate(clip, loaded[id(entries)]), clip, loaded[id(entries)]))
        _, fps, clip, sprites = max(guesses, key=lambda guess: guess[0])
        baker = self._baker.with_options(self._options(clip, fps))
        baked = baker.bake(images=False)
        del baked.rig.parts[:]  # reuse the parts that have sizes and filters from their images
        baked.rig.parts.extend(self._baked.rig.parts)
        verdict = verify(baker, replace(baked, images=self._baked.images), sprites, first_number=0)
        if reason := _why_unusable(verdict):
            raise _mismatch(listing, clip, fps, reason)
        if len(sprites) < (whole := baked.rig.clips[0].loop_frame_count) - 1:
            self.warnings.append(
                f"{quoted(listing.name)} has {len(sprites)} of the {whole} frames that "
                f"{quoted(clip.animation)} has at {fps:g} fps."
            )
        (x, y), (width, height) = verdict.frames[0].origin, sprites[0].size
        return SheetLayout(
            animation=clip.animation,
            fps=fps,
            origin_x=x,
            origin_y=y,
            scale=verdict.scale,
            frame_width=width,
            frame_height=height,
            frame_count=len(sprites),
            first_number=0 if listing.is_grid else number_in(sprites[0].name, clip.animation),
        )

    def _rate(self, clip: Clip, sprites: Sequence[Sprite]) -> tuple[float, float]:
        """Return the overlap at the rate that fits best, and that rate."""
        some = [*samples(sprites), sprites[-1]]  # the last tells close rates apart best
        on_pivots = all(sprite.pivot for sprite in sprites)
        ranked = []
        for place, fps in enumerate(dict.fromkeys(_rates(clip, len(sprites), self._baked.rig.fps))):
            frames = self._baker.bake(self._options(clip, fps), images=False).clips()
            pairs = Hypothesis(frames[clip.animation], 0).pairs(some)
            fit, rough = self._fitter.estimate(pairs, on_pivots)
            ranked.append((rough, place, fps, pairs, fit))
        finalists = [ranked[0], *sorted(ranked[1:], key=lambda each: -each[0])[:_FINALISTS]]
        best = -1.0, 0.0
        for _, _, fps, pairs, fit in sorted(finalists, key=lambda each: each[1]):
            if (overlap := self._fitter.refine(pairs, fit)[1]) > best[0] + _MARGIN:
                best = overlap, fps
        return best

    def _options(self, clip: Clip, fps: float) -> BakeOptions:
        return self._baker.options_with(fps=fps, animations=[clip.animation])


def _rates(clip: Clip, count: int, own_fps: float) -> Iterator[float]:
    """Yield the rates at which `count` frames fit in the clip, the likeliest first."""
    if count < 2 or not clip.duration:
        yield own_fps
        return
    exact = [frames / clip.duration for frames in (count, count - 1)]

    def spare_frames(fps: float) -> int:
        return math.floor(clip.duration * fps + 0.001) + 1 - count

    filling = [fps for fps in (*USUAL_RATES, *map(round, exact)) if spare_frames(fps) in (0, 1)]
    longer = [fps for fps in USUAL_RATES if spare_frames(fps) > 1]
    unround = [fps for fps in exact if all(abs(fps - each) > 0.01 for each in filling)]
    yield from [fps for fps in (*filling, *unround, *longer) if 0 < fps <= MAX_FPS] or [MAX_FPS]


def _why_unusable(verdict: Verdict) -> str:
    if verdict.finding:
        return verdict.finding.message
    if verdict.flip_x:
        return "The sheet is mirrored. Export it facing as the rig does, and flip the sprite."
    first = verdict.frames[0].origin
    if any(math.dist(frame.origin, first) > _SAME_PLACE for frame in verdict.frames):
        return "Each frame has an origin of its own. Export the frames at one size."
    return ""


def _mismatch(listing: Listing, clip: Clip, fps: float, reason: str) -> PosekilnError:
    grid = " For a grid, check --frame-size and --sprites." if listing.is_grid else ""
    return Reason.INVALID_IMAGES.error(
        f"The sheet {quoted(listing.name)} does not show {quoted(clip.animation)}, even at the "
        f"{fps:g} fps that fit best. {reason}{grid} `posekiln verify` draws the difference."
    )


def _agrees(layout: SheetLayout, other: SheetLayout) -> bool:
    size = layout.frame_width, layout.frame_height
    return (
        (layout.fps, *size) == (other.fps, other.frame_width, other.frame_height)
        and math.dist((layout.origin_x, layout.origin_y), (other.origin_x, other.origin_y))
        <= _SAME_PLACE
        and abs(layout.scale / other.scale - 1) * max(size) <= 2 * _SAME_PLACE
    )
