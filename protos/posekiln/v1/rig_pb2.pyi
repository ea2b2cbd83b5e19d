import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class TextureFilter(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TEXTURE_FILTER_UNSPECIFIED: _ClassVar[TextureFilter]
    TEXTURE_FILTER_LINEAR: _ClassVar[TextureFilter]
    TEXTURE_FILTER_NEAREST: _ClassVar[TextureFilter]
    TEXTURE_FILTER_MIPMAPS: _ClassVar[TextureFilter]
    TEXTURE_FILTER_NEAREST_MIPMAPS: _ClassVar[TextureFilter]

class PartRole(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PART_ROLE_UNSPECIFIED: _ClassVar[PartRole]
    PART_ROLE_GLINT: _ClassVar[PartRole]
    PART_ROLE_EFFECT: _ClassVar[PartRole]

class PartKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    PART_KIND_UNSPECIFIED: _ClassVar[PartKind]
    PART_KIND_REGION: _ClassVar[PartKind]
    PART_KIND_MESH: _ClassVar[PartKind]
    PART_KIND_BOX: _ClassVar[PartKind]
    PART_KIND_POINT: _ClassVar[PartKind]
    PART_KIND_CLIP: _ClassVar[PartKind]

class BlendMode(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    BLEND_MODE_UNSPECIFIED: _ClassVar[BlendMode]
    BLEND_MODE_NORMAL: _ClassVar[BlendMode]
    BLEND_MODE_ADDITIVE: _ClassVar[BlendMode]
    BLEND_MODE_MULTIPLY: _ClassVar[BlendMode]
    BLEND_MODE_SCREEN: _ClassVar[BlendMode]
TEXTURE_FILTER_UNSPECIFIED: TextureFilter
TEXTURE_FILTER_LINEAR: TextureFilter
TEXTURE_FILTER_NEAREST: TextureFilter
TEXTURE_FILTER_MIPMAPS: TextureFilter
TEXTURE_FILTER_NEAREST_MIPMAPS: TextureFilter
PART_ROLE_UNSPECIFIED: PartRole
PART_ROLE_GLINT: PartRole
PART_ROLE_EFFECT: PartRole
PART_KIND_UNSPECIFIED: PartKind
PART_KIND_REGION: PartKind
PART_KIND_MESH: PartKind
PART_KIND_BOX: PartKind
PART_KIND_POINT: PartKind
PART_KIND_CLIP: PartKind
BLEND_MODE_UNSPECIFIED: BlendMode
BLEND_MODE_NORMAL: BlendMode
BLEND_MODE_ADDITIVE: BlendMode
BLEND_MODE_MULTIPLY: BlendMode
BLEND_MODE_SCREEN: BlendMode

class Rig(_message.Message):
    __slots__ = ("name", "revision", "clips", "parts", "bones", "fps", "skins", "available_skins", "first_frame_number", "source_format", "bake_time", "has_images", "warnings", "slots", "has_pieces", "available_animations", "sliders", "sized_by_images", "limbs")
    NAME_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    CLIPS_FIELD_NUMBER: _ClassVar[int]
    PARTS_FIELD_NUMBER: _ClassVar[int]
    BONES_FIELD_NUMBER: _ClassVar[int]
    FPS_FIELD_NUMBER: _ClassVar[int]
    SKINS_FIELD_NUMBER: _ClassVar[int]
    AVAILABLE_SKINS_FIELD_NUMBER: _ClassVar[int]
    FIRST_FRAME_NUMBER_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FORMAT_FIELD_NUMBER: _ClassVar[int]
    BAKE_TIME_FIELD_NUMBER: _ClassVar[int]
    HAS_IMAGES_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    SLOTS_FIELD_NUMBER: _ClassVar[int]
    HAS_PIECES_FIELD_NUMBER: _ClassVar[int]
    AVAILABLE_ANIMATIONS_FIELD_NUMBER: _ClassVar[int]
    SLIDERS_FIELD_NUMBER: _ClassVar[int]
    SIZED_BY_IMAGES_FIELD_NUMBER: _ClassVar[int]
    LIMBS_FIELD_NUMBER: _ClassVar[int]
    name: str
    revision: int
    clips: _containers.RepeatedCompositeFieldContainer[Clip]
    parts: _containers.RepeatedCompositeFieldContainer[Part]
    bones: _containers.RepeatedCompositeFieldContainer[Bone]
    fps: float
    skins: _containers.RepeatedScalarFieldContainer[str]
    available_skins: _containers.RepeatedScalarFieldContainer[str]
    first_frame_number: int
    source_format: str
    bake_time: _timestamp_pb2.Timestamp
    has_images: bool
    warnings: _containers.RepeatedScalarFieldContainer[str]
    slots: _containers.RepeatedScalarFieldContainer[str]
    has_pieces: bool
    available_animations: _containers.RepeatedScalarFieldContainer[str]
    sliders: _containers.RepeatedScalarFieldContainer[str]
    sized_by_images: bool
    limbs: _containers.RepeatedCompositeFieldContainer[Limb]
    def __init__(self, name: _Optional[str] = ..., revision: _Optional[int] = ..., clips: _Optional[_Iterable[_Union[Clip, _Mapping]]] = ..., parts: _Optional[_Iterable[_Union[Part, _Mapping]]] = ..., bones: _Optional[_Iterable[_Union[Bone, _Mapping]]] = ..., fps: _Optional[float] = ..., skins: _Optional[_Iterable[str]] = ..., available_skins: _Optional[_Iterable[str]] = ..., first_frame_number: _Optional[int] = ..., source_format: _Optional[str] = ..., bake_time: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., has_images: _Optional[bool] = ..., warnings: _Optional[_Iterable[str]] = ..., slots: _Optional[_Iterable[str]] = ..., has_pieces: _Optional[bool] = ..., available_animations: _Optional[_Iterable[str]] = ..., sliders: _Optional[_Iterable[str]] = ..., sized_by_images: _Optional[bool] = ..., limbs: _Optional[_Iterable[_Union[Limb, _Mapping]]] = ...) -> None: ...

class Limb(_message.Message):
    __slots__ = ("bone", "parent", "min_angle", "max_angle")
    BONE_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    MIN_ANGLE_FIELD_NUMBER: _ClassVar[int]
    MAX_ANGLE_FIELD_NUMBER: _ClassVar[int]
    bone: int
    parent: int
    min_angle: float
    max_angle: float
    def __init__(self, bone: _Optional[int] = ..., parent: _Optional[int] = ..., min_angle: _Optional[float] = ..., max_angle: _Optional[float] = ...) -> None: ...

class LimbOptions(_message.Message):
    __slots__ = ("split", "weld", "only_split", "effects", "glints", "solid", "limits", "weld_to")
    SPLIT_FIELD_NUMBER: _ClassVar[int]
    WELD_FIELD_NUMBER: _ClassVar[int]
    ONLY_SPLIT_FIELD_NUMBER: _ClassVar[int]
    EFFECTS_FIELD_NUMBER: _ClassVar[int]
    GLINTS_FIELD_NUMBER: _ClassVar[int]
    SOLID_FIELD_NUMBER: _ClassVar[int]
    LIMITS_FIELD_NUMBER: _ClassVar[int]
    WELD_TO_FIELD_NUMBER: _ClassVar[int]
    split: _containers.RepeatedScalarFieldContainer[str]
    weld: _containers.RepeatedScalarFieldContainer[str]
    only_split: bool
    effects: _containers.RepeatedScalarFieldContainer[str]
    glints: _containers.RepeatedScalarFieldContainer[str]
    solid: _containers.RepeatedScalarFieldContainer[str]
    limits: _containers.RepeatedCompositeFieldContainer[JointLimit]
    weld_to: _containers.RepeatedCompositeFieldContainer[BoneWeld]
    def __init__(self, split: _Optional[_Iterable[str]] = ..., weld: _Optional[_Iterable[str]] = ..., only_split: _Optional[bool] = ..., effects: _Optional[_Iterable[str]] = ..., glints: _Optional[_Iterable[str]] = ..., solid: _Optional[_Iterable[str]] = ..., limits: _Optional[_Iterable[_Union[JointLimit, _Mapping]]] = ..., weld_to: _Optional[_Iterable[_Union[BoneWeld, _Mapping]]] = ...) -> None: ...

class BoneWeld(_message.Message):
    __slots__ = ("bone", "target")
    BONE_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    bone: str
    target: str
    def __init__(self, bone: _Optional[str] = ..., target: _Optional[str] = ...) -> None: ...

class JointLimit(_message.Message):
    __slots__ = ("bone", "min_angle", "max_angle")
    BONE_FIELD_NUMBER: _ClassVar[int]
    MIN_ANGLE_FIELD_NUMBER: _ClassVar[int]
    MAX_ANGLE_FIELD_NUMBER: _ClassVar[int]
    bone: str
    min_angle: float
    max_angle: float
    def __init__(self, bone: _Optional[str] = ..., min_angle: _Optional[float] = ..., max_angle: _Optional[float] = ...) -> None: ...

class Clip(_message.Message):
    __slots__ = ("animation", "frame_count", "duration", "loop_frame_count")
    ANIMATION_FIELD_NUMBER: _ClassVar[int]
    FRAME_COUNT_FIELD_NUMBER: _ClassVar[int]
    DURATION_FIELD_NUMBER: _ClassVar[int]
    LOOP_FRAME_COUNT_FIELD_NUMBER: _ClassVar[int]
    animation: str
    frame_count: int
    duration: float
    loop_frame_count: int
    def __init__(self, animation: _Optional[str] = ..., frame_count: _Optional[int] = ..., duration: _Optional[float] = ..., loop_frame_count: _Optional[int] = ...) -> None: ...

class Bone(_message.Message):
    __slots__ = ("name", "parent", "limb", "pivot", "hangs_from")
    NAME_FIELD_NUMBER: _ClassVar[int]
    PARENT_FIELD_NUMBER: _ClassVar[int]
    LIMB_FIELD_NUMBER: _ClassVar[int]
    PIVOT_FIELD_NUMBER: _ClassVar[int]
    HANGS_FROM_FIELD_NUMBER: _ClassVar[int]
    name: str
    parent: int
    limb: int
    pivot: Vector
    hangs_from: int
    def __init__(self, name: _Optional[str] = ..., parent: _Optional[int] = ..., limb: _Optional[int] = ..., pivot: _Optional[_Union[Vector, _Mapping]] = ..., hangs_from: _Optional[int] = ...) -> None: ...

class Part(_message.Message):
    __slots__ = ("slot", "name", "kind", "image", "sequence", "transform", "blend_mode", "bone", "slot_index", "in_setup_pose", "vertex_count", "uvs", "triangles", "clip_end_slot", "flat_error", "anchor", "parent_part", "collider", "area", "clip_inverse", "clip_convex", "skin", "outline", "role", "shares", "share_pins", "filter")
    SLOT_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    TRANSFORM_FIELD_NUMBER: _ClassVar[int]
    BLEND_MODE_FIELD_NUMBER: _ClassVar[int]
    BONE_FIELD_NUMBER: _ClassVar[int]
    SLOT_INDEX_FIELD_NUMBER: _ClassVar[int]
    IN_SETUP_POSE_FIELD_NUMBER: _ClassVar[int]
    VERTEX_COUNT_FIELD_NUMBER: _ClassVar[int]
    UVS_FIELD_NUMBER: _ClassVar[int]
    TRIANGLES_FIELD_NUMBER: _ClassVar[int]
    CLIP_END_SLOT_FIELD_NUMBER: _ClassVar[int]
    FLAT_ERROR_FIELD_NUMBER: _ClassVar[int]
    ANCHOR_FIELD_NUMBER: _ClassVar[int]
    PARENT_PART_FIELD_NUMBER: _ClassVar[int]
    COLLIDER_FIELD_NUMBER: _ClassVar[int]
    AREA_FIELD_NUMBER: _ClassVar[int]
    CLIP_INVERSE_FIELD_NUMBER: _ClassVar[int]
    CLIP_CONVEX_FIELD_NUMBER: _ClassVar[int]
    SKIN_FIELD_NUMBER: _ClassVar[int]
    OUTLINE_FIELD_NUMBER: _ClassVar[int]
    ROLE_FIELD_NUMBER: _ClassVar[int]
    SHARES_FIELD_NUMBER: _ClassVar[int]
    SHARE_PINS_FIELD_NUMBER: _ClassVar[int]
    FILTER_FIELD_NUMBER: _ClassVar[int]
    slot: str
    name: str
    kind: PartKind
    image: str
    sequence: _containers.RepeatedScalarFieldContainer[str]
    transform: ImageTransform
    blend_mode: BlendMode
    bone: int
    slot_index: int
    in_setup_pose: bool
    vertex_count: int
    uvs: _containers.RepeatedScalarFieldContainer[float]
    triangles: _containers.RepeatedScalarFieldContainer[int]
    clip_end_slot: str
    flat_error: FlatError
    anchor: Vector
    parent_part: int
    collider: _containers.RepeatedScalarFieldContainer[float]
    area: float
    clip_inverse: bool
    clip_convex: bool
    skin: str
    outline: _containers.RepeatedScalarFieldContainer[int]
    role: PartRole
    shares: _containers.RepeatedCompositeFieldContainer[Share]
    share_pins: _containers.RepeatedScalarFieldContainer[int]
    filter: TextureFilter
    def __init__(self, slot: _Optional[str] = ..., name: _Optional[str] = ..., kind: _Optional[_Union[PartKind, str]] = ..., image: _Optional[str] = ..., sequence: _Optional[_Iterable[str]] = ..., transform: _Optional[_Union[ImageTransform, _Mapping]] = ..., blend_mode: _Optional[_Union[BlendMode, str]] = ..., bone: _Optional[int] = ..., slot_index: _Optional[int] = ..., in_setup_pose: _Optional[bool] = ..., vertex_count: _Optional[int] = ..., uvs: _Optional[_Iterable[float]] = ..., triangles: _Optional[_Iterable[int]] = ..., clip_end_slot: _Optional[str] = ..., flat_error: _Optional[_Union[FlatError, _Mapping]] = ..., anchor: _Optional[_Union[Vector, _Mapping]] = ..., parent_part: _Optional[int] = ..., collider: _Optional[_Iterable[float]] = ..., area: _Optional[float] = ..., clip_inverse: _Optional[bool] = ..., clip_convex: _Optional[bool] = ..., skin: _Optional[str] = ..., outline: _Optional[_Iterable[int]] = ..., role: _Optional[_Union[PartRole, str]] = ..., shares: _Optional[_Iterable[_Union[Share, _Mapping]]] = ..., share_pins: _Optional[_Iterable[int]] = ..., filter: _Optional[_Union[TextureFilter, str]] = ...) -> None: ...

class Share(_message.Message):
    __slots__ = ("bone", "triangles")
    BONE_FIELD_NUMBER: _ClassVar[int]
    TRIANGLES_FIELD_NUMBER: _ClassVar[int]
    bone: int
    triangles: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, bone: _Optional[int] = ..., triangles: _Optional[_Iterable[int]] = ...) -> None: ...

class ImageTransform(_message.Message):
    __slots__ = ("width", "height", "pivot_x", "pivot_y", "rotation", "scale_x", "scale_y", "shear")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    PIVOT_X_FIELD_NUMBER: _ClassVar[int]
    PIVOT_Y_FIELD_NUMBER: _ClassVar[int]
    ROTATION_FIELD_NUMBER: _ClassVar[int]
    SCALE_X_FIELD_NUMBER: _ClassVar[int]
    SCALE_Y_FIELD_NUMBER: _ClassVar[int]
    SHEAR_FIELD_NUMBER: _ClassVar[int]
    width: float
    height: float
    pivot_x: float
    pivot_y: float
    rotation: float
    scale_x: float
    scale_y: float
    shear: float
    def __init__(self, width: _Optional[float] = ..., height: _Optional[float] = ..., pivot_x: _Optional[float] = ..., pivot_y: _Optional[float] = ..., rotation: _Optional[float] = ..., scale_x: _Optional[float] = ..., scale_y: _Optional[float] = ..., shear: _Optional[float] = ...) -> None: ...

class FlatError(_message.Message):
    __slots__ = ("distance", "animation", "frame")
    DISTANCE_FIELD_NUMBER: _ClassVar[int]
    ANIMATION_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    distance: float
    animation: str
    frame: int
    def __init__(self, distance: _Optional[float] = ..., animation: _Optional[str] = ..., frame: _Optional[int] = ...) -> None: ...

class Vector(_message.Message):
    __slots__ = ("x", "y")
    X_FIELD_NUMBER: _ClassVar[int]
    Y_FIELD_NUMBER: _ClassVar[int]
    x: float
    y: float
    def __init__(self, x: _Optional[float] = ..., y: _Optional[float] = ...) -> None: ...
