from argraft.v1 import events_pb2 as _events_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CommentReading(_message.Message):
    __slots__ = ("post_id", "node_ids", "no_point", "new_points", "edition")
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    NO_POINT_FIELD_NUMBER: _ClassVar[int]
    NEW_POINTS_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    post_id: str
    node_ids: _containers.RepeatedScalarFieldContainer[str]
    no_point: bool
    new_points: _containers.RepeatedCompositeFieldContainer[NewPoint]
    edition: str
    def __init__(self, post_id: _Optional[str] = ..., node_ids: _Optional[_Iterable[str]] = ..., no_point: _Optional[bool] = ..., new_points: _Optional[_Iterable[_Union[NewPoint, _Mapping]]] = ..., edition: _Optional[str] = ...) -> None: ...

class HoldRequest(_message.Message):
    __slots__ = ("map_id", "actor", "limit", "skipped")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    limit: int
    skipped: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., limit: _Optional[int] = ..., skipped: _Optional[_Iterable[str]] = ...) -> None: ...

class NewPoint(_message.Message):
    __slots__ = ("text", "parent_id", "relation")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    text: str
    parent_id: str
    relation: str
    def __init__(self, text: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ...) -> None: ...

class Paragraph(_message.Message):
    __slots__ = ("text", "quoted")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    QUOTED_FIELD_NUMBER: _ClassVar[int]
    text: str
    quoted: bool
    def __init__(self, text: _Optional[str] = ..., quoted: _Optional[bool] = ...) -> None: ...

class ReadingsRequest(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "readings", "nodes")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    READINGS_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    readings: _containers.RepeatedCompositeFieldContainer[CommentReading]
    nodes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., readings: _Optional[_Iterable[_Union[CommentReading, _Mapping]]] = ..., nodes: _Optional[_Iterable[str]] = ...) -> None: ...

class Sample(_message.Message):
    __slots__ = ("posts", "nodes", "left", "revision")
    POSTS_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    posts: _containers.RepeatedCompositeFieldContainer[SampledPost]
    nodes: _containers.RepeatedScalarFieldContainer[str]
    left: int
    revision: int
    def __init__(self, posts: _Optional[_Iterable[_Union[SampledPost, _Mapping]]] = ..., nodes: _Optional[_Iterable[str]] = ..., left: _Optional[int] = ..., revision: _Optional[int] = ...) -> None: ...

class SampleRequest(_message.Message):
    __slots__ = ("map_id", "limit")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    limit: int
    def __init__(self, map_id: _Optional[str] = ..., limit: _Optional[int] = ...) -> None: ...

class SampledPost(_message.Message):
    __slots__ = ("post_id", "text", "paragraphs", "offered", "confirmed", "edition", "language")
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARAGRAPHS_FIELD_NUMBER: _ClassVar[int]
    OFFERED_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    EDITION_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    post_id: str
    text: str
    paragraphs: _containers.RepeatedCompositeFieldContainer[Paragraph]
    offered: _containers.RepeatedScalarFieldContainer[str]
    confirmed: _containers.RepeatedScalarFieldContainer[str]
    edition: str
    language: str
    def __init__(self, post_id: _Optional[str] = ..., text: _Optional[str] = ..., paragraphs: _Optional[_Iterable[_Union[Paragraph, _Mapping]]] = ..., offered: _Optional[_Iterable[str]] = ..., confirmed: _Optional[_Iterable[str]] = ..., edition: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...
