"""The whole skeleton. After `validate`, each index in it is in range and each number finite."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from posekiln.baking.model.animation import Animation
from posekiln.baking.model.attachments import Attachment
from posekiln.baking.model.constraints import Constraint
from posekiln.baking.model.properties import Address
from posekiln.baking.model.version_quirks import VersionQuirks

DEFAULT_SKIN = "default"
SETUP_CLIP = "setup"
"""The name of the one clip of a skeleton that has no animation."""


@dataclass(frozen=True)
class Bone:
    name: str
    parent: int | None
    """Always lower than the bone's own index."""
    length: float = 0.0
    needs_skin: bool = False


class Blend(Enum):
    NORMAL = auto()
    ADDITIVE = auto()
    MULTIPLY = auto()
    SCREEN = auto()


@dataclass(frozen=True)
class Slot:
    name: str
    bone: int
    attachment: str | None = None
    """The key into the skins that the setup pose shows."""
    blend: Blend = Blend.NORMAL
    has_dark_color: bool = False


@dataclass
class Skin:
    name: str
    attachments: dict[tuple[int, str], Attachment] = field(default_factory=dict)
    """By slot and key."""
    bones: list[int] = field(default_factory=list)
    constraints: list[int] = field(default_factory=list)
    replaces: set[int] = field(default_factory=set)
    """Slots in which it removes all earlier skins' attachments, not only same-named ones."""


@dataclass
class Skeleton:
    source_format: str
    quirks: VersionQuirks = field(default_factory=VersionQuirks)
    bones: list[Bone] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    """In the setup pose's draw order, back to front."""
    constraints: list[Constraint] = field(default_factory=list)
    """In the order in which they apply."""
    setup: dict[Address, float] = field(default_factory=dict)
    """The setup pose's value of everything that can be keyed."""
    skins: list[Skin] = field(default_factory=list)
    animations: list[Animation] = field(default_factory=list)
    first_frame_number: int = 0
    sized_by_images: bool = False
    """Regions have no size of their own, and take that of their images."""
    armatures: list[str] = field(default_factory=list)
    """For a file of several skeletons: this one's name, and then the others'."""
    images_folder: str = ""
    """Where the editor kept its images. It can be a path on the artist's machine."""
    warnings: list[str] = field(default_factory=list)

    def image_names(self) -> list[str]:
        """Return the images that any skin can show."""
        attachments = (each for skin in self.skins for each in skin.attachments.values())
        return list(dict.fromkeys(n for each in attachments for n in each.picture.names if n))

    def with_ancestors(self, bones: Iterable[int]) -> set[int]:
        found = set(bones)
        for index in reversed(range(len(self.bones))):
            if index in found and (parent := self.bones[index].parent) is not None:
                found.add(parent)
        return found
