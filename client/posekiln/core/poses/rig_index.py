"""Finds clips, frames and bones in a rig, with errors that list the valid choices."""

import math
from functools import cached_property
from typing import NamedTuple

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.poses.frame_names import SpriteNames
from posekiln.v1.pose_service_pb2 import SpawnRequest
from posekiln.v1.rig_pb2 import Rig

# In frames. A time that a game held as a float32 can fall just short of its frame.
_TIME_SLACK = 0.001


class ClipEntry(NamedTuple):
    position: int
    animation: str
    frame_count: int
    loop_frame_count: int


class RigIndex:
    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self._clips = {
            clip.animation: ClipEntry(i, clip.animation, clip.frame_count, clip.loop_frame_count)
            for i, clip in enumerate(rig.clips)
        }

    def clip(self, animation: str) -> ClipEntry:
        if clip := self._clips.get(animation):
            return clip
        raise Reason.ANIMATION_NOT_FOUND.error(
            f"Rig {quoted(self.rig.name)} has no animation {quoted(animation)}. "
            f"It has {listed(self._clips)}."
        )

    def locate(self, request: SpawnRequest) -> tuple[ClipEntry, int]:
        """Return the clip and the index of the frame that a request means."""
        moment = request.WhichOneof("moment")
        if moment == "sprite_name":
            clip, index = self._frame_of_sprite(request.sprite_name, request.animation)
            if not 0 <= index < clip.frame_count:
                raise self._outside(clip, f"The sprite {quoted(request.sprite_name)}")
            return clip, index
        clip = self.clip(request.animation)
        index = self._frame_at(request.time) if moment == "time" else request.frame
        if request.loop and index >= 0:
            index %= clip.loop_frame_count
        if not 0 <= index < clip.frame_count:
            asked = f"Time {request.time:g} s" if moment == "time" else f"Frame {index}"
            raise self._outside(clip, asked)
        return clip, index

    def frame_range(self, clip: ClipEntry, first: int, last: int | None, loop: bool) -> range:
        """Return the frames of one pass of a stream."""
        if last is None:
            last = max(first, clip.loop_frame_count - 1) if loop else clip.frame_count - 1
        for index in (first, last):
            self.check_frame(clip, index)
        if last < first:
            raise Reason.INVALID_REQUEST.error(f"last_frame {last} is before first_frame {first}.")
        return range(first, last + 1)

    def check_frame(self, clip: ClipEntry, index: int) -> None:
        if not 0 <= index < clip.frame_count:
            raise self._outside(clip, f"Frame {index}")

    def limb(self, bone: str) -> set[int]:
        """Return a bone and its descendants, as indexes."""
        limb: set[int] = set()
        for index, each in enumerate(self.rig.bones):
            if each.name == bone or (each.HasField("parent") and each.parent in limb):
                limb.add(index)
        if not limb:
            raise Reason.BONE_NOT_FOUND.error(
                f"Rig {quoted(self.rig.name)} has no bone {quoted(bone)}. "
                f"It has {listed((each.name for each in self.rig.bones), 60)}."
            )
        return limb

    @cached_property
    def _sprite_names(self) -> SpriteNames:
        first = self.rig.first_frame_number
        return SpriteNames(
            {name: range(first, first + clip.frame_count) for name, clip in self._clips.items()}
        )

    def _frame_of_sprite(self, sprite: str, animation: str) -> tuple[ClipEntry, int]:
        if animation:
            self.clip(animation)
        found = self._sprite_names.find(sprite, animation)
        return self._clips[found.animation], found.number - self.rig.first_frame_number

    def _frame_at(self, time: float) -> int:
        frames = time * self.rig.fps + _TIME_SLACK
        if not math.isfinite(frames):
            raise Reason.INVALID_REQUEST.error(f"time is {time}; it must be a finite number.")
        return math.floor(frames)

    def _outside(self, clip: ClipEntry, asked: str) -> PosekilnError:
        last, first_number = clip.frame_count - 1, self.rig.first_frame_number
        numbering = f" Its sprites count from {first_number}." if first_number else ""
        return Reason.FRAME_OUT_OF_RANGE.error(
            f"{asked} is outside {quoted(clip.animation)}, which has {clip.frame_count} frames: "
            f"0 to {last}, at 0 to {last / self.rig.fps:.4g} s.{numbering}"
        )
