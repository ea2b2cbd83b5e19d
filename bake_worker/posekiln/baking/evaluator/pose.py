"""Everything that can be keyed, on each frame of a block."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.evaluator.bones import Bones
from posekiln.baking.evaluator.local import Local
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.model.animation import Deform
from posekiln.baking.model.arrays import Indexes, Mask, Reals
from posekiln.baking.model.attachments import Attachment
from posekiln.baking.model.properties import LOCAL_POSE, Address

K = TypeVar("K")

SETUP_IMAGE = -1
"""In `Pose.images`, where no key has chosen an image of a sequence."""


@dataclass
class Morph:
    """One deform key, with the frames on which it applies and its amount on each."""

    deform: Deform
    frames: Indexes
    amounts: Reals


class Heading(NamedTuple):
    """A bone's rotation, which its axes alone leave ambiguous if a scale is negative or 0."""

    radians: Reals
    """The direction of the x axis, even if that axis has no length."""
    backwards: Mask
    """The x scale counts as negative, so the rotation is half a turn from `radians`."""


class Setup:
    """The setup pose, as the one-entry arrays that every `Pose` starts from."""

    def __init__(self, skinned: SkinnedSkeleton, values: dict[Address, float]) -> None:
        self.skinned = skinned
        self.values = dict(zip(values, np.array(list(values.values()))[:, None], strict=True))
        self.shown = {
            index: np.array([skinned.find(index, slot.attachment)], np.int32)
            for index, slot in enumerate(skinned.skeleton.slots)
        }
        self.images = dict.fromkeys(self.shown, np.array([SETUP_IMAGE], np.int32))


class Pose:
    def __init__(self, setup: Setup, size: int) -> None:
        self.skinned = setup.skinned
        self.quirks = setup.skinned.skeleton.quirks
        self.size = size
        self.values: dict[Address, Reals] = dict(setup.values)
        self.shown: dict[int, Indexes] = dict(setup.shown)
        """For each slot, an index into `SkinnedSkeleton.attachments`."""
        self.images: dict[int, Indexes] = dict(setup.images)
        """For each slot, which image of a sequence it shows."""
        self.order = np.tile(np.arange(len(self.shown), dtype=np.int16), (size, 1))
        """(frames, slots): the draw order, from back to front."""
        self.morphs: dict[tuple[int, Attachment], list[Morph]] = {}
        """By slot, and by the shape that has the keys."""
        self.headings: dict[int, Heading] = {}
        """For the bones that a `RigidIk` or a `PartialInheritance` has placed."""
        self.clip_starts = np.zeros(size, bool)
        self.physics_resets: dict[int, Mask] = {}

    @cached_property
    def bones(self) -> Bones:
        """After the first access, change bones through this and not through `values`."""
        count = len(self.skinned.skeleton.bones)
        keyed = [Local(*[self.values[prop, bone] for prop in LOCAL_POSE]) for bone in range(count)]
        return Bones(self.skinned, keyed)

    def write(self, table: dict[K, NDArray[Any]], key: K, span: slice, new: NDArray[Any]) -> None:
        """Set one of this pose's arrays on a span of frames."""
        if span == slice(0, self.size):
            table[key] = new
            return
        if len(table[key]) != self.size:
            table[key] = table[key].repeat(self.size)
        table[key][span] = new

    def showing(self, attachment: int) -> Mask:
        """Return the frames on which an attachment's slot shows it."""
        frames: Mask = self.shown[self.skinned.attachments[attachment].slot] == attachment
        return frames


def select_frames(column: NDArray[Any], frames: slice | Indexes) -> NDArray[Any]:
    """Index an array by frames, unless it has a single entry for all frames."""
    return column if len(column) == 1 else column[frames]
