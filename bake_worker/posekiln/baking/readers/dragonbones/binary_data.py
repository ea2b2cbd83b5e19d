"""The meshes and timelines of a .dbbin: a JSON header, and then arrays that it points into."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from posekiln.baking import limits
from posekiln.baking.model.animation import Easing
from posekiln.baking.model.arrays import Reals
from posekiln.baking.model.attachments import Vertices, unweighted
from posekiln.baking.readers.dragonbones.armature import (
    Armature,
    Channel,
    Clip,
    Geometry,
    Timeline,
    TimeScale,
)
from posekiln.baking.readers.dragonbones.easing import HOLD, LINEAR, Ease
from posekiln.baking.readers.dragonbones.fields import Fields
from posekiln.baking.readers.dragonbones.meshes import split_weights
from posekiln.baking.readers.dragonbones.packed import channel_of, read_action
from posekiln.baking.readers.json_dialects import parse_json

_HEADER_START = 12
_UNSIGNED = 0xFFFF
_FLOAT_WIDTHS = {Channel.TRANSFORM: 6, Channel.TRANSLATE: 2, Channel.ROTATE: 2, Channel.SCALE: 2}
_HUNDREDTHS_WIDTHS = {Channel.IK: 2, Channel.SLOT_ALPHA: 1, Channel.BONE_ALPHA: 1}
_LINE, _CURVE = 1, 2
_SHAPES = {3: (Easing.PARABOLA, 0.01), 4: (Easing.PARABOLA, -0.01), 5: (Easing.WAVE, 0.01)}


class _Arrays(NamedTuple):
    """In the order of the header's `offset`. The key arrays start at one animation's keys."""

    ints: NDArray[Any]
    floats: NDArray[Any]
    key_ints: NDArray[Any]
    key_floats: NDArray[Any]
    keys: NDArray[Any]
    """Each key's frame, and then its easing or what it shows."""
    timelines: NDArray[Any]
    """Each has scale, offset, key count, deform header, first value, and where its keys are."""
    colors: NDArray[Any]


_TYPES = "<i2", "<f4", "<i2", "<f4", "<i2", "<u2", "<i2"


