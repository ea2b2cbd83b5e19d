"""Matches a skeleton's image names to an atlas's, allowing for the ways that packers rename."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache

from posekiln.baking.sources.folders import folded

Matches = dict[str, str]
"""Maps a name in the skeleton to the name in the atlas or folder."""

_EXTENSION = re.compile(r"(\.9)?\.(png|webp|jpe?g)$")
_PADDING = re.compile(r"(?<=_)0+(?=[0-9]+$)")


def _without_extension(name: str) -> str:
    return _EXTENSION.sub("", folded(name))


class NameIndex:
    """The names in one atlas or folder. Where two differ only in case, the first one wins."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = dict.fromkeys(names)

    def as_written(self, wanted: Iterable[str]) -> Matches:
        return {name: name for name in wanted if name in self._names}

    def in_any_case(self, wanted: Iterable[str]) -> Matches:
        found = {name: self._folded.get(folded(name)) for name in wanted}
        return {name: match for name, match in found.items() if match is not None}

    def respelled(self, wanted: Iterable[str]) -> Matches:
        """Match despite a file extension, other separators, or a number's missing leading zeros."""
        found = {name: self._joined.get("_".join(_normalised_parts(name)), []) for name in wanted}
        return {name: matches[0] for name, matches in found.items() if len(matches) == 1}

    def moved(self, wanted: Collection[str], rig: str) -> Matches:
        """Match despite folders that were added to, or removed from, the start of every name.

        Of several folders, the one that holds the most wins, then the one that is named after the
        rig. A tie finds nothing, since the wrong images would be worse than none.
        """
        by_folder: dict[tuple[str, ...], Matches] = defaultdict(dict)
        for name in wanted:
            parts = _normalised_parts(name)
            for folder, match in self._by_ending.get(parts, ()):
                by_folder[folder].setdefault(name, match)
        by_folder[()] = self._shortened(wanted)
        own = _normalised_parts(rig)[-1]
        ranks = {folder: (len(found), own in folder) for folder, found in by_folder.items()}
        top = max(ranks.values())
        best = [folder for folder, rank in ranks.items() if rank == top]
        return by_folder[best[0]] if len(best) == 1 else {}

    def _shortened(self, wanted: Collection[str]) -> Matches:
        found = {}
        for name in wanted:
            parts = _normalised_parts(name)
            if len(parts) > 1 and parts[0] in self._top_folders:  # the packer kept its folders
                parts = ("_".join(parts),)
            endings = ("_".join(parts[start:]) for start in range(len(parts)))
            if len(matches := next(filter(None, map(self._joined.get, endings)), [])) == 1:
                found[name] = matches[0]
        claims = Counter(found.values())
        return {name: match for name, match in found.items() if claims[match] == 1}

    @cached_property
    def _folded(self) -> dict[str, str]:
        return {folded(name): name for name in reversed(self._names)}

    @cached_property
    def _top_folders(self) -> set[str]:
        return {_normalised_parts(name)[0] for name in self._names if "/" in name}

    @cached_property
    def _joined(self) -> dict[str, list[str]]:
        names = defaultdict(list)
        for name in self._names:
            names["_".join(_normalised_parts(name))].append(name)
        return names

    @cached_property
    def _by_ending(self) -> dict[tuple[str, ...], list[tuple[tuple[str, ...], str]]]:
        endings = defaultdict(list)
        for name in self._names:
            parts = _normalised_parts(name)
            for start in range(1, min(len(parts), 9)):
                endings[parts[start:]].append((parts[:start], name))
        return endings


@lru_cache(4096)
def _normalised_parts(name: str) -> tuple[str, ...]:
    plain = _PADDING.sub("", re.sub(r"[ _-]", "_", _without_extension(name)))
    return tuple(plain.split("/")[-32:])
