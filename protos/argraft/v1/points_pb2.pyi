from argraft.v1 import events_pb2 as _events_pb2
from argraft.v1 import maps_pb2 as _maps_pb2
from argraft.v1 import nodes_pb2 as _nodes_pb2
from argraft.v1 import reading_turns_pb2 as _reading_turns_pb2
from argraft.v1 import reports_pb2 as _reports_pb2
from argraft.v1 import review_pb2 as _review_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class FirstOfferHistory(_message.Message):
    __slots__ = ("stretches",)
    STRETCHES_FIELD_NUMBER: _ClassVar[int]
    stretches: _containers.RepeatedCompositeFieldContainer[FirstOffers]
    def __init__(self, stretches: _Optional[_Iterable[_Union[FirstOffers, _Mapping]]] = ...) -> None: ...

class FirstOffers(_message.Message):
    __slots__ = ("decided", "side", "repeat")
    DECIDED_FIELD_NUMBER: _ClassVar[int]
    SIDE_FIELD_NUMBER: _ClassVar[int]
    REPEAT_FIELD_NUMBER: _ClassVar[int]
    decided: int
    side: float
    repeat: float
    def __init__(self, decided: _Optional[int] = ..., side: _Optional[float] = ..., repeat: _Optional[float] = ...) -> None: ...

class JoinPointsRequest(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "point_id", "into_id", "revision", "list_seen")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    INTO_ID_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    LIST_SEEN_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    point_id: str
    into_id: str
    revision: int
    list_seen: ListSeen
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., point_id: _Optional[str] = ..., into_id: _Optional[str] = ..., revision: _Optional[int] = ..., list_seen: _Optional[_Union[ListSeen, _Mapping]] = ...) -> None: ...

class LikelyVoices(_message.Message):
    __slots__ = ("node_id", "voices", "total", "revision")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    voices: _containers.RepeatedCompositeFieldContainer[QuotedVoice]
    total: int
    revision: int
    def __init__(self, node_id: _Optional[str] = ..., voices: _Optional[_Iterable[_Union[QuotedVoice, _Mapping]]] = ..., total: _Optional[int] = ..., revision: _Optional[int] = ...) -> None: ...

class LikelyVoicesRequest(_message.Message):
    __slots__ = ("map_id", "node_id", "limit")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    node_id: str
    limit: int
    def __init__(self, map_id: _Optional[str] = ..., node_id: _Optional[str] = ..., limit: _Optional[int] = ...) -> None: ...

class ListSeen(_message.Message):
    __slots__ = ("above", "sought")
    ABOVE_FIELD_NUMBER: _ClassVar[int]
    SOUGHT_FIELD_NUMBER: _ClassVar[int]
    above: _containers.RepeatedScalarFieldContainer[str]
    sought: bool
    def __init__(self, above: _Optional[_Iterable[str]] = ..., sought: _Optional[bool] = ...) -> None: ...

class PointDecision(_message.Message):
    __slots__ = ("point_id", "list_seen", "kind", "suggestion_ids", "unticked_ids", "revision", "text", "parent_id", "new_parent", "relation", "into_id", "reason", "generated")
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    LIST_SEEN_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    UNTICKED_IDS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    NEW_PARENT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    INTO_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    point_id: str
    list_seen: ListSeen
    kind: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    unticked_ids: _containers.RepeatedScalarFieldContainer[str]
    revision: int
    text: str
    parent_id: str
    new_parent: _review_pb2.NewParent
    relation: str
    into_id: str
    reason: str
    generated: bool
    def __init__(self, point_id: _Optional[str] = ..., list_seen: _Optional[_Union[ListSeen, _Mapping]] = ..., kind: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., unticked_ids: _Optional[_Iterable[str]] = ..., revision: _Optional[int] = ..., text: _Optional[str] = ..., parent_id: _Optional[str] = ..., new_parent: _Optional[_Union[_review_pb2.NewParent, _Mapping]] = ..., relation: _Optional[str] = ..., into_id: _Optional[str] = ..., reason: _Optional[str] = ..., generated: _Optional[bool] = ...) -> None: ...

class PointDecisions(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "decisions")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    DECISIONS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    decisions: _containers.RepeatedCompositeFieldContainer[PointDecision]
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., decisions: _Optional[_Iterable[_Union[PointDecision, _Mapping]]] = ...) -> None: ...

class PointDetails(_message.Message):
    __slots__ = ("point", "voices", "parents", "repeated", "revision")
    POINT_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    PARENTS_FIELD_NUMBER: _ClassVar[int]
    REPEATED_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    point: _types_pb2.Point
    voices: _containers.RepeatedCompositeFieldContainer[QuotedVoice]
    parents: _containers.RepeatedCompositeFieldContainer[_nodes_pb2.PlacedNode]
    repeated: _containers.RepeatedCompositeFieldContainer[_nodes_pb2.PlacedNode]
    revision: int
    def __init__(self, point: _Optional[_Union[_types_pb2.Point, _Mapping]] = ..., voices: _Optional[_Iterable[_Union[QuotedVoice, _Mapping]]] = ..., parents: _Optional[_Iterable[_Union[_nodes_pb2.PlacedNode, _Mapping]]] = ..., repeated: _Optional[_Iterable[_Union[_nodes_pb2.PlacedNode, _Mapping]]] = ..., revision: _Optional[int] = ...) -> None: ...

