"""Finds losses: what one revision of a rig has and the next lacks, which can break a game."""

from collections.abc import Iterable, Iterator

from posekiln.core.characters.values import GENDERS
from posekiln.core.errors import PosekilnError, Reason, quoted
from posekiln.v1.rig_pb2 import PART_KIND_BOX, PART_KIND_POINT, Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe, WardrobeItem

_MAX_LOSSES = 50
_MAX_PER_ERROR = 10
_KINDS = {PART_KIND_BOX: "box", PART_KIND_POINT: "socket"}


def bodies_on(rig: str, wardrobe: Wardrobe) -> list[str]:
    return sorted(name for name, body in wardrobe.bodies.items() if body.rig == rig)


def losses_between(name: str, old: Rig, new: Rig, wardrobe: Wardrobe) -> list[str]:
    """Return a phrase for each of the first `_MAX_LOSSES` losses, and one that counts the rest."""
    losses = [*_rig_losses(old, new), *_wardrobe_losses(name, old, new, wardrobe)]
    return _shortened(losses, _MAX_LOSSES)


def warning_of(loss: str) -> str:
    return f"This revision takes away {loss}."


def refusal(name: str, live_revision: int, losses: list[str]) -> PosekilnError:
    shown = losses[:_MAX_PER_ERROR] + ["and more"] * (len(losses) > _MAX_PER_ERROR)
    heading = f"Rig {quoted(name)} stays at revision {live_revision}. It would lose:"
    return Reason.BAKE_HAS_LOSSES.error("\n  ".join([heading, *shown]))


def _rig_losses(old: Rig, new: Rig) -> Iterator[str]:
    frames = {clip.animation: clip.frame_count for clip in new.clips}
    yield from (f"clip {quoted(c.animation)}" for c in old.clips if c.animation not in frames)
    for clip in old.clips:
        left, last = frames.get(clip.animation, clip.frame_count), clip.frame_count - 1
        if left <= last:
            span = f"frame {last}" if left == last else f"frames {left} to {last}"
            yield f"{span} of clip {quoted(clip.animation)}"
    parts = {(part.kind, part.slot, part.name) for part in new.parts}
    for part in old.parts:
        if part.kind in _KINDS and (part.kind, part.slot, part.name) not in parts:
            yield f"{_KINDS[part.kind]} {quoted(part.name)} in slot {quoted(part.slot)}"
    if old.has_images and not new.has_images:
        yield "its images"


def _wardrobe_losses(name: str, old: Rig, new: Rig, wardrobe: Wardrobe) -> Iterator[str]:
    gone = _offered_by(old) - _offered_by(new)
    users: dict[tuple[str, str], list[str]] = {}
    for need, user in _needs(name, wardrobe) if gone else ():
        if need in gone:
            users.setdefault(need, []).append(user)
    for (kind, lost), some in sorted(users.items()):
        yield f"{kind} {quoted(lost)}, used by {', '.join(_shortened(sorted(set(some)), 3))}"


def _offered_by(rig: Rig) -> set[tuple[str, str]]:
    names: dict[str, Iterable[str]] = {
        "skin": rig.available_skins,
        "animation": rig.available_animations,
        "slider": rig.sliders,
        "bone": (bone.name for bone in rig.bones),
    }
    return {(kind, name) for kind, some in names.items() for name in some}


def _needs(rig: str, wardrobe: Wardrobe) -> Iterator[tuple[tuple[str, str], str]]:
    """Yield each (kind, name) that the wardrobe needs in a rig, and the body or item that does."""
    bodies = set(bodies_on(rig, wardrobe))
    for name in bodies:
        body = wardrobe.bodies[name]
        needs = [("skin", skin) for skin in body.skins]
        for shape in body.blendshapes.values():
            needs += ("animation", shape.animation), ("slider", shape.slider)
            needs += (("bone", bone) for bone in shape.bones)
        yield from ((need, f"body {quoted(name)}") for need in needs)
    for sku, item in wardrobe.items.items() if bodies else ():
        if _fits_any(item, bodies):
            yield from ((("skin", skin), f"item {quoted(sku)}") for skin in item.skins)


def _fits_any(item: WardrobeItem, bodies: set[str]) -> bool:
    wearers = {*item.genders, *item.bodies}
    # A body that is not named after a gender can be used by a character of any gender.
    by_gender = bool(item.genders) and not bodies.issubset(GENDERS)
    return not wearers or by_gender or not wearers.isdisjoint(bodies)


def _shortened(phrases: list[str], limit: int) -> list[str]:
    rest = len(phrases) - limit
    return [*phrases[:limit], f"{rest} more"] if rest > 0 else phrases
