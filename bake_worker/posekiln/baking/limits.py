"""Limits far above real rigs. Each is checked before the memory or time that it guards is spent."""

from dataclasses import dataclass

from posekiln.core.errors import Reason
from posekiln.core.formats.source_files import MAX_SKELETON_BYTES


@dataclass(frozen=True)
class Limit:
    what: str
    maximum: int
    advice: str = ""

    def check(self, amount: float) -> None:
        if amount > self.maximum:
            found = f"it comes to {amount:,.0f} or more {self.what}"
            message = f"{found}; the limit is {self.maximum:,}. {self.advice}"
            raise Reason.LIMIT_EXCEEDED.error(message.rstrip())


class Tally:
    """A running total that raises when it exceeds a limit."""

    def __init__(self, limit: Limit) -> None:
        self._limit = limit
        self.total = 0

    def add(self, amount: int) -> None:
        self.total += amount
        self._limit.check(self.total)


_BAKE_LESS = "Lower the frame rate, or bake fewer animations."

FILE_BYTES = Limit("bytes of skeleton", MAX_SKELETON_BYTES)
NESTING = Limit("levels of nesting", 100)
VALUES = Limit("values", 4_000_000)
RECORDS = Limit("lists and records", 600_000)
TEXT_LENGTH = Limit("characters in one name or text", 10_000)
BONES = Limit("bones", 10_000)
SLOTS = Limit("slots", 10_000)
CONSTRAINTS = Limit("constraints", 2_000)
ANIMATIONS = Limit("animations", 10_000)
KEYS = Limit("keyed values", 1_000_000)
ATTACHMENTS = Limit("attachments in its skins", 300_000)
CURVE_POINTS = Limit("points of curves or meshes", 4_000_000)
DEFORM_VALUES = Limit("numbers in its deform and draw order keys", 30_000_000)
ARMATURE_DEPTH = Limit("armatures inside one another", 16)
CLOCK_STEPS = Limit("loops, restarts and changes of nested armatures", 300_000)
VERTICES = Limit("vertices in one attachment", 65_536)
IMAGE_NAMES = Limit("characters of image names", 10_000_000)
DURATION = Limit("seconds in one animation", 3_600)
PHYSICS_RATE = Limit("physics steps a second", 1_000)

SKINNING_WEIGHTS = Limit("pairs of a vertex and a bone that moves its mesh", 2_000_000)
POSE_STEPS = Limit("steps to pose one frame", 100_000)
FRAMES = Limit("frames", 1_000_000, _BAKE_LESS)
WORK = Limit("steps to pose every frame", 2_000_000_000, _BAKE_LESS)
PHYSICS_STEPS = Limit("physics steps", 100_000_000, "Bake fewer animations.")
PACKED_VALUES = Limit(
    "channels times frames in one animation", 16_000_000, "Lower the frame rate, or split it."
)
OUTPUT_BYTES = Limit("bytes of frames", 2_000_000_000, _BAKE_LESS)
