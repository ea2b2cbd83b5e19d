"""Finds the name under which an earlier build wrote each rig, so that no pack is renamed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import PurePosixPath

from posekiln.baking.project.build_cache import RigRecord, format_1_settings_hash
from posekiln.baking.project.inputs import Inputs
from posekiln.baking.project.naming import FoundRig
from posekiln.baking.project.settings import Project
from posekiln.baking.readers import rig_name
from posekiln.core.errors import PosekilnError
from posekiln.core.formats.source_files import absolute, as_text, skeleton_file


def earlier_names(
    rigs: Sequence[FoundRig], earlier: Mapping[str, RigRecord], project: Project, inputs: Inputs
) -> dict[int, str]:
    """Return the names by index into `rigs`."""
    by_stem = defaultdict(list)
    by_source = {(rig.export.file.source, rig.armature): index for index, rig in enumerate(rigs)}
    for index, rig in enumerate(rigs):
        by_stem[rig.stem].append(index)
    claims: list[tuple[tuple[float, ...], int, str]] = []
    for name, record in earlier.items():
        if (exact := by_source.get((record.source, record.armature))) is not None:
            claims.append(((True,), -exact, name))
            continue
        same_stem = by_stem[rig_name(record.source) if record.source else name]
        indexes = [index for index in same_stem if _could_be(rigs[index], name, record)]
        for index in indexes:
            score = _similarity(rigs[index], name, record, project, inputs) if indexes[1:] else ()
            claims.append(((False, len(record.source), *score), -index, name))
    names: dict[int, str] = {}
    unclaimed = set(earlier)
    for _, negated_index, name in sorted(claims, reverse=True):
        if name in unclaimed and -negated_index not in names:
            names[-negated_index] = name
            unclaimed.remove(name)
    return names


def _could_be(rig: FoundRig, name: str, record: RigRecord) -> bool:
    """Whether the record may be this rig's, allowing for another source root or a moved file."""
    if not record.source:
        return rig.is_main
    folders = PurePosixPath(record.source).parent.parts
    own = tuple(map(as_text, absolute(rig.export.file.path).parent.parts))
    is_in_place = own[len(own) - len(folders) :] == folders
    was_moved = name == rig.stem and record.skeleton_digest == rig.export.digest
    return record.armature == rig.armature and (is_in_place or was_moved)


def _similarity(
    rig: FoundRig, name: str, record: RigRecord, project: Project, inputs: Inputs
) -> tuple[float, ...]:
    """Score a rig against a record by content, for when the record's path does not decide."""
    export, settings = rig.export, project.rigs.get(name, project.defaults)
    if export.contents.error:
        return (0,)
    path, required = export.file.path, record.required_images(rig.stem)
    has_same_skeleton = export.digest == record.skeleton_digest or (
        format_1_settings_hash(skeleton_file(path).data, rig.stem, settings)
        == record.input_hashes.settings
    )
    has_same_images = False
    with suppress(PosekilnError, OSError):
        sets = inputs.finder.find(path, required, settings.atlas)
        has_same_images = record.input_hashes.sources == inputs.sources_hash(required, sets)
    then = {*record.clips, *required.names}
    now = {*export.contents.durations, *export.contents.images}
    return has_same_skeleton + has_same_images, len(then & now) / max(len(then | now), 1)
