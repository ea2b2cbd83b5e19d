"""Reads one string from the file in which Unity keeps PlayerPrefs, on any platform."""

import base64
import plistlib
import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote_plus, unquote_to_bytes
from xml.etree import ElementTree

from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.text import decode_text

_REGISTRY_HEADERS = ("Windows Registry Editor", "REGEDIT4")
_REGISTRY_VALUE = re.compile(r'"((?:[^"\\]|\\.)*+)"\s*=\s*(.*)')
_REGISTRY_BYTES = re.compile(r"hex(?:\(([0-9a-f]+)\))?:(.*)", re.IGNORECASE)
_REGISTRY_TEXT_TYPES = ("1", "2")


class _Pref(NamedTuple):
    names: tuple[str, ...]
    """The name that the game used, then the name as it is written in the file."""
    read: Callable[[], str | bytes | None]
    """Returns None for a value that is not a string."""


def is_player_prefs(data: bytes) -> bool:
    return _reader_for(data) is not None


def read_pref(data: bytes, key: str) -> str | bytes:
    """Return the string that PlayerPrefs.GetString(key) would, as text or as its bytes."""
    if not (reader := _reader_for(data)):
        raise _invalid("It is not a PlayerPrefs file: XML, a plist or a .reg export.")
    try:
        prefs = list(reader(data))
        values = {pref.read() for pref in prefs if key in pref.names}
    except PosekilnError:
        raise
    except Exception as error:  # plistlib's errors on a damaged file share no base class
        raise _invalid(f"This PlayerPrefs file is damaged: {error}") from None
    if not values:
        names = (pref.names[0] for pref in prefs)
        raise _invalid(f"It has no key {quoted(key)}. It has {listed(names)}.")
    if len(values) > 1:
        raise _invalid(f"It holds {quoted(key)} more than once. Export one game's key alone.")
    if (value := values.pop()) is None:
        raise _invalid(f"Its key {quoted(key)} does not hold a string.")
    return value


def _reader_for(data: bytes) -> Callable[[bytes], Iterator[_Pref]] | None:
    start = decode_text(data[:1024], "replace").lstrip()
    if start.startswith(_REGISTRY_HEADERS):
        return _registry
    if start.startswith("bplist") or (start.startswith("<") and "<plist" in start):
        return _plist
    return _xml if start.startswith("<") else None


def _plist(data: bytes) -> Iterator[_Pref]:
    binary = data.startswith(b"bplist")
    values = plistlib.loads(data, fmt=plistlib.FMT_BINARY if binary else plistlib.FMT_XML)
    for name, value in values.items():
        yield _Pref((name,), partial(_if_string, value))


def _if_string(value: object) -> str | bytes | None:
    return value if isinstance(value, str | bytes) else None


def _xml(data: bytes) -> Iterator[_Pref]:
    root = ElementTree.fromstring(decode_text(data).lstrip())
    if root.tag not in ("map", "unity_prefs"):
        raise _invalid(f"It is XML, but not PlayerPrefs: its root is {quoted(root.tag)}.")
    for element in root:
        name = element.get("name", "")
        if root.tag == "map":
            yield _Pref((unquote_plus(name), name), partial(_android_string, element))
        else:
            yield _Pref((name,), partial(_linux_string, element))


def _android_string(element: ElementTree.Element) -> str | bytes | None:
    if element.tag != "string":
        return None
    text = element.text or ""
    # Unity percent-encodes the values, braces and quotes included; its early versions did not.
    return text if '"' in text else unquote_to_bytes(text.replace("+", " "))


def _linux_string(element: ElementTree.Element) -> str | bytes | None:
    if element.get("type") != "string":
        return None
    text = element.text or ""
    return text if '"' in text else base64.b64decode("".join(text.split()), validate=True)


def _registry(data: bytes) -> Iterator[_Pref]:
    text = decode_text(data)
    for line in re.split(r"[\r\n]+", re.sub(r"\\[ \t]*[\r\n]+[ \t]*", "", text)):
        if value := _REGISTRY_VALUE.fullmatch(line.strip()):
            name = _unescaped(value[1])
            # Unity adds "_h" and a hash of the name, since the registry ignores letter case.
            names = re.sub(r"_h[0-9]+$", "", name), name
            yield _Pref(names, partial(_registry_string, value[2]))


def _registry_string(text: str) -> str | bytes | None:
    if text.startswith('"'):
        return _unescaped(text[1:].removesuffix('"'))
    listing = _REGISTRY_BYTES.fullmatch(text)
    if not listing or listing[1] not in (None, "3", *_REGISTRY_TEXT_TYPES):
        return None
    return bytes.fromhex(listing[2].replace(",", " "))


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text)


def _invalid(message: str) -> PosekilnError:
    return Reason.INVALID_CHARACTER.error(message)
