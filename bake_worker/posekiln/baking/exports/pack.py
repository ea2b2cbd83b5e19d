"""Writes packs. docs/packs.md describes the formats."""

import math
import zlib
from collections.abc import Iterable
from itertools import groupby
from typing import BinaryIO, NamedTuple, Self

from google.protobuf.message import Message

from posekiln.baking.bake import Bake
from posekiln.baking.encoding.skeletal.writer import SkeletalWriter
from posekiln.baking.exports.baked import Baked
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats import wire
from posekiln.core.poses.pack_format import (
    MAX_INFLATED_BYTES,
    PLAIN_FORMAT,
    SKELETAL_FORMAT,
    PackFile,
)
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pack_pb2 import (
    ClipTracks,
    Deflated,
    FrameCuts,
    Pack,
    PackIndex,
    Page,
    PageImage,
    SheetLayout,
)
from posekiln.v1.rig_pb2 import Rig

DEFAULT_TOLERANCE = 0.05
_FINEST, _COARSEST = 0.001, 100
_DEFLATE_TRIALS = (6, zlib.Z_DEFAULT_STRATEGY), (5, zlib.Z_FILTERED), (8, zlib.Z_FILTERED)
"""zlib memory levels and strategies. Names suit the default; noisy tracks suit `Z_FILTERED`."""


def write_pack(bake: Baked, stream: BinaryIO) -> None:
    """Stream format 1, so that it is never in memory as a whole."""
    stream.write(Pack(format_version=PLAIN_FORMAT).SerializeToString())
    for block in bake.blocks():
        for size, frames in groupby(block.frames, len):
            header = wire.field_header(Pack.FRAMES_FIELD_NUMBER, size)
            stream.write(header.join([b"", *frames]))
    # Last, because the meshes' flat errors are known only now.
    stream.write(wire.field(Pack.RIG_FIELD_NUMBER, bake.rig.SerializeToString()))


class CompactPack(NamedTuple):
    """A pack without its atlas pages, so that images can be laid out again without a new bake."""

    clips: list[Deflated]
    contents: PackIndex
    version: int = SKELETAL_FORMAT
    """A pack of format 2 stays one when its pages change."""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        file = PackFile(data, "The pack")
        return cls(list(Pack.FromString(data).clips), file.index, file.version)

    @property
    def rig(self) -> Rig:
        return self.contents.rig

    @property
    def worst_error(self) -> float:
        return self.contents.worst_error

    def to_bytes(
        self,
        pages: Iterable[Page] = (),
        images: Iterable[PageImage] = (),
        sheets: Iterable[SheetLayout] = (),
    ) -> bytes:
        index = PackIndex()
        index.CopyFrom(self.contents)
        del index.pages[:], index.images[:], index.sheets[:]
        index.MergeFrom(PackIndex(pages=pages, images=images, sheets=sheets))
        deflated = _deflated(index, "The part table")
        pack = Pack(format_version=self.version, clips=self.clips, index=deflated)
        return pack.SerializeToString()


def check_tolerance(tolerance: float) -> None:
    if not _FINEST <= tolerance <= _COARSEST:
        raise Reason.INVALID_REQUEST.error(
            f"The tolerance is {tolerance:g}; it must be {_FINEST} to {_COARSEST} units."
        )


def compact(bake: Bake, writer: SkeletalWriter, tolerance: float, cut_bytes: int) -> CompactPack:
    """Round and compress every clip, so that no point moves over `tolerance` units.

    Mask cuts are stored while they take at most `cut_bytes` in all. Runtimes compute the rest.
    """
    rig, (skeleton, tracks, worst_error, shapes) = bake.rig, writer.write(tolerance)
    if any(part.vertex_count for part in rig.parts):
        # Baking these frames also sets the meshes' `flat_error`.
        for position, blocks in groupby(bake.blocks(cuts=False), lambda block: block.clip):
            frames = (frame for block in blocks for frame in block.frames)
            cut_bytes -= _add_cuts(tracks[position], bake, frames, cut_bytes)
    if worst_error > tolerance:
        rig.warnings.append(
            f"Some parts lie so far out that rounding moves them {worst_error:.2g} units."
        )
    grain = 2 ** math.floor(math.log2(tolerance))
    for part in rig.parts:  # a float with few binary digits deflates to half its size
        part.collider[:] = [round(number / grain) * grain for number in part.collider]
    clips = [
        _deflated(own, f"The clip {quoted(clip.animation)}")
        for clip, own in zip(rig.clips, tracks, strict=True)
    ]
    return CompactPack(
        clips, PackIndex(rig=rig, skeleton=skeleton, worst_error=worst_error, shapes=shapes)
    )


def _add_cuts(clip: ClipTracks, bake: Bake, frames: Iterable[bytes], max_bytes: int) -> int:
    """Store a clip's cuts if they fit in `max_bytes`. Return roughly the bytes counted."""
    if not bake.has_masks:
        return 0
    deflater, size, found = zlib.compressobj(), 0, []
    for frame in frames:
        if size > max_bytes or max_bytes <= 0:
            return size
        found.append(FrameCuts(cuts=FramePose.FromString(bake.with_cuts([frame])[0]).cuts))
        if found[-1].cuts:
            data = deflater.compress(found[-1].SerializeToString())
            size += len(data + deflater.flush(zlib.Z_SYNC_FLUSH))
    if 0 < size <= max_bytes:
        clip.frame_cuts.extend(found)
    return size


def _deflated(message: Message, what: str) -> Deflated:
    data = message.SerializeToString()
    if len(data) > MAX_INFLATED_BYTES:
        raise Reason.LIMIT_EXCEEDED.error(
            f"{what} takes over {MAX_INFLATED_BYTES // 2**20} MB in a pack. "
            "Lower the frame rate, or build fewer skins."
        )
    deflaters = (zlib.compressobj(8, memLevel=size, strategy=way) for size, way in _DEFLATE_TRIALS)
    smallest = min((each.compress(data) + each.flush() for each in deflaters), key=len)
    return Deflated(size=len(data), data=smallest)
