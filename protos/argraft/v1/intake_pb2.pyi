import datetime

from argraft.v1 import miner_pb2 as _miner_pb2
from argraft.v1 import placer_pb2 as _placer_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Admitted(_message.Message):
    __slots__ = ("strays",)
    STRAYS_FIELD_NUMBER: _ClassVar[int]
    strays: int
    def __init__(self, strays: _Optional[int] = ...) -> None: ...

class Arrival(_message.Message):
    __slots__ = ("value", "origin", "post", "map_id", "post_id")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    value: bytes
    origin: str
    post: _types_pb2.Post
    map_id: str
    post_id: str
    def __init__(self, value: _Optional[bytes] = ..., origin: _Optional[str] = ..., post: _Optional[_Union[_types_pb2.Post, _Mapping]] = ..., map_id: _Optional[str] = ..., post_id: _Optional[str] = ...) -> None: ...

class Arrivals(_message.Message):
    __slots__ = ("arrivals",)
    ARRIVALS_FIELD_NUMBER: _ClassVar[int]
    arrivals: _containers.RepeatedCompositeFieldContainer[Arrival]
    def __init__(self, arrivals: _Optional[_Iterable[_Union[Arrival, _Mapping]]] = ...) -> None: ...

class Batch(_message.Message):
    __slots__ = ("entries", "more")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[InboxEntry]
    more: bool
    def __init__(self, entries: _Optional[_Iterable[_Union[InboxEntry, _Mapping]]] = ..., more: _Optional[bool] = ...) -> None: ...

class BatchRequest(_message.Message):
    __slots__ = ("line", "most_posts", "most_characters", "in_hand", "longest", "short_only")
    LINE_FIELD_NUMBER: _ClassVar[int]
    MOST_POSTS_FIELD_NUMBER: _ClassVar[int]
    MOST_CHARACTERS_FIELD_NUMBER: _ClassVar[int]
    IN_HAND_FIELD_NUMBER: _ClassVar[int]
    LONGEST_FIELD_NUMBER: _ClassVar[int]
    SHORT_ONLY_FIELD_NUMBER: _ClassVar[int]
    line: Line
    most_posts: int
    most_characters: int
    in_hand: _containers.RepeatedScalarFieldContainer[int]
    longest: int
    short_only: bool
    def __init__(self, line: _Optional[_Union[Line, _Mapping]] = ..., most_posts: _Optional[int] = ..., most_characters: _Optional[int] = ..., in_hand: _Optional[_Iterable[int]] = ..., longest: _Optional[int] = ..., short_only: _Optional[bool] = ...) -> None: ...

class BatchResults(_message.Message):
    __slots__ = ("results", "failures", "inbox_ids")
    RESULTS_FIELD_NUMBER: _ClassVar[int]
    FAILURES_FIELD_NUMBER: _ClassVar[int]
    INBOX_IDS_FIELD_NUMBER: _ClassVar[int]
    results: _containers.RepeatedCompositeFieldContainer[PostResult]
    failures: _containers.RepeatedCompositeFieldContainer[Failure]
    inbox_ids: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, results: _Optional[_Iterable[_Union[PostResult, _Mapping]]] = ..., failures: _Optional[_Iterable[_Union[Failure, _Mapping]]] = ..., inbox_ids: _Optional[_Iterable[int]] = ...) -> None: ...

class Copies(_message.Message):
    __slots__ = ("copies",)
    class CopiesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Copy
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Copy, _Mapping]] = ...) -> None: ...
    COPIES_FIELD_NUMBER: _ClassVar[int]
    copies: _containers.MessageMap[str, Copy]
    def __init__(self, copies: _Optional[_Mapping[str, Copy]] = ...) -> None: ...

class CopiesRequest(_message.Message):
    __slots__ = ("posts", "earlier")
    POSTS_FIELD_NUMBER: _ClassVar[int]
    EARLIER_FIELD_NUMBER: _ClassVar[int]
    posts: _containers.RepeatedCompositeFieldContainer[_types_pb2.Post]
    earlier: _containers.RepeatedCompositeFieldContainer[_types_pb2.Post]
    def __init__(self, posts: _Optional[_Iterable[_Union[_types_pb2.Post, _Mapping]]] = ..., earlier: _Optional[_Iterable[_Union[_types_pb2.Post, _Mapping]]] = ...) -> None: ...

