"""Decodes a binary export into the same structure as a JSON export.

References stay numbers (`Index`). The `document` package checks them, and everything else.
"""

import re
from dataclasses import dataclass

from posekiln.baking.readers.spine.betas import early_beta_error, is_beta
from posekiln.baking.readers.spine.binary import animations, constraints, setup, skins
from posekiln.baking.readers.spine.binary.cursor import Cursor, Record
from posekiln.baking.readers.spine.versions import Version, parse_version, unsupported
from posekiln.core.errors import PosekilnError, quoted

_HASH_BYTES = 8
_VERSION = re.compile(rb"\d\.\d{1,2}(\.[\x20-\x7e]+|-[\x20-\x7e]+)?")


@dataclass(frozen=True)
class Header:
    editor_version: str
    size: int


def find_header(data: bytes) -> Header | None:
    """The version follows a hash: eight bytes since 4.0, and a short string before."""
    for start in (_HASH_BYTES, max(data[0], 1) if data else 0):
        length = data[start] if start < len(data) else 0
        end = start + length
        # Text can look like a length and a version, but it lacks the binary bytes around them.
        is_binary = length < 9 or b"\0" in data[end : end + 64]
        if length < 32 and is_binary and _VERSION.fullmatch(data[start + 1 : end]):
            return Header(data[start + 1 : end].decode(), end)
    return None


def decode(data: bytes) -> tuple[Record, Version, list[str]]:
    """Return the document, its version, and any warning."""
    header = find_header(data)
    assert header
    version = parse_version(header.editor_version)
    if version < Version.V3_4:
        cause = f"this is a binary export from Spine {quoted(header.editor_version)}"
        raise unsupported(cause, "binary only from 3.4 on, so export it again as JSON")
    cursor, label = Cursor(data, header.size, version), header.editor_version
    try:
        document = _document(cursor, label)
    except PosekilnError as error:
        raise early_beta_error(label) if is_beta(label) else error from None
    unread = len(cursor.rest().rstrip(b"\0\x1a\r\n"))
    if unread and is_beta(label):
        raise early_beta_error(label)
    warning = f"Its last {unread:,} bytes are left out: it is damaged, or of another version."
    return document, version, [warning] if unread else []


def _document(cursor: Cursor, label: str) -> Record:
    document: Record = {"skeleton": {"spine": label} | setup.header(cursor)}
    document["bones"] = setup.bones(cursor)
    document["slots"] = setup.slots(cursor)
    document |= constraints.constraints(cursor)
    document["skins"] = skins.skins(cursor)
    document["events"] = setup.events(cursor)
    document["animations"] = animations.animations(cursor, list(document["events"].values()))
    constraints.link_sliders(cursor, document)
    return document
