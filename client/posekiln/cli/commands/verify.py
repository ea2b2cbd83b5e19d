"""`posekiln verify`."""

import json
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from posekiln.cli import flags, output

if TYPE_CHECKING:
    from posekiln.baking.verify.verdict import Verdict


def verify(
    file: flags.Skeleton,
    sheet: Annotated[
        Path,
        typer.Option(
            "--sheet",
            help="A Spine atlas, TexturePacker or Aseprite JSON, a grid image or a folder.",
        ),
    ],
    animation: Annotated[str, typer.Option("--animation", help="The clip that it should show.")],
    fps: flags.Fps = 30,
    atlases: flags.Atlases = None,
    skins: flags.Skins = None,
    armature: flags.Armature = "",
    group: Annotated[
        str | None,
        typer.Option(
            "--sprites", help="Their name or tag if it is not the clip's, or cells: 8-15."
        ),
    ] = None,
    frame_size: flags.FrameSize = "",
    first_frame_number: Annotated[
        int | None,
        typer.Option("--first-frame-number", min=0, help="Frame 0's number. [default: found]"),
    ] = None,
    min_overlap: Annotated[
        float | None,
        typer.Option("--min-overlap", help="For every frame. [default: 0.95; less if it is tiny]"),
    ] = None,
    pixels_per_unit: Annotated[
        float, typer.Option("--pixels-per-unit", help="The sprites' pixels in a world unit.")
    ] = 1,
    picture: Annotated[
        Path, typer.Option("--output", "-o", help="Where to write the difference picture.")
    ] = Path("posekiln-difference.png"),
    physics_warmup: flags.PhysicsWarmup = 0,
    premultiplied_alpha: flags.Premultiplied = None,
    texture_filter: flags.Filter = "",
    allow_missing_images: flags.AllowMissingImages = False,
    as_json: flags.Json = False,
) -> None:
    """Check that the baked parts line up with an existing sprite sheet."""
    from posekiln.baking.baker import Baker
    from posekiln.baking.verify import sprites, verdict
    from posekiln.core.formats.files import replacing

    if not 0 < pixels_per_unit < math.inf:
        raise typer.BadParameter("it must be above 0", param_hint="--pixels-per-unit")
    if min_overlap is not None and not 0 <= min_overlap <= 1:
        raise typer.BadParameter("it must be 0 to 1", param_hint="--min-overlap")
    if picture.suffix.lower() != ".png" and not picture.is_char_device():
        raise typer.BadParameter("it must name a .png file", param_hint="--output")
    options = flags.BakeFlags(
        fps=fps,
        skins=skins,
        armature=armature,
        animations=[animation],
        vertices=True,
        physics_warmup=physics_warmup,
        premultiplied_alpha=premultiplied_alpha,
        filter=texture_filter,
        allow_missing_images=allow_missing_images,
    ).options()
    baker = Baker.from_disk(file, options, atlases or ())
    baked_rig = baker.bake()
    output.warn(*baked_rig.rig.warnings)
    baked_rig.protect([picture])
    theirs = sprites.read_sprites(sheet, animation, group, frame_size)
    with output.progress_bar("Comparing") as progress:
        result = verdict.verify(baker, baked_rig, theirs, min_overlap, first_frame_number, progress)
    with replacing(picture) as stream:
        stream.write(result.picture.png())

    runtimes = None if result.finding else result.runtime_settings(fps, pixels_per_unit)
    if as_json:
        more = {"difference": str(picture), "runtimes": runtimes}
        output.print_json(_report(result, pixels_per_unit) | more)
    else:
        _print_report(result, pixels_per_unit, picture)
        if runtimes:
            _print_settings(runtimes, pixels_per_unit)
    if result.finding:
        output.note(f"mismatch: {result.finding.message}")
        raise typer.Exit(1)
    if (first := result.first_frame_number) and first_frame_number is None:
        output.warn(f"The sheet counts from {first}: bake with --first-frame-number {first}.")
    if len(theirs) < (whole := baked_rig.rig.clips[0].loop_frame_count):
        output.warn(f"The sheet has {len(theirs)} of the clip's {whole} frames.")


def _report(result: "Verdict", pixels_per_unit: float) -> dict[str, Any]:
    return {
        "match": result.finding is None,
        "cause": result.finding and result.finding.cause,
        "message": result.finding and result.finding.message,
        "scale": result.scale,
        "origin": result.frames[0].origin,
        "worst_overlap": result.worst.overlap,
        "worst_frame": result.worst.frame,
        "first_frame_number": result.first_frame_number,
        "pivot": result.pivot,
        "placement": None if result.finding else result.placement(pixels_per_unit),
        "frames": [frame._asdict() for frame in result.frames],
    }


def _print_report(result: "Verdict", pixels_per_unit: float, picture: Path) -> None:
    (x, y), worst = result.frames[0].origin, result.worst
    print(f"{len(result.frames)} sprites {'do not match' if result.finding else 'match'}")
    print(f"worst overlap  {worst.overlap:.3f}, on frame {worst.frame}")
    print(f"difference     {picture}")
    if result.finding:
        return
    fields = result.placement(pixels_per_unit).items()
    print(f"scale          {result.scale:g}")
    print(f"origin         {x:.1f}, {y:.1f} pixels from a frame's top left")
    print(f"sprite pivot   {result.pivot[0]:.1f}, {result.pivot[1]:.1f}")
    print("placement      " + ", ".join(f"{name}={value}" for name, value in fields))
    print("               (add the sprite's position to x and y)")


def _print_settings(runtimes: dict[str, dict[str, Any]], pixels_per_unit: float) -> None:
    def assigned(runtime: str, sign: str, vector: str = "") -> str:
        pairs = runtimes[runtime].items()
        texts = ((n, f"{vector}{v}" if isinstance(v, tuple) else json.dumps(v)) for n, v in pairs)
        return ", ".join(f"{name}{sign}{text}" for name, text in texts)

    print("\n`posekiln build --sheet` stores these in the pack. Without that, the game gives:")
    print(f"PixiJS, Phaser {{ sheet: {{ {assigned('javascript', ': ')} }} }}")
    print(f"Godot          {assigned('godot', ' = ', 'Vector2')}")
    print(f"Unity          {assigned('unity', ' = ')}")
    print(f"               (with that sprite pivot, at --pixels-per-unit {pixels_per_unit:g})")
