"""Reads DragonBones' JSON and binary exports. The submodules are imported only for such a file.

`library` reads armatures as the file has them, `layout` flattens the nested ones into one skeleton,
`nested_playback` finds what each of those plays when, and `clips` makes the animations.
"""

import re

from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.reader import Reader
from posekiln.baking.readers.source import Source

_SIGNATURE = b"DBDT"
_ARMATURES, _BONES = (re.compile(rf'"{key}"\s*:\s*\[\s*\{{') for key in ("armature", "bone"))


def _is_json(source: Source) -> bool:
    return "armature" in (source.json or ())


def _read_json(source: Source) -> Skeleton:
    from posekiln.baking.readers.dragonbones import document, json_data

    return document.read_document(source.json, json_data.JsonData(), source.armature)


def _is_binary(source: Source) -> bool:
    return source.data.startswith(_SIGNATURE)


def _read_binary(source: Source) -> Skeleton:
    from posekiln.baking.readers.dragonbones import binary_data, document

    return document.read_document(*binary_data.split(source.data), source.armature)


def _is_json_export(source: Source) -> bool:
    return source.has_at_top_level(_ARMATURES) and bool(_BONES.search(source.json_text))


def _document(source: Source) -> object:
    from posekiln.baking.readers.dragonbones import binary_data

    return binary_data.split(source.data)[0] if _is_binary(source) else source.json


def _armatures(source: Source) -> list[str]:
    from posekiln.baking.readers.dragonbones import fields, library

    return library.outermost_armatures(fields.Fields(_document(source)))


def _embedded_atlases(source: Source) -> object:
    if b"textureAtlas" not in source.data and "textureAtlas" not in source.json_text:
        return None
    return Node(_document(source)).get("textureAtlas")


BINARY = Reader(
    _is_binary,
    _read_binary,
    (".dbbin",),
    (".bin",),
    is_binary=True,
    armatures=_armatures,
    embedded_atlases=_embedded_atlases,
)
JSON = Reader(
    _is_json,
    _read_json,
    (".dbjson",),
    (".json",),
    _is_json_export,
    armatures=_armatures,
    embedded_atlases=_embedded_atlases,
)
