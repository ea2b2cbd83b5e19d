"""Computes a figure's current pose from its layers, skins, overrides and aims."""

from posekiln.core.poses.playback.blend import blend, overlay
from posekiln.core.poses.playback.channels import Pose
from posekiln.core.poses.playback.clock import Entry
from posekiln.core.poses.playback.layers import EMPTY, Layers
from posekiln.core.poses.playback.local_to_model import Matrix, local_to_model
from posekiln.core.poses.playback.sample import Moment, moment_at, sample
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.v1.frame_pb2 import FramePose

STEPS_AHEAD = 16
"""Velocities are measured against the pose 1/16 of a frame ahead."""


class Mixer:
    def __init__(self, rig: SkeletalRig, layers: Layers) -> None:
        self.rig, self._layers = rig, layers
        self.smooth = True
        self.worn = rig.starting_skins
        self.overrides: dict[int, float] = {}
        """Values by channel."""
        self.aims: dict[int, complex] = {}
        self.root_bone: int | None = None
        self.root_axes = 1 + 1j

    def plain_frame(self) -> int | None:
        """Return layer 0's current frame, or None if anything else changes the pose."""
        entry, (index, share) = self._layers.base, self._moment(self._layers.base)
        is_plain = (
            sum(len(entries) for _, entries in self._layers) == 1
            and self.worn.names == self.rig.starting_skins.names
            and not (self.overrides or self.aims or self.root_bone is not None or share)
        )
        return index if is_plain and index < entry.clip.frame_count else None

    def bones(self, pose: Pose) -> list[Matrix]:
        origin = 0j
        for entry in self._layers.entries[0]:
            origin -= self._layers.share(entry) * self._travel(entry, self._moment(entry))
        return local_to_model(self.rig.skeleton, pose, self.worn.active_bones, self.aims, origin)

    def frame(self, *, ahead: bool = False) -> FramePose:
        pose = self.pose(ahead=ahead)
        return self.rig.framer.frame(pose, self.bones(pose), self.worn)

    def pose(self, *, ahead: bool = False) -> Pose:
        pose = self.rig.setup
        for layer, entries in self._layers:
            below = pose
            for entry in entries:
                target = below if entry.index == EMPTY else self._sample(entry, layer, ahead)
                if layer and entry.index != EMPTY:
                    target = overlay(below, target, self.rig.setup, self.rig.clip(entry.index))
                turns = entry.turns.copy() if ahead else entry.turns
                pose = blend(pose, target, entry.weight, self.rig.layout, turns)
        return [self.overrides.get(channel, value) for channel, value in enumerate(pose)]

    def travelled(self, entry: Entry, start: float, end: float) -> complex:
        """Return the root motion of an entry that plays between two positions."""
        last = entry.clip.loop_frame_count
        before, after = (
            moment_at(each, entry.length, last, loop=False, smooth=self.smooth)
            for each in (start, end)
        )
        change = self._travel(entry, after) - self._travel(entry, before)
        return self._layers.share(entry) * change

    def _moment(self, entry: Entry) -> Moment:
        last = entry.clip.loop_frame_count
        return moment_at(entry.position, entry.length, last, loop=entry.loop, smooth=self.smooth)

    def _sample(self, entry: Entry, layer: int, ahead: bool) -> Pose:
        moment, step = self._moment(entry), None
        if ahead and entry.length and not (layer and entry.is_halted):
            index = min(moment.sample, entry.clip.loop_frame_count - 1)
            step = Moment(index, entry.rate / STEPS_AHEAD / (min(index + 1, entry.length) - index))
        clip = self.rig.clip(entry.index)
        return sample(clip, self.rig.setup, self.worn.conditions, moment, step)

    def _travel(self, entry: Entry, moment: Moment) -> complex:
        if (bone := self.root_bone) is None:
            return 0j
        rig, worn = self.rig, self.worn
        start, now = (
            local_to_model(rig.skeleton, pose, worn.active_bones)[bone].origin
            for at in (Moment(0), moment)
            for pose in [sample(rig.clip(entry.index), rig.setup, worn.conditions, at)]
        )
        travel = now - start
        return complex(travel.real * self.root_axes.real, travel.imag * self.root_axes.imag)
