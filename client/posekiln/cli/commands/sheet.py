"""`posekiln sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.saved_character import SavedCharacter, SkeletonOrNone


def sheet(
    file: SkeletonOrNone = None,
    *,
    folder: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
    ],
    atlases: flags.Atlases = None,
    fps: flags.Fps = 30,
    skins: flags.Skins = None,
    armature: flags.Armature = "",
    animations: flags.Animations = None,
    scale: Annotated[float, typer.Option("--scale", help="Pixels in a skeleton unit.")] = 1,
    page_size: Annotated[
        int, typer.Option("--page-size", min=16, max=8192, help="A page's longest side, in pixels.")
    ] = 4096,
    preview: Annotated[
        Path | None,
        typer.Option("--preview", help="Also animate sprite and parts, as .webp, .gif or .png."),
    ] = None,
    prefix_frames: flags.PrefixFrames = False,
    physics_warmup: flags.PhysicsWarmup = 0,
    first_frame_number: flags.FirstFrameNumber = 0,
    premultiplied_alpha: flags.Premultiplied = None,
    texture_filter: flags.Filter = "",
    allow_missing_images: flags.AllowMissingImages = False,
    as_json: flags.Json = False,
    character: SavedCharacter,
) -> None:
    """Draw a sprite sheet whose frames match the baked poses."""
    from posekiln.baking.exports.preview import check_preview_name, write_preview
    from posekiln.baking.exports.sheet import estimated_pixels, write_sheet
    from posekiln.baking.exports.texture_sizes import sheet_warning
    from posekiln.drawing import Painter

    options = flags.BakeFlags(
        fps=fps,
        skins=skins,
        armature=armature,
        animations=animations,
        vertices=True,
        physics_warmup=physics_warmup,
        first_frame_number=first_frame_number,
        premultiplied_alpha=premultiplied_alpha,
        filter=texture_filter,
        allow_missing_images=allow_missing_images,
    ).options()
    if preview:
        check_preview_name(preview)
    baked_rig = character.baked_rig(file, atlases, options, images=True)
    baked_rig.protect([*folder.glob("*-sheet*"), *filter(None, [preview])])
    painter, clips = Painter(baked_rig.rig, baked_rig.images), baked_rig.clips()
    too_large = sheet_warning(estimated_pixels(painter, clips, scale))
    output.warn(*filter(None, [*painter.rig.warnings, too_large]))
    prefix = f"{painter.rig.name}/" if prefix_frames else ""
    with output.progress_bar("Drawing") as progress:
        written = write_sheet(
            painter,
            clips,
            folder,
            scale=scale,
            page_size=page_size,
            prefix=prefix,
            progress=progress,
        )
    if preview:
        write_preview(painter, clips, preview)
    frames = sum(map(len, clips.values()))
    if as_json:
        output.print_json(
            {
                "pages": [str(page) for page in written.pages],
                "frames": frames,
                "frame_size": written.frame_size,
                "origin": written.origin,
                "scale": scale,
                "preview": str(preview) if preview else None,
            }
        )
        return
    (width, height), (x, y) = written.frame_size, written.origin
    print(f"{frames} frames of {width}x{height}, with the origin at {x}, {y} from their top left")
    for page in written.pages:
        print(f"Wrote {page.with_suffix('.png')} and {page.name}")
    if preview:
        print(f"Wrote {preview}")
