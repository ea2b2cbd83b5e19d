"""Lua scripts, kept as files beside the code that runs them."""

import hashlib
from pathlib import Path


class Script:
    """One atomic step. Given several files, the earlier ones hold helpers for the last."""

    def __init__(self, *files: Path) -> None:
        self.source = "\n".join(file.read_text(encoding="utf-8") for file in files)
        self.sha = hashlib.sha1(self.source.encode(), usedforsecurity=False).hexdigest()
