"""`posekiln parts`."""

from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.saved_character import SavedCharacter, SkeletonOrNone


def parts(
    file: SkeletonOrNone = None,
    *,
    folder: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write to.")
    ],
    atlases: flags.Atlases = None,
    skins: flags.Skins = None,
    armature: flags.Armature = "",
    premultiplied_alpha: flags.Premultiplied = None,
    allow_missing_images: flags.AllowMissingImages = False,
    force: Annotated[bool, typer.Option("--force", help="Replace another rig's manifest.")] = False,
    as_json: flags.Json = False,
    saved: SavedCharacter,
) -> None:
    """Write each part's upright image, and a manifest that places it."""
    from posekiln.baking.exports.manifest import MANIFEST, write_parts

    options = flags.BakeFlags(
        skins=skins,
        armature=armature,
        premultiplied_alpha=premultiplied_alpha,
        allow_missing_images=allow_missing_images,
    ).options()
    baked_rig = saved.baked_rig(file, atlases, options, images=True)
    output.warn(*baked_rig.rig.warnings)
    write_parts(baked_rig, folder, force=force)
    manifest, count = folder / MANIFEST, len(baked_rig.images)
    summary = f"Wrote {count} images and {manifest}"
    output.print_result({"manifest": str(manifest), "images": count}, summary, as_json)
