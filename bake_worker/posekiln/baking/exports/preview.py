"""An animation of the sprite beside its pieces, which drift apart and come back."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import replacing
from posekiln.drawing import Painter, View
from posekiln.v1.frame_pb2 import FramePose

_FORMATS: dict[str, dict[str, Any]] = {
    ".webp": {"format": "WEBP", "quality": 75, "method": 3},
    ".gif": {"format": "GIF"},
    ".png": {"format": "PNG"},
}
_PANEL = 400, 380
_MARGIN = 14
_CAPTION = 30
_PAPER, _PARTS_PAPER, _CAPTION_INK = "#f6f1e7", "#e9eef3", "#6b6275"
_SPREAD = 0.75
_SHORTEST_CLIP, _LONGEST = 1.5, 12  # seconds
_MAX_FPS = 40  # browsers slow down frames that are much shorter


def check_preview_name(path: Path) -> None:
    if path.suffix.lower() not in _FORMATS:
        raise Reason.INVALID_REQUEST.error(
            f"The preview {quoted(path.name)} must end in {', '.join(_FORMATS)}."
        )


def write_preview(painter: Painter, clips: Mapping[str, Sequence[FramePose]], path: Path) -> None:
    """Play `clips` in turn, for 12 seconds at most. The suffix picks WebP, GIF or animated PNG."""
    check_preview_name(path)
    stride = math.ceil(painter.rig.fps / _MAX_FPS)
    sprites = _playlist(painter, clips)[::stride]
    # Use one centre for all frames, or the body would jump whenever a part appears.
    centres = [centre for pose in sprites for _, centre in _bone_groups(painter, pose)]
    middle = sum(centres) / max(len(centres), 1)
    pushes = [
        _offsets(painter, pose, middle, _SPREAD * _spread(index / len(sprites)))
        for index, pose in enumerate(sprites)
    ]
    bursts = list(zip(sprites, pushes, strict=True))
    views = [painter.view(pose, shifts=shifts) for pose, shifts in bursts]
    view = View.holding([painter.view(*sprites), *views]).fitted(_PANEL, _MARGIN)
    pictures = [
        _side_by_side(painter.draw(pose, view), painter.draw(pose, view, shifts))
        for pose, shifts in bursts
    ]
    options = _FORMATS[path.suffix.lower()]
    tick = 10 if options["format"] == "GIF" else 1  # the format's time unit, in milliseconds
    period = min(1000 * stride / painter.rig.fps, 1000 * _LONGEST)
    times = [tick * round(index * period / tick) for index in range(len(pictures) + 1)]
    durations = [end - start for start, end in pairwise(times)]
    with replacing(path) as stream:
        pictures[0].save(
            stream,
            save_all=True,
            append_images=pictures[1:],
            duration=durations if len(durations) > 1 else durations[0],
            loop=0,
            **options,
        )


def _playlist(painter: Painter, clips: Mapping[str, Sequence[FramePose]]) -> list[FramePose]:
    fps = painter.rig.fps
    loop_lengths = {clip.animation: clip.loop_frame_count for clip in painter.rig.clips}
    poses = []
    for animation, frames in clips.items():
        loop = list(frames[: loop_lengths.get(animation)])
        poses += loop * math.ceil(_SHORTEST_CLIP * fps / len(loop))
    return poses[: math.ceil(_LONGEST * fps)]


def _spread(share: float) -> float:
    """Return how far apart the parts are, 0 to 1, at this fraction of the preview's length."""
    linear = float(np.interp(share, [0.1, 0.22, 0.85, 0.97], [0, 1, 1, 0]))
    return linear * linear * (3 - 2 * linear)


def _bone_groups(painter: Painter, pose: FramePose) -> Iterator[tuple[list[int], complex]]:
    """Yield, for each bone, the pose's rows that have an image, and their centre."""
    limbs = defaultdict(list)
    for row, index in enumerate(pose.parts):
        if (part := painter.rig.parts[index]).image:
            limbs[part.bone].append(row)
    for rows in limbs.values():
        yield rows, sum(complex(pose.x[row], pose.y[row]) for row in rows) / len(rows)


def _offsets(painter: Painter, pose: FramePose, middle: complex, spread: float) -> list[complex]:
    """Return shifts away from `middle`. The parts of one bone, such as a face, stay together."""
    centres = {row: centre for rows, centre in _bone_groups(painter, pose) for row in rows}
    return [spread * (centres.get(row, middle) - middle) for row in range(len(pose.parts))]


def _side_by_side(sprite: Image.Image, parts: Image.Image) -> Image.Image:
    width, height = _PANEL
    picture = Image.new("RGB", (2 * width, height + _CAPTION), _PAPER)
    picture.paste(_PARTS_PAPER, (width, 0, *picture.size))
    pen, font = ImageDraw.Draw(picture), ImageFont.load_default(17)
    for left, panel, caption in (0, sprite, "sprite sheet"), (width, parts, "spawned pieces"):
        picture.paste(panel, (left, 0), panel)
        start = left + (width - pen.textlength(caption, font)) // 2
        pen.text((start, height - 2), caption, _CAPTION_INK, font)
    return picture
