"""Which properties each kind of timeline keys, and how its keys write them."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeAlias

from posekiln.baking.model.properties import COLOR, DARK_COLOR, Inherit, Prop
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.document import settings, words
from posekiln.baking.readers.spine.versions import Version

KeyReader: TypeAlias = Callable[[Node], dict[Prop, float]]
"""Returns a key's values, in the order in which it lists their Bezier handles."""

_NO_TINT = {"dark": "000000"}


def _value(prop: Prop, default: float = 0, field: str = "value") -> KeyReader:
    return lambda key: {prop: key.number(field, default)}


def _pair(x: Prop, y: Prop, default: float = 0) -> KeyReader:
    return lambda key: {x: key.number("x", default), y: key.number("y", default)}


def _colors(**fields: tuple[Prop, ...]) -> KeyReader:
    """Colours have defaults, since DragonBones' Spine export omits those that change nothing."""
    return lambda key: {
        prop: level
        for field, props in fields.items()
        for prop, level in zip(props, key.color(field, _NO_TINT.get(field, "ffffff")), strict=False)
    }


def _inherit(key: Node) -> dict[Prop, float]:
    return {Prop.INHERIT: key.choice("inherit", words.INHERIT, Inherit.ALL)}


@cache
def key_readers(version: Version) -> dict[str, dict[str, KeyReader]]:
    """Return the readers by section and timeline. Some sections have one nameless timeline."""
    old = version < Version.V4_0
    bones = {
        "rotate": _value(Prop.ROTATION, field="angle" if old else "value"),
        "translate": _pair(Prop.X, Prop.Y),
        "translatex": _value(Prop.X),
        "translatey": _value(Prop.Y),
        "scale": _pair(Prop.SCALE_X, Prop.SCALE_Y, 1),
        "scalex": _value(Prop.SCALE_X, 1),
        "scaley": _value(Prop.SCALE_Y, 1),
        "shear": _pair(Prop.SHEAR_X, Prop.SHEAR_Y),
        "shearx": _value(Prop.SHEAR_X),
        "sheary": _value(Prop.SHEAR_Y),
        "inherit": _inherit,
    }
    slots = {
        "color" if old else "rgba": _colors(color=COLOR),
        "twoColor" if old else "rgba2": _colors(light=COLOR, dark=DARK_COLOR),
        "rgb": _colors(color=COLOR[:3]),
        "rgb2": _colors(light=COLOR[:3], dark=DARK_COLOR),
        "alpha": _value(Prop.ALPHA),
    }
    path: dict[str, KeyReader] = {
        "position": _value(Prop.POSITION, field="position" if old else "value"),
        "spacing": _value(Prop.SPACING, field="spacing" if old else "value"),
        "mix": partial(settings.path_mixes, version=version),
    }
    physics = {word: _value(prop) for word, prop in words.PHYSICS_PROPERTY.items()}
    if version >= Version.V4_3:
        physics["mix"] = _value(Prop.MIX, 1)
    return {
        "slots": slots,
        "bones": bones,
        "ik": {"": settings.ik},
        "transform": {"": partial(settings.transform_mixes, version=version)},
        "path": path,
        "physics": physics,
        "slider": {"time": _value(Prop.SLIDER_TIME, 1), "mix": _value(Prop.SLIDER_MIX, 1)},
    }
