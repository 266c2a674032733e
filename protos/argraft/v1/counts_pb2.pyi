from argraft.v1 import reading_turns_pb2 as _reading_turns_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CommentsRequest(_message.Message):
    __slots__ = ("map_id", "by", "node_id", "with_children", "side", "grade", "value", "offset", "limit")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    WITH_CHILDREN_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    by: str
    node_id: str
    with_children: bool
    side: str
    grade: str
    value: str
    offset: int
    limit: int
    def __init__(self, map_id: _Optional[str] = ..., by: _Optional[str] = ..., node_id: _Optional[str] = ..., with_children: _Optional[bool] = ..., side: _Optional[str] = ..., grade: _Optional[str] = ..., value: _Optional[str] = ..., offset: _Optional[int] = ..., limit: _Optional[int] = ...) -> None: ...

class CountedComment(_message.Message):
    __slots__ = ("post_id", "grade", "text", "passages", "author", "url", "votes", "language")
    class VotesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    GRADE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    post_id: str
    grade: str
    text: str
    passages: _containers.RepeatedScalarFieldContainer[str]
    author: str
    url: str
    votes: _containers.ScalarMap[str, int]
    language: str
    def __init__(self, post_id: _Optional[str] = ..., grade: _Optional[str] = ..., text: _Optional[str] = ..., passages: _Optional[_Iterable[str]] = ..., author: _Optional[str] = ..., url: _Optional[str] = ..., votes: _Optional[_Mapping[str, int]] = ..., language: _Optional[str] = ...) -> None: ...

class CountedComments(_message.Message):
    __slots__ = ("comments", "total")
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    comments: _containers.RepeatedCompositeFieldContainer[CountedComment]
    total: int
    def __init__(self, comments: _Optional[_Iterable[_Union[CountedComment, _Mapping]]] = ..., total: _Optional[int] = ...) -> None: ...

class Counts(_message.Message):
    __slots__ = ("comments", "people", "read", "nodes", "sides", "placed", "lacking", "checks", "sample", "second_reading", "attributes", "groups", "revision")
    class SidesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: Figures
        def __init__(self, key: _Optional[str] = ..., value: _Optional[_Union[Figures, _Mapping]] = ...) -> None: ...
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    SIDES_FIELD_NUMBER: _ClassVar[int]
    PLACED_FIELD_NUMBER: _ClassVar[int]
    LACKING_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    SAMPLE_FIELD_NUMBER: _ClassVar[int]
    SECOND_READING_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    comments: int
    people: int
    read: int
    nodes: _containers.RepeatedCompositeFieldContainer[NodeCount]
    sides: _containers.MessageMap[str, Figures]
    placed: Figures
    lacking: Share
    checks: MatchChecks
    sample: SampleState
    second_reading: _reading_turns_pb2.ReadingProgress
    attributes: _containers.RepeatedScalarFieldContainer[str]
    groups: _containers.RepeatedCompositeFieldContainer[Group]
    revision: int
    def __init__(self, comments: _Optional[int] = ..., people: _Optional[int] = ..., read: _Optional[int] = ..., nodes: _Optional[_Iterable[_Union[NodeCount, _Mapping]]] = ..., sides: _Optional[_Mapping[str, Figures]] = ..., placed: _Optional[_Union[Figures, _Mapping]] = ..., lacking: _Optional[_Union[Share, _Mapping]] = ..., checks: _Optional[_Union[MatchChecks, _Mapping]] = ..., sample: _Optional[_Union[SampleState, _Mapping]] = ..., second_reading: _Optional[_Union[_reading_turns_pb2.ReadingProgress, _Mapping]] = ..., attributes: _Optional[_Iterable[str]] = ..., groups: _Optional[_Iterable[_Union[Group, _Mapping]]] = ..., revision: _Optional[int] = ...) -> None: ...

class CountsRequest(_message.Message):
    __slots__ = ("map_id", "by")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    BY_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    by: str
    def __init__(self, map_id: _Optional[str] = ..., by: _Optional[str] = ...) -> None: ...

