"""Runs builds for `posekiln build`: prints reports, watches for changes, and publishes rigs."""

import hashlib
import sys
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from posekiln.baking.exports.texture_sizes import MB, megabytes
from posekiln.baking.project.builder import Built, build
from posekiln.baking.project.project_file import load_project
from posekiln.baking.project.report import Report, State
from posekiln.baking.project.settings import Project
from posekiln.cli import output
from posekiln.cli.flags import ReleaseFlags
from posekiln.cli.remote import Remote
from posekiln.core.errors import (
    PermissionDeniedError,
    PosekilnError,
    UnauthenticatedError,
    UnavailableError,
)
from posekiln.core.poses.breaking_changes import warning_of

_UPLOADS_AT_ONCE = 4
_SECONDS_BETWEEN_LINES = 5


class _ConsoleObserver:
    """Shows progress as a bar on a terminal, and otherwise as a line every few seconds."""

    def __init__(self, show: output.Progress) -> None:
        self._show, self._last_line = show, time.monotonic()

    def progress(self, doing: str, done: int, total: int) -> None:
        label = f"{doing} {done} of {total}"
        self._show(done / (total or 1), label)
        if not sys.stderr.isatty() and time.monotonic() > self._last_line + _SECONDS_BETWEEN_LINES:
            self._last_line = time.monotonic()
            output.note(label)

    warning = staticmethod(output.warn)
    note = staticmethod(output.note)


@dataclass
class Session:
    sources: Sequence[Path]
    flags: Mapping[str, Any]
    dry_run: bool
    jobs: int
    remote: Remote | None
    release: ReleaseFlags
    as_json: bool
    _project: Project = field(init=False)
    _published: dict[str, bytes] = field(default_factory=dict)
    """By rig: the digest of the upload that this session last published."""

    def run(self, *, every_rig: bool = True) -> bool:
        """Build once, and return whether there were no errors."""
        self._project = load_project(self.sources, self.flags)
        with output.progress_bar("Looking for rigs") as show:
            observer = _ConsoleObserver(show)
            built = build(self._project, observer, dry_run=self.dry_run, jobs=self.jobs)
            revisions = self._publish(self.remote, built, observer) if self.remote else {}
        report, outcome = built.report, "staged" if self.release.stage else "published"
        if self.as_json:
            output.print_json(asdict(report) | {"published": {}, outcome: revisions})
        else:
            _print_rigs(report, every_rig)
            print(_summary(report, self._project.output, self.dry_run))
            for name, revision in revisions.items():
                print(f"{outcome.capitalize()} {name} at revision {revision}")
            if self.remote and built.uploads and not revisions and not report.errors:
                print("The server is up to date.")
            sys.stdout.flush()
        for error in report.errors:
            output.note(f"error: {error}")
        return not report.errors

    def watch(self) -> None:
        from posekiln.baking.project.watching import on_each_export

        self._project = load_project(self.sources, self.flags)
        with suppress(KeyboardInterrupt):
            for turn, _ in enumerate(on_each_export(lambda: self._project)):
                try:
                    self.run(every_rig=not turn)
                except (PosekilnError, OSError) as error:
                    output.note(f"error: {error}")
                output.note("Watching for exports. Ctrl+C stops.")

    def _publish(self, remote: Remote, built: Built, observer: _ConsoleObserver) -> dict[str, int]:
        """Upload the rigs and return their new revisions. The server decides what changed."""
        revisions: dict[str, int] = {}

        def publish(name: str) -> None:
            try:
                request = built.uploads[name]()
                sha = hashlib.sha256(request.SerializeToString()).digest()
                if self._published.get(name) != sha:
                    job = client.submit_bake(
                        name, request.files, request.options, **asdict(self.release)
                    )
                    job = client.wait_for_bake(job.id)
                    self._published[name] = sha
                    for loss in job.losses:
                        observer.warning(f"{name}: {warning_of(loss)}")
                    if not job.unchanged:
                        revisions[name] = job.revision
            except (UnavailableError, UnauthenticatedError, PermissionDeniedError):
                raise
            except PosekilnError as error:
                built.report.errors.append(f"{name} was not published: {error}")

        with remote.client() as client:
            threads = ThreadPoolExecutor(_UPLOADS_AT_ONCE)
            try:
                for done, _ in enumerate(threads.map(publish, built.uploads), 1):
                    observer.progress("Publishing", done, len(built.uploads))
            except PosekilnError as error:  # it would be the same for every rig
                built.report.errors.append(f"Publishing stopped: {error}")
            finally:
                threads.shutdown(wait=False, cancel_futures=True)
        return dict(sorted(revisions.items()))


def _print_rigs(report: Report, every_rig: bool) -> None:
    headers = "rig", "state", "pack KB", "disk KB", "texture MB", "pages", "worst error"
    rows = [
        (
            rig.name,
            rig.state,
            round(rig.pack_bytes / 1024),
            round(rig.disk_bytes / 1024),
            rig.texture_bytes / MB,
            len(rig.pages),
            rig.worst_error,
        )
        for rig in report.rigs
        if every_rig or rig.state is State.BUILT
    ]
    if rows:
        output.print_table(headers, rows)


def _summary(report: Report, folder: Path, dry_run: bool) -> str:
    states = Counter(each.state for each in report.skeletons)
    states[State.KEPT] = sum(rig.state is State.KEPT for rig in report.rigs)
    rigs = ", ".join(f"{states[state]} {state}" for state in State if states[state]) or "none"
    verbs = ("Would write", "remove") if dry_run else ("Wrote", "removed")
    return (
        f"Rigs: {rigs}. Pages: {report.pages}. {megabytes(report.disk_bytes)} on disk, "
        f"{megabytes(report.texture_bytes)} of texture memory.\n"
        f"{verbs[0]} {len(report.written)} files in {folder}, and {verbs[1]} {len(report.removed)}."
    )
