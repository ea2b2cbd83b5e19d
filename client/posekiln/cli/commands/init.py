"""`posekiln init`."""

from pathlib import Path
from typing import Annotated

import typer

from posekiln.cli import flags, output
from posekiln.core.errors import Reason, listed

_SETTINGS = b"""\
# `posekiln build` follows this file. Put your own exports in art/.
sources = ["art"]
output = "built"
wardrobe = "wardrobe.json"
"""


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It is made if it is absent.")],
    as_json: flags.Json = False,
) -> None:
    """Start a project with the demo's art, wardrobe and character."""
    from posekiln.bake_worker import demo

    art = sorted(demo.SKELETON.parent.glob(f"{demo.SKELETON.stem}.*"))
    files = {folder / "art" / path.name: path.read_bytes() for path in art}
    files |= {folder / path.name: path.read_bytes() for path in (demo.WARDROBE, demo.CHARACTER)}
    files[folder / "posekiln.toml"] = _SETTINGS
    new = {path: data for path, data in files.items() if not (path.exists() or path.is_symlink())}
    if taken := [p for p in files if p not in new and p.read_bytes() != files[p]]:
        names = listed(path.relative_to(folder).as_posix() for path in taken)
        raise Reason.INVALID_REQUEST.error(f"That would overwrite {names}. Choose another folder.")
    for path, data in new.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    summary = f"Wrote {len(new)} files in {folder}. Run `posekiln build` there."
    output.print_result({"files": list(map(str, files))}, summary, as_json)
