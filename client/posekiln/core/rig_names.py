"""What a rig may be called."""

from posekiln.core.errors import Reason

_LONGEST_BYTES = 256


def check_rig_name(name: str) -> None:
    size = len(name.encode())
    if not 0 < size <= _LONGEST_BYTES:
        found = f"has {size} bytes" if size else "is empty"
        raise Reason.INVALID_REQUEST.error(
            f"The rig's name {found}; it must have 1 to {_LONGEST_BYTES} bytes."
        )
