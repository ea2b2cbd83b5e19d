"""The numbers that an animation can key."""

from enum import IntEnum, auto
from typing import TypeAlias


class Prop(IntEnum):
    # Of a bone, in its parent's space. Angles are degrees.
    X = auto()
    Y = auto()
    ROTATION = auto()
    SCALE_X = auto()
    SCALE_Y = auto()
    SHEAR_X = auto()
    SHEAR_Y = auto()
    INHERIT = auto()

    # Of a slot, 0 to 1.
    RED = auto()
    GREEN = auto()
    BLUE = auto()
    ALPHA = auto()
    DARK_RED = auto()
    DARK_GREEN = auto()
    DARK_BLUE = auto()

    # Of a constraint. A mix is how much of its effect applies, usually 0 to 1.
    MIX = auto()
    MIX_X = auto()
    MIX_Y = auto()
    MIX_ROTATION = auto()
    MIX_SCALE_X = auto()
    MIX_SCALE_Y = auto()
    MIX_SHEAR_Y = auto()
    SOFTNESS = auto()
    BEND_POSITIVE = auto()
    COMPRESS = auto()
    STRETCH = auto()
    POSITION = auto()
    SPACING = auto()
    INERTIA = auto()
    STRENGTH = auto()
    DAMPING = auto()
    MASS = auto()
    WIND = auto()
    GRAVITY = auto()
    SLIDER_TIME = auto()
    SLIDER_MIX = auto()

    # DragonBones' opacities, 0 to 1. They take effect only through a `Tint`.
    BONE_OPACITY = auto()
    SLOT_OPACITY = auto()


Address: TypeAlias = tuple[Prop, int]
"""A property, and the index of the bone, slot or constraint that has it."""

LOCAL_POSE = (
    Prop.X,
    Prop.Y,
    Prop.ROTATION,
    Prop.SCALE_X,
    Prop.SCALE_Y,
    Prop.SHEAR_X,
    Prop.SHEAR_Y,
    Prop.INHERIT,
)
SCALES = (Prop.SCALE_X, Prop.SCALE_Y)
COLOR = (Prop.RED, Prop.GREEN, Prop.BLUE, Prop.ALPHA)
DARK_COLOR = (Prop.DARK_RED, Prop.DARK_GREEN, Prop.DARK_BLUE)
SWITCHES = (Prop.INHERIT, Prop.BEND_POSITIVE, Prop.COMPRESS, Prop.STRETCH)
"""Stepped properties: they hold each key's value until the next key."""

MIX_OF = {
    Prop.ROTATION: Prop.MIX_ROTATION,
    Prop.X: Prop.MIX_X,
    Prop.Y: Prop.MIX_Y,
    Prop.SCALE_X: Prop.MIX_SCALE_X,
    Prop.SCALE_Y: Prop.MIX_SCALE_Y,
    Prop.SHEAR_Y: Prop.MIX_SHEAR_Y,
}
"""The bone properties that a constraint can read or drive, each with the mix that weighs it."""


class Inherit(IntEnum):
    """What a bone's axes take from its parent's. Its position always follows the parent."""

    ALL = 0
    NOTHING = 1
    SCALE = 2
    ROTATION_AND_REFLECTION = 3
    ROTATION = 4
