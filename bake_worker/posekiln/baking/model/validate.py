"""What the evaluator relies on, checked once for the skeletons of every reader."""

import cmath
import math
from collections.abc import Collection, Iterable, Iterator, Sized
from typing import TypeAlias

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.animation import Animation
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import SLOT_BONE, Attachment, Path, Shape
from posekiln.baking.model.constraints import (
    Constraint,
    FollowPath,
    Ik,
    Physics,
    RigidIk,
    Slider,
)
from posekiln.baking.model.properties import COLOR, DARK_COLOR, LOCAL_POSE, Address, Prop
from posekiln.baking.model.skeleton import Skeleton
from posekiln.core.errors import Reason, quoted

Faults: TypeAlias = Iterator[str]

_NOT_FINITE = "a number in it is not finite"


def validate(skeleton: Skeleton) -> None:
    for fault in _faults(skeleton):
        raise Reason.INVALID_SKELETON.error(f"{fault}. Export it again.")
    for animation in skeleton.animations:
        limits.DURATION.check(animation.duration)


def _faults(skeleton: Skeleton) -> Faults:
    """Yield the problems. Only the first is read, so each check can rely on those before it."""
    for index, bone in enumerate(skeleton.bones):
        if bone.parent is not None and not 0 <= bone.parent < index:
            yield f"bone {quoted(bone.name)}: it must follow its parent, and not form a cycle"
    for slot in skeleton.slots:
        yield from _at("slot", slot.name, _lacks(skeleton.bones, "bone", [slot.bone]))
    for each in skeleton.constraints:
        yield from _at("constraint", each.name, _of_constraint(skeleton, each))
    for address, value in skeleton.setup.items():
        if not math.isfinite(value):
            yield f"{_place(skeleton, address)}: {_NOT_FINITE}"
    for skin in skeleton.skins:
        yield from _at("skin", skin.name, _lacks(skeleton.bones, "bone", skin.bones))
        for (_, key), attachment in skin.attachments.items():
            faults = _at("attachment", key, _of_attachment(skeleton, attachment))
            yield from _at("skin", skin.name, faults)
    for animation in dict.fromkeys(a for clip in skeleton.animations for a in clip.with_layers()):
        yield from _at("animation", animation.name, _of_animation(skeleton, animation))


def _at(kind: str, name: str, faults: Faults) -> Faults:
    return (f"{kind} {quoted(name)}: {fault}" for fault in faults)


def _place(skeleton: Skeleton, address: Address) -> str:
    prop, owner = address
    if prop in (*LOCAL_POSE, Prop.BONE_OPACITY):
        return f"{prop.name.lower()} of bone {quoted(skeleton.bones[owner].name)}"
    if prop in (*COLOR, *DARK_COLOR, Prop.SLOT_OPACITY):
        return f"colour of slot {quoted(skeleton.slots[owner].name)}"
    return f"{prop.name.lower()} of constraint {quoted(skeleton.constraints[owner].name)}"


def _lacks(things: Sized, kind: str, indexes: Iterable[int | None]) -> Faults:
    for index in indexes:
        if index is not None and not 0 <= index < len(things):
            yield f"it names {kind} #{index}, which does not exist"


def _repeats(kind: str, indexes: Collection[int]) -> Faults:
    if len(set(indexes)) < len(indexes):
        yield f"it lists a {kind} twice"


def _not_finite(record: object) -> Faults:
    for value in vars(record).values():
        total = value.sum() if isinstance(value, np.ndarray) else value
        if isinstance(total, float | complex) and not cmath.isfinite(total):
            yield _NOT_FINITE


def _of_constraint(skeleton: Skeleton, constraint: Constraint) -> Faults:
    yield from _lacks(skeleton.bones, "bone", (constraint.source, *constraint.bones))
    yield from _repeats("bone", constraint.bones)
    yield from _not_finite(constraint)
    match constraint:
        case Ik() | RigidIk() if len(constraint.bones) not in (1, 2):
            yield f"it has {len(constraint.bones)} bones, and IK takes one or two"
        case FollowPath():
            yield from _lacks(skeleton.slots, "slot", [constraint.slot])
        case Slider():
            yield from _lacks(skeleton.animations, "animation", [constraint.animation])
        case Physics() if constraint.steps_per_second <= 0 or constraint.force_scale == 0:
            yield "its steps a second and the skeleton's reference scale must be above 0"


def _of_attachment(skeleton: Skeleton, shape: Attachment) -> Faults:
    yield from _lacks(skeleton.slots, "slot", [shape.slot])
    yield from _not_finite(shape)
    if not isinstance(shape, Shape):
        return
    yield from _lacks(skeleton.slots, "slot", [shape.end_slot])
    yield from _lacks(skeleton.bones, "bone", set(shape.vertices.bone.tolist()) - {SLOT_BONE})
    yield from _not_finite(shape.vertices)
    corners = set(shape.triangles)
    if len(shape.triangles) % 3 or not corners.issubset(range(shape.vertices.count)):
        yield "its triangles do not fit its vertices"
    if isinstance(shape, Path):
        if shape.vertices.count % 3:
            yield "a path takes three vertices for each of its points"
        if not shape.constant_speed and len(shape.setup_lengths) < shape.curve_count:
            yield "it lacks the lengths of some of its curves"


def _of_animation(skeleton: Skeleton, animation: Animation) -> Faults:
    for address, curve in animation.curves:
        if address not in skeleton.setup:
            yield f"it keys {address[0].name.lower()} of #{address[1]}, which does not exist"
        for fault in _of_curve(curve):
            yield f"{_place(skeleton, address)}: {fault}"
    for shown in animation.attachments:
        yield from _lacks(skeleton.slots, "slot", [shown.slot])
        yield from _at("slot", skeleton.slots[shown.slot].name, _of_times(shown.times))
    for track in animation.deforms:
        yield from _at("attachment", track.shape.name, _of_curve(track.progress))
        for deform in track.deforms:
            yield from _at("attachment", track.shape.name, _not_finite(deform))
            if not 0 <= deform.start <= 2 * len(track.shape.vertices.bone) - len(deform.values):
                yield f"it deforms vertices that {quoted(track.shape.name)} lacks"
    for sequence in animation.sequences:
        yield from _at("attachment", sequence.attachment.name, _of_times(sequence.times))
    for order in animation.orders:
        faults = [*_lacks(skeleton.slots, "slot", order.slots), *_repeats("slot", order.slots)]
        for moves in order.moves:
            faults += _lacks(order.slots, "place", [*moves, *moves.values()])
            faults += _repeats("slot", moves.values())
        yield from (f"draw order: {fault}" for fault in [*faults, *_of_times(order.times)])
    event_times = np.array([event.time for event in animation.events])
    yield from (f"events: {fault}" for fault in _of_times(event_times))


def _of_curve(curve: Reals) -> Faults:
    if not math.isfinite(curve.sum()):
        yield _NOT_FINITE
    yield from _of_times(curve[:, 0])


def _of_times(times: Reals) -> Faults:
    seconds = [0, *times.tolist()]
    if seconds != sorted(seconds):
        yield "its keys are not in the order of their times, from 0 up"
