from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ChangesRequest(_message.Message):
    __slots__ = ("map_id", "since_version", "incarnation")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SINCE_VERSION_FIELD_NUMBER: _ClassVar[int]
    INCARNATION_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    since_version: int
    incarnation: str
    def __init__(self, map_id: _Optional[str] = ..., since_version: _Optional[int] = ..., incarnation: _Optional[str] = ...) -> None: ...

class MapChanges(_message.Message):
    __slots__ = ("version", "incarnation", "whole", "nodes", "removed_node_ids", "open")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    INCARNATION_FIELD_NUMBER: _ClassVar[int]
    WHOLE_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    REMOVED_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    version: int
    incarnation: str
    whole: bool
    nodes: _containers.RepeatedCompositeFieldContainer[_types_pb2.Node]
    removed_node_ids: _containers.RepeatedScalarFieldContainer[str]
    open: bool
    def __init__(self, version: _Optional[int] = ..., incarnation: _Optional[str] = ..., whole: _Optional[bool] = ..., nodes: _Optional[_Iterable[_Union[_types_pb2.Node, _Mapping]]] = ..., removed_node_ids: _Optional[_Iterable[str]] = ..., open: _Optional[bool] = ...) -> None: ...

class MapIds(_message.Message):
    __slots__ = ("map_ids",)
    MAP_IDS_FIELD_NUMBER: _ClassVar[int]
    map_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class ReadLesson(_message.Message):
    __slots__ = ("vector", "lean", "pro", "statements")
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    LEAN_FIELD_NUMBER: _ClassVar[int]
    PRO_FIELD_NUMBER: _ClassVar[int]
    STATEMENTS_FIELD_NUMBER: _ClassVar[int]
    vector: bytes
    lean: float
    pro: float
    statements: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, vector: _Optional[bytes] = ..., lean: _Optional[float] = ..., pro: _Optional[float] = ..., statements: _Optional[_Iterable[str]] = ...) -> None: ...

class VoiceLesson(_message.Message):
    __slots__ = ("vector", "lean", "node_id", "confirmed", "read_lean")
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    LEAN_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    READ_LEAN_FIELD_NUMBER: _ClassVar[int]
    vector: bytes
    lean: float
    node_id: str
    confirmed: bool
    read_lean: float
    def __init__(self, vector: _Optional[bytes] = ..., lean: _Optional[float] = ..., node_id: _Optional[str] = ..., confirmed: _Optional[bool] = ..., read_lean: _Optional[float] = ...) -> None: ...

class VoiceLessons(_message.Message):
    __slots__ = ("taught", "incarnation", "lessons", "sample", "read")
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    INCARNATION_FIELD_NUMBER: _ClassVar[int]
    LESSONS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    taught: int
    incarnation: str
    lessons: _containers.RepeatedCompositeFieldContainer[VoiceLesson]
    sample: _containers.RepeatedScalarFieldContainer[bytes]
    read: _containers.RepeatedCompositeFieldContainer[ReadLesson]
    def __init__(self, taught: _Optional[int] = ..., incarnation: _Optional[str] = ..., lessons: _Optional[_Iterable[_Union[VoiceLesson, _Mapping]]] = ..., sample: _Optional[_Iterable[bytes]] = ..., read: _Optional[_Iterable[_Union[ReadLesson, _Mapping]]] = ...) -> None: ...

class VoiceLessonsRequest(_message.Message):
    __slots__ = ("map_id", "taught", "incarnation")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    INCARNATION_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    taught: int
    incarnation: str
    def __init__(self, map_id: _Optional[str] = ..., taught: _Optional[int] = ..., incarnation: _Optional[str] = ...) -> None: ...
