"""Turns a file's bytes into text, however an editor or a shell saved it."""

import codecs
import json

WESTERN = "cp1252"
_PADDING = "\0\x1a"  # what a crash, a C string or DOS leaves at the end of a file


def encoding_of(data: bytes, code_page: str | None = None) -> str:
    """Return a Unicode encoding if the data has one, or else `code_page`, or else `WESTERN`."""
    import chardet  # slow to load, and many commands read no text

    # Given every encoding, chardet guesses wrong on short files and between code pages.
    unicode = json.detect_encoding(data)
    choices = "ascii", unicode, WESTERN
    text = data.rstrip(_PADDING.encode()) or b" "
    found = chardet.detect(text, max_bytes=len(text), include_encodings=choices, compat_names=False)
    by_finding = {WESTERN: code_page or WESTERN, "ascii": code_page or unicode}
    return by_finding.get(found["encoding"] or "", unicode)


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Return the text without its byte order mark and padding. `errors` is as for `bytes.decode`.

    Half a character at the end is dropped: the file is cut off, which is for its parser to say.
    """
    decoder = codecs.getincrementaldecoder(encoding_of(data))(errors)
    return decoder.decode(data).lstrip("\ufeff").rstrip(_PADDING)


def well_formed(text: str) -> str:
    """Join surrogate pairs and replace lone halves, which protobuf cannot hold."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
