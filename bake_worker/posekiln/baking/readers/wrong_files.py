"""Explains what a file is when it was given as a skeleton but is not one."""

import re
import zlib

from posekiln.baking.readers.source import Source
from posekiln.core.errors import PosekilnError, Reason

_NEEDED = (
    "posekiln needs the skeleton that Spine exports as JSON or binary (.json or .skel), "
    "or that DragonBones does (_ske.json or .dbbin)."
)

_SIGNATURES = {
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"RIFF": "an image",
    b"PK\x03\x04": "a zip archive",
    b"\x1f\x8b": "a gzip archive",
    b"version https://git-lfs": "a Git LFS pointer (run `git lfs pull` to get the file itself)",
    b"\x08\x01\x12": "a pack, which is already baked",
    b"\x08\x01\x1a": "a pack, which is already baked",
}
_OTHER_DOCUMENTS = {
    "class": "a file of export settings",
    "SubTexture": "an atlas",
    "frames": "the index of a sprite sheet",
    "clips": "an export of poses, which is already baked",
}
_ATLAS_FIELD = re.compile(r"^[ \t]*(size|filter|bounds|xy)[ \t]*:", re.MULTILINE)


def wrong_file(source: Source) -> PosekilnError:
    return Reason.INVALID_SKELETON.error(f"this is {_what_it_is(source)}. {_NEEDED}")


def _what_it_is(source: Source) -> str:
    data, text = source.data, source.text or ""
    if source.text is not None and not text.strip():
        return "an empty file"
    if source.json is not None:
        known = (what for key, what in _OTHER_DOCUMENTS.items() if key in source.json)
        return next(known, "JSON with no skeleton in it")
    for signature, what in _SIGNATURES.items():
        if data.startswith(signature):
            return what
    if _ATLAS_FIELD.search(text[:2000]):
        return "an atlas"
    if "\ufffd" in text[:100]:
        return "a binary file that was damaged by saving it as text"
    if _is_deflated(data):
        return "a Spine project (.spine), which only the editor can open"
    return "neither a Spine export nor pose text"


def _is_deflated(data: bytes) -> bool:
    for window in (-zlib.MAX_WBITS, zlib.MAX_WBITS):
        inflater = zlib.decompressobj(window)
        try:
            if len(inflater.decompress(data, 4096)) == 4096 or inflater.eof:
                return True
        except zlib.error:
            continue
    return False
