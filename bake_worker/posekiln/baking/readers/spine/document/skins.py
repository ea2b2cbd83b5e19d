"""Reads skins and their attachments."""

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.attachments import (
    Attachment,
    Kind,
    Path,
    Picture,
    Rigid,
    Shape,
    unweighted,
)
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Skin
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document.constraints import SKIPPED
from posekiln.baking.readers.spine.document.state import ReaderState
from posekiln.baking.readers.spine.document.vertices import read_vertices
from posekiln.baking.readers.spine.versions import Version
from posekiln.core.errors import quoted

_KINDS = {
    "region": Kind.REGION,
    "mesh": Kind.MESH,
    "linkedmesh": Kind.MESH,
    "boundingbox": Kind.BOX,
    "point": Kind.POINT,
    "clipping": Kind.CLIP,
    "path": Kind.PATH,
}
_UNLINKED = unweighted(np.zeros(0, complex))


def read_skins(state: ReaderState) -> None:
    links: dict[Shape, Node] = {}
    for node in state.root.items("skins"):
        skin = Skin(node.text("name"), bones=state.bones.find_all(node, "bones"))
        for kind, names in state.constraints.items():
            skin.constraints += [i for i in names.find_all(node, kind) if i != SKIPPED]
        for entries in node.child("attachments").members():
            slot = state.slots.owner_of(entries)
            for entry in entries.members():
                attachment = skin.attachments[slot, entry.name] = _attachment(state, entry, slot)
                if isinstance(attachment, Shape) and attachment.vertices is _UNLINKED:
                    links[attachment] = entry
        state.skeleton.skins.append(skin)
        state.skins.extend([skin.name])
    _join_links(state, links)


def _attachment(state: ReaderState, node: Node, slot: int) -> Attachment:
    name = node.text("name", node.name)
    kind = node.choice("type", _KINDS, Kind.REGION)
    if kind is Kind.MESH:
        return _mesh(state, node, name, slot)
    if kind is Kind.PATH:
        return _path(node, name, slot)
    if kind in (Kind.BOX, Kind.CLIP):
        return Shape(
            kind=kind,
            name=name,
            slot=slot,
            vertices=read_vertices(node, node.integer("vertexCount")),
            end_slot=state.slots.find_optional(node, "end"),
            masks_inside=node.flag("inverse"),
            masks_with_hull=node.flag("convex"),
        )
    return Rigid(
        kind=kind,
        name=name,
        slot=slot,
        picture=_picture(state, node, name) if kind is Kind.REGION else Picture(),
        offset=complex(node.number("x", 0), node.number("y", 0)),
        rotation=node.number("rotation", 0),
        scale_x=node.number("scaleX", 1),
        scale_y=node.number("scaleY", 1),
        width=node.number("width", 0),
        height=node.number("height", 0),
    )


def _picture(state: ReaderState, node: Node, name: str) -> Picture:
    path = node.text("path", "") or name
    color = node.color("color", "ffffffff")
    if not node.has("sequence"):
        return Picture((path,), color=color)
    sequence = node.child("sequence")
    count = sequence.integer("count", lowest=1)
    start = sequence.integer("start", 1)
    digits = sequence.integer("digits", 0)
    state.image_names.add(count * (len(path) + max(digits, 10)))
    names = tuple(path + str(start + index).zfill(digits) for index in range(count))
    return Picture(names, True, min(sequence.integer("setup", 0), count - 1), color)


def _source_field(state: ReaderState) -> str:
    return "source" if state.version >= Version.V4_3 else "parent"


def _mesh(state: ReaderState, node: Node, name: str, slot: int) -> Shape:
    picture = _picture(state, node, name)
    mesh = Shape(kind=Kind.MESH, name=name, slot=slot, picture=picture, vertices=_UNLINKED)
    if node.text(_source_field(state), ""):
        return mesh
    if not node.has("uvs") and (node.has("parent") or node.has("source")):
        raise node.invalid("it is a linked mesh in the format of another version of Spine")
    uvs = node.numbers("uvs")
    if len(uvs) % 2:
        raise node.invalid("its uvs do not come in pairs")
    mesh.uvs = uvs.reshape(-1, 2)
    mesh.vertices = read_vertices(node, len(mesh.uvs))
    mesh.triangles = tuple(map(int, node.numbers("triangles").tolist()))
    return mesh


def _path(node: Node, name: str, slot: int) -> Path:
    count = node.integer("vertexCount")
    closed = node.flag("closed")
    return Path(
        kind=Kind.PATH,
        name=name,
        slot=slot,
        vertices=read_vertices(node, count),
        closed=closed,
        constant_speed=node.flag("constantSpeed", True),
        setup_lengths=node.numbers("lengths")[: count // 3 - (not closed)],
    )


def _join_links(state: ReaderState, links: dict[Shape, Node]) -> None:
    """Give each linked mesh the geometry of its source, which can be a linked mesh itself."""
    sources = {mesh: _source_of(state, mesh, node) for mesh, node in links.items()}
    follows_keys = "timelines" if state.version >= Version.V4_1 else "deform"
    copied = limits.Tally(limits.VALUES)
    for mesh, node in links.items():
        origin = sources[mesh]
        for _ in range(limits.NESTING.maximum):
            origin = sources.get(origin, origin)
        if origin in sources:
            raise node.invalid("its linked meshes form a cycle")
        copied.add(len(origin.vertices.bone) + len(origin.triangles))
        mesh.vertices, mesh.uvs, mesh.triangles = origin.vertices, origin.uvs, origin.triangles
        if node.flag(follows_keys, True):
            mesh.keyed_with = sources[mesh]


def _source_of(state: ReaderState, mesh: Shape, node: Node) -> Shape:
    skin = state.skins.find_optional(node, "skin")
    if skin is None:
        skin = state.skins.resolve(DEFAULT_SKIN, node)
    slot = state.slots.find_optional(node, "slot")
    key = node.text(_source_field(state))
    source = state.skeleton.skins[skin].attachments.get((mesh.slot if slot is None else slot, key))
    if not isinstance(source, Shape) or source.kind is not Kind.MESH:
        raise node.invalid(f"it is linked to mesh {quoted(key)}, which that skin lacks")
    return source
