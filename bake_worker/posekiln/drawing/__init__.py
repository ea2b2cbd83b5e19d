"""Draws baked frames into images, with no display or GPU."""

from posekiln.drawing.painter import Painter, View

__all__ = ["Painter", "View"]
