"""`posekiln owner`."""

from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote
from posekiln.core.errors import listed, quoted

if TYPE_CHECKING:
    from posekiln.v1.owner_service_pb2 import OwnerLogEntry


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Find a player, and see who changed their data.")
    group.command("list")(with_flag_groups(list_owners))
    group.command()(with_flag_groups(log))
    app.add_typer(group, name="owner")


def list_owners(
    *,
    search: Annotated[
        str,
        typer.Option(
            metavar="TEXT",
            help="The start of an id or of a character's display name, in any letter case.",
            show_default=False,
        ),
    ] = "",
    limit: Annotated[int | None, typer.Option(min=1, help="List only the first so many.")] = None,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """List the owners who have anything stored."""
    with remote.client() as client:
        owners = client.list_owners(search, limit=limit)
    if as_json:
        output.print_json(owners)
        return
    rows = []
    for it in owners:
        names = ", ".join(it.display_names)
        rows.append([it.id, it.characters, it.deleted_characters, it.grants, names, it.moved_to])
    output.print_table(["owner", "characters", "deleted", "grants", "names", "moved to"], rows)


def log(
    owner: Annotated[str, typer.Argument(metavar="OWNER", help="The player.")],
    *,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Show who changed an owner's characters and grants, and when, newest first."""
    from posekiln.v1.owner_service_pb2 import OwnerAction

    with remote.client() as client:
        if account := client.get_owner(owner).moved_to:
            output.note(f"{quoted(owner)} has signed up as {quoted(account)}, whose log this is.")
        entries = client.get_owner_log(owner)
    if as_json:
        output.print_json(entries)
        return
    rows = []
    for entry in entries:
        action = OwnerAction.Name(entry.action).removeprefix("OWNER_ACTION_")
        time = output.utc(entry.time)
        rows.append([time, entry.actor, action.lower().replace("_", " "), _details(entry)])
    output.print_table(["time", "by", "action", "details"], rows)


def _details(entry: "OwnerLogEntry") -> str:
    parts = (
        entry.character_id and f"character {quoted(entry.character_id)}",
        entry.revision and f"revision {entry.revision}",
        entry.skus and listed(entry.skus),
        entry.more_skus and f"{entry.more_skus} more",
        entry.request_id and f"request {quoted(entry.request_id)}",
        entry.guest,
    )
    return ", ".join(str(part) for part in parts if part)
