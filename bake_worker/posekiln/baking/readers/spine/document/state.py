"""The state that the readers of one Spine document share."""

from collections.abc import Mapping

from posekiln.baking import limits
from posekiln.baking.model.properties import Prop
from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers.node import Names, Node
from posekiln.baking.readers.spine.versions import Version

CONSTRAINT_KINDS = ("ik", "transform", "path", "physics", "slider")

MAX_WARNINGS = 20


class ReaderState:
    def __init__(self, root: Node, version: Version, skeleton: Skeleton) -> None:
        self.root = root
        self.version = version
        self.skeleton = skeleton
        self.bones = Names("bone")
        self.slots = Names("slot")
        self.skins = Names("skin")
        self.constraints = {kind: Names(f"{kind} constraint") for kind in CONSTRAINT_KINDS}
        self.keys = limits.Tally(limits.KEYS)
        self.image_names = limits.Tally(limits.IMAGE_NAMES)
        self.animations = Names("animation")
        self.animations.extend(node.name for node in root.child("animations").members())

    def set_up(self, owner: int, values: Mapping[Prop, float]) -> None:
        self.skeleton.setup.update({(prop, owner): float(value) for prop, value in values.items()})

    def warn(self, node: Node, text: str) -> None:
        if len(self.skeleton.warnings) < MAX_WARNINGS:
            self.skeleton.warnings.append(f"{node.place}: {text}.")
