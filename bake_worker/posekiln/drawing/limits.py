"""How large an image may be."""

from posekiln.core.errors import Reason

MAX_PIXELS = 8192 * 8192
"""In one page, one untrimmed image or one drawn frame."""


def check_size(what: str, size: tuple[int, int], advice: str = "") -> None:
    if size[0] * size[1] > MAX_PIXELS:
        raise Reason.LIMIT_EXCEEDED.error(
            f"{what} is {size[0]}x{size[1]}, over the limit of {MAX_PIXELS:,} pixels "
            f"(8192x8192). {advice}".strip()
        )
