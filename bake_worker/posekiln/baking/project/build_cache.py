"""The record that a build leaves for the next one. It has no absolute paths or timestamps."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from posekiln.baking.atlas.layout import AtlasPage, RigImage, Tile
from posekiln.baking.project.contents import Contents
from posekiln.baking.project.digests import digest
from posekiln.baking.project.settings import RigSettings
from posekiln.baking.sources.required_images import RequiredImages
from posekiln.v1.pack_pb2 import SheetLayout

_FORMAT = 2
"""Format 1 is the same, without the fields that have defaults here."""
_FORMAT_1_SETTINGS = (
    "fps skins animations armature scale tolerance physics_warmup first_frame_number "
    "premultiplied_alpha allow_missing_images sheets prefix_frames"
)

SheetFields = dict[str, Any]
"""The fields of a `SheetLayout`."""


class InputHashes(NamedTuple):
    """Digests of what a rig was built from. Each is costlier to check than the one before."""

    settings: str
    """The skeleton, the settings and our version."""
    sources: str
    """The atlas and image files that hold its images."""
    pixels: str
    """The decoded images, which can stay the same when an atlas is laid out again."""


@dataclass
class RigRecord:
    input_hashes: InputHashes
    images: Sequence[RigImage]
    clips: Sequence[str]
    warnings: Sequence[str]
    worst_error: float
    sheet_pixels: int = 0
    """An estimate until the sheets are drawn. 0 for a rig without sheets."""
    images_folder: str = ""
    """From the skeleton, stored so that the images can be found without parsing it."""
    sheets: Sequence[str] = ()
    placing: str = ""
    """A digest of the pages, image positions and sheet layouts in its pack."""
    unworn_images: Sequence[str] = ()
    skins: Sequence[str] = ()
    """The skins that a figure wears at first."""
    sheet_layouts: Sequence[SheetFields] = ()
    source: str = ""
    """As in `ProjectRig`. With `armature`, it identifies the rig that was given this name."""
    armature: str = ""
    skeleton_digest: str = ""
    thumbnails: Sequence[str] = ()

    def required_images(self, stem: str) -> RequiredImages:
        names = [image.name for image in self.images]
        return RequiredImages(stem, names, self.images_folder, self.unworn_images)


@dataclass
class BuildCache:
    rigs: dict[str, RigRecord] = field(default_factory=dict)
    pages: list[AtlasPage] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    """The digest of each output."""
    leftovers: list[tuple[str, str]] = field(default_factory=list)
    """Earlier outputs with their digests, until they have been replaced or removed."""
    contents: dict[str, Contents] = field(default_factory=dict)
    """By digest: the skeleton files that had to be parsed in order to name their rigs."""

    def to_bytes(self) -> bytes:
        rigs = {name: _stored(rig) for name, rig in self.rigs.items()}
        body = vars(self) | {"rigs": rigs}
        text = json.dumps(body, separators=(",", ":"), sort_keys=True).encode()
        return _header(text) + b"\n" + text + b"\n"

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """A damaged cache, as after a merge, reads as empty, so everything is rebuilt."""
        header, text, *_ = *data.splitlines(), b"", b""
        if header not in (_header(text), _header(text, 1)):
            return cls()
        body = json.loads(text)
        return cls(
            {name: _rig(record) for name, record in body["rigs"].items()},
            [
                AtlasPage(file, tuple(size), [Tile(*_tupled(tile)) for tile in tiles], *rest)
                for file, size, tiles, *rest in body["pages"]
            ],
            body["files"],
            [(name, sha) for name, sha in body["leftovers"]],
            {key: Contents(*values) for key, values in body.get("contents", {}).items()},
        )


def stored_layouts(layouts: Iterable[SheetLayout]) -> list[SheetFields]:
    return [{each.name: value for each, value in layout.ListFields()} for layout in layouts]


def format_1_settings_hash(skeleton: bytes, stem: str, settings: RigSettings) -> str:
    """Format 1 stored no paths, so this hash identifies the file that a rig was built from."""
    values = "".join(f", {name}={getattr(settings, name)!a}" for name in _FORMAT_1_SETTINGS.split())
    return digest("0.2.0", skeleton, stem, f"RigSettings(file=None, atlas=(){values})".encode())


def _header(text: bytes, version: int = _FORMAT) -> bytes:
    return f"posekiln build {version} {digest(text)}".encode()


def _stored(rig: RigRecord) -> dict[str, Any]:
    record = dict(vars(rig))
    record["stamps"] = record.pop("input_hashes")
    return record


def _rig(record: dict[str, Any]) -> RigRecord:
    input_hashes = InputHashes(*record.pop("stamps"))
    images = [RigImage(*_tupled(row)) for row in record.pop("images")]
    return RigRecord(input_hashes, images, **record)


def _tupled(row: list[Any]) -> list[Any]:
    return [tuple(value) if isinstance(value, list) else value for value in row]
