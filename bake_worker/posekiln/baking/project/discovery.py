"""Turns a project's skeleton files into rigs, each with its name and settings."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from posekiln.baking.project.build_cache import BuildCache
from posekiln.baking.project.contents import Contents
from posekiln.baking.project.digests import digest
from posekiln.baking.project.duplicates import Export, distinct, with_images
from posekiln.baking.project.earlier_names import earlier_names
from posekiln.baking.project.inputs import Inputs
from posekiln.baking.project.naming import FoundRig, Names
from posekiln.baking.project.search import Search, SkeletonFile, Skipped, is_excluded
from posekiln.baking.project.settings import Project, ProjectRig, RigSettings
from posekiln.baking.readers import is_default_name, rig_name
from posekiln.core.errors import Reason, listed, quoted

ReadContents = Callable[[Sequence[Path]], dict[Path, Contents]]


class Discovery:
    """Every skeleton that is found ends in `rigs` or in `skipped`."""

    def __init__(
        self, project: Project, earlier: BuildCache, inputs: Inputs, read: ReadContents
    ) -> None:
        self._project, self._earlier, self._inputs = project, earlier, inputs
        search = Search(project, earlier.rigs)
        self.skipped = search.skipped
        self.contents: dict[str, Contents] = {}
        """The summaries of the files that had to be parsed, by digest, for the next build."""
        self.warnings: list[str] = []
        self._tables = {name: rig for name, rig in project.rigs.items() if rig.file}
        self._claims: dict[tuple[Path, str], dict[str, str]] = defaultdict(dict)
        for name, rig in self._tables.items():
            self._claims[_export_key(rig.file or Path())][rig.armature] = name
        found = [rig for export in self._exports(search.files, read) for rig in self._rigs(export)]
        rigs = [ProjectRig(name, rig.file or Path(), rig) for name, rig in self._tables.items()]
        self.rigs = sorted([*rigs, *self._named(found)], key=lambda rig: rig.name)
        self.errors = dict(self._unused_tables())
        """An error for each `[rigs.NAME]` table that matches no rig, by its name."""
        if not self.rigs and not self.errors:
            raise Reason.INVALID_SETTINGS.error(
                "There is no Spine export (.json, .skel) or DragonBones export (_ske.json, .dbbin) "
                f"in {listed(map(str, project.sources))}."
                + "".join(f"\nSkipped {each.path}: {each.reason}." for each in self.skipped)
            )

    def _exports(self, files: Sequence[SkeletonFile], read: ReadContents) -> Iterator[Export]:
        """Drop duplicates. Only files that share a name or can hold several rigs are parsed."""
        by_stem = defaultdict(list)
        for file in files:
            by_stem[rig_name(file.path)].append(file)
        ambiguous = [f.path for f in files if f.has_armatures or len(by_stem[rig_name(f.path)]) > 1]
        contents = self._read(ambiguous, read)
        built_sources = {record.source for record in self._earlier.rigs.values()}
        for stem, same_stem in sorted(by_stem.items()):
            exports = [
                Export(file, self._digest(file.path), contents.get(file.path, Contents()))
                for file in same_stem
            ]
            if len(exports) > 1:
                exports = [with_images(e, self._settings(stem), self._inputs) for e in exports]
                exports, skipped = distinct(exports, built_sources)
                self.skipped += skipped
            yield from exports

    def _read(self, paths: Sequence[Path], read: ReadContents) -> dict[Path, Contents]:
        keys = {path: digest(self._inputs.version, self._digest(path) or path) for path in paths}
        known = self._earlier.contents
        unread = {key: path for path, key in keys.items() if key not in known}
        fresh = read(list(unread.values()))
        self.contents = {key: known.get(key) or fresh[unread[key]] for key in keys.values()}
        return {path: self.contents[key] for path, key in keys.items()}

    def _digest(self, path: Path) -> str:
        try:
            return self._inputs.file_digest(path) or ""
        except OSError:  # the bake will report the error
            return ""

    def _rigs(self, export: Export) -> Iterator[FoundRig]:
        path, armatures = export.file.path, list(export.contents.armatures) or [""]
        stem = rig_name(path)
        claims = self._claims.get(_export_key(path), {}) if self._claims else {}
        if chosen := self._settings(stem).armature:
            self.skipped += (
                Skipped(path, f"it has the armature {quoted(name)}, but {quoted(chosen)} is chosen")
                for name in armatures
                if name not in ("", chosen)
            )
            armatures = [chosen]
        for armature in armatures:
            is_main = armature == armatures[0]
            table = claims.get(armature) or (is_main and claims.get(""))
            has_own_table = is_main and stem in self._project.rigs and stem not in self._tables
            if not table or has_own_table:
                yield FoundRig(export, armature, is_main)
            elif (file := self._tables[table].file) and file.resolve() != path.resolve():
                self.skipped.append(Skipped(path, f"the rig {quoted(table)} is built from {file}"))

    def _named(self, found: Sequence[FoundRig]) -> Iterator[ProjectRig]:
        project, names = self._project, Names(self._project)
        earlier = {n: record for n, record in self._earlier.rigs.items() if n not in self._tables}
        kept = earlier_names(found, earlier, project, self._inputs)
        # A build of single files replaces the earlier rig with the same stem, unless that stem is
        # an editor's default name.
        remaining = set() if project.is_whole_game else earlier.keys() - kept.values()
        stems = {rig.stem for rig in found if not is_default_name(rig.stem)}
        for name in *self._tables, *(remaining - stems):
            names.take(name)
        for index, name in names.assign(found, kept).items():
            export, armature, is_main = found[index]
            settings, path = self._settings(name), export.file.path
            if name in remaining and (source := earlier[name].source):
                self.warnings.append(
                    f"{name}: {path} replaces the rig that was built from {source}."
                )
            in_file = export.contents.armatures
            if not settings.armature and in_file and armature != in_file[0]:
                settings = replace(settings, armature=armature)
            if not is_main and name not in project.rigs:
                settings = replace(settings, atlas=self._settings(rig_name(path)).atlas)
            if name != rig_name(path) and is_excluded(project, name):
                self.skipped.append(Skipped(path, f"its rig {quoted(name)} is excluded"))
            else:
                yield ProjectRig(name, path, settings, export.file.source, armature)

    def _settings(self, name: str) -> RigSettings:
        settings = self._project.rigs.get(name, self._project.defaults)
        return self._project.defaults if settings.file else settings

    def _unused_tables(self) -> Iterator[tuple[str, str]]:
        names = [rig.name for rig in self.rigs]
        for name in self._project.rigs.keys() - names:
            close = [rig.name for rig in self.rigs if rig_name(rig.skeleton) == name]
            close = close or get_close_matches(name, names)
            yield (
                name,
                f"{self._project.file} has a table for {quoted(name)}, but no rig has that name"
                + (f" (there is {listed(close)})" if close else "")
                + ". Give its `file`, or remove it.",
            )


def _export_key(path: Path) -> tuple[Path, str]:
    """Return a key that all exports of one rig share: their folder and stem."""
    return path.parent.resolve(), rig_name(path)