class Copy(_message.Message):
    __slots__ = ("letter_id", "digest", "kept", "added")
    LETTER_ID_FIELD_NUMBER: _ClassVar[int]
    DIGEST_FIELD_NUMBER: _ClassVar[int]
    KEPT_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    letter_id: str
    digest: str
    kept: _containers.RepeatedCompositeFieldContainer[_miner_pb2.Stretch]
    added: _containers.RepeatedCompositeFieldContainer[_miner_pb2.Stretch]
    def __init__(self, letter_id: _Optional[str] = ..., digest: _Optional[str] = ..., kept: _Optional[_Iterable[_Union[_miner_pb2.Stretch, _Mapping]]] = ..., added: _Optional[_Iterable[_Union[_miner_pb2.Stretch, _Mapping]]] = ...) -> None: ...

class Failure(_message.Message):
    __slots__ = ("value", "reason", "origin", "map_id", "post_id")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    value: bytes
    reason: str
    origin: str
    map_id: str
    post_id: str
    def __init__(self, value: _Optional[bytes] = ..., reason: _Optional[str] = ..., origin: _Optional[str] = ..., map_id: _Optional[str] = ..., post_id: _Optional[str] = ...) -> None: ...

class InboxEntries(_message.Message):
    __slots__ = ("entries", "waiting")
    ENTRIES_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    entries: _containers.RepeatedCompositeFieldContainer[InboxEntry]
    waiting: int
    def __init__(self, entries: _Optional[_Iterable[_Union[InboxEntry, _Mapping]]] = ..., waiting: _Optional[int] = ...) -> None: ...

class InboxEntry(_message.Message):
    __slots__ = ("id", "post", "received_at", "value", "origin", "context")
    ID_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_AT_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    ORIGIN_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    id: int
    post: _types_pb2.Post
    received_at: _timestamp_pb2.Timestamp
    value: bytes
    origin: str
    context: PostContext
    def __init__(self, id: _Optional[int] = ..., post: _Optional[_Union[_types_pb2.Post, _Mapping]] = ..., received_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., value: _Optional[bytes] = ..., origin: _Optional[str] = ..., context: _Optional[_Union[PostContext, _Mapping]] = ...) -> None: ...

class InboxRequest(_message.Message):
    __slots__ = ("most_posts",)
    MOST_POSTS_FIELD_NUMBER: _ClassVar[int]
    most_posts: int
    def __init__(self, most_posts: _Optional[int] = ...) -> None: ...

class Line(_message.Message):
    __slots__ = ("map_id", "source", "deletions", "aside")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    DELETIONS_FIELD_NUMBER: _ClassVar[int]
    ASIDE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    source: str
    deletions: bool
    aside: bool
    def __init__(self, map_id: _Optional[str] = ..., source: _Optional[str] = ..., deletions: _Optional[bool] = ..., aside: _Optional[bool] = ...) -> None: ...

class LineTrouble(_message.Message):
    __slots__ = ("line", "reason")
    LINE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    line: Line
    reason: str
    def __init__(self, line: _Optional[_Union[Line, _Mapping]] = ..., reason: _Optional[str] = ...) -> None: ...

class Lines(_message.Message):
    __slots__ = ("lines",)
    LINES_FIELD_NUMBER: _ClassVar[int]
    lines: _containers.RepeatedCompositeFieldContainer[Line]
    def __init__(self, lines: _Optional[_Iterable[_Union[Line, _Mapping]]] = ...) -> None: ...

class LinesRequest(_message.Message):
    __slots__ = ("known", "wait_seconds")
    KNOWN_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    known: _containers.RepeatedCompositeFieldContainer[Line]
    wait_seconds: float
    def __init__(self, known: _Optional[_Iterable[_Union[Line, _Mapping]]] = ..., wait_seconds: _Optional[float] = ...) -> None: ...

