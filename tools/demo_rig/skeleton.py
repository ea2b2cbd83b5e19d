"""The bones, slots and skins, as Spine's JSON has them."""

import cmath
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from .atlas import Cutout

Json = dict[str, Any]


class Bone(NamedTuple):
    parent: str | None
    joint: complex
    """Where it starts when the character stands with every limb straight down; y is up."""
    direction: float = 0
    """Where it then points, in degrees."""
    length: float = 0
    bend: float = 0
    """How far the setup pose turns it from there."""


LEG_BONE = 29
ANKLE_HEIGHT = 14
BONES = {
    "root": Bone(None, 0j),
    "hip": Bone("root", 72j),
    "torso": Bone("hip", 74j, 90, 58),
    "head": Bone("torso", 2 + 131j, 90, 100),
    "ponytail": Bone("head", -44 + 222j, -120, 70),
    "scarf-tail": Bone("torso", -20 + 130j, 180, 60, bend=25),
    "arm-far": Bone("torso", 18 + 118j, -90, 24, bend=22),
    "forearm-far": Bone("arm-far", 18 + 94j, -90, 25, bend=35),
    "hand-far": Bone("forearm-far", 18 + 69j, bend=-57),
    "arm-near": Bone("torso", -17 + 117j, -90, 24, bend=-18),
    "forearm-near": Bone("arm-near", -17 + 93j, -90, 25, bend=42),
    "weapon": Bone("forearm-near", -17 + 68j, 0, 95, bend=-12),
    "thigh-far": Bone("hip", 11 + 72j, -90, LEG_BONE),
    "shin-far": Bone("thigh-far", 11 + 43j, -90, LEG_BONE),
    "foot-far": Bone("shin-far", 11 + 14j, 0, 24),
    "thigh-near": Bone("hip", -11 + 72j, -90, LEG_BONE),
    "shin-near": Bone("thigh-near", -11 + 43j, -90, LEG_BONE),
    "foot-near": Bone("shin-near", -11 + 14j, 0, 24),
    "slash": Bone("hip", 22 + 112j),
}

SLOTS = {
    "slash": "slash",
    "ponytail": "ponytail",
    "scarf-tail": "scarf-tail",
    "forearm-far": "forearm-far",
    "arm-far": "arm-far",
    "thigh-far": "thigh-far",
    "shin-far": "shin-far",
    "foot-far": "foot-far",
    "thigh-near": "thigh-near",
    "shin-near": "shin-near",
    "foot-near": "foot-near",
    "torso": "torso",
    "shield": "hand-far",
    "scarf": "head",
    "head": "head",
    "face": "head",
    "beard": "head",
    "hair": "head",
    "hat": "head",
    "weapon": "weapon",
    "forearm-near": "forearm-near",
    "arm-near": "arm-near",
    "hurtbox": "torso",
    "hitbox": "weapon",
    "weapon-tip": "weapon",
}
"""Each slot's bone, back to front."""

_HIDDEN_AT_FIRST = "slash", "hitbox"
_FAR_SIDE_SHADE = "e8dce0ff"
_SKIN, _HAIR, _SCARF = "ffd5b0ff", "ee7f42ff", "ee5253ff"


class Wear(NamedTuple):
    slot: str
    image: str
    colour: str | None = None
    key: str | None = None
    """What animations call it, when that is not the slot's name."""


def _body(face: str, colour: str | None = None) -> list[Wear]:
    return [
        Wear("head", "head", colour),
        Wear("forearm-near", "forearm", colour),
        Wear("forearm-far", "forearm", colour),
        Wear("face", f"{face}/smile"),
        Wear("face", f"{face}/blink", key="blink"),
        Wear("face", f"{face}/shout", key="shout"),
    ]


def _outfit(name: str) -> list[Wear]:
    pairs = {"arm": "sleeve", "thigh": "thigh", "shin": "shin", "foot": "foot"}
    return [Wear("torso", f"{name}/torso")] + [
        Wear(f"{limb}-{side}", f"{name}/{image}")
        for limb, image in pairs.items()
        for side in ("near", "far")
    ]


