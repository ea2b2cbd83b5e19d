"""Applies one character's colours and height to the frames of a shared outfit."""

from collections.abc import Sequence

from posekiln.v1.frame_pb2 import FramePose

WHITE = 0xFFFFFFFF


def multiplied(color: int, tint: int) -> int:
    """Multiply two 0xRRGGBBAA colours, rounding each channel to the nearest."""
    channels = zip(color.to_bytes(4), tint.to_bytes(4), strict=True)
    return int.from_bytes(bytes((a * b + 127) // 255 for a, b in channels))


def tint_frame(frame: FramePose, tints: Sequence[int]) -> None:
    """`tints` has a colour for each part of the table."""
    for row, part in enumerate(frame.parts):
        if tints[part] != WHITE:
            frame.color[row] = multiplied(frame.color[row], tints[part])


def scale_frame(frame: FramePose, scale: float) -> None:
    for column in (frame.x, frame.y, frame.scale_x, frame.scale_y, frame.vertices):
        column[:] = [value * scale for value in column]
