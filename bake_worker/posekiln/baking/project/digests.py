"""The short hashes by which a build knows what has changed."""

import hashlib
from pathlib import Path

_DIGITS = 24


def digest(*values: object) -> str:
    """Each value must be bytes, or be fully described by its `ascii()`."""
    sha = hashlib.sha256()
    for value in values:
        data = value if isinstance(value, bytes) else ascii(value).encode()
        sha.update(len(data).to_bytes(8))
        sha.update(data)
    return sha.hexdigest()[:_DIGITS]


def file_digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()[:_DIGITS]
