"""Compares a JSON export's version label with what the file contains.

People edit the label to make a runtime accept a file. As most fields have a default, reading by
the label would then give a rig that stands still, with nothing to say why.
"""

from collections.abc import Iterator

from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine import fields
from posekiln.baking.readers.spine.survey import Survey
from posekiln.baking.readers.spine.versions import Version, parse_version, unsupported
from posekiln.core.errors import PosekilnError, quoted


def true_version(root: Node) -> tuple[Version, list[str]]:
    """Return the version to read a document as, and warnings about what does not fit."""
    label = root.child("skeleton").text("spine", "")
    labelled = parse_version(label) if label else None
    survey = Survey(root)
    conflicts = _conflicts(survey)
    fewest = min(map(len, conflicts.values()))
    fitting = [version for version in Version if len(conflicts[version]) == fewest]
    if labelled is None:
        raise _unlabelled(fitting, survey)
    version = min(fitting, key=lambda each: abs(each - labelled))
    warnings = []
    if version != labelled:
        sign = next(
            node for clue, node in conflicts[labelled].items() if clue not in conflicts[version]
        )
        warnings.append(
            f"It is labelled Spine {quoted(label)} but written as {version.label} is "
            f"(see {sign.place or 'its sections'}), so it is read as {version.label}."
        )
    return version, [*warnings, *_unread_fields(survey, version)]


def _conflicts(survey: Survey) -> dict[Version, dict[object, Node]]:
    """Return the fields and signs that contradict each version. Each counts only once."""
    clues: dict[object, tuple[frozenset[Version], Node]] = {}
    for usage, node in survey.usages.items():
        known = usage.known
        for field in filter(known.__contains__, usage.written):
            clues.setdefault((usage.kind, usage.is_key, field), (known[field], node))
    for sign in filter(fields.VERSION_SIGNS.__contains__, survey.signs):
        clues[sign] = fields.VERSION_SIGNS[sign], survey.signs[sign]
    return {
        version: {clue: node for clue, (fits, node) in clues.items() if version not in fits}
        for version in Version
    }


def _unread_fields(survey: Survey, version: Version) -> Iterator[str]:
    """Warn of an unknown field in a record that lacks a known one: it may be a misspelling."""
    named = set()
    for usage, node in survey.usages.items():
        known = usage.known
        read = {field for field, versions in known.items() if version in versions}
        wanted = read - fields.TIMING.keys() if usage.is_key else read
        for field in usage.written:
            if field in read or wanted.issubset(usage.written) or node.get(field) is None:
                continue
            cause = f"Spine {version.label} has no field {quoted(field)} here"
            if usage.is_key and field in known and wanted.isdisjoint(usage.written):
                raise node.invalid(f"{cause}: the file mixes the formats of two versions")
            if (usage.kind, field) not in named:
                named.add((usage.kind, field))
                yield f"{node.place}: {cause}, so it is left out.".removeprefix(": ")


def _unlabelled(fitting: list[Version], survey: Survey) -> PosekilnError:
    if "skins-by-name" in survey.signs:  # no editor after 3.7 writes skins this way
        fitting = [version for version in fitting if version < Version.V3_8] or fitting
    oldest, newest = fitting[0], fitting[-1]
    if oldest is Version.V3_3:
        guess = f"{newest.label} or older"
    else:
        guess = newest.label if oldest is newest else f"{oldest.label} to {newest.label}"
    return unsupported(
        f"this export does not say which version of Spine made it, and seems to be from {guess}",
        f'put the version in the file, as in "skeleton": {{"spine": "{newest.label}"}}, '
        "or export it again",
    )
