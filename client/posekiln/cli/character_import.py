"""`posekiln character import`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.remote import Remote
from posekiln.core.errors import Reason, quoted

if TYPE_CHECKING:
    from posekiln.client import ImportResult
    from posekiln.core.characters.sources import Record

PrefsKey = Annotated[
    str | None, typer.Option("--key", help="Read this key of PlayerPrefs: XML, plist or .reg.")
]
Encoding = Annotated[
    str | None, typer.Option("--encoding", help="For text that is not Unicode, such as cp1251.")
]

_OUTCOMES = ("created", "replaced", "unchanged", "kept", "failed")


def import_characters(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder of OWNER/ID.json, or JSON Lines.")
    ],
    *,
    owner: Annotated[str | None, typer.Option(help="The owner of records that name none.")] = None,
    id: Annotated[str | None, typer.Option(help="The id of records that name none.")] = None,
    key: PrefsKey = None,
    encoding: Encoding = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check, and write nothing.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace characters that differ.")
    ] = False,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Import many characters. It reports each bad record and goes on, and can be run twice."""
    from posekiln.client.batches import batches
    from posekiln.core.characters.rules import LARGEST_BYTES
    from posekiln.core.characters.sources import Reader

    counts = Counter(dict.fromkeys(_OUTCOMES, 0))
    records = Reader(owner, id, key, encoding).records_in(path)
    with remote.client() as client:
        for batch in batches(records, _size_of):
            for record in batch:
                if (size := _size_of(record)) > LARGEST_BYTES:  # it would cost its whole request
                    record.character = None
                    record.error = f"The character takes {size} bytes; the most is {LARGEST_BYTES}."
            characters = [record.character for record in batch if record.character]
            results = iter(
                client.import_characters(characters, dry_run=dry_run, overwrite=overwrite)
            )
            for record in batch:
                counts.update(_report(record, next(results) if record.character else None))
    if not counts.total():
        raise Reason.INVALID_CHARACTER.error(f"{path} holds no characters.")
    if as_json:
        output.print_json({**counts, "dry_run": dry_run})
    else:
        summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
        print(f"Dry run, nothing written: {summary}" if dry_run else summary)
    if counts["failed"]:
        raise typer.Exit(1)


def _size_of(record: "Record") -> int:
    return record.character.ByteSize() if record.character else 0


def _report(record: "Record", result: "ImportResult | None") -> list[str]:
    """Say what there is to say about a record, and return its outcome, if it has one."""
    from posekiln.client import ImportOutcome

    for warning in record.warnings:
        output.warn(f"{record.place}: {warning}")
    if error := record.error or (result and result.error.message):
        output.note(f"error: {record.place}: {error}")
        return ["failed"]
    if not (result and record.character):
        return []
    if result.outcome == ImportOutcome.IMPORT_OUTCOME_KEPT:
        owner, id = quoted(record.character.owner), quoted(record.character.id)
        output.warn(
            f"{record.place}: {owner} has a different or deleted character {id}, which was kept. "
            "--overwrite would replace it."
        )
    return [ImportOutcome.Name(result.outcome).removeprefix("IMPORT_OUTCOME_").lower()]
