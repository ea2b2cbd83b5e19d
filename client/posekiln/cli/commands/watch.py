"""`posekiln watch`."""

import json
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli.remote import Remote
from posekiln.core.errors import quoted

if TYPE_CHECKING:
    from posekiln.client.changes import Change


def watch(
    rigs: Annotated[
        list[str] | None, typer.Argument(metavar="[RIG]...", help="[default: all]")
    ] = None,
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print each line as JSON.")] = False,
    remote: Remote,
) -> None:
    """Print what is live, and then each change of a rig or the wardrobe, until Ctrl+C."""
    with remote.client() as client, suppress(KeyboardInterrupt):
        for change in client.watch_changes(rigs or ()):
            print(json.dumps(asdict(change)) if as_json else _line(change), flush=True)


def _line(change: "Change") -> str:
    from posekiln.client import RigChange

    if isinstance(change, RigChange):
        state = f"at revision {change.revision}" if change.revision else "deleted"
        return f"Rig {quoted(change.rig)} is {state}."
    return f"The wardrobe's etag is {change.etag}." if change.etag else "There is no wardrobe."
