"""Turns users' names into file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable

_MAX_BYTES = 120
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def safe_stem(name: str) -> str:
    """Keep letters, digits, "-" and "_"; a run of anything else becomes one "_"."""
    stem = re.sub(r"[^\w-]+", "_", unicodedata.normalize("NFC", name))
    stem = stem.encode()[:_MAX_BYTES].decode(errors="ignore").strip("_-") or "image"
    return f"{stem}_" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def unique_stems(names: Iterable[str]) -> dict[str, str]:
    """Give each name a unique stem, ignoring case. Names that are already safe choose first."""
    taken = set()
    stems = {}
    for name in sorted(names, key=lambda name: (safe_stem(name) != name, name)):
        stem, copy = safe_stem(name), 1
        while stem.casefold() in taken:
            copy += 1
            stem = f"{safe_stem(name)}~{copy}"
        taken.add(stem.casefold())
        stems[name] = stem
    return stems
