"""Reads pack files, within limits. docs/packs.md describes the formats."""

import math
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from google.protobuf.message import DecodeError

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.poses.frame_tracks import decode_frames
from posekiln.core.poses.playback.clips import DecodedClip, decode_clip
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.v1.frame_pb2 import FramePose
from posekiln.v1.pack_pb2 import ClipTracks, Deflated, Pack, PackedClip, PackIndex

PLAIN_FORMAT, FRAME_TRACKS_FORMAT, SKELETAL_FORMAT = 1, 2, 3
MAX_INFLATED_BYTES = 64 * 2**20

_MAX_FRAMES = 1_000_000
_BEST_DEFLATE_RATIO = 1032


class PackFile:
    """A pack's index, and its clips on request. `name` is for messages."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        # The version is read by itself, because a newer format may not parse at all.
        self.version = data[1] if len(data) > 1 and data[0] == 0x08 else 0
        if not self.version:
            raise damaged(name, "is not a posekiln pack")
        if self.version > SKELETAL_FORMAT:
            raise Reason.NEWER_FORMAT.error(
                f"{name} has pack format {self.version}, and this posekiln reads up to format "
                f"{SKELETAL_FORMAT}. Upgrade posekiln."
            )
        try:
            self._pack = Pack.FromString(data)
            self.index = self._read_index()
        except (DecodeError, zlib.error):
            raise damaged(name, "is cut short or damaged") from None
        self._check_index()
        self._stored_frames = cache(self._decode_frames)
        self.skeletal: SkeletalRig | None = None
        """The skeleton that plays the clips. Only format 3 has one."""
        if self.version == SKELETAL_FORMAT:
            with self._refusing("skeleton"):
                self.skeletal = SkeletalRig(self.index, self._decode_tracks)

    def frame(self, position: int, number: int) -> FramePose:
        """`position` is an index into `Rig.clips`."""
        if not self.skeletal:
            return self._stored_frames(position)[number]
        with self._refusing("clip"):
            return self.skeletal.frame(position, number)

    def _decode_frames(self, position: int) -> Sequence[FramePose]:
        rig = self.index.rig
        if self.version == PLAIN_FORMAT:
            start = sum(clip.frame_count for clip in rig.clips[:position])
            return self._pack.frames[start : start + rig.clips[position].frame_count]
        with self._refusing("clip"):
            packed = PackedClip.FromString(self._inflated(self._pack.clips[position]))
            return decode_frames(packed, rig, position)

    def _decode_tracks(self, position: int) -> DecodedClip:
        with self._refusing("clip"):
            packed = ClipTracks.FromString(self._inflated(self._pack.clips[position]))
            return decode_clip(packed, self.index, self.index.rig.clips[position])

    @contextmanager
    def _refusing(self, what: str) -> Iterator[None]:
        try:
            yield
        except (DecodeError, zlib.error, IndexError, ValueError, OverflowError, StopIteration):
            raise damaged(self._name, f"has a damaged {what}") from None

    def _read_index(self) -> PackIndex:
        if self.version == PLAIN_FORMAT:
            return PackIndex(rig=self._pack.rig)
        if not self._pack.HasField("index"):
            raise damaged(self._name, "is cut short")
        for each in (*self._pack.clips, self._pack.index):
            if each.size > min(MAX_INFLATED_BYTES, _BEST_DEFLATE_RATIO * len(each.data)):
                raise damaged(self._name, f"claims {each.size:,} bytes for one clip or its index")
        return PackIndex.FromString(self._inflated(self._pack.index))

    def _check_index(self) -> None:
        rig, pages = self.index.rig, self.index.pages
        files = [page.file for page in pages] + [each.file for each in self.index.thumbnails]
        frame_count = sum(clip.frame_count for clip in rig.clips)
        if self.version == PLAIN_FORMAT:
            is_whole = len(self._pack.frames) == frame_count
        else:
            is_whole = len(self._pack.clips) == len(rig.clips)
        if not (rig.clips and is_whole):
            raise damaged(self._name, "is cut short")
        if not (
            0 < rig.fps < math.inf
            and frame_count <= _MAX_FRAMES
            and all(0 <= clip.frame_count - clip.loop_frame_count <= 1 for clip in rig.clips)
            and all(clip.loop_frame_count and 0 <= clip.duration < math.inf for clip in rig.clips)
            and all(file.strip(".") and not set(file) & set("/\\:") for file in files)
            and all(image.page < len(pages) for image in self.index.images)
        ):
            raise damaged(self._name, "is damaged")

    def _inflated(self, deflated: Deflated) -> bytes:
        inflater = zlib.decompressobj()
        data = inflater.decompress(deflated.data, deflated.size + 1)
        if len(data) != deflated.size or not inflater.eof:
            raise DecodeError
        return data


def damaged(name: str, problem: str) -> PosekilnError:
    return Reason.INVALID_PACK.error(
        f"{name} {problem}. Make it again with posekiln build or posekiln export."
    )