class PointPage(_message.Message):
    __slots__ = ("points", "next_cursor", "total", "shared", "waiting", "checks", "contributed", "reading", "revision")
    POINTS_FIELD_NUMBER: _ClassVar[int]
    NEXT_CURSOR_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    SHARED_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    CHECKS_FIELD_NUMBER: _ClassVar[int]
    CONTRIBUTED_FIELD_NUMBER: _ClassVar[int]
    READING_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    points: _containers.RepeatedCompositeFieldContainer[_types_pb2.Point]
    next_cursor: str
    total: int
    shared: int
    waiting: int
    checks: int
    contributed: int
    reading: _reading_turns_pb2.ReadingProgress
    revision: int
    def __init__(self, points: _Optional[_Iterable[_Union[_types_pb2.Point, _Mapping]]] = ..., next_cursor: _Optional[str] = ..., total: _Optional[int] = ..., shared: _Optional[int] = ..., waiting: _Optional[int] = ..., checks: _Optional[int] = ..., contributed: _Optional[int] = ..., reading: _Optional[_Union[_reading_turns_pb2.ReadingProgress, _Mapping]] = ..., revision: _Optional[int] = ...) -> None: ...

class PointRequest(_message.Message):
    __slots__ = ("map_id", "point_id", "voices", "first", "words", "author")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    FIRST_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    point_id: str
    voices: int
    first: _containers.RepeatedScalarFieldContainer[str]
    words: str
    author: str
    def __init__(self, map_id: _Optional[str] = ..., point_id: _Optional[str] = ..., voices: _Optional[int] = ..., first: _Optional[_Iterable[str]] = ..., words: _Optional[str] = ..., author: _Optional[str] = ...) -> None: ...

class PointsRequest(_message.Message):
    __slots__ = ("map_id", "cursor", "limit", "voices", "words", "author", "stance", "only")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    CURSOR_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    WORDS_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    ONLY_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    cursor: str
    limit: int
    voices: int
    words: str
    author: str
    stance: str
    only: str
    def __init__(self, map_id: _Optional[str] = ..., cursor: _Optional[str] = ..., limit: _Optional[int] = ..., voices: _Optional[int] = ..., words: _Optional[str] = ..., author: _Optional[str] = ..., stance: _Optional[str] = ..., only: _Optional[str] = ...) -> None: ...

class QuotedVoice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "start", "end", "score", "stance", "says", "matched", "language", "text", "claim", "flags", "author", "url", "votes", "edited")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    SAYS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_FIELD_NUMBER: _ClassVar[int]
    URL_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    EDITED_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    start: int
    end: int
    score: float
    stance: str
    says: float
    matched: bool
    language: str
    text: str
    claim: str
    flags: _containers.RepeatedScalarFieldContainer[str]
    author: str
    url: str
    votes: _reports_pb2.Votes
    edited: int
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., score: _Optional[float] = ..., stance: _Optional[str] = ..., says: _Optional[float] = ..., matched: _Optional[bool] = ..., language: _Optional[str] = ..., text: _Optional[str] = ..., claim: _Optional[str] = ..., flags: _Optional[_Iterable[str]] = ..., author: _Optional[str] = ..., url: _Optional[str] = ..., votes: _Optional[_Union[_reports_pb2.Votes, _Mapping]] = ..., edited: _Optional[int] = ...) -> None: ...

class SplitPointRequest(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "point_id", "suggestion_ids", "revision", "list_seen")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    LIST_SEEN_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    point_id: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    revision: int
    list_seen: ListSeen
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., point_id: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., revision: _Optional[int] = ..., list_seen: _Optional[_Union[ListSeen, _Mapping]] = ...) -> None: ...

class VoicesDecision(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "point_id", "list_seen", "kind", "suggestion_ids", "unticked_ids", "revision", "text", "parent_id", "new_parent", "relation", "into_id", "reason", "generated")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    LIST_SEEN_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    UNTICKED_IDS_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    NEW_PARENT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    INTO_ID_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    point_id: str
    list_seen: ListSeen
    kind: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    unticked_ids: _containers.RepeatedScalarFieldContainer[str]
    revision: int
    text: str
    parent_id: str
    new_parent: _review_pb2.NewParent
    relation: str
    into_id: str
    reason: str
    generated: bool
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., point_id: _Optional[str] = ..., list_seen: _Optional[_Union[ListSeen, _Mapping]] = ..., kind: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., unticked_ids: _Optional[_Iterable[str]] = ..., revision: _Optional[int] = ..., text: _Optional[str] = ..., parent_id: _Optional[str] = ..., new_parent: _Optional[_Union[_review_pb2.NewParent, _Mapping]] = ..., relation: _Optional[str] = ..., into_id: _Optional[str] = ..., reason: _Optional[str] = ..., generated: _Optional[bool] = ...) -> None: ...
