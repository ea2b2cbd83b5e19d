"""The result of a bake, which the writers in `exports` take."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from posekiln.baking.bake import FrameBlock
from posekiln.core.formats.files import refuse_to_overwrite
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.rig_pb2 import Rig

Clips = dict[str, list[FramePose]]
"""Frames by animation."""


@dataclass
class BakedRig:
    """A rig, with its frames and its part images."""

    rig: Rig
    blocks: Callable[[], Iterator[FrameBlock]]
    """Yields the frames. `Part.flat_error` is final once it is exhausted."""
    images: Mapping[str, bytes] = field(default_factory=dict)
    """An upright, untrimmed PNG for each image name."""
    paths: Sequence[Path] = ()
    """The files that it was read from."""

    @classmethod
    def from_frames(
        cls, rig: Rig, frames: Callable[[str], Iterable[FramePose]], images: Mapping[str, bytes]
    ) -> Self:
        """Wrap a rig downloaded from a server. `frames` returns the frames of one animation."""

        def blocks() -> Iterator[FrameBlock]:
            for index, clip in enumerate(rig.clips):
                yield FrameBlock(index, 0, [f.SerializeToString() for f in frames(clip.animation)])

        return cls(rig, blocks, images)

    def clips(self) -> Clips:
        clips: Clips = {clip.animation: [] for clip in self.rig.clips}
        for block in self.blocks():
            clips[self.rig.clips[block.clip].animation] += map(FramePose.FromString, block.frames)
        return clips

    def protect(self, outputs: Iterable[Path]) -> None:
        refuse_to_overwrite(self.paths, outputs)
