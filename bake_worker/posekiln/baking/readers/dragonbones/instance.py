"""Maps an armature's bones, slots and displays to those of the flattened skeleton."""

import math
from dataclasses import dataclass, field

from posekiln.baking.model.attachments import Attachment
from posekiln.baking.model.properties import Prop
from posekiln.baking.model.skeleton import DEFAULT_SKIN
from posekiln.baking.readers.dragonbones.armature import Armature, Display, Displays
from posekiln.baking.readers.dragonbones.fields import Transform


@dataclass(eq=False)
class Instance:
    """One use of an armature. Its tables map the armature's indexes to the skeleton's."""

    armature: Armature
    prefix: str = ""
    root_bone: int | None = None
    """The bone that carries its display's transform. None for the top armature."""
    placement: Transform = field(default_factory=Transform)
    """The setup pose of that bone."""
    bones: dict[int, int] = field(default_factory=dict)
    iks: dict[int, int] = field(default_factory=dict)
    slots: dict[int, range] = field(default_factory=dict)
    """For each slot, in setup order: its own index, then those of its child armatures' slots."""
    child_armatures: dict[Display, "Instance"] = field(default_factory=dict)
    attachments: dict[Display, Attachment] = field(default_factory=dict)
    shown_in_setup_pose: list[int] = field(default_factory=list)
    """The slots that show an attachment in the setup pose, those of child armatures too."""

    def skins(self) -> dict[str, Displays]:
        """A nested armature always wears its default skin."""
        skins = self.armature.skins
        return skins if self.root_bone is None else {DEFAULT_SKIN: skins[DEFAULT_SKIN]}


def local_pose(transform: Transform) -> dict[Prop, float]:
    return {
        Prop.X: transform.x,
        Prop.Y: -transform.y,
        Prop.ROTATION: -math.degrees(transform.rotation),
        Prop.SHEAR_Y: -math.degrees(transform.skew),
        Prop.SCALE_X: transform.scale_x,
        Prop.SCALE_Y: transform.scale_y,
    }


def display_key(index: float) -> str | None:
    return str(int(index)) if index >= 0 else None
