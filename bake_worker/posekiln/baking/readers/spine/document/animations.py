"""Reads animations: first the keys on numbers, then the other tracks."""

from itertools import pairwise

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.angles import wrapped
from posekiln.baking.model.animation import (
    VALUE_COLUMNS,
    Animation,
    AttachmentTrack,
    Curve,
)
from posekiln.baking.model.constraints import Physics
from posekiln.baking.model.properties import LOCAL_POSE, SCALES, SWITCHES, Prop
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document import tracks
from posekiln.baking.readers.spine.document.channels import KeyReader, key_readers
from posekiln.baking.readers.spine.document.constraints import SKIPPED
from posekiln.baking.readers.spine.document.curves import Timeline, Timelines
from posekiln.baking.readers.spine.document.state import ReaderState
from posekiln.baking.readers.spine.versions import Version

_WITHOUT_NUMBERS = {("slots", "attachment"), ("physics", "reset")}


def read_animations(state: ReaderState) -> None:
    nodes = state.root.child("animations").members()
    limits.ANIMATIONS.check(len(nodes))
    events = tracks.EventReader(state)
    for node in nodes:
        timelines = Timelines(state, Animation(node.name))
        for section, readers in key_readers(state.version).items():
            for owner in node.child(section).members():
                _read_owner(timelines, section, owner, readers)
        tracks.read_attachment_tracks(timelines, node)
        tracks.read_order_tracks(timelines, node)
        events.read(timelines, node)
        state.skeleton.animations.append(timelines.animation)


def _read_owner(
    timelines: Timelines, section: str, node: Node, readers: dict[str, KeyReader]
) -> None:
    """Read the timelines of one bone, slot or constraint."""
    state, animation = timelines.state, timelines.animation
    owners = _owners(state, section, node)
    named = {"": node} if "" in readers else {member.name: member for member in node.members()}
    for name, member in named.items():
        if name not in readers and (section, name) not in _WITHOUT_NUMBERS:
            state.warn(member, "this version of Spine has no such timeline, so it is left out")
            continue
        timeline = timelines.open(member)
        if not timeline.keys:
            continue
        state.keys.add(len(timeline.keys) * len(owners[1:]))
        if name == "attachment":
            shown = [key.text("name", "") or None for key in timeline.keys]
            animation.attachments += [AttachmentTrack(i, timeline.times, shown) for i in owners]
        elif name == "reset":
            animation.physics_resets += [(index, timeline.times) for index in owners]
        else:
            for prop, curve in _curves(state, timeline, readers[name]).items():
                if _wraps(state, prop) and abs(curve[:, VALUE_COLUMNS]).max() >= 180:
                    animation.wrapped_until[prop, owners[0]] = timeline.times[-1]
                animation.curves += [
                    ((prop, index), _over_setup(curve, prop, state.skeleton.setup[prop, index]))
                    for index in owners
                    if not _is_for_all_physics(section, node) or _shares(state, index, prop)
                ]


def _is_for_all_physics(section: str, node: Node) -> bool:
    return section == "physics" and node.label == ""


def _owners(state: ReaderState, section: str, node: Node) -> list[int]:
    if _is_for_all_physics(section, node):
        return [each.index for each in state.skeleton.constraints if isinstance(each, Physics)]
    names = {"bones": state.bones, "slots": state.slots, **state.constraints}[section]
    index = names.owner_of(node)
    return [] if index == SKIPPED else [index]


def _shares(state: ReaderState, index: int, prop: Prop) -> bool:
    constraint = state.skeleton.constraints[index]
    return isinstance(constraint, Physics) and prop in constraint.shared


def _curves(state: ReaderState, timeline: Timeline, read_key: KeyReader) -> dict[Prop, Curve]:
    keys = [read_key(key) for key in timeline.keys]
    state.keys.add(len(keys) * (len(keys[0]) - 1))
    curves = {}
    for column, prop in enumerate(keys[0]):
        # Round to float32, like key times, so that a slider keyed to a key's time reaches it.
        values = np.array([key[prop] for key in keys], np.float32).tolist()
        if prop in SWITCHES:
            curves[prop] = timeline.held(values)
        elif _wraps(state, prop):
            curves[prop] = _turning_the_short_way(timeline, values)
        else:
            curves[prop] = timeline.eased(values, values[1:], column)
    return curves


def _wraps(state: ReaderState, prop: Prop) -> bool:
    return prop is Prop.ROTATION and state.version < Version.V4_0


def _turning_the_short_way(timeline: Timeline, angles: list[float]) -> Curve:
    return timeline.eased(angles, [start + wrapped(end - start) for start, end in pairwise(angles)])


def _over_setup(curve: Curve, prop: Prop, setup: float) -> Curve:
    """A bone's keys multiply its setup scale, and add to the rest of its setup pose."""
    if prop in SCALES:
        curve[:, VALUE_COLUMNS] *= setup
    elif prop in LOCAL_POSE and prop not in SWITCHES:
        curve[:, VALUE_COLUMNS] += setup
    return curve
