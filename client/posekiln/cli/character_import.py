"""`posekiln character import`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.character_reading import ReaderFlags
from posekiln.cli.remote import Remote
from posekiln.core.errors import Reason

_OUTCOMES = ("created", "replaced", "unchanged", "kept", "failed")


def import_characters(
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder of OWNER/ID.json, or JSON Lines.")
    ],
    *,
    owner: Annotated[str | None, typer.Option(help="The owner of records that name none.")] = None,
    id: Annotated[str | None, typer.Option(help="The id of records that name none.")] = None,
    reading: ReaderFlags,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Check, and write nothing.")] = False,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace characters that differ.")
    ] = False,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Import many characters. It reports each bad record and goes on, and can be run twice."""
    from posekiln.client.importing import imported

    counts = Counter(dict.fromkeys(_OUTCOMES, 0))
    records = reading.reader(owner, id).records_in(path)
    with remote.client() as client:
        for record in imported(client, records, dry_run=dry_run, overwrite=overwrite):
            for warning in record.warnings:
                output.warn(f"{record.place}: {warning}")
            if record.error:
                output.note(f"error: {record.place}: {record.error}")
            if outcome := "failed" if record.error else record.outcome:
                counts[outcome] += 1
    if not counts.total():
        raise Reason.INVALID_CHARACTER.error(f"{path} holds no characters.")
    summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    text = f"Dry run, nothing written: {summary}" if dry_run else summary
    output.print_result({**counts, "dry_run": dry_run}, text, as_json)
    if counts["failed"]:
        raise typer.Exit(1)
