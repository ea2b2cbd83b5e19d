"""Keeps generated files current."""

import sys
from collections.abc import Iterable
from pathlib import Path


def write_or_check(wanted: dict[Path, bytes], existing: Iterable[Path]) -> None:
    """Make the files on disk the wanted ones; or, with --check, exit if they are not."""
    stale = [p for p, content in wanted.items() if not p.exists() or p.read_bytes() != content]
    orphans = [path for path in existing if path not in wanted]
    if "--check" in sys.argv and (stale or orphans):
        names = ", ".join(path.name for path in stale + orphans)
        sys.exit(f"Out of date: {names}. Run python -m tools.{Path(sys.argv[0]).stem}")
    for path in stale:
        path.write_bytes(wanted[path])
    for path in orphans:
        path.unlink()
