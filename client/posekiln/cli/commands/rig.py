"""`posekiln rig`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.flag_groups import with_flag_groups
from posekiln.cli.remote import Remote
from posekiln.core.errors import listed

RigName = Annotated[str, typer.Argument(metavar="RIG")]


def register(app: typer.Typer) -> None:
    group = typer.Typer(
        no_args_is_help=True, help="List, show, download, roll back and delete rigs."
    )
    group.command("list")(with_flag_groups(list_rigs))
    for command in (show, pack, history, rollback, promote, unstage, delete):
        group.command()(with_flag_groups(command))
    app.add_typer(group, name="rig")


def list_rigs(*, as_json: flags.Json = False, remote: Remote) -> None:
    """List the rigs."""
    with remote.client() as client:
        rigs = client.list_rigs()
    if as_json:
        output.print_json(rigs)
    else:
        rows = ([r.name, r.revision, r.fps, ", ".join(c.animation for c in r.clips)] for r in rigs)
        output.print_table(["rig", "revision", "fps", "clips"], rows)


def show(
    name: RigName, *, revision: flags.Revision = 0, as_json: flags.Json = False, remote: Remote
) -> None:
    """Print a rig's clips and part table."""
    from posekiln.v1.rig_pb2 import PartKind

    with remote.client() as client:
        rig = client.get_rig(name, revision=revision)
    if as_json:
        output.print_json(rig)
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
    *,
    revision: flags.Revision = 0,
    remote: Remote,
) -> None:
    """Download a rig as a pack, for a game to ship."""
    with remote.client() as client:
        client.get_pack(name, revision=revision).save(out)


def history(name: RigName, *, as_json: flags.Json = False, remote: Remote) -> None:
    """List the revisions that a rig keeps."""
    from posekiln.v1.revision_service_pb2 import RevisionCause

    with remote.client() as client:
        revisions = client.list_rig_revisions(name)
    if as_json:
        output.print_json(revisions)
        return
    rows = (
        [
            each.revision,
            "live" if each.live else "",
            RevisionCause.Name(each.cause).removeprefix("REVISION_CAUSE_").lower(),
            each.origin,
            output.utc(each.publish_time),
            each.clip_count,
            each.frame_count,
        ]
        for each in revisions
    )
    output.print_table(["revision", "state", "cause", "baked as", "time", "clips", "frames"], rows)


def rollback(
    name: RigName,
    *,
    revision: Annotated[
        int,
        typer.Option(
            "--revision",
            "--to",
            min=0,
            max=2**53,
            help="The revision to go back to.",
            show_default="the one before the live one",
        ),
    ] = 0,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Publish an earlier bake again, under a new revision."""
    with remote.client() as client:
        done = client.roll_back_rig(name, revision)
    _warn_of(done.losses)
    summary = (
        f"{name} is {'unchanged ' if done.unchanged else ''}at revision {done.revision}, "
        f"with the bake of revision {done.earlier_revision}."
    )
    output.print_result(done, summary, as_json)


def promote(
    name: RigName,
    *,
    revision: Annotated[
        int,
        typer.Option(min=0, max=2**53, help="Only if this is the staged one.", show_default=False),
    ] = 0,
    refuse_losses: flags.RefuseLosses = False,
    as_json: flags.Json = False,
    remote: Remote,
) -> None:
    """Make the staged bake live."""
    with remote.client() as client:
        done = client.promote_rig(name, revision, refuse_losses=refuse_losses)
    _warn_of(done.losses)
    output.print_result(done, f"{name} is at revision {done.revision}.", as_json)


def unstage(name: RigName, remote: Remote) -> None:
    """Throw the staged bake away."""
    with remote.client() as client:
        client.unstage_rig(name)


def delete(name: RigName, remote: Remote) -> None:
    """Delete a rig and its history. Streams that have begun still finish."""
    with remote.client() as client:
        bodies = client.delete_rig(name)
    if bodies:
        output.warn(
            f"The wardrobe uses this rig for {listed(bodies)}. Characters with such a body cannot "
            "be shown until it is baked again."
        )


def _warn_of(losses: Iterable[str]) -> None:
    from posekiln.core.poses.breaking_changes import warning_of

    output.warn(*map(warning_of, losses))
