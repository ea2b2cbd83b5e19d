"""Rewrites a document from before 4.0 in the layout of 3.8, in place.

Other tools mix the layouts of 3.x freely, so each change but the constraints' order depends on
the document's content, not its label. `VersionQuirks` covers how each version poses a skeleton.
"""

from posekiln.baking import limits
from posekiln.baking.readers.node import Names, Node
from posekiln.baking.readers.spine.versions import Version

_TRANSFORMS = {
    (True, True): "normal",
    (True, False): "noScaleOrReflection",
    (False, True): "noRotationOrReflection",
    (False, False): "onlyTranslation",
}
"""By (inherits rotation, inherits scale)."""
_MESH_TYPES = "skinnedmesh", "weightedmesh", "weightedlinkedmesh"
_SECTIONS = {"paths": "path", "ffd": "deform"}


def upgrade(root: Node, version: Version) -> None:
    _list_skins(root)
    if version >= Version.V4_0:
        return
    for skin in root.items("skins"):
        for slot in skin.child("attachments").members():
            for attachment in slot.members():
                _upgrade_attachment(attachment)
    for constraint in root.items("transform"):
        if constraint.has("bone"):
            constraint.record.setdefault("bones", [constraint.get("bone")])
    for animation in root.child("animations").members():
        for old, new in _SECTIONS.items():
            animation.record[new] = animation.child(old).record | animation.child(new).record
        if version < Version.V3_8:
            _fill_scales(animation)
    if version < Version.V3_5:
        for bone in root.items("bones"):
            inherits = bone.flag("inheritRotation", True), bone.flag("inheritScale", True)
            bone.record["transform"] = _TRANSFORMS[inherits]
        _order_constraints(root)


def _list_skins(root: Node) -> None:
    if isinstance(skins := root.get("skins"), dict):
        root.record["skins"] = [{"name": name, "attachments": held} for name, held in skins.items()]


def _upgrade_attachment(node: Node) -> None:
    kind = node.get("type")
    if kind in _MESH_TYPES:
        node.record["type"] = "mesh"
    elif kind == "boundingbox" and not node.has("vertexCount"):
        node.record["vertexCount"] = len(node.numbers("vertices")) // 2


def _fill_scales(animation: Node) -> None:
    """A scale that a key leaves out was 0 before 3.8.

    Those runtimes need every key's time, so a timeline that leaves one out follows 3.8's defaults.
    """
    for bone in animation.child("bones").members():
        keys = bone.items("scale")
        if all(key.has("time") for key in keys):
            for key in keys:
                key.record.update({axis: 0 for axis in "xy" if not key.has(axis)})


def _order_constraints(root: Node) -> None:
    """Order as before 3.5: IK (root first, ties in reverse), then paths, then transforms."""
    bones, names = root.items("bones", limits.BONES), Names("bone")
    names.extend(bone.text("name") for bone in bones)
    depths: dict[int | None, int] = {}
    for index, bone in enumerate(bones):
        depths[index] = depths.get(names.find_optional(bone, "parent"), 0) + 1

    iks = root.items("ik")[::-1]
    iks.sort(key=lambda ik: [depths[bone] for bone in names.find_all(ik, "bones")[:1]])
    for order, constraint in enumerate(iks + root.items("path") + root.items("transform")):
        constraint.record["order"] = order
