"""What the scripts that change the catalogue have in common."""

from pathlib import Path

from posekiln.store import keys
from posekiln.store.script import Script

LUA = Path(__file__).with_name("lua")


def catalogue_script(name: str) -> Script:
    return Script(LUA / "catalogue.lua", LUA / f"{name}.lua")


def catalogue_keys(rig: str = "", job: str = "") -> list[str]:
    """Return the keys in the order that catalogue.lua unpacks them."""
    shared = [keys.NAMES, keys.BAKES, keys.ALIASES, keys.LEASES, keys.QUEUE]
    return [*shared, keys.rig(rig), keys.job(job)]
