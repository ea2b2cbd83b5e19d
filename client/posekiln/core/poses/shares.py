"""Selects the bones of a spawn, and each mesh's shares: the areas that those bones carry."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from posekiln.core.errors import Reason, listed, quoted
from posekiln.v1.frame_pb2 import Cut
from posekiln.v1.rig_pb2 import Part, Rig, Share


def carriers_of(part: Part) -> list[int]:
    return [share.bone for share in part.shares] or [part.bone]


def taken_bones(rig: Rig, name: str, kinds: Collection[int]) -> set[int]:
    """Return a bone and all that hang from it. Raise if none carries a part of these kinds."""
    children = defaultdict(list)
    for index, bone in enumerate(rig.bones):
        for field in "parent", "hangs_from":
            if bone.HasField(field):
                children[getattr(bone, field)].append(index)
    waiting = [index for index, bone in enumerate(rig.bones) if bone.name == name]
    taken = set(waiting)
    while waiting:
        found = set(children[waiting.pop()]) - taken
        taken |= found
        waiting += found
    if any(part.kind in kinds and not taken.isdisjoint(carriers_of(part)) for part in rig.parts):
        return taken
    carriers = sorted({bone for part in rig.parts if part.image for bone in carriers_of(part)})
    raise Reason.BONE_NOT_FOUND.error(
        f"Bone {quoted(name)} carries nothing. "
        f"These do: {listed((rig.bones[bone].name for bone in carriers), 60)}."
    )


def share_groups(
    rig: Rig, part: Part, mask_cut: Cut | None, taken: set[int] | None, by_limb: bool
) -> Iterator[tuple[int, Cut | None]]:
    """Yield a limb and a cut for each piece of a part. With no cut, the piece is the whole part."""
    groups = defaultdict(list)
    for share in part.shares or [Share(bone=part.bone)]:
        if taken is None or share.bone in taken:
            groups[rig.bones[share.bone].limb if by_limb else 0].append(share)
    for limb, shares in groups.items():
        if len(shares) >= len(part.shares):
            yield limb, mask_cut
        elif mask_cut is None:
            triangles = [vertex for share in shares for vertex in share.triangles]
            yield limb, Cut(pins=part.share_pins, triangles=triangles)
        elif triangles := _masked_triangles(part, mask_cut, shares):
            yield limb, Cut(pins=mask_cut.pins, triangles=triangles)


def _masked_triangles(part: Part, mask_cut: Cut, shares: Sequence[Share]) -> list[int]:
    """Return those of a mask's triangles whose first corner belongs to one of these shares."""
    owners = {vertex: share.bone for share in reversed(part.shares) for vertex in share.triangles}
    vertices = [*range(part.vertex_count), *(part.triangles[3 * t] for t in mask_cut.pins[::3])]
    bones = {each.bone for each in shares}
    first, triangles = part.shares[0].bone, mask_cut.triangles
    return [
        vertex
        for start in range(0, len(triangles), 3)
        if owners.get(vertices[triangles[start]], first) in bones
        for vertex in triangles[start : start + 3]
    ]
