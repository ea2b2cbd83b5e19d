"""Decodes text however an editor or a shell saved it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOS_END_OF_FILE = "\x1a"


def decode_text(data: bytes) -> str | None:
    """Return the text without its byte order mark, or None for what is not text."""
    for encoding in _likely_encodings(data):
        try:
            # Not final: half a character at the end is a cut-off file, for the parser to name.
            text = codecs.getincrementaldecoder(encoding)().decode(data)
        except UnicodeError:
            continue
        text = text.lstrip("\ufeff").rstrip("\0" + _DOS_END_OF_FILE)
        return None if "\0" in text[:1000] else text
    return None


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # Both of our text formats open with ASCII, which has a zero beside it in UTF-16.
    if data[1:2] == b"\0":
        return ["utf-16-le"]
    if data[:1] == b"\0":
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]


def well_formed(text: str) -> str:
    """Join surrogate pairs and replace lone halves, which protobuf cannot hold."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
