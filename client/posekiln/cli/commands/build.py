"""`posekiln build`."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from posekiln.cli import flags, output
from posekiln.cli.saved_character import SavedCharacter


def _folder(text: str) -> Path:
    if not text.strip():  # as from a shell variable that was never set
        raise typer.BadParameter('it is empty; for the current folder, give "."')
    return Path(text)


@dataclass(frozen=True)
class ProjectFlags:
    """Flags named as the keys of posekiln.toml. A flag that is given overrides its key."""

    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="DIR", parser=_folder, help="The folder to write to."),
    ] = None
    atlas: flags.Atlases = None
    exclude: Annotated[
        list[str] | None,
        Option(metavar="PATTERN", help="Leave out these rigs or paths, such as 'wip/*'."),
    ] = None
    fps: flags.Fps = 30
    skins: flags.Skins = None
    animations: flags.Animations = None
    armature: flags.Armature = ""
    scale: Annotated[
        float, Option(help="A sheet's pixels in a unit. Under 1 it shrinks the pages' images too.")
    ] = 1
    tolerance: Annotated[float, Option(help="How many units a pack may move a point.")] = 0.05
    page_size: Annotated[int, Option(help="An atlas page's longest side, in pixels.")] = 2048
    sheets: Annotated[bool, Option(help="Also draw sprite sheets.")] = False
    prefix_frames: flags.PrefixFrames = False
    sheet: Annotated[
        list[Path] | None,
        Option(help="The game's own sprite sheet, to check and to describe in the pack."),
    ] = None
    frame_size: flags.FrameSize = ""
    sprites: Annotated[
        list[str] | None,
        Option(metavar="CLIP=NAME", help="A clip's sprites: a name, a tag, or cells such as 0-7."),
    ] = None
    wardrobe: Annotated[
        Path | None,
        Option(metavar="FILE", help="A wardrobe to check and ship, so that figures can wear it."),
    ] = None
    max_texture_mb: Annotated[
        float | None, Option(help="Fail if all the textures take more memory.")
    ] = None
    max_disk_mb: Annotated[float | None, Option(help="Fail if all the files are larger.")] = None
    physics_warmup: flags.PhysicsWarmup = 0
    first_frame_number: flags.FirstFrameNumber = 0
    premultiplied_alpha: flags.Premultiplied = None
    filter: flags.Filter = ""
    allow_missing_images: flags.AllowMissingImages = False


def build(
    context: typer.Context,
    sources: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[SOURCE]...",
            help="Skeletons, folders to search for them, or a .toml. [default: posekiln.toml]",
        ),
    ] = None,
    *,
    project: ProjectFlags,
    dry_run: Annotated[bool, Option("--dry-run", help="Print sizes, and write nothing.")] = False,
    watch: Annotated[bool, Option("--watch", help="Build again after each export.")] = False,
    jobs: Annotated[int, Option(min=0, help="Processes to use.", show_default="every core")] = 0,
    publish: Annotated[
        bool, Option("--publish", help="Also publish the rigs, as giving --server does.")
    ] = False,
    release: flags.ReleaseFlags,
    as_json: flags.Json = False,
    remote: SavedCharacter,
) -> None:
    """Write all that a game ships: a pack for each rig, and atlas pages that they share."""
    from posekiln.cli.building import Session

    def origin(flag: str) -> str:
        return getattr(context.get_parameter_source(flag), "name", "DEFAULT")

    given: dict[str, Any] = {
        key: tuple(value) if isinstance(value, list) else value
        for key, value in asdict(project).items()
        if origin(key) != "DEFAULT"
    }
    if remote.owner is not None or remote.id is not None:
        switches = {"SOURCE": sources, "dry-run": dry_run, "watch": watch, "publish": publish}
        switches |= {"stage": release.stage, "refuse-losses": release.refuse_losses}
        others = {*given, *(name for name, is_on in switches.items() if is_on)} - {"output"}
        pack = remote.build(project.output, others)
        output.print_result({"pack": str(pack)}, f"Wrote {pack} and its pages", as_json)
        return
    # POSEKILN_SERVER may be set for other commands, and must not replace a live game's rigs.
    publish = publish or origin("server") == "COMMANDLINE"
    remote.refuse_revision()
    if not publish and "COMMANDLINE" in (origin("stage"), origin("refuse_losses")):
        raise typer.BadParameter("--stage and --refuse-losses need --server or --publish")
    server = remote if publish else None
    session = Session(sources or [], given, dry_run, jobs, server, release, as_json)
    if watch:
        session.watch()
    elif not session.run():
        raise typer.Exit(1)
