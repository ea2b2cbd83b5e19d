"""Applies blend shapes, by changing a copy of the skeleton's setup pose and keys."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import TypeVar

import numpy as np

from posekiln.baking.evaluator.curves import CurveBank
from posekiln.baking.model.animation import VALUE_COLUMNS, Animation
from posekiln.baking.model.constraints import Slider
from posekiln.baking.model.properties import LOCAL_POSE, Address, Prop
from posekiln.baking.model.skeleton import Skeleton
from posekiln.core.errors import Reason, listed, quoted
from posekiln.v1.bake_service_pb2 import BoneChange, Shaping

Item = TypeVar("Item")

_MAX_CHANGES = 2000


def shaped(skeleton: Skeleton, shaping: Shaping) -> Skeleton:
    """Return a copy with the blend shapes applied. The original is not modified."""
    if not shaping.ByteSize():
        return skeleton
    _check(shaping)
    reshaping = _Reshaping(skeleton)
    for change in shaping.bones:
        reshaping.change_bone(change)
    for setting in shaping.animations:
        reshaping.add_animation(setting.name, setting.position)
    for setting in shaping.sliders:
        reshaping.set_slider(setting.name, setting.position)
    return reshaping.finished()


def _check(shaping: Shaping) -> None:
    settings = [*shaping.animations, *shaping.sliders]
    numbers = [(b.x, b.y, b.rotation, b.scale_x, b.scale_y) for b in shaping.bones]
    if len(settings) + len(numbers) > _MAX_CHANGES:
        raise Reason.LIMIT_EXCEEDED.error(f"its blend shapes make over {_MAX_CHANGES} changes.")
    if not (np.isfinite(numbers).all() and all(0 <= each.position <= 1 for each in settings)):
        raise Reason.INVALID_REQUEST.error(
            "a blend shape's numbers must be finite, and its position 0 to 1."
        )


class _Reshaping:
    """Edits a copy of a skeleton. Keys are absolute, so they must change with the setup pose."""

    def __init__(self, original: Skeleton) -> None:
        self._original = original
        self._skeleton = replace(
            original,
            setup=dict(original.setup),
            slots=list(original.slots),
            constraints=list(original.constraints),
            animations=list(original.animations),
        )
        self._factors: dict[Address, float] = {}
        self._offsets: dict[Address, float] = {}
        self._unkeyed: set[Address] = set()

    def change_bone(self, change: BoneChange) -> None:
        bones = {bone.name: index for index, bone in enumerate(self._original.bones)}
        bone = _named(bones, change.bone, "bone", Reason.BONE_NOT_FOUND)
        for prop in Prop.X, Prop.Y, Prop.ROTATION:
            self._add((prop, bone), getattr(change, prop.name.lower()))
        for prop, field in (Prop.SCALE_X, "scale_x"), (Prop.SCALE_Y, "scale_y"):
            if change.HasField(field):
                factor = getattr(change, field)
                self._factors[prop, bone] = self._factors.get((prop, bone), 1) * factor

    def add_animation(self, name: str, position: float) -> None:
        """Add its bone and deform keys to every clip. Its other keys change the setup pose."""
        animations = {animation.name: animation for animation in self._original.animations}
        animation = _named(animations, name, "animation", Reason.ANIMATION_NOT_FOUND)
        time, slots = position * animation.duration, self._skeleton.slots
        setup = [self._original.setup[address] for address, _ in animation.curves]
        values = CurveBank([curve for _, curve in animation.curves], setup).sample(np.array([time]))
        for (address, _), before, [value] in zip(animation.curves, setup, values, strict=True):
            if address[0] in LOCAL_POSE and address[0] is not Prop.INHERIT:
                self._add(address, value - before)
            else:
                self._skeleton.setup[address] = value
        for track in animation.attachments:
            if keys := track.times.searchsorted(time, side="right"):
                slots[track.slot] = replace(slots[track.slot], attachment=track.names[keys - 1])
        if animation.deforms:
            self._add_deforms(Animation(name, animation.duration, deforms=animation.deforms), time)

    def set_slider(self, name: str, position: float) -> None:
        """Fix a slider's time, so that its driving bone and the clips' keys no longer set it."""
        constraints = self._skeleton.constraints
        sliders = {each.name: each for each in constraints if isinstance(each, Slider)}
        slider = _named(sliders, name, "slider", Reason.INVALID_REQUEST)
        place = next(place for place, each in enumerate(constraints) if each is slider)
        constraints[place] = replace(slider, driver=None, source=None, loops=False)
        duration = self._original.animations[slider.animation].duration
        self._skeleton.setup[Prop.SLIDER_TIME, slider.index] = position * duration
        self._unkeyed.add((Prop.SLIDER_TIME, slider.index))

    def finished(self) -> Skeleton:
        skeleton = self._skeleton
        changed = {
            address: (self._factors.get(address, 1), self._offsets.get(address, 0))
            for address in self._factors | self._offsets
        }
        for address, (factor, offset) in changed.items():
            skeleton.setup[address] = (skeleton.setup[address] + offset) * factor

        @cache  # clips share their layers
        def rekeyed(animation: Animation) -> Animation:
            curves = [entry for entry in animation.curves if entry[0] not in self._unkeyed]
            for row, (address, curve) in enumerate(curves):
                if address in changed:
                    factor, offset = changed[address]
                    curves[row] = address, (curve := curve.copy())
                    curve[:, VALUE_COLUMNS] = (curve[:, VALUE_COLUMNS] + offset) * factor
            layers = [replace(each, animation=rekeyed(each.animation)) for each in animation.layers]
            return replace(animation, curves=curves, layers=layers)

        skeleton.animations[:] = map(rekeyed, skeleton.animations)
        return skeleton

    def _add(self, address: Address, offset: float) -> None:
        if offset:
            self._offsets[address] = self._offsets.get(address, 0) + offset

    def _add_deforms(self, deforms: Animation, time: float) -> None:
        """Apply the deforms through an additive slider that runs before any path constraint."""
        skeleton = self._skeleton
        index = max((each.index for each in skeleton.constraints), default=-1) + 1
        slider = Slider(
            index=index,
            name="",
            needs_skin=False,
            bones=(),
            source=None,
            animation=len(skeleton.animations),
            loops=False,
            additive=True,
            driver=None,
        )
        skeleton.animations.append(deforms)
        skeleton.constraints.insert(0, slider)
        skeleton.setup |= {(Prop.SLIDER_TIME, index): time, (Prop.SLIDER_MIX, index): 1.0}


def _named(known: Mapping[str, Item], name: str, what: str, reason: Reason) -> Item:
    if name not in known:
        raise reason.error(
            f"a blend shape needs the {what} {quoted(name)}, and it has only {listed(known)}."
        )
    return known[name]
