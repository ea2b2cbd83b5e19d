"""Recognises and reads the files that a bake starts from: skeletons, atlases and images."""

import os
import re
from collections.abc import Iterable
from itertools import takewhile
from pathlib import Path

from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import read_limited
from posekiln.v1.bake_service_pb2 import SourceFile

MAX_SKELETON_BYTES = MAX_ATLAS_BYTES = 64_000_000
MAX_IMAGE_BYTES = 256 * 2**20
IMAGE_SUFFIXES = ".png", ".webp", ".jpg", ".jpeg"
WRAPPER_SUFFIXES = ".txt", ".bytes"
"""Unity imports a data file only if one of these is added to its name."""
ATLAS_SUFFIXES = tuple(f".atlas{wrapper}" for wrapper in ("", *WRAPPER_SUFFIXES))

_OTHER_ATLAS_NAME = re.compile(
    r"(?i)((tex|texture|atlas)[-_]?\d{0,4}\.json(\.txt|\.bytes)?|[-_]atlas\.(txt|bytes))$"
)
_IMAGE_SIGNATURE = re.compile(rb"\x89PNG\r\n\x1a\n|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)


def is_atlas(name: str) -> bool:
    """Judges by name only, so a JSON file may still turn out to be something else."""
    return name.lower().endswith(ATLAS_SUFFIXES) or bool(_OTHER_ATLAS_NAME.search(name))


def is_image(name: str) -> bool:
    return name.lower().endswith(IMAGE_SUFFIXES)


def is_searched(name: str) -> bool:
    """Whether a search for source files looks at a file or folder of this name."""
    return not name.startswith(".") and name != "node_modules"


def as_text(name: str | Path) -> str:
    """Replace the bytes in a file's name that are not valid UTF-8, which protobuf rejects."""
    return os.fsencode(name).decode(errors="replace")


def absolute(path: Path) -> Path:
    """Remove ".." without following symlinks, since a rig is named after the link itself."""
    return Path(os.path.normpath(path.absolute()))


def common_depth(paths: Iterable[Path]) -> int:
    """Return how many leading components all the paths share."""
    levels = zip(*(path.parts for path in paths), strict=False)
    return len(list(takewhile(lambda names: len(set(names)) == 1, levels)))


def skeleton_file(path: Path, name: str = "") -> SourceFile:
    return SourceFile(name=as_text(name or path), data=read_limited(path, MAX_SKELETON_BYTES))


def atlas_file(path: Path, name: str) -> SourceFile:
    return SourceFile(name=as_text(name), data=read_limited(path, MAX_ATLAS_BYTES))


def image_file(path: Path, name: str = "") -> SourceFile:
    """Read an image. Other content is refused, so that an atlas cannot upload a private file."""
    data = read_limited(path, MAX_IMAGE_BYTES)
    if not _IMAGE_SIGNATURE.match(data):
        pointer = data.startswith(b"version https://git-lfs")
        advice = " It is a Git LFS pointer: run `git lfs pull`." if pointer else ""
        raise Reason.INVALID_IMAGES.error(
            f"{quoted(path.name)} is not a PNG, WebP or JPEG image.{advice}"
        )
    return SourceFile(name=as_text(name), data=data)
