"""`posekiln rig`."""

from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote

RigName = Annotated[str, typer.Argument(metavar="RIG")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="List, show, download and delete baked rigs.")
    group.command("list")(with_flag_groups(list_rigs))
    for command in (show, pack, delete):
        group.command()(with_flag_groups(command))
    app.add_typer(group, name="rig")


def list_rigs(*, as_json: flags.Json = False, remote: Remote) -> None:
    """List the rigs."""
    with remote.client() as client:
        rigs = client.list_rigs()
    if as_json:
        output.print_json([output.as_json(rig) for rig in rigs])
    else:
        rows = ([r.name, r.revision, r.fps, ", ".join(c.animation for c in r.clips)] for r in rigs)
        output.print_table(["rig", "revision", "fps", "clips"], rows)


def show(name: RigName, *, as_json: flags.Json = False, remote: Remote) -> None:
    """Print a rig's clips and part table."""
    from posekiln.v1.rig_pb2 import PartKind

    with remote.client() as client:
        rig = client.get_rig(name)
    if as_json:
        output.print_json(output.as_json(rig))
        return
    print(f"{rig.name}, revision {rig.revision}, {rig.fps:g} fps, from {rig.source_format}\n")
    clips = ([clip.animation, clip.frame_count, clip.duration] for clip in rig.clips)
    output.print_table(["animation", "frames", "seconds"], clips)
    print()
    kinds = {number: kind.removeprefix("PART_KIND_").lower() for kind, number in PartKind.items()}
    parts = ([p.slot, p.name, kinds[p.kind], rig.bones[p.bone].name, p.image] for p in rig.parts)
    output.print_table(["slot", "name", "kind", "bone", "image"], parts)


def pack(
    name: RigName,
    out: Annotated[Path, typer.Option("--output", "-o", help="The pack file.")],
    remote: Remote,
) -> None:
    """Download a rig as a pack, for a game to ship."""
    with remote.client() as client:
        client.get_pack(name).save(out)


def delete(name: RigName, remote: Remote) -> None:
    """Delete a rig. Streams that have begun still finish."""
    with remote.client() as client:
        client.delete_rig(name)
