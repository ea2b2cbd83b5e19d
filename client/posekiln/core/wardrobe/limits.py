"""How large a wardrobe may be. Its lists are scanned whenever a character is dressed."""

from collections.abc import Sequence

from posekiln.core.characters.rules import MAX_CHANNELS
from posekiln.core.errors import Reason, quoted
from posekiln.v1.wardrobe_service_pb2 import Wardrobe

MAX_WARDROBE = 3 * 2**20  # GetWardrobe must fit in a client's default limit of 4 MB

_MAX_BODIES = 1000
_MAX_ITEMS = 100_000
_MAX_PER_LIST = 250
_MAX_BONE_CHANGES = 1000
_MAX_PATTERNS = 10_000


def check_totals(wardrobe: Wardrobe) -> None:
    """Refuse what is too large to be read at all."""
    _check("The wardrobe", len(wardrobe.bodies), "bodies", _MAX_BODIES)
    _check("The wardrobe", len(wardrobe.items), "items", _MAX_ITEMS)
    _check("The wardrobe", len(wardrobe.categories), "categories", _MAX_PER_LIST)
    _check("The wardrobe", wardrobe.ByteSize(), "bytes", MAX_WARDROBE)


def check_lists(wardrobe: Wardrobe) -> None:
    for name, body in wardrobe.bodies.items():
        place = f"bodies[{quoted(name)}]"
        _check(place, len(body.skins), "skins", _MAX_PER_LIST)
        _check_patterns(place, body.skin_slots, "skin_slots")
        _check(place, len(body.blendshapes), "blendshapes", _MAX_PER_LIST)
        bones = sum(len(shape.bones) for shape in body.blendshapes.values())
        _check(place, bones, "bones in its blendshapes", _MAX_BONE_CHANGES)
    for sku, item in wardrobe.items.items():
        if item.ByteSize() > MAX_CHANNELS:  # a smaller item cannot exceed a limit
            place = f"items[{quoted(sku)}]"
            for key in ("skins", "genders", "bodies", "excludes"):
                _check(place, len(getattr(item, key)), key, _MAX_PER_LIST)
            _check(place, len(item.channels), "channels", MAX_CHANNELS)
            _check_patterns(place, [slot for each in item.channels for slot in each.slots], "slots")


def _check_patterns(place: str, patterns: Sequence[str], key: str) -> None:
    _check(place, len(patterns), key, _MAX_PER_LIST)
    _check(place, sum(map(len, patterns)), f"characters of {key}", _MAX_PATTERNS)


def _check(place: str, count: int, what: str, limit: int) -> None:
    if count > limit:
        raise Reason.LIMIT_EXCEEDED.error(f"{place} has {count} {what}; the limit is {limit}.")
