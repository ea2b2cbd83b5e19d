"""What a build did, and what its outputs cost."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from posekiln.baking.atlas.layout import Layout, size_of
from posekiln.baking.exports.texture_sizes import BYTES_PER_PIXEL, MB, megabytes
from posekiln.baking.project.build_cache import RigRecord
from posekiln.baking.project.outputs import pack_file
from posekiln.baking.project.settings import Project


class State(StrEnum):
    BUILT = "built"
    UNCHANGED = "unchanged"
    KEPT = "kept"
    """Left from an earlier build: the rig failed this time, or was not asked for."""
    FAILED = "failed"
    SKIPPED = "skipped"


@dataclass
class SkeletonReport:
    """The outcome for a skeleton file, or for one armature in it."""

    file: str
    rig: str | None
    state: State
    reason: str | None = None


@dataclass
class RigReport:
    name: str
    state: State
    pack_bytes: int
    disk_bytes: int
    """Its pack, its sheets, and its share of the pages."""
    texture_bytes: int
    """Its sheets, and its share of the pages."""
    pages: list[str]
    worst_error: float
    warnings: list[str]


@dataclass
class Report:
    rigs: list[RigReport] = field(default_factory=list)
    pages: int = 0
    disk_bytes: int = 0
    texture_bytes: int = 0
    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    skeletons: list[SkeletonReport] = field(default_factory=list)

    def overruns(self, project: Project, leeway: float = 1) -> Iterator[str]:
        budgets = (
            ("texture_bytes", "of texture memory", "max_texture_mb"),
            ("disk_bytes", "on disk", "max_disk_mb"),
        )
        for measure, where, key in budgets:
            if (total := getattr(self, measure)) > leeway * MB * (limit := getattr(project, key)):
                largest = sorted(self.rigs, key=lambda rig: -getattr(rig, measure))[:3]
                sizes = ", ".join(f"{r.name} ({megabytes(getattr(r, measure))})" for r in largest)
                yield (
                    f"The build takes {megabytes(total)} {where}, over its budget of {limit:g} MB "
                    f"({key}), so nothing was written. The largest rigs: {sizes}."
                )


def measure(
    rigs: Mapping[str, RigRecord],
    states: Mapping[str, State],
    layout: Layout,
    size: Callable[[str], int],
) -> Report:
    """Split a page's cost among its images by area, and an image's evenly among its rigs."""
    users = Counter(key for rig in rigs.values() for key in {use.key for use in rig.images})
    disk = {page.file: size(page.file) for page in layout.pages}
    pixels = {page.file: math.prod(page.size) for page in layout.pages}
    covered = {p.file: sum(math.prod(size_of(tile.box)) for tile in p.tiles) for p in layout.pages}
    report = Report([], len(disk), sum(disk.values()), BYTES_PER_PIXEL * sum(pixels.values()))
    for name, rig in sorted(rigs.items()):
        shares: dict[str, float] = dict.fromkeys((p.file for p in layout.pages_of(rig.images)), 0)
        for key in dict.fromkeys(use.key for use in rig.images):
            page, tile = layout.places[key]
            shares[page.file] += math.prod(size_of(tile.box)) / users[key] / covered[page.file]
        on_disk = sum(share * disk[file] for file, share in shares.items())
        in_pixels = sum(share * pixels[file] for file, share in shares.items())
        # Assume that sheets not yet drawn will compress as well as the rig's images.
        sheets = sum(map(size, rig.sheets)) or round(rig.sheet_pixels * on_disk / (in_pixels or 1))
        pack = size(pack_file(name))
        pictures = sheets + sum(map(size, rig.thumbnails))
        report.disk_bytes += pack + pictures
        report.texture_bytes += BYTES_PER_PIXEL * rig.sheet_pixels
        report.rigs.append(
            RigReport(
                name,
                states.get(name, State.KEPT),
                pack_bytes=pack,
                disk_bytes=pack + pictures + round(on_disk),
                texture_bytes=BYTES_PER_PIXEL * (rig.sheet_pixels + round(in_pixels)),
                pages=list(shares),
                worst_error=rig.worst_error,
                warnings=list(rig.warnings),
            )
        )
    return report
