from posekiln.v1 import bake_service_pb2 as _bake_service_pb2
from posekiln.v1 import character_pb2 as _character_pb2
from posekiln.v1 import owner_service_pb2 as _owner_service_pb2
from posekiln.v1 import rig_pb2 as _rig_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class BackupEntry(_message.Message):
    __slots__ = ("character", "rig_start", "source", "frames", "image", "rig_end", "wardrobe", "file", "grants", "owner", "erasure", "uploaded", "last_erasure", "file_numbers")
    CHARACTER_FIELD_NUMBER: _ClassVar[int]
    RIG_START_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    IMAGE_FIELD_NUMBER: _ClassVar[int]
    RIG_END_FIELD_NUMBER: _ClassVar[int]
    WARDROBE_FIELD_NUMBER: _ClassVar[int]
    FILE_FIELD_NUMBER: _ClassVar[int]
    GRANTS_FIELD_NUMBER: _ClassVar[int]
    OWNER_FIELD_NUMBER: _ClassVar[int]
    ERASURE_FIELD_NUMBER: _ClassVar[int]
    UPLOADED_FIELD_NUMBER: _ClassVar[int]
    LAST_ERASURE_FIELD_NUMBER: _ClassVar[int]
    FILE_NUMBERS_FIELD_NUMBER: _ClassVar[int]
    character: BackupCharacter
    rig_start: BackupRig
    source: _bake_service_pb2.SubmitBakeRequest
    frames: BackupFrames
    image: _bake_service_pb2.SourceFile
    rig_end: BackupRig
    wardrobe: bytes
    file: bytes
    grants: BackupGrants
    owner: BackupOwner
    erasure: BackupErasure
    uploaded: str
    last_erasure: int
    file_numbers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, character: _Optional[_Union[BackupCharacter, _Mapping]] = ..., rig_start: _Optional[_Union[BackupRig, _Mapping]] = ..., source: _Optional[_Union[_bake_service_pb2.SubmitBakeRequest, _Mapping]] = ..., frames: _Optional[_Union[BackupFrames, _Mapping]] = ..., image: _Optional[_Union[_bake_service_pb2.SourceFile, _Mapping]] = ..., rig_end: _Optional[_Union[BackupRig, _Mapping]] = ..., wardrobe: _Optional[bytes] = ..., file: _Optional[bytes] = ..., grants: _Optional[_Union[BackupGrants, _Mapping]] = ..., owner: _Optional[_Union[BackupOwner, _Mapping]] = ..., erasure: _Optional[_Union[BackupErasure, _Mapping]] = ..., uploaded: _Optional[str] = ..., last_erasure: _Optional[int] = ..., file_numbers: _Optional[_Iterable[int]] = ...) -> None: ...

class BackupCharacter(_message.Message):
    __slots__ = ("revisions", "origin")
    REVISIONS_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    revisions: _containers.RepeatedCompositeFieldContainer[_character_pb2.Character]
    origin: BackupOrigin
    def __init__(self, revisions: _Optional[_Iterable[_Union[_character_pb2.Character, _Mapping]]] = ..., origin: _Optional[_Union[BackupOrigin, _Mapping]] = ...) -> None: ...

class BackupOrigin(_message.Message):
    __slots__ = ("guest", "id", "time")
    GUEST_FIELD_NUMBER: _ClassVar[int]
    ID_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    guest: str
    id: str
    time: int
    def __init__(self, guest: _Optional[str] = ..., id: _Optional[str] = ..., time: _Optional[int] = ...) -> None: ...

class BackupGrants(_message.Message):
    __slots__ = ("owner", "skus", "revoked", "times", "receipts")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    SKUS_FIELD_NUMBER: _ClassVar[int]
    REVOKED_FIELD_NUMBER: _ClassVar[int]
    TIMES_FIELD_NUMBER: _ClassVar[int]
    RECEIPTS_FIELD_NUMBER: _ClassVar[int]
    owner: str
    skus: _containers.RepeatedScalarFieldContainer[str]
    revoked: _containers.RepeatedScalarFieldContainer[str]
    times: _containers.RepeatedScalarFieldContainer[int]
    receipts: _containers.RepeatedCompositeFieldContainer[BackupReceipt]
    def __init__(self, owner: _Optional[str] = ..., skus: _Optional[_Iterable[str]] = ..., revoked: _Optional[_Iterable[str]] = ..., times: _Optional[_Iterable[int]] = ..., receipts: _Optional[_Iterable[_Union[BackupReceipt, _Mapping]]] = ...) -> None: ...

