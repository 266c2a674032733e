import datetime

from argraft.v1 import maps_pb2 as _maps_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Edition(_message.Message):
    __slots__ = ("summary", "omitted", "quoted", "language", "translated")
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    OMITTED_FIELD_NUMBER: _ClassVar[int]
    QUOTED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    TRANSLATED_FIELD_NUMBER: _ClassVar[int]
    summary: str
    omitted: _containers.RepeatedScalarFieldContainer[str]
    quoted: _containers.RepeatedScalarFieldContainer[str]
    language: str
    translated: bool
    def __init__(self, summary: _Optional[str] = ..., omitted: _Optional[_Iterable[str]] = ..., quoted: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., translated: _Optional[bool] = ...) -> None: ...

class EditionChange(_message.Message):
    __slots__ = ("map_id", "actor", "summary", "omitted", "quoted", "language", "translated")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SUMMARY_FIELD_NUMBER: _ClassVar[int]
    OMITTED_FIELD_NUMBER: _ClassVar[int]
    QUOTED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    TRANSLATED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    summary: str
    omitted: _containers.RepeatedScalarFieldContainer[str]
    quoted: _containers.RepeatedScalarFieldContainer[str]
    language: str
    translated: bool
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., summary: _Optional[str] = ..., omitted: _Optional[_Iterable[str]] = ..., quoted: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ..., translated: _Optional[bool] = ...) -> None: ...

class KeyRequest(_message.Message):
    __slots__ = ("key",)
    KEY_FIELD_NUMBER: _ClassVar[int]
    key: str
    def __init__(self, key: _Optional[str] = ...) -> None: ...

class Publication(_message.Message):
    __slots__ = ("map_id", "key", "sites", "authors", "published_by", "published_at")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    SITES_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_BY_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_AT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    key: str
    sites: _containers.RepeatedScalarFieldContainer[str]
    authors: bool
    published_by: str
    published_at: _timestamp_pb2.Timestamp
    def __init__(self, map_id: _Optional[str] = ..., key: _Optional[str] = ..., sites: _Optional[_Iterable[str]] = ..., authors: _Optional[bool] = ..., published_by: _Optional[str] = ..., published_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class PublishRequest(_message.Message):
    __slots__ = ("map_id", "actor", "sites", "authors")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    SITES_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    sites: _containers.RepeatedScalarFieldContainer[str]
    authors: bool
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., sites: _Optional[_Iterable[str]] = ..., authors: _Optional[bool] = ...) -> None: ...

class Published(_message.Message):
    __slots__ = ("map_id", "key", "sites", "authors", "published_by", "published_at", "stamp")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    SITES_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_BY_FIELD_NUMBER: _ClassVar[int]
    PUBLISHED_AT_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    key: str
    sites: _containers.RepeatedScalarFieldContainer[str]
    authors: bool
    published_by: str
    published_at: _timestamp_pb2.Timestamp
    stamp: str
    def __init__(self, map_id: _Optional[str] = ..., key: _Optional[str] = ..., sites: _Optional[_Iterable[str]] = ..., authors: _Optional[bool] = ..., published_by: _Optional[str] = ..., published_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., stamp: _Optional[str] = ...) -> None: ...

class RevokeRequest(_message.Message):
    __slots__ = ("map_id", "actor")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ...) -> None: ...
