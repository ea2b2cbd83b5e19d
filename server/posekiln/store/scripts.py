"""The Lua scripts for rigs, jobs and files. `characters.scripts` has those for characters."""

from pathlib import Path

from posekiln.store.script import Script


def _script(*names: str) -> Script:
    return Script(*(Path(__file__).with_name("lua") / f"{name}.lua" for name in names))


REGISTRY = _script("registry", "variants", "history", "rigs", "jobs")
BAKE = _script("bake")
FILE = _script("file")
UPLOAD = _script("upload")
UPLOAD_BUDGET = _script("upload_budget")
LIVE = _script("live")
MARK_FORMAT = _script("mark_format")
REMIND = _script("remind")
WRITE_WARDROBE = _script("write_wardrobe")
