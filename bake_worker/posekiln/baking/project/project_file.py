"""Makes a `Project` from posekiln.toml, from flags, or from both."""

import os
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from posekiln.baking.project.settings import Project, RigSettings
from posekiln.core.errors import PosekilnError, Reason, listed, quoted
from posekiln.core.formats.files import read_limited
from posekiln.core.formats.text import decode_text
from posekiln.v1.rig_pb2 import BoneWeld, JointLimit, LimbOptions

PROJECT_FILE = Path("posekiln.toml")

_MAX_BYTES = 4_000_000
_RIG_KEYS = {field.name: field.type for field in fields(RigSettings)}
_TOP_KEYS = {field.name: field.type for field in fields(Project)} | _RIG_KEYS
del _TOP_KEYS["file"], _TOP_KEYS["defaults"], _TOP_KEYS["rigs"]
_KINDS: dict[object, tuple[tuple[type, ...], str]] = {
    float: ((int, float), "a number"),
    int: ((int,), "a whole number"),
    bool: ((bool,), "true or false"),
    bool | None: ((bool,), "true or false"),
    str: ((str,), "a name in quotes"),
    Path: ((str,), "a path in quotes"),
    Path | None: ((str,), "a path in quotes"),
    tuple[str, ...]: ((str, list), "a list of names in quotes"),
    tuple[Path, ...]: ((str, list), "a list of paths in quotes"),
    bytes: ((dict,), "a table, such as [rigs.hero.limbs]"),
    dict: ((dict,), "a table, such as { knee = [-10, 90] }"),
}
_LIMB_KEYS: dict[str, object] = {"only_split": bool, "limits": dict, "weld_to": dict}
_LIMB_KEYS |= dict.fromkeys(["split", "weld", "effects", "glints", "solid"], tuple[str, ...])


def load_project(sources: Sequence[Path], flags: Mapping[str, Any]) -> Project:
    """`flags` has only those that were given. They override the file's defaults, not a rig's."""
    file = None if sources else PROJECT_FILE
    if len(sources) == 1 and sources[0].suffix.lower() == ".toml":
        file = sources[0]
    values, tables = _read(file) if file else ({"sources": tuple(sources)}, {})
    values |= flags
    if "output" not in values:
        also = f", or with output in {file}" if file else ""
        raise Reason.INVALID_SETTINGS.error(f"Name the folder to write to, with -o{also}.")
    defaults = RigSettings(**{key: values.pop(key) for key in _RIG_KEYS if key in values})
    rigs = {}
    for name, table in tables.items():
        with _errors_prefixed(f"{file}, rig {quoted(name)}"):
            rigs[name] = replace(defaults, **table)
    return Project(**values, defaults=defaults, rigs=rigs, file=file)


def _read(file: Path) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    if file == PROJECT_FILE and not file.exists():
        raise Reason.INVALID_SETTINGS.error(
            f"There is no {file} here. Name files or folders: posekiln build art -o built"
        )
    data = read_limited(file, _MAX_BYTES)
    with _errors_prefixed(str(file)):
        document = tomllib.loads(decode_text(data))
        rigs = document.pop("rigs", {})
        if not (isinstance(rigs, dict) and all(isinstance(rig, dict) for rig in rigs.values())):
            raise ValueError("each rig needs a table of its own, such as [rigs.hero].")
        values = {"sources": (file.parent,)} | _checked(document, _TOP_KEYS, file.parent)
    tables = {}
    for name, table in rigs.items():
        with _errors_prefixed(f"{file}, rig {quoted(name)}"):
            if not name.isprintable() or not name.strip(". ") or set(name) & set('/\\:*?"<>|'):
                raise ValueError("a rig's name must be usable as a file's name.")
            tables[name] = _checked(table, _RIG_KEYS, file.parent)
    return values, tables


def _checked(table: dict[str, Any], keys: Mapping[str, object], folder: Path) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for spelling, value in table.items():
        key = spelling.replace("-", "_")
        if key not in keys:
            close = get_close_matches(key.lower(), keys, 1)
            advice = f"Did you mean {close[0]}?" if close else f"The keys are {listed(keys, 30)}."
            raise ValueError(f"{quoted(spelling)} is no key here. {advice}")
        if key in values:
            raise ValueError(f"{key} is given twice.")
        values[key] = _value(key, value, keys[key], folder)
    return values


def _value(key: str, value: Any, kind: object, folder: Path) -> Any:
    types, expected = _KINDS[kind]
    items = value if isinstance(value, list) else [value]
    if type(value) not in types or (str in types and any(type(i) is not str for i in items)):
        raise ValueError(f"{key} must be {expected}.")
    if kind is bytes:
        return _limb_options(_checked(value, _LIMB_KEYS, folder))
    if kind in (Path, Path | None, tuple[Path, ...]):
        items = [_path(key, item, folder) for item in items]
    return tuple(items) if list in types else float(value) if kind is float else items[0]


def _path(key: str, text: str, folder: Path) -> Path:
    if not text.strip():
        raise ValueError(f'{key} is empty. For the folder of this file, write ".".')
    if any(character < " " for character in text):
        raise ValueError(
            f"{key} has a control character: in double quotes, a backslash starts an escape. "
            'Separate folders with "/".'
        )
    return folder / os.path.expanduser(text.replace("\\", "/"))  # noqa: PTH111 (that one raises)


def _limb_options(values: dict[str, Any]) -> bytes:
    limits = []
    for bone, angles in values.pop("limits", {}).items():
        if not isinstance(angles, list) or [type(a) in (int, float) for a in angles] != [True] * 2:
            raise ValueError(f"the limits of {quoted(bone)} must be two angles, such as [-10, 90].")
        limits.append(JointLimit(bone=bone, min_angle=angles[0], max_angle=angles[1]))
    welds = []
    for bone, target in values.pop("weld_to", {}).items():
        if not isinstance(target, str):
            raise ValueError(f'weld_to must give {quoted(bone)} one bone, such as "head".')
        welds.append(BoneWeld(bone=bone, target=target))
    return LimbOptions(**values, limits=limits, weld_to=welds).SerializeToString()


@contextmanager
def _errors_prefixed(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError, RecursionError, PosekilnError) as error:
        raise Reason.INVALID_SETTINGS.error(f"{place}: {error}") from None
