from posekiln.v1 import frame_pb2 as _frame_pb2
from posekiln.v1 import rig_pb2 as _rig_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Pack(_message.Message):
    __slots__ = ("format_version", "rig", "frames")
    FORMAT_VERSION_FIELD_NUMBER: _ClassVar[int]
    RIG_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    format_version: int
    rig: _rig_pb2.Rig
    frames: _containers.RepeatedCompositeFieldContainer[_frame_pb2.FramePose]
    def __init__(self, format_version: _Optional[int] = ..., rig: _Optional[_Union[_rig_pb2.Rig, _Mapping]] = ..., frames: _Optional[_Iterable[_Union[_frame_pb2.FramePose, _Mapping]]] = ...) -> None: ...
