"""Watches a project's sources, for `posekiln build --watch`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

import watchfiles

from posekiln.baking.project.settings import Project
from posekiln.baking.readers import SKELETON_SUFFIXES
from posekiln.core.formats.source_files import ATLAS_SUFFIXES, IMAGE_SUFFIXES

_SUFFIXES = *SKELETON_SUFFIXES, *ATLAS_SUFFIXES, *IMAGE_SUFFIXES, ".toml"
_QUIET_MS = 300
"""An export writes several files. It counts as finished when none has changed for this long."""


def on_each_export(latest: Callable[[], Project]) -> Iterator[None]:
    """Yield at once, and then whenever a source of the `latest` project has changed."""
    while True:
        with suppress(FileNotFoundError):  # a folder was deleted as the watch began
            yield from _until_folders_change(latest)


def _until_folders_change(latest: Callable[[], Project]) -> Iterator[None]:
    """The OS watches a folder's inode, not its path, so a replaced folder needs a new watch."""
    folders, output = _folders(latest()), latest().output.resolve()
    changes = watchfiles.watch(
        *folders,
        watch_filter=partial(_is_source, set(folders), output),
        step=_QUIET_MS,
        debounce=10_000,
        rust_timeout=_QUIET_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    # The first build starts on a timeout, when the watch is active, so no change is missed.
    for turn, changed in enumerate(changes):
        # A new folder can get the inode of one that was just deleted.
        was_deleted = any(c is watchfiles.Change.deleted and Path(n) in folders for c, n in changed)
        if was_deleted or (_folders(latest()), latest().output.resolve()) != (folders, output):
            return
        if changed or not turn:
            yield


def _folders(project: Project) -> dict[Path, int]:
    """Return the folders to watch, with their inodes. A missing one's nearest parent is used."""
    named = [*project.sources, project.file]
    for settings in project.defaults, *project.rigs.values():
        named += settings.file, settings.wardrobe, *settings.atlas, *settings.sheet
    paths = (path.absolute() for path in named if path)
    folders = {next(filter(Path.is_dir, (path, *path.parents))).resolve() for path in paths}
    return {each: each.stat().st_ino for each in folders if folders.isdisjoint(each.parents)}


def _is_source(folders: set[Path], output: Path, _: watchfiles.Change, name: str) -> bool:
    path = Path(name)
    top = next((folder for folder in folders if path.is_relative_to(folder)), None)
    if top is None or any(step.startswith(".") for step in path.relative_to(top).parts):
        return False
    if path.is_relative_to(output) and top in output.parents:
        return False
    # Moving or removing a folder gives one event, for the folder itself.
    is_folder = path == top or not path.suffix or path.is_dir()
    return path.name.lower().endswith(_SUFFIXES) or (is_folder and path != output)