class PostContext(_message.Message):
    __slots__ = ("action", "topic", "sensitivity", "earlier_texts", "reply_text", "reply_node_ids", "open", "neighbours", "stamp", "copies")
    ACTION_FIELD_NUMBER: _ClassVar[int]
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    EARLIER_TEXTS_FIELD_NUMBER: _ClassVar[int]
    REPLY_TEXT_FIELD_NUMBER: _ClassVar[int]
    REPLY_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    NEIGHBOURS_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    COPIES_FIELD_NUMBER: _ClassVar[int]
    action: str
    topic: str
    sensitivity: float
    earlier_texts: _containers.RepeatedScalarFieldContainer[str]
    reply_text: str
    reply_node_ids: _containers.RepeatedScalarFieldContainer[str]
    open: bool
    neighbours: _placer_pb2.Neighbours
    stamp: _placer_pb2.MapStamp
    copies: Copy
    def __init__(self, action: _Optional[str] = ..., topic: _Optional[str] = ..., sensitivity: _Optional[float] = ..., earlier_texts: _Optional[_Iterable[str]] = ..., reply_text: _Optional[str] = ..., reply_node_ids: _Optional[_Iterable[str]] = ..., open: _Optional[bool] = ..., neighbours: _Optional[_Union[_placer_pb2.Neighbours, _Mapping]] = ..., stamp: _Optional[_Union[_placer_pb2.MapStamp, _Mapping]] = ..., copies: _Optional[_Union[Copy, _Mapping]] = ...) -> None: ...

class PostContexts(_message.Message):
    __slots__ = ("contexts",)
    CONTEXTS_FIELD_NUMBER: _ClassVar[int]
    contexts: _containers.RepeatedCompositeFieldContainer[PostContext]
    def __init__(self, contexts: _Optional[_Iterable[_Union[PostContext, _Mapping]]] = ...) -> None: ...

class PostResult(_message.Message):
    __slots__ = ("post", "suggestions", "skipped", "waits", "language", "left_out", "no_answer", "copies", "refused", "voices", "neighbours", "taught")
    POST_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    WAITS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    NO_ANSWER_FIELD_NUMBER: _ClassVar[int]
    COPIES_FIELD_NUMBER: _ClassVar[int]
    REFUSED_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    NEIGHBOURS_FIELD_NUMBER: _ClassVar[int]
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    post: _types_pb2.Post
    suggestions: _containers.RepeatedCompositeFieldContainer[_types_pb2.Suggestion]
    skipped: str
    waits: bool
    language: str
    left_out: int
    no_answer: bool
    copies: Copy
    refused: str
    voices: _containers.RepeatedCompositeFieldContainer[_placer_pb2.ScoredVoice]
    neighbours: _placer_pb2.Neighbours
    taught: int
    def __init__(self, post: _Optional[_Union[_types_pb2.Post, _Mapping]] = ..., suggestions: _Optional[_Iterable[_Union[_types_pb2.Suggestion, _Mapping]]] = ..., skipped: _Optional[str] = ..., waits: _Optional[bool] = ..., language: _Optional[str] = ..., left_out: _Optional[int] = ..., no_answer: _Optional[bool] = ..., copies: _Optional[_Union[Copy, _Mapping]] = ..., refused: _Optional[str] = ..., voices: _Optional[_Iterable[_Union[_placer_pb2.ScoredVoice, _Mapping]]] = ..., neighbours: _Optional[_Union[_placer_pb2.Neighbours, _Mapping]] = ..., taught: _Optional[int] = ...) -> None: ...

class Posts(_message.Message):
    __slots__ = ("posts",)
    POSTS_FIELD_NUMBER: _ClassVar[int]
    posts: _containers.RepeatedCompositeFieldContainer[_types_pb2.Post]
    def __init__(self, posts: _Optional[_Iterable[_Union[_types_pb2.Post, _Mapping]]] = ...) -> None: ...

class Troubles(_message.Message):
    __slots__ = ("troubles",)
    TROUBLES_FIELD_NUMBER: _ClassVar[int]
    troubles: _containers.RepeatedCompositeFieldContainer[_types_pb2.Trouble]
    def __init__(self, troubles: _Optional[_Iterable[_Union[_types_pb2.Trouble, _Mapping]]] = ...) -> None: ...

class WaitingEntries(_message.Message):
    __slots__ = ("inbox_ids", "reason")
    INBOX_IDS_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    inbox_ids: _containers.RepeatedScalarFieldContainer[int]
    reason: str
    def __init__(self, inbox_ids: _Optional[_Iterable[int]] = ..., reason: _Optional[str] = ...) -> None: ...
