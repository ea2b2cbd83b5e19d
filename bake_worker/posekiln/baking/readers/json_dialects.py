"""Parses JSON, and the editor's two other dialects: JavaScript and Minimal.

Those leave the quotes off names, or off names and values. A bare value stays a string, because
only its field can tell the colour 00000000 or the name 007 from a number.
"""

import json
import re
from collections.abc import Iterator
from json.decoder import scanstring  # type: ignore[attr-defined]

import numpy as np

from posekiln.baking import limits
from posekiln.core.errors import PosekilnError, Reason, quoted

_GAP = re.compile(r"(?:\s+|//[^\r\n]*|/\*.*?\*/)*+", re.DOTALL)
_BARE_NAME = re.compile(r'(?![{}\[\],"])(?:[^:/\r\n]|/(?![/*]))++')
_BARE_VALUE = re.compile(r"(?!:)(?:[^,}\]/\r\n]|/(?![/*]))++")
_LITERALS = {"true": True, "false": False, "null": None}
_NOT_BRACKETS = bytes(set(range(256)) - set(b"{}[]"))
_DEPTH_CHANGES = bytes.maketrans(b"{[}]", b"\x01\x01\xff\xff")


def parse_json(text: str) -> object:
    brackets = text.encode(errors="replace").translate(_DEPTH_CHANGES, _NOT_BRACKETS)
    limits.RECORDS.check(len(brackets) // 2)
    limits.VALUES.check(text.count(","))
    # This counts brackets inside strings too, so leave it to the slow parser to reject a depth.
    if np.frombuffer(brackets, np.int8).cumsum().max(initial=0) <= limits.NESTING.maximum:
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            pass
    return _LenientParser(text).document()


class _LenientParser:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0
        self._values = limits.Tally(limits.VALUES)

    def document(self) -> object:
        value = self._value(depth=1)
        self._skip_gap()
        if self._at < len(self._text):
            raise self._unexpected("the end of the file")
        return value

    def _value(self, depth: int) -> object:
        self._values.add(1)
        match self._peek():
            case "{":
                return {self._name(): self._value(depth + 1) for _ in self._entries("}", depth)}
            case "[":
                return [self._value(depth + 1) for _ in self._entries("]", depth)]
            case '"':
                return self._string()
        word = self._bare(_BARE_VALUE, "a value")
        return _LITERALS.get(word, word)

    def _entries(self, closer: str, depth: int) -> Iterator[None]:
        """Yield at the start of each entry. A line break can replace the comma between entries."""
        limits.NESTING.check(depth)
        self._at += 1
        while self._peek() != closer:
            yield
            if self._peek() == ",":
                self._at += 1
        self._at += 1

    def _name(self) -> str:
        name = self._string() if self._peek() == '"' else self._bare(_BARE_NAME, "a name")
        if self._peek() != ":":
            raise self._unexpected("a colon")
        self._at += 1
        return name

    def _string(self) -> str:
        try:
            value, self._at = scanstring(self._text, self._at + 1, False)
        except json.JSONDecodeError as error:
            if '"' not in self._text[self._at + 1 :]:
                raise self._cut_off() from error
            raise self._unexpected("a well-formed string") from error
        return str(value)

    def _bare(self, pattern: re.Pattern[str], wanted: str) -> str:
        found = pattern.match(self._text, self._at)
        if not found:
            raise self._unexpected(wanted)
        self._at = found.end()
        return found[0].rstrip()

    def _skip_gap(self) -> None:
        if gap := _GAP.match(self._text, self._at):
            self._at = gap.end()

    def _peek(self) -> str:
        self._skip_gap()
        if self._at == len(self._text):
            raise self._cut_off()
        return self._text[self._at]

    def _cut_off(self) -> PosekilnError:
        return self._error(len(self._text), "the JSON is cut off here")

    def _unexpected(self, wanted: str) -> PosekilnError:
        found = quoted(self._text[self._at : self._at + 20])
        return self._error(self._at, f"expected {wanted}, not {found}")

    def _error(self, at: int, cause: str) -> PosekilnError:
        line = self._text.count("\n", 0, at) + 1
        column = at - self._text.rfind("\n", 0, at)
        return Reason.INVALID_SKELETON.error(
            f"line {line}, column {column}: {cause}. Export it again."
        )
