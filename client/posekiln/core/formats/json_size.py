"""Measures JSON text without parsing it, in a few passes of the string methods."""

from array import array
from itertools import accumulate
from typing import NamedTuple

_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_ALL_BUT_BRACKETS = bytes(set(range(256)).difference(b"[{]}"))


class JsonSize(NamedTuple):
    values: int
    containers: int
    """How many of the values are objects or lists."""

    def exceeds(self, limit: "JsonSize") -> bool:
        return self.values > limit.values or self.containers > limit.containers


def size_of(text: str, limit: JsonSize) -> JsonSize:
    """Return an upper bound on what a parser would build, even of text that is not JSON.

    Commas and brackets inside strings are counted too, which is quicker. Only if that exceeds
    `limit` are the strings removed first.
    """
    size = _count(text, quotes=text.count('"'))
    if size.exceeds(limit):
        quotes = (plain := _without_escaped_quotes(text)).count('"')
        if quotes <= 4 * limit.values:
            return _count(_outside_strings(plain), quotes)
    return size


def is_deeper_than(text: str, levels: int) -> bool:
    """Whether valid JSON nests a value inside more than `levels` objects and lists."""
    if text.count("[") + text.count("{") <= levels:
        return False
    bare = _outside_strings(_without_escaped_quotes(text)).encode().translate(None, b" \t\r\n")
    brackets = bare.replace(b"[]", b"0").replace(b"{}", b"0").translate(_STEPS, _ALL_BUT_BRACKETS)
    return max(accumulate(array("b", brackets)), default=0) > levels


def _count(text: str, quotes: int) -> JsonSize:
    containers = text.count("[") + text.count("{")
    return JsonSize(max(text.count(",") + containers, text.count(":"), quotes // 4), containers)


def _without_escaped_quotes(text: str) -> str:
    return text.replace("\\\\", "\\_").replace('\\"', "\\_")


def _outside_strings(text: str) -> str:
    """Replace each string with 0. After a stray backslash, strings cannot be told apart."""
    outside = "0".join(text.split('"')[::2])
    return text if "\\" in outside else outside
