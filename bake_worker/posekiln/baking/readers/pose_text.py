"""Reads legacy pose text, `frame|0 head|1.5|2|90 torso|0|1|88.2`, one frame a line.

It becomes a skeleton with a bone, a slot and a region for each part, keyed on every frame.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from posekiln.baking import limits
from posekiln.baking.model.animation import Animation, AttachmentTrack, Key, OrderTrack
from posekiln.baking.model.attachments import Kind, Picture, Rigid
from posekiln.baking.model.properties import COLOR, DARK_COLOR, LOCAL_POSE, SCALES, Prop
from posekiln.baking.model.skeleton import DEFAULT_SKIN, Bone, Skeleton, Skin, Slot
from posekiln.baking.readers.source import Source
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.bake_options import MAX_FIRST_FRAME_NUMBER

_POSE = (Prop.X, Prop.Y, Prop.ROTATION)
_LOWEST_FPS = 1e-9  # keeps key times finite; at this rate a clip has one frame
_LOCALE_SIGNS = str.maketrans(
    {
        ",": ".",
        "\N{ARABIC DECIMAL SEPARATOR}": ".",
        "\N{MINUS SIGN}": "-",
        "\N{LEFT-TO-RIGHT MARK}": None,
        "\N{RIGHT-TO-LEFT MARK}": None,
        "\N{ARABIC LETTER MARK}": None,
    }
)


@dataclass(eq=False)
class _Part:
    name: str
    frames: list[int] = field(default_factory=list)
    poses: list[list[float]] = field(default_factory=list)


def is_pose_text(source: Source) -> bool:
    return re.match(r"\s*frame\|", source.text or "") is not None


def read_pose_text(source: Source) -> Skeleton:
    text = source.text or ""
    limits.KEYS.check(text.count("|"))
    slot_order = _SlotOrder()
    first_number = 0
    line_number, read_to = 1, 0
    for line in re.finditer(r"\S[^\r\n]*", text):
        line_number += len(re.findall(r"\r\n?|\n", text[read_to : line.start()]))
        read_to = line.end()
        try:
            number, poses = _parse_line(line[0].lstrip("\ufeff").rstrip())
            if not slot_order.lines:
                first_number = number
            _check_number(number, expected=first_number + len(slot_order.lines))
        except ValueError as fault:
            raise Reason.INVALID_SKELETON.error(f"line {line_number}: {fault}") from None
        slot_order.add_line(poses)
    skeleton = _skeleton(slot_order.parts)
    skeleton.first_frame_number = first_number
    skeleton.animations.append(_animation(source.clip_name, slot_order, source.fps))
    return skeleton


def _parse_line(line: str) -> tuple[int, list[tuple[str, list[float]]]]:
    """Names may hold spaces, so split at the bars: every third field is `number name`."""
    word, *fields = line.split("|")
    if word != "frame" or not fields:
        raise ValueError(f'it starts with {quoted(line, 20)}, not with "frame|".')
    joints = [joint.partition(" ") for joint in fields[::3]]
    if len(fields) % 3 != 1 or joints[-1][2]:
        raise ValueError("its last part lacks a number: it is cut off, or a name holds a |.")
    number = joints[0][0]
    if not (number.isdecimal() and len(number) < 10 and int(number) <= MAX_FIRST_FRAME_NUMBER):
        raise ValueError(f"{quoted(number)} is not a frame number.")
    names = [name for _, _, name in joints[:-1]]
    rotations = [rotation for rotation, _, _ in joints[1:]]
    rows = zip(names, fields[1::3], fields[2::3], rotations, strict=True)
    return int(number), [(name, [_number(name, word) for word in words]) for name, *words in rows]


def _number(part: str, word: str) -> float:
    try:
        value = float(word.translate(_LOCALE_SIGNS))
    except ValueError:
        value = math.nan
    if not abs(value) < 1e30:
        raise ValueError(f"part {quoted(part)} has {quoted(word)} where a number belongs.")
    if not part:
        raise ValueError("a part has no name.")
    return value


def _check_number(number: int, expected: int) -> None:
    if number < expected:
        raise ValueError(
            f"the frame numbers start again ({number} follows {expected - 1}), as when a second "
            "run is appended to the file. Keep one run."
        )
    if number > expected:
        raise ValueError(f"frame {number} follows frame {expected - 1}; those between are missing.")


class _SlotOrder:
    """Merges the parts of all lines into one slot order."""

    def __init__(self) -> None:
        self.parts: list[_Part] = []
        self.lines: list[list[_Part]] = []
        self._known: dict[tuple[str, int], _Part] = {}

    def add_line(self, poses: list[tuple[str, list[float]]]) -> None:
        line: list[_Part] = []
        repeats: Counter[str] = Counter()  # two slots can show parts of one name
        for name, pose in poses:
            repeats[name] += 1
            part = self._known.get((name, repeats[name]))
            if part is None:
                limits.SLOTS.check(len(self.parts) + 1)
                limits.TEXT_LENGTH.check(len(name))
                part = self._known[name, repeats[name]] = _Part(name)
                self.parts.insert(self.parts.index(line[-1]) + 1 if line else 0, part)
            part.frames.append(len(self.lines))
            part.poses.append(pose)
            line.append(part)
        self.lines.append(line)


def _skeleton(parts: list[_Part]) -> Skeleton:
    skin = Skin(DEFAULT_SKIN)
    skeleton = Skeleton("pose text", skins=[skin])
    taken = {part.name for part in parts}
    repeats: Counter[str] = Counter()
    for index, part in enumerate(parts):
        repeats[part.name] += 1
        slot = part.name
        while repeats[part.name] > 1 and slot in taken:
            slot += f" #{repeats[part.name]}"
        taken.add(slot)
        skeleton.bones.append(Bone(slot, parent=None))
        skeleton.slots.append(Slot(slot, index, part.name if part.frames[0] == 0 else None))
        skin.attachments[index, part.name] = Rigid(
            kind=Kind.REGION, name=part.name, slot=index, picture=Picture((part.name,))
        )
        setup = dict.fromkeys(LOCAL_POSE + DARK_COLOR, 0.0) | dict.fromkeys(SCALES + COLOR, 1.0)
        setup.update(zip(_POSE, part.poses[0], strict=True))
        skeleton.setup.update({(prop, index): value for prop, value in setup.items()})
    return skeleton


def _animation(name: str, slot_order: _SlotOrder, fps: float) -> Animation:
    # Put each key half a frame early, so that rounding cannot move it to another frame.
    times = np.maximum(np.arange(len(slot_order.lines) + 1) - 0.5, 0) / max(fps, _LOWEST_FPS)
    animation = Animation(name, duration=(len(slot_order.lines) - 1) / fps)
    for index, part in enumerate(slot_order.parts):
        for prop, values in zip(_POSE, np.transpose(part.poses), strict=True):
            curve = np.zeros((len(values), len(Key._fields)))
            curve[:, 0], curve[:, 1] = times[part.frames], values
            animation.curves.append(((prop, index), curve))
        shown = set(part.frames)
        changes = sorted(shown ^ {frame + 1 for frame in shown})
        names = [part.name if frame in shown else None for frame in changes]
        animation.attachments.append(AttachmentTrack(index, times[changes], names))

    slot_of = {part: index for index, part in enumerate(slot_order.parts)}
    lines = ([slot_of[part] for part in line] for line in slot_order.lines)
    moves = [dict(zip(sorted(line), line, strict=True)) for line in lines]
    if slot_of:
        animation.orders.append(OrderTrack(list(slot_of.values()), times[:-1], moves))
    return animation
