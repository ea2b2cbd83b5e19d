"""`posekiln demo`."""

from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output


def demo(
    preview: Annotated[
        Path, typer.Option(help="Where to write the animated preview: .webp, .gif or .png.")
    ] = Path("posekiln-demo.webp"),
    as_json: flags.Json = False,
) -> None:
    """Run the whole main job on the bundled character, in a temporary store."""
    from posekiln.baking.exports.preview import check_preview_name
    from posekiln.cli.demo import run_demo

    check_preview_name(preview)
    summary = run_demo(preview, say=output.note if as_json else print)
    if as_json:
        output.print_json(summary)
