"""Parses a file's bytes into a `Skeleton`. The format is detected by content, never by name.

In this package, "the runtime" means the editor's official one, not posekiln's.
"""

import re
from pathlib import Path

from posekiln.baking import limits
from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.model.validate import validate
from posekiln.baking.readers import dragonbones, pose_text, spine
from posekiln.baking.readers.reader import Reader
from posekiln.baking.readers.source import Source
from posekiln.baking.readers.wrong_files import wrong_file
from posekiln.core.formats.source_files import WRAPPER_SUFFIXES, as_text

_EXPORT_READERS = dragonbones.BINARY, spine.BINARY, spine.JSON, dragonbones.JSON
_READERS = *_EXPORT_READERS, Reader(pose_text.is_pose_text, pose_text.read_pose_text)
_WRAPPER = re.compile(f"({'|'.join(map(re.escape, WRAPPER_SUFFIXES))})$", re.IGNORECASE)
_DEFAULT_NAME = re.compile(
    r"(skeleton|armature|texture|untitled|new_?project|new_?dragon)(_ske)?", re.IGNORECASE
)

_SUFFIXES = tuple(s for each in _EXPORT_READERS for s in (*each.suffixes, *each.shared_suffixes))

SKELETON_SUFFIXES = *_SUFFIXES, *WRAPPER_SUFFIXES
"""The endings of the files in which a build looks for an editor's export."""


def read_skeleton(data: bytes, *, clip_name: str, fps: float, armature: str = "") -> Skeleton:
    limits.FILE_BYTES.check(len(data))
    source = Source(data, clip_name, fps, armature)
    for reader in _READERS:
        if reader.recognises(source):
            skeleton = reader.read(source)
            validate(skeleton)
            return skeleton
    raise wrong_file(source)


def rig_name(file: str | Path) -> str:
    """Return "hero" for art/hero.skel, and for the hero.json.txt that Unity wants."""
    base = as_text(file).replace("\\", "/").rpartition("/")[2]
    unwrapped = _WRAPPER.sub("", base)
    return (unwrapped if unwrapped.lower().endswith(_SUFFIXES) else base).rsplit(".", 1)[0] or base


def is_default_name(name: str) -> bool:
    """Whether this is an editor's default file name, which says nothing about the rig."""
    return _DEFAULT_NAME.fullmatch(name) is not None


def reader_by_suffix(name: str) -> Reader | None:
    """Return the reader for this name's suffix, if no other kind of file uses that suffix."""
    name = _WRAPPER.sub("", name.lower())
    return next((each for each in _EXPORT_READERS if name.endswith(each.suffixes)), None)


def export_reader(source: Source) -> Reader | None:
    """Return the reader for an editor's export, or None for any other file. It parses nothing."""
    readers = (each for each in _EXPORT_READERS if (each.is_export or each.recognises)(source))
    return next(readers, None)


def armatures_in(data: bytes) -> list[str]:
    """Return a file's top-level armatures, the main one first. Only DragonBones has any."""
    reader = export_reader(source := Source(data))
    return reader.armatures(source) if reader and reader.armatures else []


def embedded_atlases_in(data: bytes) -> object:
    reader = export_reader(source := Source(data))
    return reader.embedded_atlases(source) if reader and reader.embedded_atlases else None
