"""Checks a Spine document, and builds its `Skeleton`.

A document is an export in the shape of its JSON form, from 3.8 on. Binary exports are decoded into
that shape and older ones are upgraded to it, so that all pass the same checks.
"""

from posekiln.baking import limits
from posekiln.baking.model.properties import COLOR, DARK_COLOR, Inherit, Prop
from posekiln.baking.model.skeleton import Bone, Skeleton, Slot
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document import words
from posekiln.baking.readers.spine.document.animations import read_animations
from posekiln.baking.readers.spine.document.constraints import read_constraints
from posekiln.baking.readers.spine.document.skins import read_skins
from posekiln.baking.readers.spine.document.state import MAX_WARNINGS, ReaderState
from posekiln.baking.readers.spine.versions import QUIRKS, Version

_BONE_FIELDS = (
    (Prop.X, "x", 0),
    (Prop.Y, "y", 0),
    (Prop.ROTATION, "rotation", 0),
    (Prop.SCALE_X, "scaleX", 1),
    (Prop.SCALE_Y, "scaleY", 1),
    (Prop.SHEAR_X, "shearX", 0),
    (Prop.SHEAR_Y, "shearY", 0),
)


def read_document(root: Node, version: Version, encoding: str, warnings: list[str]) -> Skeleton:
    label = root.child("skeleton").text("spine")
    state = ReaderState(root, version, Skeleton(f"Spine {label} {encoding}", QUIRKS[version]))
    if label.startswith("3.8.75"):
        warnings = ["The official runtimes refuse Spine 3.8.75. It is read as 3.8.", *warnings]
    state.skeleton.warnings += warnings[:MAX_WARNINGS]
    if isinstance(folder := root.child("skeleton").get("images"), str):
        state.skeleton.images_folder = folder or "."
    _read_bones(state)
    _read_slots(state)
    read_constraints(state)
    read_skins(state)
    read_animations(state)
    return state.skeleton


def _read_bones(state: ReaderState) -> None:
    nodes = state.root.items("bones", limits.BONES)
    if not nodes:
        raise state.root.invalid("the skeleton has no bones")
    names = [node.text("name") for node in nodes]
    state.bones.extend(names)
    inherit_field = "inherit" if state.version >= Version.V4_2 else "transform"
    for index, node in enumerate(nodes):
        parent = state.bones.find_optional(node, "parent")
        bone = Bone(names[index], parent, node.number("length", 0), node.flag("skin"))
        state.skeleton.bones.append(bone)
        setup = {prop: node.number(field, default) for prop, field, default in _BONE_FIELDS}
        setup[Prop.INHERIT] = node.choice(inherit_field, words.INHERIT, Inherit.ALL)
        state.set_up(index, setup)


def _read_slots(state: ReaderState) -> None:
    for index, node in enumerate(state.root.items("slots", limits.SLOTS)):
        slot = Slot(
            name=node.text("name"),
            bone=state.bones.find(node, "bone"),
            attachment=node.text("attachment", "") or None,
            blend=node.choice("blend", words.BLEND, words.BLEND["normal"]),
            has_dark_color=node.has("dark"),
        )
        state.skeleton.slots.append(slot)
        state.slots.extend([slot.name])
        state.set_up(index, dict(zip(COLOR, node.color("color", "ffffffff"), strict=True)))
        state.set_up(index, dict(zip(DARK_COLOR, node.color("dark", "000000")[:3], strict=True)))
