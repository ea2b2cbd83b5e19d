"""What a file holds, for `posekiln inspect`."""

from dataclasses import dataclass

from posekiln.baking.bake import Bake, named_skins
from posekiln.baking.model.skeleton import Skeleton
from posekiln.core.errors import PosekilnError
from posekiln.core.formats.bake_options import checked_options
from posekiln.v1.bake_service_pb2 import BakeOptions


@dataclass(frozen=True)
class AnimationSummary:
    name: str
    duration: float
    """Seconds."""


@dataclass(frozen=True)
class Description:
    format: str
    animations: tuple[AnimationSummary, ...]
    skins: tuple[str, ...]
    """Without the default skin."""
    slots: tuple[str, ...]
    armatures: tuple[str, ...]
    """All that `BakeOptions.armature` can choose, starting with the one described."""
    problems: tuple[str, ...]
    """What a bake with no options would refuse or warn of."""


def describe(name: str, skeleton: Skeleton) -> Description:
    try:
        problems = list(Bake(name, skeleton, checked_options(BakeOptions())).rig.warnings)
    except PosekilnError as refusal:
        problems = [*skeleton.warnings, f"It will not bake as a whole: {refusal}"]
    return Description(
        format=skeleton.source_format,
        animations=tuple(AnimationSummary(a.name, a.duration) for a in skeleton.animations),
        skins=tuple(named_skins(skeleton)),
        slots=tuple(slot.name for slot in skeleton.slots),
        armatures=tuple(skeleton.armatures),
        problems=tuple(problems),
    )