class Figures(_message.Message):
    __slots__ = ("confirmed", "matched", "confirmed_people", "matched_people", "share")
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    MATCHED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    confirmed: int
    matched: int
    confirmed_people: int
    matched_people: int
    share: Share
    def __init__(self, confirmed: _Optional[int] = ..., matched: _Optional[int] = ..., confirmed_people: _Optional[int] = ..., matched_people: _Optional[int] = ..., share: _Optional[_Union[Share, _Mapping]] = ...) -> None: ...

class Group(_message.Message):
    __slots__ = ("value", "comments", "people", "read", "nodes")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    PEOPLE_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    value: str
    comments: int
    people: int
    read: int
    nodes: _containers.RepeatedCompositeFieldContainer[NodeCount]
    def __init__(self, value: _Optional[str] = ..., comments: _Optional[int] = ..., people: _Optional[int] = ..., read: _Optional[int] = ..., nodes: _Optional[_Iterable[_Union[NodeCount, _Mapping]]] = ...) -> None: ...

class MatchChecks(_message.Message):
    __slots__ = ("comments", "right", "wrong", "missed")
    COMMENTS_FIELD_NUMBER: _ClassVar[int]
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    WRONG_FIELD_NUMBER: _ClassVar[int]
    MISSED_FIELD_NUMBER: _ClassVar[int]
    comments: int
    right: int
    wrong: int
    missed: int
    def __init__(self, comments: _Optional[int] = ..., right: _Optional[int] = ..., wrong: _Optional[int] = ..., missed: _Optional[int] = ...) -> None: ...

class NodeCount(_message.Message):
    __slots__ = ("confirmed", "matched", "confirmed_people", "matched_people", "share", "node_id", "with_children")
    CONFIRMED_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    CONFIRMED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    MATCHED_PEOPLE_FIELD_NUMBER: _ClassVar[int]
    SHARE_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    WITH_CHILDREN_FIELD_NUMBER: _ClassVar[int]
    confirmed: int
    matched: int
    confirmed_people: int
    matched_people: int
    share: Share
    node_id: str
    with_children: Figures
    def __init__(self, confirmed: _Optional[int] = ..., matched: _Optional[int] = ..., confirmed_people: _Optional[int] = ..., matched_people: _Optional[int] = ..., share: _Optional[_Union[Share, _Mapping]] = ..., node_id: _Optional[str] = ..., with_children: _Optional[_Union[Figures, _Mapping]] = ...) -> None: ...

class Precision(_message.Message):
    __slots__ = ("margin", "more")
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    MORE_FIELD_NUMBER: _ClassVar[int]
    margin: float
    more: int
    def __init__(self, margin: _Optional[float] = ..., more: _Optional[int] = ...) -> None: ...

class SampleState(_message.Message):
    __slots__ = ("of", "base", "skipped", "outgrown", "margin", "plan")
    OF_FIELD_NUMBER: _ClassVar[int]
    BASE_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    OUTGROWN_FIELD_NUMBER: _ClassVar[int]
    MARGIN_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    of: int
    base: int
    skipped: int
    outgrown: int
    margin: float
    plan: _containers.RepeatedCompositeFieldContainer[Precision]
    def __init__(self, of: _Optional[int] = ..., base: _Optional[int] = ..., skipped: _Optional[int] = ..., outgrown: _Optional[int] = ..., margin: _Optional[float] = ..., plan: _Optional[_Iterable[_Union[Precision, _Mapping]]] = ...) -> None: ...

class Share(_message.Message):
    __slots__ = ("value", "low", "high", "base", "said", "of", "skipped")
    VALUE_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    BASE_FIELD_NUMBER: _ClassVar[int]
    SAID_FIELD_NUMBER: _ClassVar[int]
    OF_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    value: float
    low: float
    high: float
    base: int
    said: int
    of: int
    skipped: int
    def __init__(self, value: _Optional[float] = ..., low: _Optional[float] = ..., high: _Optional[float] = ..., base: _Optional[int] = ..., said: _Optional[int] = ..., of: _Optional[int] = ..., skipped: _Optional[int] = ...) -> None: ...
