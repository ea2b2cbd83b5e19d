"""Results that sum up many calls."""

from typing import NamedTuple


class RestoreReport(NamedTuple):
    """Each character, each rig and the wardrobe counts once."""

    restored: int
    unchanged: int
    kept: int
    """Those that differ from the backup, and were left as they are."""
