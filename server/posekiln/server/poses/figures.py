"""What sets one character apart from the others in its outfit."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from posekiln.server.poses.library import LoadedRig
from posekiln.v1 import pose_service_pb2 as api

PoseRequest: TypeAlias = (
    api.GetRigRequest
    | api.SpawnRequest
    | api.StreamFramesRequest
    | api.StreamSpawnDataRequest
    | api.StreamPartImagesRequest
)


@dataclass(frozen=True, slots=True)
class Figure:
    """What a pose request is about: a rig, and for a character its own colours and height."""

    rig: LoadedRig
    size: float = 1
    tints: NDArray[np.uint16] | None = None
    """(parts, 4) RGBA, 0 to 255, to multiply each part of the table by."""
    warnings: tuple[str, ...] = ()
