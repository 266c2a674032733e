from argraft.v1 import maps_pb2 as _maps_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class PostChanges(_message.Message):
    __slots__ = ("replaced", "erased", "ignored", "doubtful", "restated", "past_retention")
    REPLACED_FIELD_NUMBER: _ClassVar[int]
    ERASED_FIELD_NUMBER: _ClassVar[int]
    IGNORED_FIELD_NUMBER: _ClassVar[int]
    DOUBTFUL_FIELD_NUMBER: _ClassVar[int]
    RESTATED_FIELD_NUMBER: _ClassVar[int]
    PAST_RETENTION_FIELD_NUMBER: _ClassVar[int]
    replaced: int
    erased: int
    ignored: int
    doubtful: int
    restated: int
    past_retention: int
    def __init__(self, replaced: _Optional[int] = ..., erased: _Optional[int] = ..., ignored: _Optional[int] = ..., doubtful: _Optional[int] = ..., restated: _Optional[int] = ..., past_retention: _Optional[int] = ...) -> None: ...

class PostComparison(_message.Message):
    __slots__ = ("map_id", "posts", "in_order", "is_named")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    IN_ORDER_FIELD_NUMBER: _ClassVar[int]
    IS_NAMED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    posts: _containers.RepeatedCompositeFieldContainer[_types_pb2.Post]
    in_order: bool
    is_named: bool
    def __init__(self, map_id: _Optional[str] = ..., posts: _Optional[_Iterable[_Union[_types_pb2.Post, _Mapping]]] = ..., in_order: _Optional[bool] = ..., is_named: _Optional[bool] = ...) -> None: ...

class PostIds(_message.Message):
    __slots__ = ("ids",)
    IDS_FIELD_NUMBER: _ClassVar[int]
    ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, ids: _Optional[_Iterable[str]] = ...) -> None: ...

class PostIdsRequest(_message.Message):
    __slots__ = ("map_id", "source", "after", "deleted")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    AFTER_FIELD_NUMBER: _ClassVar[int]
    DELETED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    source: str
    after: str
    deleted: bool
    def __init__(self, map_id: _Optional[str] = ..., source: _Optional[str] = ..., after: _Optional[str] = ..., deleted: _Optional[bool] = ...) -> None: ...

class PostLink(_message.Message):
    __slots__ = ("node_id", "url")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    url: str
    def __init__(self, node_id: _Optional[str] = ..., url: _Optional[str] = ...) -> None: ...

class PostLinks(_message.Message):
    __slots__ = ("links",)
    LINKS_FIELD_NUMBER: _ClassVar[int]
    links: _containers.RepeatedCompositeFieldContainer[PostLink]
    def __init__(self, links: _Optional[_Iterable[_Union[PostLink, _Mapping]]] = ...) -> None: ...
