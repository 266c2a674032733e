import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Empty(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Span(_message.Message):
    __slots__ = ("text", "start", "end")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ...) -> None: ...

class Evidence(_message.Message):
    __slots__ = ("text", "start", "end", "score")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    score: float
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., score: _Optional[float] = ...) -> None: ...

class Argument(_message.Message):
    __slots__ = ("text", "start", "end", "score", "stance", "passage", "evidence", "stance_score", "quality", "flags", "wording")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    PASSAGE_FIELD_NUMBER: _ClassVar[int]
    EVIDENCE_FIELD_NUMBER: _ClassVar[int]
    STANCE_SCORE_FIELD_NUMBER: _ClassVar[int]
    QUALITY_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    WORDING_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    score: float
    stance: str
    passage: Span
    evidence: _containers.RepeatedCompositeFieldContainer[Evidence]
    stance_score: float
    quality: float
    flags: _containers.RepeatedScalarFieldContainer[str]
    wording: str
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., score: _Optional[float] = ..., stance: _Optional[str] = ..., passage: _Optional[_Union[Span, _Mapping]] = ..., evidence: _Optional[_Iterable[_Union[Evidence, _Mapping]]] = ..., stance_score: _Optional[float] = ..., quality: _Optional[float] = ..., flags: _Optional[_Iterable[str]] = ..., wording: _Optional[str] = ...) -> None: ...

class Candidate(_message.Message):
    __slots__ = ("node_id", "text", "relation", "score", "relation_score", "node_side")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    RELATION_SCORE_FIELD_NUMBER: _ClassVar[int]
    NODE_SIDE_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    text: str
    relation: str
    score: float
    relation_score: float
    node_side: str
    def __init__(self, node_id: _Optional[str] = ..., text: _Optional[str] = ..., relation: _Optional[str] = ..., score: _Optional[float] = ..., relation_score: _Optional[float] = ..., node_side: _Optional[str] = ...) -> None: ...

class Repeat(_message.Message):
    __slots__ = ("node_id", "score")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    score: float
    def __init__(self, node_id: _Optional[str] = ..., score: _Optional[float] = ...) -> None: ...

class Suggestion(_message.Message):
    __slots__ = ("id", "post_id", "map_id", "status", "argument", "candidates", "fit", "duplicate_of", "models", "priority", "map_version", "repeats")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    STATUS_FIELD_NUMBER: _ClassVar[int]
    ARGUMENT_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    FIT_FIELD_NUMBER: _ClassVar[int]
    DUPLICATE_OF_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    PRIORITY_FIELD_NUMBER: _ClassVar[int]
    MAP_VERSION_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    id: str
    post_id: str
    map_id: str
    status: str
    argument: Argument
    candidates: _containers.RepeatedCompositeFieldContainer[Candidate]
    fit: str
    duplicate_of: str
    models: _containers.ScalarMap[str, str]
    priority: float
    map_version: int
    repeats: _containers.RepeatedCompositeFieldContainer[Repeat]
    def __init__(self, id: _Optional[str] = ..., post_id: _Optional[str] = ..., map_id: _Optional[str] = ..., status: _Optional[str] = ..., argument: _Optional[_Union[Argument, _Mapping]] = ..., candidates: _Optional[_Iterable[_Union[Candidate, _Mapping]]] = ..., fit: _Optional[str] = ..., duplicate_of: _Optional[str] = ..., models: _Optional[_Mapping[str, str]] = ..., priority: _Optional[float] = ..., map_version: _Optional[int] = ..., repeats: _Optional[_Iterable[_Union[Repeat, _Mapping]]] = ...) -> None: ...

class Citation(_message.Message):
    __slots__ = ("url", "label")
    URL_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    url: str
    label: str
    def __init__(self, url: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...

class Node(_message.Message):
    __slots__ = ("id", "text", "parent_id", "relation", "citations")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    CITATIONS_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    parent_id: str
    relation: str
    citations: _containers.RepeatedCompositeFieldContainer[Citation]
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ..., citations: _Optional[_Iterable[_Union[Citation, _Mapping]]] = ...) -> None: ...

class Post(_message.Message):
    __slots__ = ("id", "map_id", "text", "author", "thread_id", "reply_to", "url", "created_at", "updated_at", "deleted", "restored_at", "markup", "agrees", "disagrees", "likes")
    ID_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    THREAD_ID_FIELD_NUMBER: _ClassVar[int]
    REPLY_TO_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    UPDATED_AT_FIELD_NUMBER: _ClassVar[int]
    DELETED_FIELD_NUMBER: _ClassVar[int]
    RESTORED_AT_FIELD_NUMBER: _ClassVar[int]
    MARKUP_FIELD_NUMBER: _ClassVar[int]
    AGREES_FIELD_NUMBER: _ClassVar[int]
    DISAGREES_FIELD_NUMBER: _ClassVar[int]
    LIKES_FIELD_NUMBER: _ClassVar[int]
    id: str
    map_id: str
    text: str
    author: str
    thread_id: str
    reply_to: str
    url: str
    created_at: _timestamp_pb2.Timestamp
    updated_at: _timestamp_pb2.Timestamp
    deleted: bool
    restored_at: _timestamp_pb2.Timestamp
    markup: str
    agrees: int
    disagrees: int
    likes: int
    def __init__(self, id: _Optional[str] = ..., map_id: _Optional[str] = ..., text: _Optional[str] = ..., author: _Optional[str] = ..., thread_id: _Optional[str] = ..., reply_to: _Optional[str] = ..., url: _Optional[str] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., updated_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., deleted: _Optional[bool] = ..., restored_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., markup: _Optional[str] = ..., agrees: _Optional[int] = ..., disagrees: _Optional[int] = ..., likes: _Optional[int] = ...) -> None: ...

class Link(_message.Message):
    __slots__ = ("node_id", "parent_id", "relation")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    parent_id: str
    relation: str
    def __init__(self, node_id: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ...) -> None: ...

class ArgumentMap(_message.Message):
    __slots__ = ("id", "title", "nodes", "links", "open")
    ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    LINKS_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    id: str
    title: str
    nodes: _containers.RepeatedCompositeFieldContainer[Node]
    links: _containers.RepeatedCompositeFieldContainer[Link]
    open: bool
    def __init__(self, id: _Optional[str] = ..., title: _Optional[str] = ..., nodes: _Optional[_Iterable[_Union[Node, _Mapping]]] = ..., links: _Optional[_Iterable[_Union[Link, _Mapping]]] = ..., open: _Optional[bool] = ...) -> None: ...
