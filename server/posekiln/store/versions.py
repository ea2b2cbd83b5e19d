"""The oldest Redis that works. Valkey began at 7.2."""

import re

OLDEST_OUTSIDE = (6, 2)
"""The oldest version that is supported, and tested, for a Redis given with --redis."""
OLDEST_EMBEDDED = (7, 0)
"""An older one does not read the folder `appendonlydir`, and would start empty beside it."""


def version_in(text: str) -> tuple[int, int] | None:
    found = re.search(r"(\d+)\.(\d+)", text)
    return (int(found[1]), int(found[2])) if found else None
