"""The animations. Times are frames at 30 a second."""

import cmath
import math
from collections.abc import Callable, Mapping
from itertools import pairwise

from .skeleton import ANKLE_HEIGHT, BONES, LEG_BONE, SLOTS, Json

FPS = 30
EVENTS: Json = {"footstep": {}, "swing": {}, "hit": {"int": 10}}

Keys = Mapping[int, float]
Foot = tuple[complex, float]
"""An ankle's position, and the foot's angle."""


def _time(frame: float) -> float:
    return round(frame / FPS, 4)


def _slope(keys: Keys, frame: int) -> float:
    """The curve's slope at a key: level at a turning point, so that it never overshoots."""
    frames = list(keys)
    place = frames.index(frame)
    if place in (0, len(frames) - 1):
        return 0
    before, after = frames[place - 1], frames[place + 1]
    rise = (keys[frame] - keys[before]) / (frame - before)
    next_rise = (keys[after] - keys[frame]) / (after - frame)
    return 2 * rise * next_rise / (rise + next_rise) if rise * next_rise > 0 else 0


def _handles(keys: Keys, start: int, end: int) -> tuple[float, float]:
    third = (end - start) / 3
    return keys[start] + _slope(keys, start) * third, keys[end] - _slope(keys, end) * third


def _at(keys: Keys, frame: int) -> float:
    start, end = next(span for span in pairwise(keys) if frame <= span[1])
    first, second = _handles(keys, start, end)
    t = (frame - start) / (end - start)
    s = 1 - t
    return s**3 * keys[start] + 3 * s * t * (s * first + t * second) + t**3 * keys[end]


def _turn(keys: Keys) -> Json:
    timeline: list[Json] = [{"time": _time(frame), "value": keys[frame]} for frame in keys]
    for key, (start, end) in zip(timeline, pairwise(keys), strict=False):
        first, second = _handles(keys, start, end)
        third = (end - start) / 3
        key["curve"] = [_time(start + third), round(first, 2), _time(end - third), round(second, 2)]
    return {"rotate": timeline}


def _sway(length: int, middle: float, reach: float, lag: float = 0, beats: int = 1) -> Json:
    def angle(frame: int) -> float:
        return round(middle + reach * math.cos(math.tau * beats * (frame - lag) / length), 2)

    return {"rotate": [{"time": _time(f), "value": angle(f)} for f in range(length + 1)]}


def _legs(
    length: int, hip: Callable[[int], complex], feet: Mapping[str, Callable[[int], Foot]]
) -> Json:
    """Key the hip, and bend each leg so that its foot is where `feet` wants it."""
    frames = range(length + 1)
    moves = [
        {"time": _time(f), "x": round(hip(f).real, 2), "y": round(hip(f).imag, 2)} for f in frames
    ]
    bones: Json = {"hip": {"translate": moves}}
    for side, foot in feet.items():
        for frame in frames:
            ankle, tilt = foot(frame)
            reach = ankle - BONES[f"thigh-{side}"].joint - hip(frame)
            knee = math.degrees(math.acos(min(1, abs(reach) / (2 * LEG_BONE))))
            aim = math.degrees(cmath.phase(reach * 1j))
            turns = {"thigh": aim + knee, "shin": -2 * knee, "foot": tilt - aim + knee}
            for bone, turn in turns.items():
                keys = bones.setdefault(f"{bone}-{side}", {"rotate": []})["rotate"]
                keys.append({"time": _time(frame), "value": round(turn, 2)})
    return bones


def _shows(keys: Mapping[int, str | None]) -> Json:
    return {"attachment": [{"time": _time(frame), "name": name} for frame, name in keys.items()]}


def _planted(x: float) -> Callable[[int], Foot]:
    return lambda frame: (complex(x, ANKLE_HEIGHT), 0)


def _idle() -> Json:
    length = 48

    def hip(frame: int) -> complex:
        return complex(0, -2.5 + 1.5 * math.cos(math.tau * frame / length))

    return {
        "slots": {"face": _shows({30: "blink", 34: "face"})},
        "bones": _legs(length, hip, {"near": _planted(-16), "far": _planted(15)})
        | {
            "torso": _sway(length, -1, 1.2, lag=3),
            "head": _sway(length, 1, 2, lag=8),
            "ponytail": _sway(length, 0, 4, lag=16),
            "scarf-tail": _sway(length, 8, 6, lag=6, beats=2),
            "arm-near": _sway(length, 0, -3, lag=6),
            "forearm-near": _sway(length, 0, 3, lag=10),
            "arm-far": _sway(length, 0, 3, lag=6),
        },
    }


