"""Reads a colour in any of the forms that games have saved."""

import re

from posekiln.core.characters import raw_json
from posekiln.core.characters.raw_json import Number, Object, Value, Warn
from posekiln.core.characters.values import QUOTED_NUMBER, refusal
from posekiln.core.characters.wrappers import is_metadata
from posekiln.core.errors import listed

# The names that Unity's ColorUtility.TryParseHtmlString takes.
_COLOR_NAMES = {
    "aqua": "00FFFF",
    "black": "000000",
    "blue": "0000FF",
    "brown": "A52A2A",
    "cyan": "00FFFF",
    "darkblue": "00008B",
    "fuchsia": "FF00FF",
    "gray": "808080",
    "green": "008000",
    "grey": "808080",
    "lightblue": "ADD8E6",
    "lime": "00FF00",
    "magenta": "FF00FF",
    "maroon": "800000",
    "navy": "000080",
    "olive": "808000",
    "orange": "FFA500",
    "purple": "800080",
    "red": "FF0000",
    "silver": "C0C0C0",
    "teal": "008080",
    "transparent": "00000000",
    "white": "FFFFFF",
    "yellow": "FFFF00",
}
_CHANNELS = ("r", "g", "b", "a")
# Properties that Unity's Color derives from its channels. Json.NET writes them too.
_DERIVED = ("grayscale", "linear", "gamma", "maxcolorcomponent")
_HEX_COLOR = re.compile(r"(?:0X|#*+)([0-9A-F]{3,4}|[0-9A-F]{6}|[0-9A-F]{8})")
_PRINTED_COLOR = re.compile(r"RGBA\((.*)\)")


def read_color(value: Value, path: str, warn: Warn) -> str:
    """Return RRGGBB or RRGGBBAA in upper case."""
    color = None
    if isinstance(value, str):
        color = _color_in_text(value.strip().upper())
    elif isinstance(value, Object):
        color = _color_in_object(value, path, warn)
    elif isinstance(value, list):
        color = _color_of([_channel(each) for each in value[:5]])
    if color is None:
        raise refusal(path, value, 'a colour such as "FFCC99" or "FFCC9980"')
    return color


def _color_in_object(value: Object, path: str, warn: Warn) -> str | None:
    members = {key.lower(): each for key, each in value.members if not is_metadata(key)}
    if "rgba" in members and any(key == "serializedVersion" for key, _ in value.members):
        packed = _channel(members["rgba"])  # Color32's own field, with red as its lowest byte
        if packed.isascii() and packed.isdigit() and len(packed) <= 10 and int(packed) < 2**32:
            return _hexadecimal(int(packed).to_bytes(4, "little"))
    if not members.keys() >= {"r", "g", "b"}:
        return None
    if others := [key for key in members if key not in _CHANNELS and key not in _DERIVED]:
        warn(f"A colour keeps only r, g, b and a: {path} also has {listed(others)}.")
    return _color_of([_channel(members[key]) for key in _CHANNELS if key in members])


def _channel(value: Value) -> str:
    return value.text if isinstance(value, Number) else value if isinstance(value, str) else ""


def _color_in_text(text: str) -> str | None:
    if hexadecimal := _HEX_COLOR.fullmatch(text):
        digits = hexadecimal[1]
        return digits if len(digits) > 4 else "".join(digit * 2 for digit in digits)
    if printed := _PRINTED_COLOR.fullmatch(text):
        channels = printed[1].split(", " if ", " in printed[1] else ",", 4)
        return _color_of([raw_json.plain_number(channel) for channel in channels])
    return _COLOR_NAMES.get(text.lstrip("#").lower())


def _color_of(channels: list[str]) -> str | None:
    """Read Unity's Color (channels from 0 to 1) or Color32 (whole numbers from 0 to 255)."""
    if len(channels) not in (3, 4) or not all(map(QUOTED_NUMBER.fullmatch, channels)):
        return None
    numbers = [float(channel) for channel in channels]
    if all(0 <= number <= 1 for number in numbers):
        numbers = [number * 255 for number in numbers]
    elif not all(map(str.isdigit, channels)) or max(numbers) > 255:
        return None
    return _hexadecimal(bytes(map(round, numbers)))


def _hexadecimal(channels: bytes) -> str:
    return (channels[:3] if channels[3:] == b"\xff" else channels).hex().upper()
