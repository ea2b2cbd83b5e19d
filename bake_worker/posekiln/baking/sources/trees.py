"""The file systems that images are searched in: the disk, or an upload's list of files."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Protocol

from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import read_limited
from posekiln.v1.bake_service_pb2 import SourceFile

Level = tuple[str, list[str], list[str]]
"""As in `os.walk`: a folder, the subfolders to visit, and its files."""


class Tree(Protocol):
    def walk(self, folder: Path) -> Iterator[Level]: ...
    def inside(self, folder: Path, /) -> Iterable[Path]: ...
    def is_file(self, path: Path, /) -> bool: ...
    def is_folder(self, path: Path, /) -> bool: ...
    def is_link(self, path: Path, /) -> bool: ...
    def read(self, path: Path, limit: int) -> bytes: ...
    def real(self, path: Path) -> Path | None:
        """Resolve symlinks. Return None if the path does not exist."""


class _Disk:
    inside = staticmethod(Path.iterdir)
    is_file = staticmethod(Path.is_file)
    is_folder = staticmethod(Path.is_dir)
    is_link = staticmethod(Path.is_symlink)
    read = staticmethod(read_limited)

    def walk(self, folder: Path) -> Iterator[Level]:
        return os.walk(folder)

    def real(self, path: Path) -> Path | None:
        try:
            return Path(os.path.realpath(path, strict=True))
        except (OSError, ValueError):  # missing, or not a valid path on this system
            return None


DISK: Tree = _Disk()


class ListedFiles:
    """An upload's files as a virtual folder tree. Their names are never used on the disk."""

    ROOT = Path("/upload")

    def __init__(self, files: Iterable[SourceFile]) -> None:
        self._files = {self.path_of(file.name): file for file in files}
        self._folders: dict[Path, set[Path]] = defaultdict(set)
        for path in self._files:
            while path != path.parent and path not in self._folders[path.parent]:
                self._folders[path.parent].add(path)
                path = path.parent

    def path_of(self, name: str) -> Path:
        return _normal(f"{self.ROOT}/{name}")

    def require(self, names: Iterable[str]) -> None:
        for name in names:
            if not self.real(self.path_of(name)):
                message = f"The atlas {quoted(name)} is not among the files."
                raise Reason.INVALID_REQUEST.error(message)

    def name_of(self, path: Path) -> str:
        return self._files[_normal(path)].name

    def walk(self, folder: Path) -> Iterator[Level]:
        ahead = [folder]
        while ahead:
            paths = self.inside(here := ahead.pop())
            folders = [path.name for path in paths if self.is_folder(path)]
            yield str(here), folders, [path.name for path in paths if self.is_file(path)]
            ahead += (here / name for name in reversed(folders))

    def inside(self, folder: Path) -> Iterable[Path]:
        return [folder / path.name for path in self._folders.get(_normal(folder), ())]

    def is_file(self, path: Path) -> bool:
        return _normal(path) in self._files

    def is_folder(self, path: Path) -> bool:
        return _normal(path) in self._folders

    def is_link(self, path: Path) -> bool:
        return False

    def read(self, path: Path, limit: int) -> bytes:
        """`limit` is ignored, since the upload's own size limit applies."""
        return self._files[_normal(path)].data

    def real(self, path: Path) -> Path | None:
        return _normal(path) if self.is_file(path) or self.is_folder(path) else None


def _normal(path: str | Path) -> Path:
    return Path(os.path.normpath(path))
