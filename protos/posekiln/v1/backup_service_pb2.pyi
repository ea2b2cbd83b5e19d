from posekiln.v1 import backup_pb2 as _backup_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class StreamBackupRequest(_message.Message):
    __slots__ = ("format",)
    FORMAT_FIELD_NUMBER: _ClassVar[int]
    format: int
    def __init__(self, format: _Optional[int] = ...) -> None: ...

class StreamBackupResponse(_message.Message):
    __slots__ = ("data", "progress")
    DATA_FIELD_NUMBER: _ClassVar[int]
    PROGRESS_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    progress: float
    def __init__(self, data: _Optional[bytes] = ..., progress: _Optional[float] = ...) -> None: ...

class RestoreBackupRequest(_message.Message):
    __slots__ = ("entries", "overwrite", "continuation", "undo_erasure_of")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    OVERWRITE_FIELD_NUMBER: _ClassVar[int]
    CONTINUATION_FIELD_NUMBER: _ClassVar[int]
    UNDO_ERASURE_OF_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[_backup_pb2.BackupEntry]
    overwrite: bool
    continuation: str
    undo_erasure_of: str
    def __init__(self, entries: _Optional[_Iterable[_Union[_backup_pb2.BackupEntry, _Mapping]]] = ..., overwrite: _Optional[bool] = ..., continuation: _Optional[str] = ..., undo_erasure_of: _Optional[str] = ...) -> None: ...

class RestoreBackupResponse(_message.Message):
    __slots__ = ("continuation", "restored", "unchanged", "kept", "erased", "renamed")
    CONTINUATION_FIELD_NUMBER: _ClassVar[int]
    RESTORED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    KEPT_FIELD_NUMBER: _ClassVar[int]
    ERASED_FIELD_NUMBER: _ClassVar[int]
    RENAMED_FIELD_NUMBER: _ClassVar[int]
    continuation: str
    restored: int
    unchanged: int
    kept: _containers.RepeatedScalarFieldContainer[str]
    erased: _containers.RepeatedScalarFieldContainer[str]
    renamed: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, continuation: _Optional[str] = ..., restored: _Optional[int] = ..., unchanged: _Optional[int] = ..., kept: _Optional[_Iterable[str]] = ..., erased: _Optional[_Iterable[str]] = ..., renamed: _Optional[_Iterable[str]] = ...) -> None: ...
