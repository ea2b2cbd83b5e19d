"""Keeps a rig together with its recorded poses, so that neither needs the generator or node."""

import base64
import json
import lzma
from pathlib import Path

from tools.rigs.cases import Case
from tools.rigs.dice import Json


def save_recording(folder: Path, case: Case, recording: Json) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    both = recording | {"file": base64.b64encode(case.data).decode()}
    (folder / f"{case.name}.xz").write_bytes(lzma.compress(json.dumps(both).encode()))


def load_recording(path: Path) -> tuple[bytes, Json]:
    """Return the rig's file, and its poses."""
    recording = json.loads(lzma.decompress(path.read_bytes()))
    return base64.b64decode(recording.pop("file")), recording
