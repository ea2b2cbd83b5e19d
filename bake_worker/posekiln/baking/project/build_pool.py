"""Runs the steps of a build on several rigs at once, in worker processes."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from typing import NamedTuple, Self, TypeVar

from posekiln.baking.project.rig_builder import RigBuilder
from posekiln.baking.project.scratch import Scratch
from posekiln.baking.project.settings import Project, ProjectRig
from posekiln.core.errors import PosekilnError, Reason
from posekiln.core.formats.source_files import as_text

Result = TypeVar("Result")
Step = Callable[[RigBuilder, ProjectRig], Result]

_own_builder: RigBuilder


class RigError(NamedTuple):
    message: str


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def attempt(step: Step[Result], builder: RigBuilder, rig: ProjectRig) -> Result | RigError:
    try:
        return step(builder, rig)
    except Exception as error:  # even a bug in posekiln must not stop the other rigs
        is_expected = isinstance(error, PosekilnError | OSError)
        message = str(error) if is_expected else repr(error)
        return RigError(message.removeprefix(f"{as_text(rig.skeleton)}: "))


class BuildPool:
    def __init__(self, project: Project, scratch: Scratch, jobs: int) -> None:
        self.builder = RigBuilder(project, scratch)
        self._builder_arguments, self._jobs = (project, scratch), jobs
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            # Its processes are idle, or else the build was interrupted and must not wait for them.
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)

    def each(
        self, step: Step[Result], rigs: Sequence[ProjectRig]
    ) -> Iterator[tuple[ProjectRig, Result | RigError]]:
        """Run `step` on each rig, and yield the results as they finish."""
        if min(self._jobs, len(rigs)) < 2:
            yield from ((rig, attempt(step, self.builder, rig)) for rig in rigs)
            return
        self._pool = self._pool or ProcessPoolExecutor(
            min(self._jobs, 60),  # Windows' limit
            multiprocessing.get_context("spawn"),  # forking is unsafe beside gRPC's threads
            _set_up,
            self._builder_arguments,
        )
        waiting = {self._pool.submit(_work, step, rig): rig for rig in rigs}
        try:
            for future in as_completed(waiting):
                yield waiting.pop(future), future.result()
        except BrokenProcessPool:
            raise Reason.BAKE_CRASHED.error(
                "A process of the build died, perhaps for lack of memory. Try fewer --jobs."
            ) from None


def _set_up(project: Project, scratch: Scratch) -> None:
    global _own_builder
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _own_builder = RigBuilder(project, scratch)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(step: Step[Result], rig: ProjectRig) -> Result | RigError:
    return attempt(step, _own_builder, rig)
