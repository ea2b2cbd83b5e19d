"""What each format's module declares, so that no other code needs to know the format."""

from collections.abc import Callable
from typing import NamedTuple

from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers.source import Source


class Reader(NamedTuple):
    recognises: Callable[[Source], bool]
    """Whether a file that the user gave as a skeleton is in this format."""
    read: Callable[[Source], Skeleton]
    """The result also lists the format's image names, and any folder that the file gives."""
    suffixes: tuple[str, ...] = ()
    """Suffixes that only this format uses."""
    shared_suffixes: tuple[str, ...] = ()
    """Suffixes that a game's other files use too. `is_export` tells them apart."""
    is_export: Callable[[Source], bool] | None = None
    """A quick test that parses nothing. Without it, `recognises` is quick enough."""
    is_binary: bool = False
    armatures: Callable[[Source], list[str]] | None = None
    """For formats with several rigs per file: returns the top-level ones, the main one first."""
    embedded_atlases: Callable[[Source], object] | None = None
    """For formats that can embed atlases: returns them as DragonBones atlas records."""
