"""The fields that each kind of record has in each version's JSON.

A field is tied to some versions only if the others read nothing from it.
"""

from typing import TypeAlias

from posekiln.baking.readers.spine.versions import Version

Fields: TypeAlias = dict[str, frozenset[Version]]


def _in(names: str, first: Version = Version.V3_3, last: Version = Version.V4_3) -> Fields:
    return dict.fromkeys(names.split(), frozenset(v for v in Version if first <= v <= last))


def _before_4(names: str) -> Fields:
    return _in(names, last=Version.V3_8)


def _since_4(names: str) -> Fields:
    return _in(names, Version.V4_0)


def _renamed(old: str, last: Version, new: str) -> Fields:
    return _in(old, last=last) | _in(new, min(version for version in Version if version > last))


_CONSTRAINT = _in("name type order skin bones")
_IK = _in("mix softness bendPositive compress stretch")
_PATH_MIXES = _before_4("rotateMix translateMix") | _since_4("mixRotate mixX mixY")
_MIXES = _PATH_MIXES | _before_4("scaleMix shearMix") | _since_4("mixScaleX mixScaleY mixShearY")
_PHYSICS = "inertia strength damping mass wind gravity mix"
_PAYLOAD = _in("name int float string volume balance")

RECORDS = {
    "document": _in("skeleton bones slots skins events animations")
    | _renamed("ik transform path physics", Version.V4_2, "constraints"),
    "bone": _in("name parent length x y rotation scaleX scaleY shearX shearY skin")
    | _in("color icon iconSize iconRotation visible")
    | _in("inheritRotation inheritScale", last=Version.V3_4)
    | _in("transform", Version.V3_5, Version.V4_1)
    | _in("inherit", Version.V4_2),
    "slot": _in("name bone color dark attachment blend visible"),
    "ik": _CONSTRAINT | _IK | _in("target") | _renamed("uniform", Version.V4_2, "scaleY"),
    "transform": _CONSTRAINT
    | _MIXES
    | _in("rotation x y scaleX scaleY shearY")
    | _before_4("bone")
    | _in("target local relative", last=Version.V4_2)
    | _in("source properties localSource localTarget additive clamp", Version.V4_3),
    "path": _CONSTRAINT
    | _PATH_MIXES
    | _in("positionMode spacingMode rotateMode rotation position spacing")
    | _renamed("target", Version.V4_2, "slot"),
    "physics": _CONSTRAINT
    | _in(f"bone x y rotate scaleX scaleY shearX limit fps {_PHYSICS}")
    | _in(" ".join(f"{name}Global" for name in _PHYSICS.split())),
    "slider": _CONSTRAINT
    | _in("animation loop additive mix time bone property local from to scale max"),
    "skin": _in("name color attachments bones ik transform path physics slider"),
    "attachment": _in("type name path color sequence x y rotation scaleX scaleY width height")
    | _in("uvs triangles vertices vertexCount hull edges skin slot")
    | _in("closed constantSpeed lengths end inverse convex")
    | _renamed("parent", Version.V4_2, "source")
    | _renamed("deform", Version.V4_0, "timelines"),
    "sequence": _in("count start digits setup"),
    "tracks": _in("deform sequence"),
    "move": _in("slot offset"),
    "event": _PAYLOAD | _in("audio"),
    "animation": _in("bones slots ik transform path physics slider events color")
    | _in("drawOrder draworder drawOrderFolder")
    | _before_4("paths ffd")
    | _renamed("deform", Version.V4_0, "attachments"),
}

TIMING = _in("time curve") | _before_4("c2 c3 c4")
KEYS = {
    "rotate": _before_4("angle") | _since_4("value"),
    "position": _before_4("position") | _since_4("value"),
    "spacing": _before_4("spacing") | _since_4("value"),
    **dict.fromkeys(["translate", "scale", "shear"], _in("x y")),
    **dict.fromkeys(["translatex", "translatey", "scalex", "scaley"], _in("value")),
    **dict.fromkeys(["shearx", "sheary", "alpha", "physics", "slider"], _in("value")),
    **dict.fromkeys(["color", "rgba", "rgb"], _in("color")),
    **dict.fromkeys(["twoColor", "rgba2", "rgb2"], _in("light dark")),
    **dict.fromkeys(["drawOrder", "draworder"], _in("offsets")),
    "inherit": _in("inherit"),
    "attachment": _in("name"),
    "ik": _IK,
    "transform": _MIXES,
    "mix": _PATH_MIXES,
    "deform": _in("offset vertices"),
    "sequence": _in("mode index delay"),
    "events": _PAYLOAD,
}
"""By timeline, a key's fields beside those of `TIMING`."""

VERSION_SIGNS = (
    _before_4("color twoColor skins-by-name one-bezier-for-two-values")
    | _in("skins-in-a-list", Version.V3_8)
    | _in("bezier-in-fields", Version.V3_8, Version.V3_8)
    | _since_4("rgba rgb rgba2 rgb2 alpha bezier-for-each-value")
    | _since_4("translatex translatey scalex scaley shearx sheary")
    | _in("inherit physics", Version.V4_2)
)
"""Timelines and notations that reveal which versions can have written a file."""
