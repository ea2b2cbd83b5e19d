"""Results that sum up many calls."""

from typing import NamedTuple


class RestoreReport(NamedTuple):
    """Counts of records. Each character, rig, owner's grants and the wardrobe is one record."""

    restored: int
    unchanged: int
    kept: int
    """Those that differ from the backup, and were kept."""
