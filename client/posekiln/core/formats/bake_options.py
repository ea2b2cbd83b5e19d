"""The defaults and ranges of `BakeOptions`."""

from posekiln.core.errors import Reason, listed, quoted
from posekiln.v1.bake_service_pb2 import BakeOptions
from posekiln.v1.rig_pb2 import TextureFilter

DEFAULT_FPS = 30
MAX_FPS = 1000
MAX_PHYSICS_WARMUP = 60
MAX_FIRST_FRAME_NUMBER = 1_000_000

_FILTERS = "linear", "nearest", "mipmaps", "nearest-mipmaps"


def filter_named(name: str) -> str | None:
    """Return the `TextureFilter` name for a value of `--filter`, or None if it is empty."""
    if name and name not in _FILTERS:
        raise Reason.INVALID_REQUEST.error(
            f"filter is {quoted(name)}; it must be one of {listed(_FILTERS)}."
        )
    return f"TEXTURE_FILTER_{name.upper().replace('-', '_')}" if name else None


def checked_options(options: BakeOptions) -> BakeOptions:
    """Return a copy with its defaults filled in, or refuse a value that is out of range."""
    checked = BakeOptions()
    checked.CopyFrom(options)
    checked.fps = options.fps or DEFAULT_FPS
    if not 0 < checked.fps <= MAX_FPS:
        raise Reason.INVALID_REQUEST.error(
            f"fps is {checked.fps:g}; it must be above 0 and at most {MAX_FPS}."
        )
    if not 0 <= checked.physics_warmup <= MAX_PHYSICS_WARMUP:
        raise Reason.INVALID_REQUEST.error(
            f"physics_warmup is {checked.physics_warmup:g}; "
            f"it must be 0 to {MAX_PHYSICS_WARMUP} seconds."
        )
    if checked.first_frame_number > MAX_FIRST_FRAME_NUMBER:
        raise Reason.INVALID_REQUEST.error(
            f"first_frame_number must be at most {MAX_FIRST_FRAME_NUMBER}."
        )
    if checked.filter not in TextureFilter.values():
        raise Reason.INVALID_REQUEST.error(f"There is no filter number {checked.filter}.")
    return checked
