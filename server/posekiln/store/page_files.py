"""File names for the pages of characters' packs. Bake processes import this without Redis."""

import hashlib
import re


def page_file(png: bytes) -> str:
    """Return the name under which a page is stored. The suffix keeps it apart from file digests."""
    return f"{hashlib.sha256(png).hexdigest()[:32]}.png"


def is_page_file(name: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{32}\.png", name))
