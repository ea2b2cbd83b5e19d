from posekiln.v1 import spawn_pb2 as _spawn_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Wardrobe(_message.Message):
    __slots__ = ("bodies", "items")
    class BodiesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: WardrobeBody
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[WardrobeBody, _Mapping]] = ...) -> None: ...
    class ItemsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: WardrobeItem
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[WardrobeItem, _Mapping]] = ...) -> None: ...
    BODIES_FIELD_NUMBER: _ClassVar[int]
    ITEMS_FIELD_NUMBER: _ClassVar[int]
    bodies: _containers.MessageMap[str, WardrobeBody]
    items: _containers.MessageMap[str, WardrobeItem]
    def __init__(self, bodies: _Optional[_Mapping[str, WardrobeBody]] = ..., items: _Optional[_Mapping[str, WardrobeItem]] = ...) -> None: ...

class WardrobeBody(_message.Message):
    __slots__ = ("rig", "skins", "skin_slots", "height")
    RIG_FIELD_NUMBER: _ClassVar[int]
    SKINS_FIELD_NUMBER: _ClassVar[int]
    SKIN_SLOTS_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    rig: str
    skins: _containers.RepeatedScalarFieldContainer[str]
    skin_slots: _containers.RepeatedScalarFieldContainer[str]
    height: float
    def __init__(self, rig: _Optional[str] = ..., skins: _Optional[_Iterable[str]] = ..., skin_slots: _Optional[_Iterable[str]] = ..., height: _Optional[float] = ...) -> None: ...

class WardrobeItem(_message.Message):
    __slots__ = ("skins", "genders")
    SKINS_FIELD_NUMBER: _ClassVar[int]
    GENDERS_FIELD_NUMBER: _ClassVar[int]
    skins: _containers.RepeatedScalarFieldContainer[str]
    genders: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, skins: _Optional[_Iterable[str]] = ..., genders: _Optional[_Iterable[str]] = ...) -> None: ...

class SetWardrobeRequest(_message.Message):
    __slots__ = ("wardrobe",)
    WARDROBE_FIELD_NUMBER: _ClassVar[int]
    wardrobe: Wardrobe
    def __init__(self, wardrobe: _Optional[_Union[Wardrobe, _Mapping]] = ...) -> None: ...

class SetWardrobeResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetWardrobeRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetWardrobeResponse(_message.Message):
    __slots__ = ("wardrobe",)
    WARDROBE_FIELD_NUMBER: _ClassVar[int]
    wardrobe: Wardrobe
    def __init__(self, wardrobe: _Optional[_Union[Wardrobe, _Mapping]] = ...) -> None: ...

class DeleteWardrobeRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DeleteWardrobeResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetPortraitRequest(_message.Message):
    __slots__ = ("character", "animation", "frame", "size")
    CHARACTER_FIELD_NUMBER: _ClassVar[int]
    ANIMATION_FIELD_NUMBER: _ClassVar[int]
    FRAME_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    character: _spawn_pb2.CharacterRef
    animation: str
    frame: int
    size: int
    def __init__(self, character: _Optional[_Union[_spawn_pb2.CharacterRef, _Mapping]] = ..., animation: _Optional[str] = ..., frame: _Optional[int] = ..., size: _Optional[int] = ...) -> None: ...

class GetPortraitResponse(_message.Message):
    __slots__ = ("png", "warnings")
    PNG_FIELD_NUMBER: _ClassVar[int]
    WARNINGS_FIELD_NUMBER: _ClassVar[int]
    png: bytes
    warnings: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, png: _Optional[bytes] = ..., warnings: _Optional[_Iterable[str]] = ...) -> None: ...
