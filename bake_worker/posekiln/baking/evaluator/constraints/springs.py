"""Runs a physics constraint's simulation, which is in springs.c."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.model.constraints import Physics
from posekiln.core.process.wasm_kernel import Kernel, Result, State

_KERNEL = Kernel(Path(__file__).with_suffix(".wasm"))
_FRAME_SLACK = 1e-7
"""Seconds. The runtimes take every step that fits in a frame only if it is this much longer. The
extra time also shifts the pose that they interpolate between two steps."""


def _struct(vectors: str, numbers: str, flags: str = "") -> np.dtype[np.void]:
    """Return the dtype of the C struct with these fields, padded to a multiple of 16 bytes."""
    kinds = {"<c16": vectors, "<f8": numbers, "?": flags}
    fields = [(name, kind) for kind, names in kinds.items() for name in names.split()]
    padding = -np.dtype(fields).itemsize % 16
    return np.dtype([*fields, ("padding", np.uint8, padding)])


FRAME = _struct(
    vectors="origin axis force",
    numbers="mix inertia strength speed_kept speed_per_force",
    flags="starts_clip resets",
)
_MOTION = _struct(vectors="origin", numbers="turn growth")
_SETTINGS = _struct(
    vectors="slide_share",
    numbers="turn_share growth_share length force_scale step"
    " steps_per_frame shown_per_frame travel_per_frame",
    flags="interpolates",
)
_SIMULATION_BYTES = 176


class Springs:
    """One constraint's simulation. Its state carries over from one call to the next."""

    def __init__(self, physics: Physics, length: float, fps: float, interpolates: bool) -> None:
        self._simulation = State(memoryview(bytearray(_SIMULATION_BYTES)))
        self._settings = settings = np.zeros(1, _SETTINGS)
        settings["slide_share"] = complex(physics.x, physics.y)
        settings["turn_share"] = physics.rotation + physics.shear
        settings["growth_share"] = physics.stretch
        settings["length"] = length
        settings["force_scale"] = physics.force_scale
        settings["step"] = 1 / physics.steps_per_second
        settings["steps_per_frame"] = physics.steps_per_second / fps
        settings["shown_per_frame"] = physics.steps_per_second * (1 / fps + _FRAME_SLACK)
        settings["travel_per_frame"] = physics.speed_limit / fps
        settings["interpolates"] = interpolates

    def follow(self, frames: NDArray[np.void]) -> NDArray[np.void]:
        """Return the bone's `origin`, `turn` and `growth` on each `FRAME`."""
        motions = np.empty(len(frames), _MOTION)
        inputs = self._simulation, self._settings.data, frames.data, len(frames)
        _KERNEL.call("follow", *inputs, Result(motions.data))
        return motions
