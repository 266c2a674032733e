import datetime

from argraft.v1 import review_pb2 as _review_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Overview(_message.Message):
    __slots__ = ("points",)
    POINTS_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedCompositeFieldContainer[OverviewPoint]
    def __init__(self, points: _Optional[_Iterable[_Union[OverviewPoint, _Mapping]]] = ...) -> None: ...

class OverviewPoint(_message.Message):
    __slots__ = ("start", "suggested", "accepted", "merged", "rejected", "backlog", "acceptance", "median_seconds_to_decide")
    START_FIELD_NUMBER: _ClassVar[int]
    SUGGESTED_FIELD_NUMBER: _ClassVar[int]
    ACCEPTED_FIELD_NUMBER: _ClassVar[int]
    MERGED_FIELD_NUMBER: _ClassVar[int]
    REJECTED_FIELD_NUMBER: _ClassVar[int]
    BACKLOG_FIELD_NUMBER: _ClassVar[int]
    ACCEPTANCE_FIELD_NUMBER: _ClassVar[int]
    MEDIAN_SECONDS_TO_DECIDE_FIELD_NUMBER: _ClassVar[int]
    start: _timestamp_pb2.Timestamp
    suggested: int
    accepted: int
    merged: int
    rejected: int
    backlog: int
    acceptance: float
    median_seconds_to_decide: float
    def __init__(self, start: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., suggested: _Optional[int] = ..., accepted: _Optional[int] = ..., merged: _Optional[int] = ..., rejected: _Optional[int] = ..., backlog: _Optional[int] = ..., acceptance: _Optional[float] = ..., median_seconds_to_decide: _Optional[float] = ...) -> None: ...

class OverviewRequest(_message.Message):
    __slots__ = ("map_id", "step", "steps")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    step: str
    steps: int
    def __init__(self, map_id: _Optional[str] = ..., step: _Optional[str] = ..., steps: _Optional[int] = ...) -> None: ...

class PostOutcome(_message.Message):
    __slots__ = ("post", "outcome", "reason", "left_out", "read_in", "received_at", "suggestions")
    POST_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    READ_IN_FIELD_NUMBER: _ClassVar[int]
    RECEIVED_AT_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    post: _types_pb2.Post
    outcome: str
    reason: str
    left_out: int
    read_in: str
    received_at: _timestamp_pb2.Timestamp
    suggestions: _containers.RepeatedCompositeFieldContainer[_review_pb2.QueueEntry]
    def __init__(self, post: _Optional[_Union[_types_pb2.Post, _Mapping]] = ..., outcome: _Optional[str] = ..., reason: _Optional[str] = ..., left_out: _Optional[int] = ..., read_in: _Optional[str] = ..., received_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., suggestions: _Optional[_Iterable[_Union[_review_pb2.QueueEntry, _Mapping]]] = ...) -> None: ...

class PostPage(_message.Message):
    __slots__ = ("posts", "next_cursor", "outcome_counts")
    class OutcomeCountsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    POSTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_CURSOR_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_COUNTS_FIELD_NUMBER: _ClassVar[int]
    posts: _containers.RepeatedCompositeFieldContainer[PostOutcome]
    next_cursor: str
    outcome_counts: _containers.ScalarMap[str, int]
    def __init__(self, posts: _Optional[_Iterable[_Union[PostOutcome, _Mapping]]] = ..., next_cursor: _Optional[str] = ..., outcome_counts: _Optional[_Mapping[str, int]] = ...) -> None: ...

class PostRequest(_message.Message):
    __slots__ = ("map_id", "post_id")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    post_id: str
    def __init__(self, map_id: _Optional[str] = ..., post_id: _Optional[str] = ...) -> None: ...

class PostsRequest(_message.Message):
    __slots__ = ("map_id", "outcome", "words", "author", "cursor", "limit")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    outcome: str
    words: str
    author: str
    cursor: str
    limit: int
    def __init__(self, map_id: _Optional[str] = ..., outcome: _Optional[str] = ..., words: _Optional[str] = ..., author: _Optional[str] = ..., cursor: _Optional[str] = ..., limit: _Optional[int] = ...) -> None: ...

class StatusCounts(_message.Message):
    __slots__ = ("posts_waiting", "posts_done", "posts_failed", "suggestions", "suggestions_by_status", "suggestions_unread")
    class SuggestionsByStatusEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    POSTS_WAITING_FIELD_NUMBER: _ClassVar[int]
    POSTS_DONE_FIELD_NUMBER: _ClassVar[int]
    POSTS_FAILED_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_BY_STATUS_FIELD_NUMBER: _ClassVar[int]
    SUGGESTIONS_UNREAD_FIELD_NUMBER: _ClassVar[int]
    posts_waiting: int
    posts_done: int
    posts_failed: int
    suggestions: int
    suggestions_by_status: _containers.ScalarMap[str, int]
    suggestions_unread: int
    def __init__(self, posts_waiting: _Optional[int] = ..., posts_done: _Optional[int] = ..., posts_failed: _Optional[int] = ..., suggestions: _Optional[int] = ..., suggestions_by_status: _Optional[_Mapping[str, int]] = ..., suggestions_unread: _Optional[int] = ...) -> None: ...

class StatusRequest(_message.Message):
    __slots__ = ("map_id",)
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    def __init__(self, map_id: _Optional[str] = ...) -> None: ...
