"""One run of a build, from a project to its outputs."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from posekiln.baking.atlas.layout import Layout
from posekiln.baking.exports.texture_sizes import sheet_warning
from posekiln.baking.project.build_cache import RigRecord
from posekiln.baking.project.build_pool import BuildPool, RigError, Step, attempt, cores
from posekiln.baking.project.contents import Contents
from posekiln.baking.project.discovery import Discovery
from posekiln.baking.project.outputs import Outputs
from posekiln.baking.project.page_groups import layout_for
from posekiln.baking.project.report import Report, SkeletonReport, State, measure
from posekiln.baking.project.rig_builder import RigBuilder
from posekiln.baking.project.scratch import scratch_in, temporary_scratch
from posekiln.baking.project.settings import Project, ProjectRig, RigSettings
from posekiln.baking.project.wardrobes import check_wardrobe, load_wardrobe
from posekiln.baking.readers import rig_name
from posekiln.core.errors import listed, quoted
from posekiln.core.formats.files import refuse_to_overwrite
from posekiln.core.formats.source_files import as_text
from posekiln.v1.bake_service_pb2 import SubmitBakeRequest

Result = TypeVar("Result")

_ESTIMATES_LEEWAY = 1.5
"""Sheets are not drawn at all if their estimate exceeds a budget by this factor."""


class Observer(Protocol):
    def progress(self, doing: str, done: int, total: int) -> None: ...
    def warning(self, text: str) -> None: ...
    def note(self, text: str) -> None: ...


class Built(NamedTuple):
    report: Report
    uploads: dict[str, Callable[[], SubmitBakeRequest]]
    """For each rig that is up to date, a function that returns its upload."""


def build(project: Project, observer: Observer, *, dry_run: bool = False, jobs: int = 0) -> Built:
    """Build the project. A rig that fails keeps its earlier outputs. A dry run draws no sheets."""
    jobs = jobs or cores()
    with (
        temporary_scratch() if dry_run else scratch_in(project.output) as scratch,
        BuildPool(project, scratch, jobs) as pool,
    ):
        return _Run(project, observer, pool, Outputs(project.output, scratch)).finish(dry_run, jobs)


class _Run:
    def __init__(
        self, project: Project, observer: Observer, pool: BuildPool, outputs: Outputs
    ) -> None:
        self._project, self._observer, self._pool, self._outputs = project, observer, pool, outputs
        self._found = Discovery(project, outputs.earlier, pool.builder.inputs, self._read_contents)
        self._rigs = self._found.rigs
        self._errors: dict[str, str] = {}
        wanted = {*self._found.errors, *(rig.name for rig in self._rigs)}
        self._records = {
            name: record
            for name, record in outputs.intact_rigs().items()
            if name in wanted or not project.is_whole_game
        }
        self._states: dict[str, State] = {}

    def finish(self, dry_run: bool, jobs: int) -> Built:
        project, outputs = self._project, self._outputs
        for text in self._found.warnings:
            self._observer.warning(text)
        for each in self._found.skipped:
            tell = self._observer.warning if each.is_warning else self._observer.note
            tell(as_text(f"Skipped {each.path}: {each.reason.rstrip('.')}."))
        self._check_wardrobes()
        self._bake_what_changed()
        layout = layout_for(self._records, project.page_size, outputs.earlier)
        self._write_pages_and_packs(layout, jobs)
        report = measure(self._records, self._states, layout, outputs.size)
        undrawn = self._undrawn()
        if undrawn and not dry_run and not any(report.overruns(project, _ESTIMATES_LEEWAY)):
            self._draw_sheets(undrawn, layout)
            report = measure(self._records, self._states, layout, outputs.size)
        overruns = list(report.overruns(project))
        report.skeletons = self._skeletons()
        report.errors = [*self._error_lines(), *sorted(self._found.errors.values()), *overruns]
        if overruns:
            return Built(report, {})
        self._protect_sources()
        report.written, report.removed = outputs.written(), outputs.stale()
        if dry_run:
            return Built(report, {})
        if self._records or outputs.earlier.files:
            outputs.commit(self._records, layout, self._found.contents)
        builder = self._pool.builder
        uploads = {r.name: partial(builder.upload, r, record) for r, record in self._current()}
        return Built(report, dict(uploads))

    def _check_wardrobes(self) -> None:
        """Check for bodies whose rig is missing. A build of single files may leave some out."""
        built = {*self._found.errors, *(rig.name for rig in self._rigs)}
        for file in {rig.settings.wardrobe for rig in self._rigs}:
            if file:
                wardrobe = load_wardrobe(file)
                named = {body.rig for body in wardrobe.bodies.values()}
                lacking = named - built if self._project.is_whole_game or not named & built else ()
                cause = f"is not in this build, which has {listed(sorted(built))}."
                check_wardrobe(wardrobe, {name: f"rig {quoted(name)} {cause}" for name in lacking})

    def _read_contents(self, paths: Sequence[Path]) -> dict[Path, Contents]:
        files, contents = [ProjectRig("", path, RigSettings()) for path in paths], {}
        for file, result in self._pool.each(RigBuilder.read_contents, files):
            contents[file.skeleton] = (
                Contents(result.message) if isinstance(result, RigError) else result
            )
            self._observer.progress("Reading", len(contents), len(files))
        return contents

    def _skeletons(self) -> list[SkeletonReport]:
        reports = [
            SkeletonReport(as_text(each.path), None, State.SKIPPED, as_text(each.reason))
            for each in self._found.skipped
        ]
        for rig in self._rigs:
            error = self._errors.get(rig.name)
            state = State.FAILED if error else self._states[rig.name]
            reports.append(SkeletonReport(as_text(rig.skeleton), rig.name, state, error))
        return sorted(reports, key=lambda report: report.file)

    def _error_lines(self) -> Iterator[str]:
        for rig in self._rigs:
            if error := self._errors.get(rig.name):
                own_name = "" if rig.name == rig_name(rig.skeleton) else f" (rig {rig.name})"
                yield f"{as_text(rig.skeleton)}{own_name}: {error}"

    def _bake_what_changed(self) -> None:
        changed = []
        for done, rig in enumerate(self._rigs):
            self._observer.progress("Checking", done, len(self._rigs))
            if record := self._records.get(rig.name):
                check = partial(RigBuilder.if_unchanged, record=record)
                if isinstance(same := attempt(check, self._pool.builder, rig), RigRecord):
                    self._records[rig.name], self._states[rig.name] = same, State.UNCHANGED
                    continue
            changed.append(rig)
        for rig, baked in self._each("Baking", RigBuilder.bake, changed):
            self._records[rig.name], self._states[rig.name] = baked, State.BUILT
        for rig, record in self._current():
            if self._states[rig.name] is State.BUILT:
                for text in filter(None, [*record.warnings, sheet_warning(record.sheet_pixels)]):
                    self._observer.warning(f"{rig.name}: {text}")

    def _write_pages_and_packs(self, layout: Layout, jobs: int) -> None:
        steps = [partial(self._outputs.add_page, page) for page in layout.pages]
        steps += (partial(self._outputs.add_pack, *rig, layout) for rig in self._records.items())
        threads = ThreadPoolExecutor(jobs)  # zlib, Pillow and NumPy release the GIL
        try:
            for done, _ in enumerate(threads.map(lambda step: step(), steps)):
                self._observer.progress("Writing", done, len(steps))
        finally:
            threads.shutdown(cancel_futures=True)
        for record in self._records.values():
            self._outputs.add_thumbnails(record)
            for file in record.sheets:
                self._outputs.keep(file)

    def _undrawn(self) -> list[ProjectRig]:
        sheeted = [(rig, record) for rig, record in self._current() if rig.settings.sheets]
        undrawn = [rig for rig, record in sheeted if not record.sheets]
        clips = Counter(
            c for rig, has in sheeted if not rig.settings.prefix_frames for c in has.clips
        )
        for clip, count in clips.most_common(1):
            if undrawn and count > 1:
                self._observer.warning(
                    f"{count} sheets have frames named after {quoted(clip)}, and some engines keep "
                    "all frames under one set of names. --prefix-frames adds each rig's name."
                )
        return undrawn

    def _draw_sheets(self, rigs: Sequence[ProjectRig], layout: Layout) -> None:
        skins = {rig.name: tuple(self._records[rig.name].skins) for rig in rigs}
        dressed = [r._replace(settings=replace(r.settings, skins=skins[r.name])) for r in rigs]
        for rig, sheet in self._each("Drawing sheets", RigBuilder.draw_sheets, dressed):
            record = self._records[rig.name]
            record.sheets = sorted(file.name for file in sheet.files)
            record.sheet_pixels = sheet.pixels
            for file in sheet.files:
                self._outputs.add(file.name, file)
            if not record.sheet_layouts:
                record.sheet_layouts = sheet.layouts
                self._outputs.add_pack(rig.name, record, layout)

    def _protect_sources(self) -> None:
        if foreign_files := self._outputs.foreign_files():
            sources = [rig.skeleton for rig in self._rigs]
            for rig, record in self._current():
                for image_set in self._pool.builder.image_sets(rig, record):
                    sources += image_set.paths
            refuse_to_overwrite(set(sources), foreign_files)

    def _current(self) -> list[tuple[ProjectRig, RigRecord]]:
        return [(rig, self._records[rig.name]) for rig in self._rigs if rig.name in self._states]

    def _each(
        self, doing: str, step: Step[Result], rigs: Sequence[ProjectRig]
    ) -> Iterator[tuple[ProjectRig, Result]]:
        self._observer.progress(doing, 0, len(rigs))
        for done, (rig, result) in enumerate(self._pool.each(step, rigs), 1):
            self._observer.progress(doing, done, len(rigs))
            if isinstance(result, RigError):
                self._errors[rig.name] = result.message
            else:
                yield rig, result
