"""The layout of a pose: one flat list of numbers, called channels."""

from typing import TypeAlias

from posekiln.v1.pack_pb2 import PackIndex

Pose: TypeAlias = list[float]

BONE_CHANNELS = 6
X, Y, ROTATION, SCALE_X, SCALE_Y, SHEAR = range(BONE_CHANNELS)
COLOR_CHANNELS = 7
"""Red, green, blue and alpha, then the dark colour's red, green and blue."""


class Layout:
    """The first channel of each kind. Bones start at 0, and all from `keys` on are discrete."""

    def __init__(self, bones: int, slots: int, morphs: int, sequences: int) -> None:
        self.colors = BONE_CHANNELS * bones
        self.morphs = self.colors + COLOR_CHANNELS * slots
        self.keys = self.morphs + morphs
        self.order = self.keys + slots
        self.sequences = self.order + slots
        self.count = self.sequences + sequences

    @classmethod
    def of(cls, index: PackIndex) -> "Layout":
        rig, skeleton = index.rig, index.skeleton
        return cls(len(rig.bones), len(rig.slots), len(skeleton.morphs), skeleton.sequence_count)
