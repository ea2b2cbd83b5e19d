"""Reads files of characters within limits, whole or as JSON documents."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path

from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.files import read_limited

LINES_SUFFIXES = (".jsonl", ".ndjson")

_MAX_DOCUMENT = 16 * 2**20
"""64 times the largest character, which allows for any indentation and encoding."""
_MAX_PLAYER_PREFS = 64 * 2**20
_MAX_LIST = 256 * 2**20


def whole_file(path: Path, key: str | None) -> bytes:
    """Read a file of one character or, with `key`, a PlayerPrefs file. "-" is standard input."""
    limit = _MAX_DOCUMENT if key is None else _MAX_PLAYER_PREFS
    with suppress(PosekilnError):
        data = sys.stdin.buffer.read(limit + 1) if str(path) == "-" else read_limited(path, limit)
        if len(data) <= limit:
            return data
    raise _too_large("one character" if key is None else "a file of preferences", limit)


def documents_in(path: Path, text: io.TextIOWrapper) -> Iterator[tuple[str, str]]:
    """Yield (location, text) for each JSON line, or once for a file of one multi-line value."""
    every_line = enumerate(iter(partial(text.readline, _MAX_DOCUMENT + 1), ""), 1)
    lines = (
        (number, line)
        for number, line in every_line
        if len(line) > _MAX_DOCUMENT or line.strip("\0\ufeff \t\r\n")
    )
    if not (first := next(lines, None)):
        return
    opening = first[1].strip()
    is_list = opening.startswith("[")
    is_one_line = path.suffix.lower() in LINES_SUFFIXES or opening.rstrip("\0").endswith("}")
    if opening == "[" or (is_list and len(first[1]) > _MAX_DOCUMENT) or not is_one_line:
        limit = _MAX_LIST if is_list else _MAX_DOCUMENT
        # A pipe has no size to check first, so it is read up to the limit.
        if path.stat().st_size > limit or len(whole := first[1] + text.read(limit)) > limit:
            raise _too_large("a JSON list" if is_list else "one character", limit)
        yield str(path), whole
        return
    for number, line in chain([first], lines):
        if len(line) > _MAX_DOCUMENT:
            raise Reason.LIMIT_EXCEEDED.error(
                f"Line {number} is over the limit of {_MAX_DOCUMENT // 2**20} MiB for one "
                "character, so it and the rest were not read."
            )
        yield f"{path}:{number}", line


def _too_large(what: str, limit: int) -> PosekilnError:
    return Reason.LIMIT_EXCEEDED.error(
        f"It is over the limit of {limit // 2**20} MiB for {what}. "
        "posekiln character import takes any number of characters as JSON Lines."
    )
