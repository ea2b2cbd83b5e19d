"""Checks a build's wardrobe against a rig, and draws its items' thumbnails."""

import io
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path

from posekiln.baking.project.digests import digest
from posekiln.core.errors import Reason
from posekiln.core.formats.files import read_limited
from posekiln.core.formats.wardrobe_file import read_wardrobe
from posekiln.core.poses.playback.skeletal_rig import SkeletalRig
from posekiln.core.wardrobe import limits
from posekiln.core.wardrobe.appearance import DEFAULT_SKIN
from posekiln.core.wardrobe.dressing import dressed
from posekiln.core.wardrobe.rules import wearers_of
from posekiln.core.wardrobe.validation import problems_in
from posekiln.drawing import Painter
from posekiln.v1.character_pb2 import Character, CharacterItem
from posekiln.v1.rig_pb2 import Rig
from posekiln.v1.wardrobe_service_pb2 import Wardrobe, WardrobeItem

_MAX_PROBLEMS = 10
_THUMBNAIL_SIDE = 128


def load_wardrobe(file: Path) -> Wardrobe:
    return _parsed(file.name, read_limited(file, 10 * limits.MAX_WARDROBE))


@lru_cache(maxsize=4)  # called for each rig of a build
def _parsed(name: str, data: bytes) -> Wardrobe:
    wardrobe = read_wardrobe(name, data)
    limits.check_totals(wardrobe)
    limits.check_lists(wardrobe)
    return wardrobe


def wardrobe_for(rig: str, file: Path | None) -> Wardrobe | None:
    """Return the wardrobe if one of its bodies is on this rig."""
    wardrobe = load_wardrobe(file) if file else Wardrobe()
    return wardrobe if any(body.rig == rig for body in wardrobe.bodies.values()) else None


def check_wardrobe(wardrobe: Wardrobe, rigs: Mapping[str, Rig | str]) -> None:
    """Run the server's checks. Rigs that are not in `rigs` are not checked."""
    known = {body.rig: rigs.get(body.rig, "") for body in wardrobe.bodies.values()}
    if problems := list(islice(problems_in(wardrobe, known), _MAX_PROBLEMS)):
        raise Reason.INVALID_WARDROBE.error("\n  ".join(["The wardrobe is not valid.", *problems]))


def thumbnails(
    rig: SkeletalRig, wardrobe: Wardrobe, images: Mapping[str, bytes]
) -> Iterator[tuple[str, str, bytes]]:
    """Yield a sku, file name and PNG for each item. An item with no skins is shown on its body."""
    name, painter = rig.index.rig.name, Painter(rig.index.rig, images)
    bodies = [key for key, body in wardrobe.bodies.items() if body.rig == name]
    shapes = {each.animation for b in bodies for each in wardrobe.bodies[b].blendshapes.values()}
    clips = [clip.animation for clip in rig.index.rig.clips]
    clip = min(range(len(clips)), key=lambda at: (clips[at] in shapes, clips[at] != "idle"))
    for sku, item in sorted(wardrobe.items.items()):
        wearers = [each for each in wearers_of(item) if each in wardrobe.bodies]
        if not (fitting := [body for body in bodies if not wearers or body in wearers]):
            continue
        body, bare = min(fitting), WardrobeItem(skins=item.skins, channels=item.channels)
        alone = Wardrobe(bodies={body: wardrobe.bodies[body]}, items={sku: bare})
        worn = dressed(rig, alone, Character(body=body, items=[CharacterItem(sku=sku)]))
        pose, skins = worn.frame(clip, 0), set(item.skins) - {DEFAULT_SKIN}
        for row, part in enumerate(pose.parts):
            if skins and rig.index.rig.parts[part].skin not in skins:
                pose.color[row] = 0
        painter.portrait(pose, _THUMBNAIL_SIDE).save(png := io.BytesIO(), "PNG")
        yield sku, f"{name}-item-{digest(png.getvalue())[:12]}.png", png.getvalue()
