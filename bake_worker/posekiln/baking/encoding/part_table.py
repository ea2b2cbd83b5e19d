"""Describes each part once, for `Rig.parts`."""

import cmath
import math

import numpy as np

from posekiln.baking.encoding.decompose import decompose
from posekiln.baking.evaluator.affine_fit import AffineFit
from posekiln.baking.evaluator.skinned_skeleton import SkinnedSkeleton
from posekiln.baking.model.attachments import Attachment, Kind, Rigid, Shape
from posekiln.baking.model.skeleton import Skeleton
from posekiln.v1 import rig_pb2
from posekiln.v1.bake_service_pb2 import BakeOptions

_WHOLE_IMAGE = 0, 0, 1, 0, 1, 1, 0, 1
_QUAD = 0, 1, 2, 2, 3, 0


def part_table(
    skinned: SkinnedSkeleton, affine_fits: dict[int, AffineFit], options: BakeOptions
) -> list[rig_pb2.Part]:
    table = []
    for index, attachment in enumerate(skinned.parts):
        part = describe_part(skinned.skeleton, attachment, affine_fits.get(index), options)
        slot = skinned.skeleton.slots[attachment.slot]
        part.skin = skinned.skin_of.get(attachment, "")
        part.in_setup_pose = skinned.find(attachment.slot, slot.attachment) == index
        table.append(part)
    return table


def describe_part(
    skeleton: Skeleton, attachment: Attachment, affine_fit: AffineFit | None, options: BakeOptions
) -> rig_pb2.Part:
    """Fill in the fields that do not depend on the skins. A `Shape` needs its `affine_fit`."""
    slot, picture = skeleton.slots[attachment.slot], attachment.picture
    part = rig_pb2.Part(
        slot=slot.name,
        name=attachment.name,
        kind=f"PART_KIND_{attachment.kind.name}",
        image=picture.names[picture.setup_index],
        sequence=picture.names if picture.is_sequence else (),
        blend_mode=f"BLEND_MODE_{slot.blend.name}",
        bone=slot.bone,
        slot_index=attachment.slot,
    )
    if isinstance(attachment, Rigid):
        _describe_rigid(part, attachment)
        if options.pieces and attachment.kind is Kind.REGION:
            part.uvs[:], part.triangles[:] = _WHOLE_IMAGE, _QUAD
    elif isinstance(attachment, Shape) and affine_fit:
        _describe_shape(part, attachment, affine_fit)
        if options.vertices or options.pieces or attachment.kind is Kind.BOX:
            part.vertex_count = attachment.vertices.count
        if attachment.end_slot is not None:
            part.clip_end_slot = skeleton.slots[attachment.end_slot].name
    return part


def _describe_rigid(part: rig_pb2.Part, rigid: Rigid) -> None:
    _set_anchor(part, rigid.offset)
    turn = cmath.rect(1, math.radians(rigid.rotation))
    if rigid.kind is Kind.POINT:
        part.transform.rotation = _image_transform(turn, 1j * turn).rotation
        return
    x_axis = turn * rigid.scale_x * math.copysign(1, rigid.width)
    y_axis = turn * rigid.scale_y * math.copysign(1, rigid.height) * 1j
    y_axis *= cmath.rect(1, math.radians(rigid.shear))
    part.transform.CopyFrom(_image_transform(x_axis, y_axis))
    part.transform.width, part.transform.height = abs(rigid.width), abs(rigid.height)
    part.transform.pivot_x, part.transform.pivot_y = rigid.pivot.real, rigid.pivot.imag
    if not rigid.shear:
        part.transform.shear = 0  # discard rounding noise


def _describe_shape(part: rig_pb2.Part, shape: Shape, affine_fit: AffineFit) -> None:
    _set_anchor(part, affine_fit.centre)
    part.clip_inverse, part.clip_convex = shape.masks_inside, shape.masks_with_hull
    if shape.kind is not Kind.MESH:
        return
    part.uvs.extend(shape.uvs.ravel().tolist())
    part.triangles.extend(shape.triangles)
    part.flat_error.SetInParent()
    bottom, left = affine_fit.image_edges
    width, height = abs(bottom), abs(left)
    part.transform.CopyFrom(
        _image_transform(bottom / width if width else 1, left / height if height else 1j)
    )
    part.transform.width, part.transform.height = width, height
    part.transform.pivot_x, part.transform.pivot_y = affine_fit.pivot.real, affine_fit.pivot.imag


def _set_anchor(part: rig_pb2.Part, origin_in_bone_space: complex) -> None:
    anchor = 0 - origin_in_bone_space
    part.anchor.x, part.anchor.y = anchor.real, anchor.imag


def _image_transform(x_axis: complex, y_axis: complex) -> rig_pb2.ImageTransform:
    axes = np.array([[x_axis], [y_axis]], np.complex64)
    rotation, scale_x, scale_y, shear = (column.item() for column in decompose(axes[0], axes[1]))
    return rig_pb2.ImageTransform(rotation=rotation, scale_x=scale_x, scale_y=scale_y, shear=shear)
