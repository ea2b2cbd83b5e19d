"""`posekiln character`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.character_import import import_characters
from posekiln.cli.character_reading import ReaderFlags
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote
from posekiln.core.errors import NotFoundError, Reason, quoted

if TYPE_CHECKING:
    from posekiln.v1.character_pb2 import Character

File = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="Legacy JSON, PlayerPrefs with --key, or -."),
]
Owner = Annotated[str, typer.Option("--owner", help="The player.")]
Id = Annotated[str, typer.Option("--id", help="Which of the player's characters.")]
Etag = Annotated[str, typer.Option("--etag", help="Only if the character still has this etag.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Save, load and import players' characters.")
    moving = save, load, convert, import_characters
    for command in (*moving, list_characters, history, restore, delete, undelete, erase):
        group.command(command.__name__.removesuffix("_characters"))(with_flag_groups(command))
    app.add_typer(group, name="character")


def save(
    file: File,
    *,
    owner: Owner,
    id: Id,
    etag: Etag = "",
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace what is there.")] = False,
    display_name: Annotated[
        str | None, typer.Option(help="The name that players see. [default: as it was]")
    ] = None,
    public: Annotated[
        bool | None,
        typer.Option("--public/--private", help="Whether others can load it. [default: as it was]"),
    ] = None,
    reading: ReaderFlags,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Create a character from legacy JSON. To replace one, give --etag or --overwrite."""
    character = reading.reader().character_at(file, output.warn)
    character.owner, character.id, character.etag = owner, id, etag
    with remote.client() as client:
        if etag or overwrite:
            # Legacy JSON has neither field, so keep the stored values.
            with suppress(NotFoundError):
                before = client.load_character(owner, id)
                character.display_name, character.public = before.display_name, before.public
        if display_name is not None:
            character.display_name = display_name
        if public is not None:
            character.public = public
        _report("Saved", client.save_character(character, overwrite=overwrite), as_json)


def load(
    *,
    owner: Owner,
    id: Id,
    revision: Annotated[int | None, typer.Option(help="An earlier one, from its history.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the whole record, with its etag and times.")
    ] = False,
    remote: Remote,
) -> None:
    """Print a character as legacy JSON."""
    from posekiln.client import to_legacy_json

    with remote.client() as client:
        if revision is None:
            character = client.load_character(owner, id)
        else:
            kept = {each.revision: each for each in client.list_character_revisions(owner, id)}
            if revision not in kept:
                raise Reason.REVISION_NOT_FOUND.error(
                    f"Character {quoted(id)} keeps revisions {min(kept)} to {max(kept)}."
                )
            character = kept[revision]
    if as_json:
        output.print_json(character)
    else:
        print(to_legacy_json(character))


def convert(file: File, *, reading: ReaderFlags) -> None:
    """Print a character as clean legacy JSON. It needs no server."""
    from posekiln.core.characters.legacy import to_legacy_json
    from posekiln.core.characters.rules import check_character

    character = reading.reader().character_at(file, output.warn)
    character.owner = character.id = "-"
    check_character(character)
    print(to_legacy_json(character))


def list_characters(
    *,
    owner: Owner,
    deleted: Annotated[
        bool, typer.Option("--deleted", help="The deleted ones that can be brought back.")
    ] = False,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """List an owner's characters."""
    with remote.client() as client:
        _print_list(client.list_characters(owner, deleted=deleted), as_json)


def history(*, owner: Owner, id: Id, as_json: flags.Json = False, remote: Remote) -> None:
    """List the revisions that a character keeps, newest first."""
    with remote.client() as client:
        _print_list(client.list_character_revisions(owner, id), as_json)


def restore(
    *,
    owner: Owner,
    id: Id,
    revision: Annotated[int, typer.Option(min=1, max=2**53, help="The revision to go back to.")],
    etag: Etag = "",
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Save an earlier revision again as the newest."""
    with remote.client() as client:
        _report("Restored", client.restore_character(owner, id, revision, etag=etag), as_json)


def delete(
    *, owner: Owner, id: Id, etag: Etag = "", as_json: flags.Json = False, remote: Remote
) -> None:
    """Delete a character. For a time, undelete brings it back."""
    with remote.client() as client:
        _report("Deleted", client.delete_character(owner, id, etag=etag), as_json)


def undelete(*, owner: Owner, id: Id, as_json: flags.Json = False, remote: Remote) -> None:
    """Bring a deleted character back."""
    with remote.client() as client:
        _report("Brought back", client.undelete_character(owner, id), as_json)


def erase(
    *,
    owner: Owner,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    remote: Remote,
) -> None:
    """Remove an owner's characters, history, grants and log for good."""
    if not yes:
        if not sys.stdin.isatty():
            raise Reason.INVALID_REQUEST.error("Erasing cannot be undone. Confirm it with --yes.")
        typer.confirm(f"Erase everything of {quoted(owner)} for good?", abort=True, err=True)
    with remote.client() as client:
        client.erase_owner(owner)


def _report(verb: str, character: "Character", as_json: bool) -> None:
    state = f"revision {character.revision}, etag {character.etag}"
    if character.HasField("expire_time"):
        state = f"it can be brought back until {output.utc(character.expire_time)}"
    summary = f"{verb} {quoted(character.id)} of {quoted(character.owner)}: {state}"
    output.print_result(character, summary, as_json)


def _print_list(characters: "list[Character]", as_json: bool) -> None:
    if as_json:
        output.print_json(characters)
        return
    rows = (
        [c.id, c.display_name, c.revision, c.etag, output.utc(c.update_time), _state(c)]
        for c in characters
    )
    output.print_table(["id", "name", "revision", "etag", "saved", "state"], rows)


def _state(character: "Character") -> str:
    if character.HasField("delete_time"):
        return f"deleted {output.utc(character.delete_time)}"
    return "public" if character.public else "private"
