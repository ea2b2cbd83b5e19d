"""Reads constraints' keyable settings, which have the same form in the setup pose and in keys.

Each result is in the order in which a key lists its Bezier handles.
"""

from collections.abc import Container

from posekiln.baking.model.properties import Prop
from posekiln.baking.readers.node import Node
from posekiln.baking.readers.spine.versions import Version


def ik(node: Node) -> dict[Prop, float]:
    return {
        Prop.MIX: node.number("mix", 1),
        Prop.SOFTNESS: node.number("softness", 0),
        Prop.BEND_POSITIVE: node.flag("bendPositive", True),
        Prop.COMPRESS: node.flag("compress"),
        Prop.STRETCH: node.flag("stretch"),
    }


def path_mixes(node: Node, version: Version) -> dict[Prop, float]:
    if version < Version.V4_0:
        rotation = node.number("rotateMix", 1)
        x = y = node.number("translateMix", 1)
    else:
        rotation = node.number("mixRotate", 1)
        x = node.number("mixX", 1)
        y = node.number("mixY", x)
    return {Prop.MIX_ROTATION: rotation, Prop.MIX_X: x, Prop.MIX_Y: y}


def transform_mixes(node: Node, version: Version) -> dict[Prop, float]:
    if version < Version.V4_0:
        scale_x = scale_y = node.number("scaleMix", 1)
        shear = node.number("shearMix", 1)
    else:
        scale_x = node.number("mixScaleX", 1)
        scale_y = node.number("mixScaleY", 1 if version >= Version.V4_3 else scale_x)
        shear = node.number("mixShearY", 1)
    mixes = {Prop.MIX_SCALE_X: scale_x, Prop.MIX_SCALE_Y: scale_y, Prop.MIX_SHEAR_Y: shear}
    return path_mixes(node, version) | mixes


def property_map_mixes(node: Node, driven: Container[Prop]) -> dict[Prop, float]:
    """A property that no link drives has a mix of 0, and a y mix defaults to its x mix."""
    mixes: dict[Prop, float] = {}
    for prop, field, twin in (
        (Prop.MIX_ROTATION, "mixRotate", None),
        (Prop.MIX_X, "mixX", None),
        (Prop.MIX_Y, "mixY", Prop.MIX_X),
        (Prop.MIX_SCALE_X, "mixScaleX", None),
        (Prop.MIX_SCALE_Y, "mixScaleY", Prop.MIX_SCALE_X),
        (Prop.MIX_SHEAR_Y, "mixShearY", None),
    ):
        mixes[prop] = node.number(field, mixes[twin] if twin else 1) if prop in driven else 0
    return mixes


def physics(node: Node, version: Version) -> dict[Prop, float]:
    inertia, damping = (0.5, 0.85) if version >= Version.V4_3 else (1, 1)
    return {
        Prop.INERTIA: node.number("inertia", inertia),
        Prop.STRENGTH: node.number("strength", 100),
        Prop.DAMPING: node.number("damping", damping),
        Prop.MASS: node.number("mass", 1),
        Prop.WIND: node.number("wind", 0),
        Prop.GRAVITY: node.number("gravity", 0),
        Prop.MIX: node.number("mix", 1),
    }
