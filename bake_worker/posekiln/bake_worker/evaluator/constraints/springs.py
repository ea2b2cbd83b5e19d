"""The springs behind a physics constraint, in plain floats: each frame needs the one before."""

import cmath
import math
from typing import NamedTuple

from posekiln.bake_worker.model.constraints import Physics

_ROUNDING = 1e-9
_RUNAWAY = 1e30
_FRAME_SLACK = 1e-7
"""Seconds. A runtime takes every step that fits only when each frame is given this much extra
time, which also moves the pose that it shows between two steps."""


class Tick(NamedTuple):
    """What the simulation does on one frame."""

    at_rest: bool
    """It starts afresh here, and only notes where the bone is."""
    steps: int = 0
    most_travel: float = 0.0
    """How much of the bone's movement along each axis counts."""
    lag: float = 0.0
    """How much of the latest steps' change is not shown yet, 0 to 1."""
    previous_lag: float = 0.0


class Material(NamedTuple):
    """The keyable settings on one frame."""

    mix: float
    inertia: float
    strength: float
    speed_kept: float
    """After one step."""
    speed_per_force: float
    force: complex


class Clock:
    """Counts the whole steps that fit, from frame numbers, so that no rounding adds up."""

    def __init__(self, physics: Physics, fps: float, interpolates: bool) -> None:
        self._steps_per_frame = physics.steps_per_second / fps
        self._shown_per_frame = physics.steps_per_second * (1 / fps + _FRAME_SLACK)
        self._travel_per_frame = physics.speed_limit / fps
        self._interpolates = interpolates
        self._restart(0)

    def _restart(self, age: int) -> None:
        self._age, self._last_age, self._steps_taken, self._at_rest = age, 0, 0, True

    def advance(self, starts: list[bool], resets: list[bool], acting: list[bool]) -> list[Tick]:
        """Return a tick for each acting frame. Time that passes on the others is made up later."""
        ticks = []
        for start, reset, acts in zip(starts, resets, acting, strict=True):
            self._age += 1
            if start or reset:
                self._restart(0 if start else 1)  # a reset key counts from the frame before it
            if acts:
                ticks.append(Tick(at_rest=True) if self._at_rest else self._tick())
                self._last_age, self._at_rest = self._age, False
        return ticks

    def _tick(self) -> Tick:
        previous_lag, taken = self._lag(self._last_age), self._steps_taken
        self._steps_taken = math.floor(self._age * self._steps_per_frame + _ROUNDING)
        travel = self._travel_per_frame * (self._age - self._last_age)
        return Tick(False, self._steps_taken - taken, travel, self._lag(self._age), previous_lag)

    def _lag(self, age: int) -> float:
        if not self._interpolates:
            return 0.0
        return max(0.0, 1 - (age * self._shown_per_frame - self._steps_taken))


class _Spring:
    """One displacement that is pulled back to 0, by semi-implicit Euler steps."""

    __slots__ = ("_speed", "_step", "change", "offset")

    def __init__(self, physics: Physics) -> None:
        self._step = 1 / physics.steps_per_second
        self.rest()

    def rest(self) -> None:
        self.offset = self._speed = self.change = 0.0

    def push(self, force: float, material: Material, continued: bool) -> None:
        """Take one step. `change` sums the steps of one frame."""
        self._speed += (force - self.offset * material.strength) * material.speed_per_force
        moved = self._speed * self._step
        self._speed *= material.speed_kept
        self.offset += moved
        self.change = self.change + moved if continued else moved
        if not abs(self.offset) < _RUNAWAY:  # too stiff for its step, or without mass
            self.rest()

    def shown(self, lag: float) -> float:
        return self.offset - self.change * lag


def _limited(travel: float, most: float) -> float:
    return most if travel > most else -most if travel < -most else travel


