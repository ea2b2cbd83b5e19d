"""Applies one character's colours and height to the pack of a shared outfit.

Only the index changes, so no track is decoded or rounded again.
"""

from collections.abc import Sequence

from zlib_ng import zlib_ng

from posekiln.core.poses.looks import WHITE, multiplied
from posekiln.core.poses.pack_format import SKELETAL_FORMAT
from posekiln.v1.pack_pb2 import Deflated, Pack, PackIndex


def with_look(
    clips: Sequence[Deflated], index: PackIndex, tints: Sequence[int], scale: float
) -> bytes:
    """Change `index`, and return a pack. `tints` has a colour for each part of the table."""
    for binding, tint in zip(index.skeleton.bindings, tints, strict=True):
        if tint != WHITE:
            binding.color = multiplied(binding.color, tint)
    index.skeleton.scale *= scale
    index.worst_error *= scale
    data = index.SerializeToString()
    deflated = Deflated(size=len(data), data=zlib_ng.compress(data, 2))
    return Pack(format_version=SKELETAL_FORMAT, clips=clips, index=deflated).SerializeToString()
