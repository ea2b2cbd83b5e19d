"""`posekiln wardrobe` and `posekiln portrait`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote
from posekiln.core.formats.files import replacing

Owner = Annotated[str, typer.Option(help="The player.")]
Skus = Annotated[list[str], typer.Argument(metavar="SKU...")]
RequestId = Annotated[
    str | None, typer.Option(help="Such as the purchase's id. A repeat changes nothing.")
]
Png = Annotated[Path, typer.Option("--output", "-o", help="The PNG file.")]
Side = Annotated[int, typer.Option(min=16, max=1024, help="The side, in pixels.")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Tie saved characters to rigs.")
    group.command("set")(with_flag_groups(set_wardrobe))
    for command in (get, delete, thumbnail, grant, revoke, grants):
        group.command()(with_flag_groups(command))
    app.add_typer(group, name="wardrobe")
    app.command()(with_flag_groups(portrait))


def set_wardrobe(file: Annotated[Path, typer.Argument(metavar="FILE")], remote: Remote) -> None:
    """Check a wardrobe file against the rigs, and use it from now on."""
    from posekiln.core.formats.wardrobe_file import read_wardrobe

    wardrobe = read_wardrobe(str(file), file.read_bytes())
    with remote.client() as client:
        client.set_wardrobe(wardrobe)
    print(f"The wardrobe has {len(wardrobe.bodies)} bodies and {len(wardrobe.items)} items.")


def get(remote: Remote) -> None:
    """Print the wardrobe file."""
    from posekiln.core.formats.wardrobe_file import wardrobe_document

    with remote.client() as client:
        print(json.dumps(wardrobe_document(client.get_wardrobe()), indent=2))


def delete(remote: Remote) -> None:
    """Remove the wardrobe. Characters stay as they are."""
    with remote.client() as client:
        client.delete_wardrobe()


def thumbnail(
    sku: Annotated[str, typer.Argument(metavar="SKU")],
    *,
    out: Png,
    body: Annotated[str, typer.Option(help="The body to fit it to.", show_default=False)] = "",
    size: Side = 128,
    revision: flags.Revision = 0,
    remote: Remote,
) -> None:
    """Draw an item alone."""
    with remote.client() as client:
        png = client.get_thumbnail(sku, body=body, size=size, revision=revision)
    with replacing(out) as file:
        file.write(png)


def grant(skus: Skus, *, owner: Owner, request_id: RequestId = None, remote: Remote) -> None:
    """Let a player wear locked items."""
    with remote.client() as client:
        granted = client.grant_items(owner, skus, request_id=request_id, on_warning=output.warn)
    print(f"{granted} newly granted.")


def revoke(skus: Skus, *, owner: Owner, request_id: RequestId = None, remote: Remote) -> None:
    """Take a player's grants back."""
    with remote.client() as client:
        print(f"{client.revoke_items(owner, skus, request_id=request_id)} revoked.")


def grants(*, owner: Owner, as_json: flags.Json = False, remote: Remote) -> None:
    """List what a player has been granted."""
    with remote.client() as client:
        skus = client.list_grants(owner)
    if as_json:
        output.print_json({"skus": skus})
    else:
        for sku in skus:
            print(sku)


def portrait(
    *,
    owner: Owner,
    character: Annotated[str, typer.Option("--id", help="Which of their characters.")],
    out: Png,
    animation: Annotated[str, typer.Option(help="The clip.", show_default="idle")] = "",
    frame: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The frame's index.")] = 0,
    size: Side = 256,
    revision: flags.Revision = 0,
    remote: Remote,
) -> None:
    """Draw a saved character in its outfit."""
    from posekiln.client import CharacterRef

    with remote.client() as client:
        who = CharacterRef(owner=owner, id=character)
        drawn = client.get_portrait(who, animation, frame=frame, size=size, revision=revision)
    output.warn(*drawn.warnings)
    with replacing(out) as file:
        file.write(drawn.png)
