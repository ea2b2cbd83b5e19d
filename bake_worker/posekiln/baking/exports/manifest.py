"""The files of `posekiln parts`: one PNG an image, and a manifest that says how to place each."""

import io
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from posekiln.baking.baked_rig import BakedRig
from posekiln.baking.exports.file_names import unique_stems
from posekiln.baking.sources.folders import read_listing_text
from posekiln.core.errors import Reason, quoted
from posekiln.core.formats.files import replacing
from posekiln.drawing.geometry import image_to_part
from posekiln.v1.rig_pb2 import BlendMode, Part, PartKind, Rig

MANIFEST = "manifest.json"
_TRANSFORM_FIELDS = (
    "width",
    "height",
    "pivot_x",
    "pivot_y",
    "rotation",
    "scale_x",
    "scale_y",
    "shear",
)


def write_parts(baked_rig: BakedRig, folder: Path, *, force: bool = False) -> None:
    files = _part_files(baked_rig.rig, baked_rig.images)
    baked_rig.protect(folder / name for name in files)
    if not force and (folder / MANIFEST).exists():
        _refuse_other_rigs_manifest(folder / MANIFEST, baked_rig.rig.name)
    for name, content in files.items():
        with replacing(folder / name) as stream:
            stream.write(content)


def _refuse_other_rigs_manifest(manifest: Path, rig: str) -> None:
    try:
        owner = str(json.loads(read_listing_text(manifest))["rig"])
    except (ValueError, LookupError, TypeError, RecursionError):
        owner = None
    if owner != rig:
        whose = "no rig's" if owner is None else f"that of the rig {quoted(owner)}"
        raise Reason.INVALID_REQUEST.error(
            f"{quoted(str(manifest))} is {whose}. Give each rig a folder of its own, or replace "
            "the manifest with --force."
        )


def _part_files(rig: Rig, images: Mapping[str, bytes]) -> dict[str, bytes]:
    """Return each file's content by its name, the manifest last."""
    stems = unique_stems(images)
    listing = {}
    for name, png in images.items():
        width, height = Image.open(io.BytesIO(png)).size
        listing[name] = {"file": f"{stems[name]}.png", "width": width, "height": height}
    manifest = {
        "rig": rig.name,
        "skins": list(rig.skins),
        "images": listing,
        "parts": [
            _entry(rig, index, part, listing[part.image])
            for index, part in enumerate(rig.parts)
            if part.image
        ],
    }
    text = json.dumps(manifest, indent=1, ensure_ascii=False) + "\n"
    return {f"{stems[name]}.png": png for name, png in images.items()} | {MANIFEST: text.encode()}


def _shortest(numbers: Iterable[float]) -> list[float]:
    """Return each float32 as its shortest decimal, without the noise of converting to float64."""
    return [float(str(np.float32(round(number, 9)))) + 0.0 for number in numbers]


def _entry(rig: Rig, index: int, part: Part, image: Mapping[str, Any]) -> dict[str, Any]:
    transform, size = part.transform, (image["width"], image["height"])
    values = _shortest(getattr(transform, field) for field in _TRANSFORM_FIELDS)
    return {
        "index": index,
        "slot": part.slot,
        "name": part.name,
        "kind": PartKind.Name(part.kind).removeprefix("PART_KIND_").lower(),
        "image": part.image,
        "sequence": list(part.sequence),
        "file": image["file"],
        "size": size,
        "pivot": _shortest([transform.pivot_x * size[0], (1 - transform.pivot_y) * size[1]]),
        "transform": dict(zip(_TRANSFORM_FIELDS, values, strict=True)),
        "matrix": [_shortest(row) for row in image_to_part(transform, size)[:2].tolist()],
        "blend_mode": BlendMode.Name(part.blend_mode).removeprefix("BLEND_MODE_").lower(),
        "bone": rig.bones[part.bone].name if rig.bones else None,
        "anchor": _shortest([part.anchor.x, part.anchor.y]),
        "parent_part": part.parent_part if part.HasField("parent_part") else None,
        "collider": _shortest(part.collider),
        "area": _shortest([part.area])[0],
    }
