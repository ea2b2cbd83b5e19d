"""Reads constraints, and puts them in the order in which they apply."""

from collections.abc import Callable

from posekiln.baking import limits
from posekiln.baking.model.constraints import (
    CommonFields,
    Constraint,
    FollowPath,
    Heading,
    Ik,
    Link,
    Physics,
    PropertyMap,
    Slider,
    SliderDriver,
    Spacing,
    StretchMode,
    Transform,
)
from posekiln.baking.model.properties import MIX_OF, Prop
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document import settings, words
from posekiln.baking.readers.spine.document.state import CONSTRAINT_KINDS, ReaderState
from posekiln.baking.readers.spine.versions import Version

SKIPPED = -1
"""The index of a constraint that is read but never applied."""

_OFFSETS = {prop: word for word, prop in words.BONE_PROPERTY.items()} | {Prop.ROTATION: "rotation"}


def read_constraints(state: ReaderState) -> None:
    if state.version >= Version.V4_3:
        nodes = state.root.items("constraints", limits.CONSTRAINTS)
        kinds = {kind: kind for kind in CONSTRAINT_KINDS}
        entries = [(node.choice("type", kinds), node) for node in nodes]
        applied = nodes
    else:
        entries = [(kind, node) for kind in CONSTRAINT_KINDS[:4] for node in state.root.items(kind)]
        limits.CONSTRAINTS.check(len(entries))
        applied = _by_order_field(state, [node for _, node in entries])

    index_of = {node: index for index, node in enumerate(applied)}
    kind_of = {node: kind for kind, node in entries}
    for kind, node in entries:
        for other, names in state.constraints.items():
            # 4.3 numbers the constraints of all kinds in one sequence.
            if other == kind or state.version >= Version.V4_3:
                index = index_of.get(node, SKIPPED) if other == kind else SKIPPED
                names.add(node.text("name") if other == kind else "", index)
    for node, index in index_of.items():
        common = CommonFields(index=index, name=node.text("name"), needs_skin=node.flag("skin"))
        state.skeleton.constraints.append(_READERS[kind_of[node]](state, node, common))


def _by_order_field(state: ReaderState, nodes: list[Node]) -> list[Node]:
    by_order: dict[int, Node] = {}
    for node in nodes:
        order = node.integer("order", 0)
        if order < len(nodes) and order not in by_order:
            by_order[order] = node
        else:
            state.warn(node, f"its order, {order}, is taken or too high, so no runtime applies it")
    return [by_order[order] for order in sorted(by_order)]


def _bones(state: ReaderState, node: Node) -> tuple[int, ...]:
    return tuple(state.bones.find_all(node, "bones"))


def _ik(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    bones = _bones(state, node)
    if state.version >= Version.V4_3:
        stretch_mode = node.choice("scaleY", words.STRETCH_MODE, StretchMode.KEPT)
    elif state.version < Version.V4_0 and len(bones) == 2:
        stretch_mode = StretchMode.KEPT
    else:
        stretch_mode = StretchMode.UNIFORM if node.flag("uniform") else StretchMode.KEPT
    state.set_up(common["index"], settings.ik(node))
    target = state.bones.find(node, "target")
    return Ik(**common, bones=bones, source=target, stretch_mode=stretch_mode)


def _offsets(node: Node) -> dict[Prop, float]:
    return {prop: node.number(field, 0) for prop, field in _OFFSETS.items()}


def _transform(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    if state.version >= Version.V4_3:
        return _property_map(state, node, common)
    state.set_up(common["index"], settings.transform_mixes(node, state.version))
    return Transform(
        **common,
        bones=_bones(state, node),
        source=state.bones.find(node, "target"),
        offsets=_offsets(node),
        local=node.flag("local"),
        additive=node.flag("relative"),
    )


def _property_map(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    links = tuple(
        Link(
            source=_bone_property(source),
            target=_bone_property(target),
            source_start=source.number("offset", 0),
            start=target.number("offset", 0),
            end=target.number("max", 1),
            gain=target.number("scale", 1),
        )
        for source in node.child("properties").members()
        for target in source.child("to").members()
    )
    driven = {MIX_OF[link.target] for link in links}
    state.set_up(common["index"], settings.property_map_mixes(node, driven))
    return PropertyMap(
        **common,
        bones=_bones(state, node),
        source=state.bones.find(node, "source"),
        offsets=_offsets(node),
        links=links,
        reads_local=node.flag("localSource"),
        writes_local=node.flag("localTarget"),
        additive=node.flag("additive"),
        clamped=node.flag("clamp"),
    )


def _bone_property(node: Node) -> Prop:
    if node.name not in words.BONE_PROPERTY:
        raise node.invalid("a bone has no such property")
    return words.BONE_PROPERTY[node.name]


def _path(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    slot = state.slots.find(node, "slot" if state.version >= Version.V4_3 else "target")
    places = {Prop.POSITION: node.number("position", 0), Prop.SPACING: node.number("spacing", 0)}
    state.set_up(common["index"], places | settings.path_mixes(node, state.version))
    return FollowPath(
        **common,
        bones=_bones(state, node),
        source=state.skeleton.slots[slot].bone,
        slot=slot,
        position_is_share=node.choice("positionMode", words.POSITION_IS_SHARE, True),
        spacing=node.choice("spacingMode", words.SPACING, Spacing.BONE_LENGTH),
        heading=node.choice("rotateMode", words.HEADING, Heading.TANGENT),
        rotation_offset=node.number("rotation", 0),
    )


def _physics(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    bone = state.bones.find(node, "bone")
    steps_per_second = node.number("fps", 60)
    limits.PHYSICS_RATE.check(steps_per_second)
    state.set_up(common["index"], settings.physics(node, state.version))
    return Physics(
        **common,
        bones=(bone,),
        source=bone,
        x=max(node.number("x", 0), 0),
        y=max(node.number("y", 0), 0),
        rotation=max(node.number("rotate", 0), 0),
        shear=max(node.number("shearX", 0), 0),
        stretch=max(node.number("scaleX", 0), 0),
        stretch_mode=node.choice("scaleY", words.STRETCH_MODE, StretchMode.KEPT),
        speed_limit=node.number("limit", 5000),
        steps_per_second=steps_per_second,
        force_scale=state.root.child("skeleton").number("referenceScale", 100),
        shared=frozenset(
            prop for word, prop in words.PHYSICS_PROPERTY.items() if node.flag(f"{word}Global")
        ),
    )


def _slider(state: ReaderState, node: Node, common: CommonFields) -> Constraint:
    driver = None
    if (bone := state.bones.find_optional(node, "bone")) is not None:
        driver = SliderDriver(
            bone=bone,
            prop=node.choice("property", words.BONE_PROPERTY),
            local=node.flag("local"),
            source_start=node.number("from", 0),
            start=node.number("to", 0),
            gain=node.number("scale", 1),
        )
    setup = {Prop.SLIDER_TIME: node.number("time", 0), Prop.SLIDER_MIX: node.number("mix", 1)}
    state.set_up(common["index"], setup)
    return Slider(
        **common,
        bones=(),
        source=bone,
        animation=state.animations.find(node, "animation"),
        loops=node.flag("loop"),
        additive=node.flag("additive"),
        driver=driver,
    )


_READERS: dict[str, Callable[[ReaderState, Node, CommonFields], Constraint]] = {
    "ik": _ik,
    "transform": _transform,
    "path": _path,
    "physics": _physics,
    "slider": _slider,
}
