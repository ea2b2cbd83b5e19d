"""Reads the tracks that are not curves: deforms, sequences, draw order and events."""

from dataclasses import replace

import numpy as np

from posekiln.baking.model.animation import (
    Deform,
    DeformTrack,
    EventKey,
    OrderTrack,
    Playback,
    SequenceTrack,
)
from posekiln.baking.model.attachments import Attachment, Shape
from posekiln.baking.readers.node import Names, Node
from posekiln.baking.readers.spine.document import words
from posekiln.baking.readers.spine.document.curves import Timelines
from posekiln.baking.readers.spine.document.state import ReaderState
from posekiln.baking.readers.spine.versions import Version

_LOWEST_INT = -(2**31)


def read_attachment_tracks(timelines: Timelines, animation: Node) -> None:
    state = timelines.state
    only_deforms = state.version < Version.V4_1
    for skin_node in animation.child("deform" if only_deforms else "attachments").members():
        skin = state.skeleton.skins[state.skins.owner_of(skin_node)]
        for slot_node in skin_node.members():
            slot = state.slots.owner_of(slot_node)
            for node in slot_node.members():
                attachment = skin.attachments.get((slot, node.name))
                if attachment is None:
                    raise node.invalid("it keys an attachment that the skin lacks")
                if only_deforms:
                    _read_deforms(timelines, node, attachment)
                    continue
                if node.has("deform"):
                    _read_deforms(timelines, node.child("deform"), attachment)
                if node.has("sequence"):
                    _read_sequence(timelines, node.child("sequence"), attachment)


def _read_deforms(timelines: Timelines, node: Node, shape: Attachment) -> None:
    if not isinstance(shape, Shape):
        raise node.invalid("it deforms an attachment that has no vertices")
    timeline = timelines.open(node)
    deforms = [_deform(timelines.state, key, 2 * len(shape.vertices.bone)) for key in timeline.keys]
    if deforms:
        progress = timeline.eased([0.0] * len(deforms), [1.0] * len(deforms))
        timelines.animation.deforms.append(DeformTrack(shape, timeline.times, progress, deforms))


def _deform(state: ReaderState, key: Node, capacity: int) -> Deform:
    start, values = min(key.integer("offset", 0), capacity), key.numbers("vertices")
    if start + len(values) > capacity:
        state.warn(key, "it deforms more vertices than the attachment has; the rest are left out")
    return Deform(start, values[: capacity - start])


def _read_sequence(timelines: Timelines, node: Node, attachment: Attachment) -> None:
    timeline = timelines.open(node)
    if not timeline.keys:
        return
    delays = [0.0]
    for key in timeline.keys:
        delays.append(timelines.snapped(key.number("delay", delays[-1])))
    track = SequenceTrack(
        attachment,
        timeline.times,
        playbacks=[key.choice("mode", words.PLAYBACK, Playback.HOLD) for key in timeline.keys],
        first_images=[key.integer("index", 0) for key in timeline.keys],
        seconds_per_image=np.array(delays[1:], np.float32).astype(float),
    )
    timelines.animation.sequences.append(track)


def read_order_tracks(timelines: Timelines, animation: Node) -> None:
    state = timelines.state
    for field in ("drawOrder", "draworder"):
        if animation.has(field):
            everything = list(range(len(state.skeleton.slots)))
            _read_order(timelines, animation.child(field), everything)
    for folder in animation.items("drawOrderFolder"):
        if folder.has("keys"):
            _read_order(timelines, folder.child("keys"), state.slots.find_all(folder, "slots"))


def _read_order(timelines: Timelines, node: Node, slots: list[int]) -> None:
    timeline = timelines.open(node)
    timelines.state.keys.add(len(slots))
    place_of = {slot: place for place, slot in enumerate(slots)}
    moves = [_moves(timelines.state, key, place_of) for key in timeline.keys]
    if moves and slots:
        timelines.animation.orders.append(OrderTrack(slots, timeline.times, moves))


def _moves(state: ReaderState, key: Node, place_of: dict[int, int]) -> dict[int, int]:
    offsets = key.items("offsets")
    moves = {}
    for node in offsets:
        old = place_of.get(state.slots.find(node, "slot"))
        if old is None:
            raise node.invalid("it moves a slot that is not in the folder")
        moves[old + node.integer("offset", 0, lowest=_LOWEST_INT)] = old
    if len(moves) < len(offsets):
        raise key.invalid("it moves two slots to one place")
    return moves


class EventReader:
    def __init__(self, state: ReaderState) -> None:
        nodes = state.root.child("events").members()
        self._names = Names("event")
        self._names.extend(node.name for node in nodes)
        self._keys_inherit_sound = state.version >= Version.V4_3
        self._defaults = [
            _with_payload(EventKey(0, node.name, 0, 0, "", node.text("audio", ""), 1, 0), node)
            for node in nodes
        ]

    def read(self, timelines: Timelines, animation: Node) -> None:
        if not animation.has("events"):
            return
        timeline = timelines.open(animation.child("events"))
        for time, key in zip(timeline.times.tolist(), timeline.keys, strict=True):
            event = replace(self._defaults[self._names.find(key, "name")], time=time)
            if not self._keys_inherit_sound:
                event = replace(event, volume=1, balance=0)
            timelines.animation.events.append(_with_payload(event, key))


def _with_payload(event: EventKey, node: Node) -> EventKey:
    return replace(
        event,
        int_value=node.integer("int", event.int_value, lowest=_LOWEST_INT),
        float_value=node.number("float", event.float_value),
        string_value=node.text("string", event.string_value),
        volume=node.number("volume", event.volume),
        balance=node.number("balance", event.balance),
    )