@np.errstate(invalid="ignore")  # a damaged float can be a signalling NaN
def split(data: bytes) -> tuple[object, "BinaryData"]:
    end = _HEADER_START + int.from_bytes(data[8:_HEADER_START], "little")
    if end > len(data):
        raise Fields({}).invalid("the file is cut off")
    header = Fields(parse_json(data[_HEADER_START:end].decode(errors="replace").rstrip("\0")))
    spans = [*map(int, header.numbers("offset").tolist()), *[0] * 2 * len(_TYPES)]
    arrays = []
    for kind, start, size in zip(map(np.dtype, _TYPES), spans[::2], spans[1::2], strict=False):
        if min(start, size) < 0 or (size and end + start + size > len(data)):
            raise header.invalid("the file is cut off")
        array = np.frombuffer(data, kind, size // kind.itemsize, end + start if size else 0)
        arrays.append(array.astype(float if kind.kind == "f" else np.int32))
    found = _Arrays(*arrays)
    if not len(found.colors):
        found = found._replace(colors=found.ints)
    return header.value, BinaryData(found)


def _slice(array: NDArray[Any], start: int, count: int) -> NDArray[Any]:
    if start < 0 or count < 0 or start + count > len(array):
        raise IndexError(start)
    return array[start : start + count]


@contextmanager
def _within_arrays(node: Fields) -> Iterator[None]:
    try:
        yield
    except LookupError:
        raise node.invalid("its binary data is damaged") from None


class BinaryData:
    encoding = "binary"

    def __init__(self, arrays: _Arrays) -> None:
        self._arrays = arrays
        self._geometries: dict[int, Geometry] = {}
        # Any number of meshes and timelines can point at the same bytes.
        self._values = limits.Tally(limits.DEFORM_VALUES)
        self._points = limits.Tally(limits.CURVE_POINTS)
        self._keys = limits.Tally(limits.KEYS)

    def geometry(self, mesh: Fields, armature: Armature) -> Geometry:
        at = mesh.integer("offset")
        with _within_arrays(mesh):
            if at not in self._geometries:
                self._geometries[at] = self._geometry(at)
            geometry = self._geometries[at]
            if geometry.vertices.bone.max(initial=-1) >= len(armature.bones):
                raise IndexError(at)
        return geometry

    def _geometry(self, at: int) -> Geometry:
        ints, floats = self._arrays.ints, self._arrays.floats
        count, triangles, first, weights = (_slice(ints, at, 4) & _UNSIGNED).tolist()
        self._points.add(count + triangles)
        points, uvs = _slice(floats, first, 4 * count).reshape(2, -1)
        corners = tuple(_slice(ints, at + 4, 3 * triangles).tolist())
        plain = unweighted(points.copy().view(complex))
        if weights == _UNSIGNED:
            return Geometry(plain, False, uvs.reshape(-1, 2), corners)
        bone_count, first = (_slice(ints, weights, 2) & _UNSIGNED).tolist()
        bones = _slice(ints, weights + 2, bone_count) & _UNSIGNED
        listing = ints[weights + 2 + bone_count :]
        vertex, starts = split_weights(listing, count, 1)
        self._points.add(len(vertex))
        weight, x, y = _slice(floats, first, 3 * len(vertex)).reshape(-1, 3).T
        vertices = Vertices(count, vertex, bones[listing[starts]], x + 1j * y, weight)
        return Geometry(vertices, True, uvs.reshape(-1, 2), corners)

    def fill(self, clip: Clip, node: Fields, armature: Armature, armature_node: Fields) -> None:
        with _within_arrays(node):
            starts = _slice(node.numbers("offset").clip(0, 2**31).astype(int), 0, 3)
            whole = self._arrays
            arrays = whole._replace(
                key_ints=whole.key_ints[starts[0] :],
                key_floats=whole.key_floats[starts[1] :],
                keys=whole.keys[starts[2] :],
            )
            for channel, owner, at in _timeline_entries(node, armature):
                timeline = self._timeline(arrays, clip, channel, owner, at, len(armature.slots))
                if timeline:
                    clip.timelines.append(timeline)
            if node.integer("action", -1, lowest=-1) >= 0:
                actions = armature_node.items("actions")
                for key in self._key_offsets(arrays, clip, node.integer("action")):
                    frame, count = _slice(arrays.keys, key, 2).tolist()
                    self._keys.add(count)
                    for index in _slice(arrays.keys, key + 2, count).tolist():
                        clip.actions.append((frame, read_action(actions[index], armature)))

    def _key_offsets(self, arrays: _Arrays, clip: Clip, at: int) -> list[int]:
        """Return the offset of each of a timeline's keys, up to the clip's end."""
        places = _slice(arrays.timelines, at + 5, int(arrays.timelines[at + 2]))
        self._keys.add(len(places))
        frames = arrays.keys[places]
        is_valid = (np.diff(frames, prepend=0) >= 0) & (frames <= clip.frames)
        reached = np.logical_and.accumulate(is_valid)
        found: list[int] = places[reached].tolist()
        return found

    def _timeline(
        self, arrays: _Arrays, clip: Clip, channel: Channel, owner: int, at: int, slots: int
    ) -> Timeline | None:
        if not (places := self._key_offsets(arrays, clip, at)):
            return None
        scale, offset, count, header, first = _slice(arrays.timelines, at, 5).tolist()
        frames, geometry = arrays.keys[places].tolist(), None
        eases = [HOLD] * len(places)
        if channel is Channel.DISPLAY:
            values = arrays.keys[np.array(places) + 1, None]
        elif channel is Channel.Z_ORDER:
            self._values.add(len(places) * slots)
            values = np.array([_order(arrays.keys, place, slots) for place in places])
        else:
            tweens = len(places) - (count == 1 or count > len(places) or frames[-1] == clip.frames)
            eases[:tweens] = [self._ease(arrays.keys, place) for place in places[:tweens]]
            if channel is not Channel.DEFORM:
                values = _numbers(arrays, channel, first, len(places))
            elif geometry := self._geometries.get(int(arrays.key_ints[header]) & _UNSIGNED):
                self._values.add(len(places) * 2 * len(geometry.vertices.bone))
                values = _deforms(arrays, header, first, len(places), geometry)
            else:
                return None
        time_scale = TimeScale(scale / 100 or 1, offset / 100) if count > 1 else TimeScale()
        return Timeline(channel, owner, time_scale, frames, eases, values.astype(float), geometry)

    def _ease(self, keys: NDArray[Any], place: int) -> Ease:
        code = int(keys[place + 1])
        if code == _CURVE:
            samples = _slice(keys, place + 3, abs(int(keys[place + 2])))
            self._points.add(len(samples))
            return Ease(Easing.LINEAR, samples=tuple((samples / 10_000).tolist()))
        if code in _SHAPES:
            easing, unit = _SHAPES[code]
            return Ease(easing, unit * int(keys[place + 2]))
        return LINEAR if code == _LINE else HOLD


def _timeline_entries(animation: Fields, armature: Armature) -> Iterator[tuple[Channel, int, int]]:
    """Yield each timeline's channel, owner and offset."""
    if (at := animation.integer("zOrder", -1, lowest=-1)) >= 0:
        yield Channel.Z_ORDER, 0, at
    entries = [
        (int(pair.real), owner.name, int(pair.imag))
        for group in map(animation.child, ("bone", "slot", "constraint"))
        for owner in group.members()
        for pair in group.points(str(owner.label)).tolist()
    ]
    entries += [
        (node.integer("type", 0), node.text("name", ""), node.integer("offset", 0, lowest=-1))
        for node in animation.items("timeline")
    ]
    for code, name, at in entries:
        channel = channel_of(code, animation)
        if channel and name in armature.owners(channel) and 0 <= at < 2**31:
            yield channel, armature.owners(channel)[name], at


def _order(keys: NDArray[Any], place: int, slots: int) -> list[int]:
    """Read a draw order. Append any slots that it omits, since the runtime still shows them."""
    listed = _slice(keys, place + 2, min(int(keys[place + 1]), slots)).tolist()
    return [slot for slot in dict.fromkeys([*listed, *range(slots)]) if 0 <= slot < slots]


def _numbers(arrays: _Arrays, channel: Channel, first: int, count: int) -> Reals:
    if channel in _FLOAT_WIDTHS:
        return _slice(arrays.key_floats, first, count * _FLOAT_WIDTHS[channel]).reshape(count, -1)
    width = _HUNDREDTHS_WIDTHS.get(channel, 1)
    numbers = _slice(arrays.key_ints, first, count * width).reshape(count, -1)
    if channel is Channel.COLOR:  # alpha comes first
        numbers = arrays.colors[(numbers & _UNSIGNED) + np.array([1, 2, 3, 0])]
    values: Reals = numbers / (1 if channel is Channel.Z_INDEX else 100)
    return values


def _deforms(arrays: _Arrays, header: int, first: int, count: int, geometry: Geometry) -> Reals:
    """Each key stores only the range of numbers that changes. The rest are stored once."""
    total, width, start, shared = (_slice(arrays.key_ints, header + 1, 4) & _UNSIGNED).tolist()
    if not start + width <= total <= 2 * len(geometry.vertices.bone):
        raise IndexError(header)
    same = _slice(arrays.key_floats, shared, total - width) if total > width else np.zeros(0)
    values = np.zeros((count, 2 * len(geometry.vertices.bone)))
    values[:, :start], values[:, start + width : total] = same[:start], same[start:]
    keyed = _slice(arrays.key_floats, first, count * width)
    values[:, start : start + width] = keyed.reshape(count, width)
    return values
