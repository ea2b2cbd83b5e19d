"""Finds the skeleton files among a game's other files."""

import os
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from posekiln.baking.project.build_cache import RigRecord
from posekiln.baking.project.settings import Project
from posekiln.baking.readers import SKELETON_SUFFIXES, export_reader, reader_by_suffix, rig_name
from posekiln.baking.readers.source import Source
from posekiln.baking.readers.spine import why_no_export
from posekiln.baking.sources.folders import AllowedRoots, files_in
from posekiln.core.formats.source_files import (
    ATLAS_SUFFIXES,
    MAX_SKELETON_BYTES,
    absolute,
    as_text,
    common_depth,
    is_atlas,
)

_HEAD_BYTES = 1024
_LIST_START_BYTES = 8  # enough for a byte order mark


class SkeletonFile(NamedTuple):
    path: Path
    source: str
    """Its path relative to the common parent of the project's sources."""
    is_binary: bool = False
    has_armatures: bool = False

    @property
    def folder(self) -> str:
        return self.source.rpartition("/")[0]


class Skipped(NamedTuple):
    """A file, or one armature in it, that is not built."""

    path: Path
    reason: str
    is_warning: bool = False
    """True if the file may be a mistake, False if it is only a copy."""


def is_excluded(project: Project, *labels: str) -> bool:
    return any(
        fnmatchcase(label, pattern) or fnmatchcase(label, pattern.rstrip("/") + "/*")
        for label in labels
        for pattern in project.exclude
    )


class Search:
    def __init__(self, project: Project, earlier: Mapping[str, RigRecord]) -> None:
        self.files: list[SkeletonFile] = []
        self.skipped: list[Skipped] = []
        self._project, self._earlier = project, earlier
        self._allowed_roots = AllowedRoots(project.folders)
        self._seen: set[Path] = set()
        # Keep a named file's own folder, which tells cat/skeleton.json from dog/skeleton.json.
        self._depth = common_depth(
            absolute(path) if path.is_dir() else absolute(path).parent.parent
            for path in project.sources
        )
        for source in project.sources:
            source.stat()  # raise for a mistyped folder, or its rigs would look deleted
            if source.is_dir():
                self._search(source)
            elif self._is_new(source):
                self.files.append(self.describe(source))

    def describe(self, path: Path) -> SkeletonFile:
        """Treat a file that the user named as a skeleton, whatever it holds."""
        return self._skeleton(path, _read(path)) or SkeletonFile(path, self._source(path))

    def _search(self, folder: Path) -> None:
        first, broken = len(self.files), []
        for path in self._candidates(folder):
            content = _read(path)
            file, reason = self._skeleton(path, content), why_no_export(content)
            if is_excluded(self._project, rig_name(path), path.relative_to(folder).as_posix()):
                self.skipped += [Skipped(path, "it is excluded")] if file else []
            elif file and path.is_symlink() and not self._allowed_roots.holds(path):
                self.skipped.append(Skipped(path, "it is a link out of the sources", True))
            elif reason:
                self.skipped.append(Skipped(path, reason))
            elif file:
                self.files.append(file)
            elif _is_broken_json(path, content):
                broken.append((path, bool(content.json_text or not content.data.strip())))
        found = self.files[first:]
        folders, stems = {f.path.parent for f in found}, {rig_name(f.path) for f in found}
        for path, is_cut_off in broken:
            if (
                (is_cut_off and path.parent in folders)
                or _has_atlas(path)
                or self._was_rig(path, stems)
            ):
                self.files.append(SkeletonFile(path, self._source(path)))

    def _candidates(self, folder: Path) -> Iterator[Path]:
        for path in files_in(folder, skip=self._project.output.resolve()):
            name = path.name.lower()
            has_suffix = name.endswith(SKELETON_SUFFIXES) and not name.endswith(ATLAS_SUFFIXES)
            if has_suffix and path.is_file() and self._is_new(path):
                yield path

    def _skeleton(self, path: Path, content: Source) -> SkeletonFile | None:
        if reader := export_reader(content) or reader_by_suffix(path.name):
            return SkeletonFile(path, self._source(path), reader.is_binary, bool(reader.armatures))
        # A file that cannot be opened may be a skeleton. Include it, so that the error is reported.
        return None if os.access(path, os.R_OK) else SkeletonFile(path, self._source(path))

    def _was_rig(self, path: Path, other_stems: set[str]) -> bool:
        stem, source = rig_name(path), self._source(path)
        return any(
            record.source == source if record.source else name == stem and stem not in other_stems
            for name, record in self._earlier.items()
        )

    def _is_new(self, path: Path) -> bool:
        is_new = absolute(path) not in self._seen
        self._seen.add(absolute(path))
        return is_new

    def _source(self, path: Path) -> str:
        return as_text(str(PurePosixPath(*absolute(path).parts[self._depth :])))


def _read(path: Path) -> Source:
    """Read only the start of a file that is not JSON, since a game's data files can be huge."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        return Source(b"")
    with path.open("rb") as stream:
        head = Source(stream.read(_HEAD_BYTES))
        return Source(head.data + stream.read(MAX_SKELETON_BYTES)) if head.json_text else head


def _is_broken_json(path: Path, content: Source) -> bool:
    """Whether it may be an export that failed, is still being written, or was encrypted."""
    if ".json" not in path.name.lower() or is_atlas(path.name):
        return False
    if content.json_text:
        is_open = content.json_text.count("{") > content.json_text.count("}")
        return is_open and len(content.data) < MAX_SKELETON_BYTES
    return "[" not in content.data[:_LIST_START_BYTES].decode("latin-1")


def _has_atlas(path: Path) -> bool:
    stem = rig_name(path)
    names = *(stem + suffix for suffix in ATLAS_SUFFIXES), stem.removesuffix("_ske") + "_tex.json"
    return any(os.access(path.with_name(name), os.F_OK) for name in names)
