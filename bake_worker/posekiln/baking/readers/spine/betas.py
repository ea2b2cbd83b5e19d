"""Exports from the editor's betas, whose formats changed from one build to the next."""

from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.versions import parse_version, unsupported
from posekiln.core.errors import PosekilnError, quoted

_OLD_LISTS = "ik", "transform", "path", "physics"
_RENAMED_TARGETS = {"transform": "source", "path": "slot"}


def is_beta(label: str) -> bool:
    return "beta" in label.lower()


def early_beta_error(label: str) -> PosekilnError:
    release = parse_version(label).label
    return unsupported(
        f"this binary export is from {quoted(label)}, an early beta of Spine, and does not have "
        f"the layout that {release} was released with",
        f"export it as JSON, or again from a release of {release}",
    )


def upgrade_4_3_beta(root: Node) -> None:
    """Rename, in place, the fields that had other names in 4.3's betas."""
    label = root.child("skeleton").text("spine", "")
    if not (is_beta(label) and label.startswith("4.3")):
        return
    listed = [(kind, node) for kind in _OLD_LISTS for node in root.items(kind)]
    if listed and not any(node.has("properties") for _, node in listed):
        return  # the first betas wrote 4.2's format, which `true_version` will find
    if listed:
        listed.sort(key=lambda entry: entry[1].integer("order", 0))
        merged = [node.record | {"type": kind} for kind, node in listed]
        root.record["constraints"] = merged + [node.value for node in root.items("constraints")]
        for kind in _OLD_LISTS:
            root.record.pop(kind, None)
    for node in root.items("constraints"):
        if new_name := _RENAMED_TARGETS.get(node.text("type", "")):
            _rename(node, "target", new_name)
        if node.record.pop("uniform", False):
            node.record.setdefault("scaleY", "uniform")
    for skin in root.items("skins") if isinstance(root.get("skins"), list) else ():
        for slot in skin.child("attachments").members():
            for attachment in slot.members():
                _rename(attachment, "parent", "source")


def _rename(node: Node, old: str, new: str) -> None:
    if node.has(old):
        node.record.setdefault(new, node.record.pop(old))
