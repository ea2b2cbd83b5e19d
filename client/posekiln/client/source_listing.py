"""Lists the files around a skeleton for `PlanBake`, and reads those that its plan names."""

import os
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from posekiln.core.errors import PosekilnError
from posekiln.core.formats import source_files as sources
from posekiln.v1.bake_service_pb2 import BakePlan, SourceFile

_MAX_FILES = 20_000  # PlanBake's limit
_MAX_NAME_BYTES = 2 * 2**20  # leaves room for their digests in a request of 4 MB
_MAX_ENTRIES = 200_000  # a skeleton can lie in a home folder, which is too large to walk whole
_ATLAS_DEPTH = 2


class SourceListing:
    """Holds only files inside the skeleton's folder and the folders that the user named."""

    def __init__(self, skeleton: Path, named: Sequence[Path] = ()) -> None:
        """`named` are atlases, or folders to search, in place of the skeleton's folder."""
        skeleton, named = sources.absolute(skeleton), list(map(sources.absolute, named))
        self.skeleton = sources.skeleton_file(skeleton, skeleton.name)
        folders = [path if path.is_dir() else path.parent for path in [skeleton, *named]]
        self._top = sources.common_depth(folders)
        self._roots = [path.resolve() for path in (*folders, skeleton.resolve().parent)]
        self._paths: dict[str, Path] = {}
        self._name_bytes = 0
        self.named = list(map(self._name_of, named))
        self.files = [SourceFile(name=self._name_of(skeleton), data=self.skeleton.data)]
        """The skeleton and the atlases with their data, and the names of the images."""
        for path in named:
            if not path.is_dir():
                self._add(path, sources.atlas_file(path, self._name_of(path)))
                self._roots.append(path.resolve().parent)
        for folder in dict.fromkeys(folders[1:] or folders):
            for path in islice(_nearest_first(folder), _MAX_ENTRIES):
                is_near = len(path.parts) - len(folder.parts) <= _ATLAS_DEPTH + 1
                self._consider(path, takes_atlases=folder in named if named else is_near)

    def planned(self, plan: BakePlan) -> list[SourceFile]:
        """Return the files to upload. A server cannot ask for a file that was not listed."""
        return [self.skeleton] + [
            (sources.atlas_file if file.is_atlas else sources.image_file)(path, file.name)
            for file in plan.files[1:]
            if (path := self._paths.get(file.path))
        ]

    def _consider(self, path: Path, *, takes_atlases: bool) -> None:
        is_atlas = takes_atlases and sources.is_atlas(path.name)
        is_full = len(self.files) >= _MAX_FILES or self._name_bytes > _MAX_NAME_BYTES
        if is_full or not (is_atlas or sources.is_image(path.name)):
            return
        name = self._name_of(path)
        if path.is_file() and any(map(path.resolve().is_relative_to, self._roots)):
            with suppress(OSError, PosekilnError):  # it may belong to another skeleton
                file = sources.atlas_file(path, name) if is_atlas else SourceFile(name=name)
                self._add(path, file)

    def _add(self, path: Path, file: SourceFile) -> None:
        if file.name not in self._paths and file.name != self.files[0].name:
            self._paths[file.name] = path
            self.files.append(file)
            self._name_bytes += len(file.name.encode())

    def _name_of(self, path: Path) -> str:
        return sources.as_text("/".join(path.parts[self._top :]))


def _nearest_first(top: Path) -> Iterator[Path]:
    folders = deque([top])
    while folders:
        folder = folders.popleft()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                if sources.is_searched(entry.name):
                    yield folder / entry.name
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(folder / entry.name)