class Slide:
    """The bone's position lags along one axis of the skeleton."""

    def __init__(self, physics: Physics, direction: complex) -> None:
        self._spring = _Spring(physics)
        self._onto_axis = direction.conjugate()
        self._force_scale = physics.force_scale
        self._last = 0.0

    def follow(
        self, ticks: list[Tick], materials: list[Material], origins: list[complex]
    ) -> list[float]:
        spring, offsets = self._spring, []
        for tick, material, origin in zip(ticks, materials, origins, strict=True):
            position = (origin * self._onto_axis).real
            if tick.at_rest:
                spring.rest()
            else:
                left_behind = (self._last - position) * material.inertia
                spring.offset += _limited(left_behind, tick.most_travel)
            force = (material.force * self._onto_axis).real * self._force_scale
            for step in range(tick.steps):
                spring.push(force, material, step > 0)
            self._last = position
            offsets.append(spring.shown(tick.lag))
        return offsets


class Swing:
    """The bone's tip lags, which turns the bone and stretches it."""

    def __init__(self, physics: Physics, length: float) -> None:
        self._turn, self._growth = _Spring(physics), _Spring(physics)
        self._turn_share = physics.rotation + physics.shear
        self._growth_share = physics.stretch
        self._length = length
        self._leverage = length / physics.force_scale
        self._last_origin = self._last_reach = 0j

    def follow(
        self,
        ticks: list[Tick],
        materials: list[Material],
        origins: list[complex],
        axes: list[complex],
    ) -> tuple[list[float], list[float]]:
        """Return the turn in radians, and the growth as a share of the length."""
        turns, growths = [], []
        for tick, material, origin, axis in zip(ticks, materials, origins, axes, strict=True):
            try:
                turn, growth = self._frame(tick, material, origin, axis)
            except (ValueError, OverflowError):  # the bone itself is at infinity
                turn = growth = 0.0
                self._rest()
            turns.append(turn)
            growths.append(growth)
        return turns, growths

    def _rest(self) -> None:
        self._turn.rest()
        self._growth.rest()

    def _frame(
        self, tick: Tick, material: Material, origin: complex, axis: complex
    ) -> tuple[float, float]:
        turn_share = self._turn_share * material.mix
        if tick.at_rest:
            self._rest()
        else:
            heading = cmath.phase(axis)
            direction = self._fall_behind(tick, material, origin, axis, heading)
            for step in range(tick.steps):
                force = material.force * direction.conjugate()  # along the bone, and across it
                if self._growth_share:
                    self._growth.push(force.real, material, step > 0)
                if self._turn_share:
                    self._turn.push(force.imag * self._leverage, material, step > 0)
                    direction = cmath.rect(1, heading + self._turn.offset * turn_share)
        turn, growth = self._turn.shown(tick.lag), self._growth.shown(tick.lag)
        length = self._length * (1 + growth * material.mix * self._growth_share)
        self._last_origin, self._last_reach = (
            origin,
            axis * cmath.rect(1, turn * turn_share) * length,
        )
        return turn, growth

    def _fall_behind(
        self, tick: Tick, material: Material, origin: complex, axis: complex, heading: float
    ) -> complex:
        """Pull the tip towards where it was on the last frame. Return the bone's new direction."""
        back = self._last_origin - origin
        back = complex(_limited(back.real, tick.most_travel), _limited(back.imag, tick.most_travel))
        length = self._length * abs(axis)
        if self._turn_share:
            share = self._turn_share * material.mix
            shown = heading + self._turn.shown(tick.previous_lag) * share
            missing = math.remainder(cmath.phase(back + self._last_reach) - shown, math.tau)
            self._turn.offset += missing * material.inertia
            heading += self._turn.shown(tick.previous_lag) * share
        else:
            length -= self._growth.change * tick.previous_lag
        direction = cmath.rect(1, heading)
        if self._growth_share and length > 0:
            self._growth.offset += (back * direction.conjugate()).real * material.inertia / length
        return direction
