"""A file as the readers see it. It is decoded and parsed once, however many readers try it."""

import json
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from posekiln.baking.readers.json_dialects import parse_json
from posekiln.core.formats.text import decode_text

_JSON_START = re.compile(r"\s*(\{|//|/\*)")
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_HEAD_BYTES = 1024


@dataclass
class Source:
    data: bytes
    clip_name: str = ""
    """This and `fps` are for a format that has no names or times of its own."""
    fps: float = 0
    armature: str = ""
    """Which skeleton is wanted from a file of several. Empty for its main one."""

    @cached_property
    def text(self) -> str | None:
        try:
            return decode_text(self.data)
        except UnicodeError:
            return None

    @cached_property
    def json_text(self) -> str:
        """The text, for quick searches for ASCII keys. Empty unless it starts as a JSON object."""
        encoding = json.detect_encoding(self.data)
        starts = _JSON_START.match(self.data[:_HEAD_BYTES].decode(encoding, "replace"))
        return self.data.decode(encoding, "replace") if starts else ""

    def has_at_top_level(self, key: re.Pattern[str]) -> bool:
        """Whether the first match of `key` lies directly in the outermost object."""
        if not (found := key.search(self.json_text)):
            return False
        before = _STRING.sub("", self.json_text[: found.start()])
        return before.count("{") - before.count("}") == 1

    @cached_property
    def json(self) -> dict[str, Any] | None:
        """None unless the file starts as a JSON object. Raises if it does but is malformed."""
        document = parse_json(self.text) if self.text and _JSON_START.match(self.text) else None
        return document if isinstance(document, dict) else None
