"""Spine's JSON and binary exports. Both are read into one document, which becomes the model."""

import re

from posekiln.baking.model.skeleton import Skeleton
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.reader import Reader
from posekiln.baking.readers.source import Source
from posekiln.baking.readers.spine import binary
from posekiln.baking.readers.spine.betas import upgrade_4_3_beta
from posekiln.baking.readers.spine.document import read_document
from posekiln.baking.readers.spine.labels import true_version
from posekiln.baking.readers.spine.upgrade import upgrade
from posekiln.core.errors import PosekilnError

# A regex that starts with a literal is many times faster than one that starts with \b.
_HEADER = re.compile(r'skeleton(?<!\wskeleton)"?\s*:\s*\{(?=[^{}]{0,4000}?\b(spine|hash)"?\s*:)')
_VERSION = re.compile(r'spine(?<!\wspine)"?\s*:\s*"?[vV]?\d')
_BONES = re.compile(r'bones(?<!\wbones)"?\s*:\s*\[')
_SECTIONS = [re.compile(rf'"{key}"\s*:\s*[\[{{]') for key in ("slots", "skins")]
_OTHER_FORMATS_KEYS = '"clips"', '"armature"', '"categories"', '"bodies"'


def _is_binary(source: Source) -> bool:
    return binary.find_header(source.data) is not None


def _read_binary(source: Source) -> Skeleton:
    document, version, warnings = binary.decode(source.data)
    root = Node(document)
    upgrade(root, version)
    return read_document(root, version, "binary", warnings)


def _is_json(source: Source) -> bool:
    return not {"skeleton", "bones"}.isdisjoint(source.json or ())


def _read_json(source: Source) -> Skeleton:
    root = Node(source.json)
    upgrade_4_3_beta(root)
    version, warnings = true_version(root)
    upgrade(root, version)
    return read_document(root, version, "JSON", warnings)


def _is_json_export(source: Source) -> bool:
    text = source.json_text
    if source.has_at_top_level(_HEADER):
        return bool(_VERSION.search(text) or _BONES.search(text))
    # Accept an export with no header too, so that the build can say what is wrong with it.
    return (
        source.has_at_top_level(_BONES)
        and all(section.search(text) for section in _SECTIONS)
        and not any(key in text for key in _OTHER_FORMATS_KEYS)
    )


def why_no_export(source: Source) -> str:
    """Say why JSON that resembles a Spine export is not one. Return "" for any other file."""
    text = source.json_text
    if not _is_json_export(source):
        is_inside = _HEADER.search(text) and _BONES.search(text)
        return "it is another program's file, with a Spine export inside" if is_inside else ""
    if _VERSION.search(text):
        return ""
    try:
        animations = Node(source.json).child("animations").members()
    except PosekilnError:
        return ""
    if any(animation.value for animation in animations):
        return ""
    return "it has no Spine version and no keys, like the files that layer scripts write for import"


BINARY = Reader(_is_binary, _read_binary, (".skel", ".spskel"), (".bin",), is_binary=True)
JSON = Reader(
    _is_json, _read_json, (".spinejson", ".spine-json", ".spjson"), (".json",), _is_json_export
)
