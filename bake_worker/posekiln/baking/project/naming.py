"""Names each rig after its file, or after the shortest part of its path that tells it apart."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from pathlib import PurePosixPath
from typing import NamedTuple

from posekiln.baking.exports.file_names import safe_stem
from posekiln.baking.project.duplicates import Export
from posekiln.baking.project.settings import Project
from posekiln.baking.readers import is_default_name, rig_name
from posekiln.baking.sources.folders import folded

_MAX_BYTES = 100  # leaves room for a number in the names of a sheet's files
_COMMON_FOLDER = re.compile(
    r"exports?|out(put)?|spine|dragonbones|skeletons?|anim(ation)?s?|assets|res(ources)?|data",
    re.IGNORECASE,
)

_Folders = tuple[str, ...]


class FoundRig(NamedTuple):
    export: Export
    armature: str = ""
    is_main: bool = True

    @property
    def stem(self) -> str:
        return rig_name(self.export.file.path)

    @property
    def folders(self) -> _Folders:
        return PurePosixPath(self.export.file.source).parent.parts


class Names:
    """Assigns names that stay distinct as file names, even where case is ignored."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._taken: set[str] = set()

    def take(self, name: str) -> bool:
        """Reserve a name, and return whether it was free."""
        is_free = self._key(name) not in self._taken
        self._taken.add(self._key(name))
        return is_free

    def assign(self, rigs: Sequence[FoundRig], kept: Mapping[int, str]) -> dict[int, str]:
        """Return a name for each index of `rigs`. `kept` has the names from an earlier build."""
        names = {index: name for index, name in kept.items() if self.take(name)}
        folders: dict[str, set[_Folders]] = defaultdict(set)
        for rig in rigs:
            folders[self._key(rig.stem)].add(rig.folders)

        def others(rig: FoundRig) -> set[_Folders]:
            return folders[self._key(rig.stem)] - {rig.folders}

        # Main armatures choose first, and among them those whose stem is unique.
        ranks = [(not rig.is_main, bool(others(rig))) for rig in rigs]
        for index in sorted(range(len(rigs)), key=ranks.__getitem__):
            if index not in names:
                names[index] = next(filter(self.take, _choices(rigs[index], others(rigs[index]))))
        return names

    def _key(self, name: str) -> str:
        has_sheets = self._project.rigs.get(name, self._project.defaults).sheets
        return folded(safe_stem(name) if has_sheets else name)


def _choices(rig: FoundRig, other_folders: set[_Folders]) -> Iterator[str]:
    """Yield candidate names without end, best first."""
    runs = _distinguishing_folders(rig.folders, other_folders)
    by_path = [_joined(steps, rig.stem) for steps in runs]
    bases = by_path if other_folders else [rig.stem, *by_path]
    base, file = bases[0], rig.export.file.path.name
    if len(rig.export.contents.armatures) > 1:
        with_armature = [f"{_shortened(each)}-{safe_stem(rig.armature)}" for each in bases]
        bases = [base, *with_armature] if rig.is_main else with_armature
        base = with_armature[0]
    # Two exports in one folder differ only in their suffixes.
    suffix = safe_stem(file[file.find(".", len(rig.stem) - 1) :])
    numbered = (f"{_shortened(base)}-{number}" for number in count(2))
    if not rig.export.is_first_in_folder:
        bases = [f"{_shortened(base)}-{suffix}"]
    return chain(bases, numbered)


def _distinguishing_folders(own: _Folders, others: set[_Folders]) -> Iterator[_Folders]:
    """Yield runs of folder names that no other path has, then the path after the shared prefix."""
    runs = sorted(_runs(own), key=lambda run: (_is_common(run), len(run)))
    taken = frozenset[_Folders]().union(*map(_folded_runs, others))
    yield from (run for run in runs if tuple(map(folded, run)) not in taken)
    shared = 0
    while others and all(own[: shared + 1] == other[: shared + 1] for other in others):
        shared += 1
    yield own[shared:]


def _runs(steps: _Folders) -> list[_Folders]:
    """Return every run of consecutive folder names, those nearest to the file first."""
    return [steps[start:end] for end in range(len(steps), 0, -1) for start in range(end)]


@lru_cache(4096)
def _folded_runs(steps: _Folders) -> frozenset[_Folders]:
    return frozenset(_runs(tuple(map(folded, steps))))


def _is_common(steps: _Folders) -> bool:
    return all(map(_COMMON_FOLDER.fullmatch, steps))


def _joined(steps: _Folders, stem: str) -> str:
    words = [safe_stem(step) for step in steps]
    if not words or not (is_default_name(stem) or folded(stem) in map(folded, steps)):
        words.append(stem)
    return _shortened("-".join(words))


def _shortened(name: str) -> str:
    return name.encode()[:_MAX_BYTES].decode(errors="ignore")
