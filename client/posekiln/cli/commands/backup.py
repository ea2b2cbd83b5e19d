"""`posekiln backup` and `posekiln restore`."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote
from posekiln.core.errors import quoted

_STOP_SECONDS = 5

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup file.")]


def register(app: typer.Typer) -> None:
    for command in (backup, restore):
        app.command()(with_flag_groups(command))


def backup(file: File, *, as_json: flags.Json = False, remote: Remote) -> None:
    """Write all characters, with their history, and all grants and rigs to a file."""
    for name in {"SIGINT", "SIGTERM", "SIGHUP"} & signal.Signals.__members__.keys():
        if signal.getsignal(signal.Signals[name]) is not signal.SIG_IGN:  # nohup ignores SIGHUP
            signal.signal(signal.Signals[name], _stop)
    with remote.client() as client, output.progress_bar("Backing up") as show:
        size = client.backup(file, on_progress=show)
    if as_json:
        output.print_json({"file": str(file), "bytes": size})
    else:  # not to standard output, which may be the file
        output.note(f"Wrote {file}: {size:,} bytes.")


def _stop(number: int, _frame: object) -> None:
    """Exit through an exception, which removes the unfinished file."""
    if sys.platform != "win32":
        signal.alarm(_STOP_SECONDS)  # gRPC may never close a call that was interrupted as it began
    sys.exit(128 + number)


def restore(
    file: File,
    *,
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Also replace what has changed since the backup.")
    ] = False,
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="rigs|wardrobe|characters", help="Nothing else. Repeat it for more."),
    ] = None,
    owner: Annotated[
        str | None, typer.Option(help="Only this player's characters and grants.")
    ] = None,
    undo_erasure: Annotated[
        bool, typer.Option("--undo-erasure", help="With --owner: restore them even if erased.")
    ] = False,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Put back what a backup holds. What has changed since is kept."""

    def name_kept(name: str) -> None:
        output.warn(f"Kept {name}, which differs from the backup.")

    def name_erased(owner: str) -> None:
        output.warn(f"Erased the older data of {quoted(owner)}, whom the backup knows as erased.")

    if owner is not None:  # POSEKILN_OWNER may have been set for another command
        output.note(f"Restoring only what belongs to {quoted(owner)}.")
    with remote.client() as client, output.progress_bar("Restoring") as show:
        report = client.restore(
            file,
            overwrite=overwrite,
            only=only or (),
            owner=owner,
            undo_erasure=undo_erasure,
            on_kept=name_kept,
            on_erased=name_erased,
            on_renamed=lambda change: output.warn(f"Renamed {change}."),
            on_progress=show,
        )
    counts = report._asdict()
    summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.items())
    output.print_result(counts, summary, as_json)
    if report.kept and not overwrite:
        output.note("To replace what was kept, run it again with --overwrite. Erasures stay.")