def _scarf(colour: str | None = None) -> list[Wear]:
    return [Wear("scarf", "scarf", colour), Wear("scarf-tail", "scarf-tail", colour)]


# The default skin colours the white drawings itself. The others leave that to a character.
SKINS = {
    "default": [
        *_body("face-plain", _SKIN),
        *_outfit("ranger"),
        *_scarf(_SCARF),
        Wear("hair", "hair/tousled", _HAIR),
        Wear("weapon", "weapon/sword"),
        Wear("slash", "slash"),
    ],
    "body/female": _body("face-lashes"),
    "body/male": _body("face-plain"),
    "hair/tousled": [Wear("hair", "hair/tousled")],
    "hair/ponytail": [Wear("hair", "hair/swept"), Wear("ponytail", "hair/ponytail")],
    "hair/bob": [Wear("hair", "hair/bob")],
    "beard/full": [Wear("beard", "beard")],
    **{f"outfit/{name}": _outfit(name) for name in ("ranger", "knight", "mage")},
    **{f"hat/{name}": [Wear("hat", f"hat/{name}")] for name in ("wizard", "crown")},
    "scarf/plain": _scarf(),
    "shield/round": [Wear("shield", "shield")],
    **{f"weapon/{name}": [Wear("weapon", f"weapon/{name}")] for name in ("sword", "axe", "staff")},
}


def _unturned(offset: complex, degrees: float) -> Json:
    local = offset * cmath.rect(1, -math.radians(degrees))
    return {"x": round(local.real, 2) + 0.0, "y": round(local.imag, 2) + 0.0}


def bones() -> list[Json]:
    result: list[Json] = []
    for name, bone in BONES.items():
        result.append({"name": name})
        if bone.parent:
            parent = BONES[bone.parent]
            turn = bone.direction - parent.direction + bone.bend
            result[-1] |= {"parent": bone.parent, "length": bone.length}
            result[-1] |= {"rotation": math.remainder(turn, 360)}
            result[-1] |= _unturned(bone.joint - parent.joint, parent.direction)
    return result


def slots() -> list[Json]:
    return [
        {"name": name, "bone": bone}
        | ({"color": _FAR_SIDE_SHADE} if name.endswith("-far") else {})
        | ({} if name in _HIDDEN_AT_FIRST else {"attachment": name})
        for name, bone in SLOTS.items()
    ]


def _region(skin: str, wear: Wear, cutout: Cutout) -> Json:
    direction = BONES[SLOTS[wear.slot]].direction
    # A name of its own lets a character's body be told from the default one that it replaces.
    name = wear.image if skin == "default" else f"{skin}/{wear.key or wear.slot}"
    return (
        {"name": name, "path": wear.image, "rotation": -direction}
        | _unturned(cutout.centre, direction)
        | {"width": cutout.size[0], "height": cutout.size[1]}
        | ({"color": wear.colour} if wear.colour else {})
    )


def _box(*vertices: float) -> Json:
    return {"type": "boundingbox", "vertexCount": len(vertices) // 2, "vertices": vertices}


def skins(cutouts: Mapping[str, Cutout]) -> list[Json]:
    result: list[Json] = []
    for skin, worn in SKINS.items():
        attachments: Json = {}
        for wear in worn:
            region = _region(skin, wear, cutouts[wear.image])
            attachments.setdefault(wear.slot, {})[wear.key or wear.slot] = region
        result.append({"name": skin, "attachments": attachments})
    result[0]["attachments"] |= {
        "hurtbox": {"hurtbox": _box(-70, -34, 80, -60, 160, -48, 160, 40, 80, 52, -70, 30)},
        "hitbox": {"hitbox": _box(16, -16, 102, -22, 102, 22, 16, 16)},
        "weapon-tip": {"weapon-tip": {"type": "point", "x": 96}},
    }
    return result
