"""The names of each enum's values in JSON, in the order of their numbers in binary exports."""

from posekiln.baking.model.animation import Playback
from posekiln.baking.model.constraints import Heading, Spacing, StretchMode
from posekiln.baking.model.properties import Inherit, Prop
from posekiln.baking.model.skeleton import Blend

INHERIT = {
    "normal": Inherit.ALL,
    "onlyTranslation": Inherit.NOTHING,
    "noRotationOrReflection": Inherit.SCALE,
    "noScale": Inherit.ROTATION_AND_REFLECTION,
    "noScaleOrReflection": Inherit.ROTATION,
}
BLEND = {
    "normal": Blend.NORMAL,
    "additive": Blend.ADDITIVE,
    "multiply": Blend.MULTIPLY,
    "screen": Blend.SCREEN,
}
STRETCH_MODE = {
    "none": StretchMode.KEPT,
    "uniform": StretchMode.UNIFORM,
    "volume": StretchMode.CONSTANT_AREA,
}
POSITION_IS_SHARE = {"fixed": False, "percent": True}
SPACING = {
    "length": Spacing.BONE_LENGTH,
    "fixed": Spacing.FIXED,
    "percent": Spacing.SHARE_OF_PATH,
    "proportional": Spacing.PROPORTIONAL,
}
HEADING = {
    "tangent": Heading.TANGENT,
    "chain": Heading.CHAIN,
    "chainScale": Heading.STRETCHED_CHAIN,
}
BONE_PROPERTY = {
    "rotate": Prop.ROTATION,
    "x": Prop.X,
    "y": Prop.Y,
    "scaleX": Prop.SCALE_X,
    "scaleY": Prop.SCALE_Y,
    "shearY": Prop.SHEAR_Y,
}
PHYSICS_PROPERTY = {
    "inertia": Prop.INERTIA,
    "strength": Prop.STRENGTH,
    "damping": Prop.DAMPING,
    "mass": Prop.MASS,
    "wind": Prop.WIND,
    "gravity": Prop.GRAVITY,
    "mix": Prop.MIX,
}
PLAYBACK = {
    "hold": Playback.HOLD,
    "once": Playback.ONCE,
    "loop": Playback.LOOP,
    "pingpong": Playback.BOUNCE,
    "onceReverse": Playback.ONCE_BACKWARDS,
    "loopReverse": Playback.LOOP_BACKWARDS,
    "pingpongReverse": Playback.BOUNCE_BACKWARDS,
}
