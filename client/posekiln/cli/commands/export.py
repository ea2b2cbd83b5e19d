"""`posekiln export`: a bake into a file, with no server and no store."""

import gc
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.cli.saved_character import SavedCharacter, SkeletonOrNone


class Format(StrEnum):
    JSON = "json"
    PACK = "pack"
    TEXT = "text"


_BY_EXTENSION = {
    ".json": Format.JSON,
    ".pack": Format.PACK,
    ".pb": Format.PACK,
    ".bin": Format.PACK,
    ".bytes": Format.PACK,
    ".txt": Format.TEXT,
}


def export(
    file: SkeletonOrNone = None,
    out: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Where to write. [default: standard output]"),
    ] = None,
    chosen_format: Annotated[
        Format | None, typer.Option("--format", help="[default: by the extension of -o, else json]")
    ] = None,
    *,
    sampling: flags.BakeFlags,
    atlases: Annotated[
        list[Path] | None,
        typer.Option("--atlas", help="Atlases or folders of images, to give a pack colliders."),
    ] = None,
    character: SavedCharacter,
) -> None:
    """Bake a skeleton into a file, with no server. Or export a saved character."""
    gc.set_threshold(20_000)  # loading makes many objects and no garbage, so collect less often
    from posekiln.baking import exports
    from posekiln.core.formats.files import replacing

    out = None if out == Path("-") else out
    chosen_format = chosen_format or _format_of(out)
    _check_destination(file, out, chosen_format)
    images = bool(atlases) and chosen_format is Format.PACK
    baked = character.baked_rig(file, atlases, sampling.options(), images=images)
    output.warn(*baked.rig.warnings)
    write = {
        Format.JSON: exports.write_json,
        Format.PACK: exports.write_pack,
        Format.TEXT: exports.write_text,
    }[chosen_format]
    if out is None:
        write(baked, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    else:
        with replacing(out) as stream:
            write(baked, stream)


def _format_of(out: Path | None) -> Format:
    if out is None:
        return Format.JSON
    if out.suffix.lower() not in _BY_EXTENSION:
        raise typer.BadParameter(
            f"{out.name} does not end in .json, .pack or .txt, so give the format",
            param_hint="--format",
        )
    return _BY_EXTENSION[out.suffix.lower()]


def _check_destination(file: Path | None, out: Path | None, chosen_format: Format) -> None:
    if out is None and chosen_format is Format.PACK and sys.stdout.isatty():
        raise typer.BadParameter("a pack is binary, so give a file for it", param_hint="-o")
    if file and out and out.is_file() and out.samefile(file):
        raise typer.BadParameter("it would replace the skeleton itself", param_hint="-o")
