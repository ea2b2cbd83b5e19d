"""Encodes `FramePose` messages straight from NumPy arrays, bypassing protobuf for speed.

Consecutive frames mostly show the same parts in the same order. Their encodings then differ only in
their numbers, so they are filled in together, as the rows of one byte table.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from posekiln.baking.encoding.decompose import decompose
from posekiln.baking.evaluator.schedule import Run, first_frames_at, plan_clip
from posekiln.baking.evaluator.skinned_skeleton import EMPTY, SkinnedSkeleton
from posekiln.baking.evaluator.snapshot import Snapshot
from posekiln.baking.model.arrays import Indexes, Reals
from posekiln.baking.model.attachments import Kind, Shape
from posekiln.core.formats import wire
from posekiln.core.poses.frame_names import frame_name
from posekiln.v1.frame_pb2 import Event, FramePose

_VARINT, _FIXED32 = 0, 5
_TABLE_BYTES = 200_000
_LONGER_VARINTS = (1 << 7, 1 << 14, 1 << 21)
_LONGER_NUMBERS = tuple(10**digits for digits in range(1, 8))


class _Rows:
    """Builds several messages of equal length at once, field by field."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._pieces: list[bytes | NDArray[Any]] = []

    def constant(self, encoded: bytes) -> None:
        self._pieces.append(encoded)

    def single(self, number: int, wire_type: int, values: NDArray[Any]) -> None:
        self._pieces += [wire.varint(number << 3 | wire_type), values]

    def packed(self, number: int, *columns: NDArray[Any]) -> None:
        """Each of `columns` is (messages, values), in the type that goes on the wire."""
        if size := sum(column.shape[1] * column.itemsize for column in columns):
            self._pieces += [wire.field_header(number, size), *columns]

    def finish(self) -> list[bytes]:
        template = bytearray()
        gaps = []
        for piece in self._pieces:
            if isinstance(piece, bytes):
                template += piece
            else:
                gaps.append((len(template), piece))
                template += bytes(piece.shape[1] * piece.itemsize)
        # A few rows at a time, so that the table stays in the processor's cache.
        height = min(self._count, max(_TABLE_BYTES // len(template), 1))
        table = template * height
        rows = np.frombuffer(table, f"V{len(template)}")
        windows = [_field_view(table, offset, len(template), values) for offset, values in gaps]
        messages: list[bytes] = []
        for start in range(0, self._count, height):
            filled = min(height, self._count - start)
            for window, (_, values) in zip(windows, gaps, strict=True):
                window[:filled] = values[start : start + filled]
            messages += rows[:filled].tolist()
        return messages


def _field_view(table: bytearray, offset: int, row_size: int, like: NDArray[Any]) -> NDArray[Any]:
    """Return a writable view of one field in every row, as little-endian values."""
    shape = len(table) // row_size, like.shape[1]
    return np.ndarray(shape, like.dtype.newbyteorder("<"), table, offset, (row_size, like.itemsize))


class Encoder:
    def __init__(self, skinned: SkinnedSkeleton, fps: float, first_frame_number: int) -> None:
        self._fps = fps
        self._first_number = first_frame_number
        slots = skinned.skeleton.slots
        self._has_dark = any(slots[part.slot].has_dark_color for part in skinned.parts)
        self._mask_end_slots = {
            index: part.end_slot
            for index, part in enumerate(skinned.parts)
            if isinstance(part, Shape) and part.kind is Kind.CLIP
        }
        self._has_sequence = any(part.picture.is_sequence for part in skinned.parts)

    def encode(self, snapshot: Snapshot, run: Run, span: slice) -> list[bytes]:
        frames: list[bytes] = []
        for start, stop in pairwise(self._layout_changes(snapshot, run, span)):
            rows = _Rows(stop - start)
            self._write_identity(rows, run.animation.name, run.frames[start:stop])
            self._write_parts(rows, snapshot, slice(span.start + start, span.start + stop))
            frames += rows.finish()
        first = int(run.frames[0])
        for index, events in _events(run, self._fps, range(first, first + len(frames))):
            frames[index - first] += events
        return frames

    def _layout_changes(self, snapshot: Snapshot, run: Run, span: slice) -> list[int]:
        """Return the frames of a run at which the byte layout changes, and the run's two ends."""
        parts, order = snapshot.parts[:, span], snapshot.order[span]
        changes = (parts[:, 1:] != parts[:, :-1]).any(axis=0)
        changes |= (order[1:] != order[:-1]).any(axis=1)
        longer = [*_LONGER_VARINTS, *(number - self._first_number for number in _LONGER_NUMBERS)]
        cuts = {0, len(order), *(np.flatnonzero(changes) + 1).tolist()}
        cuts.update(index - int(run.frames[0]) for index in longer)
        return sorted(cut for cut in cuts if 0 <= cut <= len(order))

    def _write_identity(self, rows: _Rows, animation: str, indexes: Indexes) -> None:
        rows.single(FramePose.INDEX_FIELD_NUMBER, _VARINT, _padded_varints(indexes[:, None]))
        times = (indexes[:, None] / self._fps).astype(np.float32)
        rows.single(FramePose.TIME_FIELD_NUMBER, _FIXED32, times)
        numbers = (indexes + self._first_number).tolist()
        names = "".join([frame_name(animation, number) for number in numbers]).encode()
        name_bytes = np.frombuffer(names, np.uint8).reshape(len(indexes), -1)
        rows.packed(FramePose.NAME_FIELD_NUMBER, name_bytes)

    def _write_parts(self, rows: _Rows, snapshot: Snapshot, frames: slice) -> None:
        order = snapshot.order[frames.start]
        places = np.flatnonzero(snapshot.parts[order, frames.start] != EMPTY)
        slots = order[places]
        parts = snapshot.parts[slots, frames.start].tolist()
        rows.constant(FramePose(parts=parts, draw_order=places.tolist()).SerializeToString())

        x_axes, y_axes, origins = snapshot.placements[:, slots, frames]
        columns = origins.real, origins.imag, *decompose(x_axes, y_axes)
        for number, column in enumerate(columns, FramePose.X_FIELD_NUMBER):
            rows.packed(number, _finite(column).T)
        rows.packed(FramePose.COLOR_FIELD_NUMBER, snapshot.colors[slots, frames].T)
        if self._has_dark:
            rows.packed(FramePose.DARK_COLOR_FIELD_NUMBER, snapshot.dark_colors[slots, frames].T)
        if self._has_sequence:
            images = _padded_varints(snapshot.images[slots, frames].T)
            rows.packed(FramePose.SEQUENCE_INDEX_FIELD_NUMBER, images)
        vertices = [
            _finite(snapshot.vertices_of(part, slot, frames).view(np.float32))
            for part, slot in zip(parts, slots.tolist(), strict=True)
            if part in snapshot.vertices
        ]
        rows.packed(FramePose.VERTICES_FIELD_NUMBER, *vertices)
        clip_ends = [
            _mask_end(order.tolist(), place, self._mask_end_slots[part])
            for part, place in zip(parts, places.tolist(), strict=True)
            if part in self._mask_end_slots
        ]
        rows.constant(FramePose(clip_ends=clip_ends).SerializeToString())


def _mask_end(order: list[int], place: int, end_slot: int | None) -> int:
    """Return the last draw position that a mask covers: the top, if its end slot is behind it."""
    return order.index(end_slot) if end_slot in order[place + 1 :] else len(order) - 1


def _padded_varints(values: Indexes) -> Indexes:
    """Encode (messages, values) as varints, all padded to the length of the largest."""
    shifts = 7 * np.arange(len(wire.varint(int(values.max(initial=0)))), dtype=np.uint32)
    groups = (values[..., None] >> shifts & 0x7F).astype(np.uint8)
    groups[..., :-1] |= 0x80
    return groups.reshape(len(values), -1)


def _finite(values: Reals) -> Reals:
    """Replace NaN and infinity with 0. Only a rig whose numbers have overflowed has any."""
    is_finite = np.isfinite(values)
    return values if is_finite.all() else np.where(is_finite, values, 0)


def _events(run: Run, fps: float, frames: range) -> Iterator[tuple[int, bytes]]:
    """Yield frame indexes with their encoded events. Events after the last frame go on it."""
    animation, last = run.animation, plan_clip(run.animation, fps, 0).frame_count - 1
    by_frame: dict[int, list[Event]] = defaultdict(list)
    times = np.array([event.time for event in animation.events])
    indexes = np.minimum(first_frames_at(times, fps), last).tolist()
    for index, event in zip(indexes, animation.events, strict=True):
        if index in frames:
            by_frame[index].append(Event(**vars(event)))
    for index, events in by_frame.items():
        yield index, FramePose(events=events).SerializeToString()
