"""The interface through which the export writers read a bake."""

from collections.abc import Iterator
from typing import Protocol

from posekiln.baking.bake import FrameBlock
from posekiln.v1.rig_pb2 import Rig


class Baked(Protocol):
    """A `Bake`, or frames that were baked elsewhere."""

    rig: Rig

    def blocks(self) -> Iterator[FrameBlock]: ...
