"""Gives each part a parent part, for a ragdoll of loose pieces or flat parts."""

from collections import Counter

from posekiln.v1.rig_pb2 import BLEND_MODE_NORMAL, PART_KIND_MESH, PART_KIND_REGION, Part, Rig


def link_parts(rig: Rig) -> None:
    """Set every `parent_part`, so that the slots form one tree.

    Each bone has a main part. It is the parent of the bone's other slots, and the child of the
    nearest ancestor's main part. Subtrees that meet only at a bone with no parts, as legs and torso
    do at a hip, are attached to the largest of them.
    """
    main_parts = _main_parts(rig)
    if not main_parts:
        return
    above: list[int | None] = []  # by bone: its nearest ancestor that has a main part
    roots: dict[int, int] = {}  # by bone with a main part: the root of its subtree
    for index, bone in enumerate(rig.bones):
        parent = bone.parent if bone.HasField("parent") else None
        nearest = parent if parent is None or parent in main_parts else above[parent]
        above.append(nearest)
        if index in main_parts:
            roots[index] = index if nearest is None else roots[nearest]
    [(root, _)] = Counter(roots.values()).most_common(1)
    for part in rig.parts:
        is_main = part.bone in main_parts and rig.parts[main_parts[part.bone]].slot == part.slot
        parent_bone = part.bone if part.bone in main_parts and not is_main else above[part.bone]
        if is_main and part.bone == root:
            part.ClearField("parent_part")
        else:
            part.parent_part = main_parts[root if parent_bone is None else parent_bone]


def _main_parts(rig: Rig) -> dict[int, int]:
    """Return the index of each bone's main part. Effects count only if the rig has nothing else."""
    drawn = [
        (index, part)
        for index, part in enumerate(rig.parts)
        if part.kind in (PART_KIND_REGION, PART_KIND_MESH) and part.bone < len(rig.bones)
    ]
    body = [
        (index, part)
        for index, part in drawn
        if part.in_setup_pose and part.blend_mode == BLEND_MODE_NORMAL
    ]

    def rank(part: Part) -> tuple[bool, float]:
        image = part.transform
        size = abs(image.width * image.height * image.scale_x * image.scale_y)
        return part.slot == rig.bones[part.bone].name, size

    best_last = sorted(body or drawn, key=lambda entry: rank(entry[1]))
    return {part.bone: index for index, part in best_last}