class BackupReceipt(_message.Message):
    __slots__ = ("request", "time", "fingerprint", "count")
    REQUEST_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    FINGERPRINT_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    request: bytes
    time: int
    fingerprint: bytes
    count: int
    def __init__(self, request: _Optional[bytes] = ..., time: _Optional[int] = ..., fingerprint: _Optional[bytes] = ..., count: _Optional[int] = ...) -> None: ...

class BackupOwner(_message.Message):
    __slots__ = ("owner", "log", "arrivals", "moved_to", "move_time")
    OWNER_FIELD_NUMBER: _ClassVar[int]
    LOG_FIELD_NUMBER: _ClassVar[int]
    ARRIVALS_FIELD_NUMBER: _ClassVar[int]
    MOVED_TO_FIELD_NUMBER: _ClassVar[int]
    MOVE_TIME_FIELD_NUMBER: _ClassVar[int]
    owner: str
    log: _containers.RepeatedCompositeFieldContainer[_owner_service_pb2.OwnerLogEntry]
    arrivals: _containers.RepeatedCompositeFieldContainer[BackupArrival]
    moved_to: str
    move_time: int
    def __init__(self, owner: _Optional[str] = ..., log: _Optional[_Iterable[_Union[_owner_service_pb2.OwnerLogEntry, _Mapping]]] = ..., arrivals: _Optional[_Iterable[_Union[BackupArrival, _Mapping]]] = ..., moved_to: _Optional[str] = ..., move_time: _Optional[int] = ...) -> None: ...

class BackupArrival(_message.Message):
    __slots__ = ("guest", "time", "ids")
    class IdsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    GUEST_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    IDS_FIELD_NUMBER: _ClassVar[int]
    guest: str
    time: int
    ids: _containers.ScalarMap[str, str]
    def __init__(self, guest: _Optional[str] = ..., time: _Optional[int] = ..., ids: _Optional[_Mapping[str, str]] = ...) -> None: ...

class BackupErasure(_message.Message):
    __slots__ = ("owner_digest", "shard", "time", "closed", "receipts")
    OWNER_DIGEST_FIELD_NUMBER: _ClassVar[int]
    SHARD_FIELD_NUMBER: _ClassVar[int]
    TIME_FIELD_NUMBER: _ClassVar[int]
    CLOSED_FIELD_NUMBER: _ClassVar[int]
    RECEIPTS_FIELD_NUMBER: _ClassVar[int]
    owner_digest: str
    shard: int
    time: int
    closed: bool
    receipts: _containers.RepeatedCompositeFieldContainer[BackupReceipt]
    def __init__(self, owner_digest: _Optional[str] = ..., shard: _Optional[int] = ..., time: _Optional[int] = ..., closed: _Optional[bool] = ..., receipts: _Optional[_Iterable[_Union[BackupReceipt, _Mapping]]] = ...) -> None: ...

class BackupRig(_message.Message):
    __slots__ = ("name", "revision", "digest", "rig", "content")
    NAME_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    RIG_FIELD_NUMBER: _ClassVar[int]
    CONTENT_FIELD_NUMBER: _ClassVar[int]
    name: str
    revision: int
    digest: str
    rig: _rig_pb2.Rig
    content: str
    def __init__(self, name: _Optional[str] = ..., revision: _Optional[int] = ..., digest: _Optional[str] = ..., rig: _Optional[_Union[_rig_pb2.Rig, _Mapping]] = ..., content: _Optional[str] = ...) -> None: ...

class BackupFrames(_message.Message):
    __slots__ = ("clip", "first_frame", "frames")
    CLIP_FIELD_NUMBER: _ClassVar[int]
    FIRST_FRAME_FIELD_NUMBER: _ClassVar[int]
    FRAMES_FIELD_NUMBER: _ClassVar[int]
    clip: int
    first_frame: int
    frames: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, clip: _Optional[int] = ..., first_frame: _Optional[int] = ..., frames: _Optional[_Iterable[bytes]] = ...) -> None: ...