def _walk() -> Json:
    length = 24
    forward = {0: 23, 3: 13, 6: 1, 9: -11, 12: -22, 14: -25, 18: -2, 22: 22, 24: 23}
    lift = {0: 3, 2: 0, 8: 0, 12: 8, 15: 16, 19: 12, 24: 3}
    tilt = {0: 20, 3: 0, 8: 0, 12: -24, 15: -48, 20: -4, 24: 20}

    def foot(centre: float, lag: int) -> Callable[[int], Foot]:
        def place(frame: int) -> Foot:
            phase = (frame + lag) % length
            ankle = complex(centre + _at(forward, phase), ANKLE_HEIGHT + _at(lift, phase))
            return ankle, _at(tilt, phase)

        return place

    def hip(frame: int) -> complex:
        return complex(0, -3.5 - 3 * math.cos(2 * math.tau * (frame - 1.5) / length))

    return {
        "bones": _legs(length, hip, {"near": foot(-5, 0), "far": foot(5, length // 2)})
        | {
            "torso": _sway(length, -4, -1.5, lag=2, beats=2),
            "head": _sway(length, 3, -2, lag=4, beats=2),
            "ponytail": _sway(length, -8, 8, lag=6, beats=2),
            "scarf-tail": _sway(length, -10, 11, lag=5, beats=2),
            "arm-near": _sway(length, 4, -24, lag=1),
            "forearm-near": _sway(length, 8, -8, lag=3),
            "weapon": _sway(length, -6, 18, lag=2),
            "arm-far": _sway(length, -4, 26, lag=1),
            "forearm-far": _sway(length, 4, 12, lag=3),
        },
        "events": [
            {"time": _time(1), "name": "footstep", "string": "near"},
            {"time": _time(13), "name": "footstep", "string": "far"},
        ],
    }


def _attack() -> Json:
    length = 27
    lunge = {0: 0, 8: -9, 12: 20, 18: 21, 27: 0}
    crouch = {0: -1, 4: -6, 8: -3, 12: -12, 18: -11, 27: -1}
    step = {0: 15, 5: 15, 12: 52, 19: 52, 26: 15, 27: 15}
    lift = {0: 0, 4: 0, 8: 14, 12: 0, 19: 0, 22: 7, 26: 0, 27: 0}

    def far_foot(frame: int) -> Foot:
        return complex(_at(step, frame), ANKLE_HEIGHT + _at(lift, frame)), _at(lift, frame)

    def hip(frame: int) -> complex:
        return complex(_at(lunge, frame), _at(crouch, frame))

    fade = {10: "ffffffff", 13: "ffffffff", 17: "ffffff00"}
    behind_the_head = [{"slot": "weapon", "offset": -list(SLOTS).index("weapon")}]
    return {
        "slots": {
            "face": _shows({4: "blink", 8: "shout", 21: "face"}),
            "hitbox": _shows({10: "hitbox", 15: None}),
            "slash": _shows({11: "slash", 17: None})
            | {"rgba": [{"time": _time(frame), "color": colour} for frame, colour in fade.items()]},
        },
        "bones": _legs(length, hip, {"near": _planted(-16), "far": far_foot})
        | {
            "torso": _turn({0: 0, 8: 13, 12: -17, 18: -14, 27: 0}),
            "head": _turn({0: 2, 8: -8, 11: 8, 14: 4, 19: 8, 27: 2}),
            "ponytail": _turn({0: 0, 8: 14, 13: -34, 18: 16, 23: -5, 27: 0}),
            "scarf-tail": _turn({0: 8, 8: 28, 13: -24, 18: 14, 23: 2, 27: 8}),
            "arm-near": _turn({0: 0, 7: 205, 9: 215, 12: 100, 14: 88, 18: 84, 27: 0}),
            "forearm-near": _turn({0: 0, 3: 20, 7: -8, 9: -12, 12: -28, 18: -24, 27: 0}),
            "weapon": _turn({0: 0, 7: -75, 9: -70, 12: -68, 14: -78, 18: -70, 27: 0}),
            "arm-far": _turn({0: 0, 8: 45, 12: -40, 18: -34, 27: 0}),
            "slash": _turn({0: 0, 11: 50, 12: 8, 17: -12, 27: 0}),
        },
        "drawOrder": [{"time": _time(7), "offsets": behind_the_head}, {"time": _time(10)}],
        "events": [{"time": _time(9), "name": "swing"}, {"time": _time(12), "name": "hit"}],
    }


def animations() -> Json:
    return {"attack": _attack(), "idle": _idle(), "walk": _walk()}
