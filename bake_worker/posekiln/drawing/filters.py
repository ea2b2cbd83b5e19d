"""Converts between `TextureFilter` and its two switches: nearest, and mipmaps."""

from posekiln.v1 import rig_pb2
from posekiln.v1.rig_pb2 import TextureFilter


def is_nearest(texture_filter: int) -> bool:
    return texture_filter in (
        rig_pb2.TEXTURE_FILTER_NEAREST,
        rig_pb2.TEXTURE_FILTER_NEAREST_MIPMAPS,
    )


def has_mipmaps(texture_filter: int) -> bool:
    return texture_filter in (
        rig_pb2.TEXTURE_FILTER_MIPMAPS,
        rig_pb2.TEXTURE_FILTER_NEAREST_MIPMAPS,
    )


def filter_with(*, nearest: bool, mipmaps: bool) -> TextureFilter:
    """Return the value for `Part.filter`, which is absent for linear."""
    if nearest:
        return rig_pb2.TEXTURE_FILTER_NEAREST_MIPMAPS if mipmaps else rig_pb2.TEXTURE_FILTER_NEAREST
    return rig_pb2.TEXTURE_FILTER_MIPMAPS if mipmaps else rig_pb2.TEXTURE_FILTER_UNSPECIFIED


def filter_name(texture_filter: int) -> str:
    """Return the word that `--filter` takes for it."""
    name = TextureFilter.Name(texture_filter or rig_pb2.TEXTURE_FILTER_LINEAR)
    return name.removeprefix("TEXTURE_FILTER_").lower().replace("_", "-")
