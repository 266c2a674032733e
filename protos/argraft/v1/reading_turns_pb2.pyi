from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class LeaseAnswers(_message.Message):
    __slots__ = ("map_id", "lease_id", "questions", "readings", "trouble")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    LEASE_ID_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    READINGS_FIELD_NUMBER: _ClassVar[int]
    TROUBLE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    lease_id: str
    questions: _containers.RepeatedCompositeFieldContainer[_types_pb2.Question]
    readings: _containers.RepeatedCompositeFieldContainer[_types_pb2.Reading]
    trouble: str
    def __init__(self, map_id: _Optional[str] = ..., lease_id: _Optional[str] = ..., questions: _Optional[_Iterable[_Union[_types_pb2.Question, _Mapping]]] = ..., readings: _Optional[_Iterable[_Union[_types_pb2.Reading, _Mapping]]] = ..., trouble: _Optional[str] = ...) -> None: ...

class QuestionLease(_message.Message):
    __slots__ = ("id", "questions")
    ID_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    id: str
    questions: _containers.RepeatedCompositeFieldContainer[_types_pb2.Question]
    def __init__(self, id: _Optional[str] = ..., questions: _Optional[_Iterable[_Union[_types_pb2.Question, _Mapping]]] = ...) -> None: ...

class ReadingProgress(_message.Message):
    __slots__ = ("state", "reason", "passages", "read")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    state: str
    reason: str
    passages: int
    read: int
    def __init__(self, state: _Optional[str] = ..., reason: _Optional[str] = ..., passages: _Optional[int] = ..., read: _Optional[int] = ...) -> None: ...

class TurnRequest(_message.Message):
    __slots__ = ("map_id", "reader", "pairs", "seconds", "scope")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    READER_FIELD_NUMBER: _ClassVar[int]
    PAIRS_FIELD_NUMBER: _ClassVar[int]
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    reader: str
    pairs: int
    seconds: float
    scope: str
    def __init__(self, map_id: _Optional[str] = ..., reader: _Optional[str] = ..., pairs: _Optional[int] = ..., seconds: _Optional[float] = ..., scope: _Optional[str] = ...) -> None: ...

class UnreadMaps(_message.Message):
    __slots__ = ("versions", "posts_wait")
    class VersionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    POSTS_WAIT_FIELD_NUMBER: _ClassVar[int]
    versions: _containers.ScalarMap[str, int]
    posts_wait: bool
    def __init__(self, versions: _Optional[_Mapping[str, int]] = ..., posts_wait: _Optional[bool] = ...) -> None: ...
