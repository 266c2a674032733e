import datetime

from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Argument(_message.Message):
    __slots__ = ("text", "start", "end", "score", "stance", "passage", "evidence", "stance_score", "quality", "flags", "wording", "language")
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
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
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
    language: str
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., score: _Optional[float] = ..., stance: _Optional[str] = ..., passage: _Optional[_Union[Span, _Mapping]] = ..., evidence: _Optional[_Iterable[_Union[Evidence, _Mapping]]] = ..., stance_score: _Optional[float] = ..., quality: _Optional[float] = ..., flags: _Optional[_Iterable[str]] = ..., wording: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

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

class Basis(_message.Message):
    __slots__ = ("version", "arrivals", "kept_ids")
    VERSION_FIELD_NUMBER: _ClassVar[int]
    ARRIVALS_FIELD_NUMBER: _ClassVar[int]
    KEPT_IDS_FIELD_NUMBER: _ClassVar[int]
    version: int
    arrivals: int
    kept_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, version: _Optional[int] = ..., arrivals: _Optional[int] = ..., kept_ids: _Optional[_Iterable[str]] = ...) -> None: ...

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

class Citation(_message.Message):
    __slots__ = ("url", "label")
    URL_FIELD_NUMBER: _ClassVar[int]
    LABEL_FIELD_NUMBER: _ClassVar[int]
    url: str
    label: str
    def __init__(self, url: _Optional[str] = ..., label: _Optional[str] = ...) -> None: ...

class DraftMaterial(_message.Message):
    __slots__ = ("question", "open", "voices", "themes", "pending", "most_nodes", "basis")
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    THEMES_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    MOST_NODES_FIELD_NUMBER: _ClassVar[int]
    BASIS_FIELD_NUMBER: _ClassVar[int]
    question: str
    open: bool
    voices: _containers.RepeatedCompositeFieldContainer[SampledVoice]
    themes: _containers.RepeatedCompositeFieldContainer[GivenTheme]
    pending: int
    most_nodes: int
    basis: Basis
    def __init__(self, question: _Optional[str] = ..., open: _Optional[bool] = ..., voices: _Optional[_Iterable[_Union[SampledVoice, _Mapping]]] = ..., themes: _Optional[_Iterable[_Union[GivenTheme, _Mapping]]] = ..., pending: _Optional[int] = ..., most_nodes: _Optional[int] = ..., basis: _Optional[_Union[Basis, _Mapping]] = ...) -> None: ...

class Empty(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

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

class Finding(_message.Message):
    __slots__ = ("kind", "start", "end", "private")
    KIND_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    PRIVATE_FIELD_NUMBER: _ClassVar[int]
    kind: str
    start: int
    end: int
    private: bool
    def __init__(self, kind: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., private: _Optional[bool] = ...) -> None: ...

class GeneratedWording(_message.Message):
    __slots__ = ("text", "model", "suggestion_ids")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    text: str
    model: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, text: _Optional[str] = ..., model: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class GivenTheme(_message.Message):
    __slots__ = ("id", "name", "vectors")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    VECTORS_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    vectors: _containers.RepeatedScalarFieldContainer[bytes]
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., vectors: _Optional[_Iterable[bytes]] = ...) -> None: ...

class Link(_message.Message):
    __slots__ = ("node_id", "parent_id", "relation")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    parent_id: str
    relation: str
    def __init__(self, node_id: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ...) -> None: ...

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

class Outline(_message.Message):
    __slots__ = ("nodes", "notes", "basis")
    NODES_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    BASIS_FIELD_NUMBER: _ClassVar[int]
    nodes: _containers.RepeatedCompositeFieldContainer[OutlineNode]
    notes: _containers.RepeatedScalarFieldContainer[str]
    basis: Basis
    def __init__(self, nodes: _Optional[_Iterable[_Union[OutlineNode, _Mapping]]] = ..., notes: _Optional[_Iterable[str]] = ..., basis: _Optional[_Union[Basis, _Mapping]] = ...) -> None: ...

class OutlineNode(_message.Message):
    __slots__ = ("id", "parent_id", "stance", "name", "wording_ids", "suggestion_ids")
    ID_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    WORDING_IDS_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    id: str
    parent_id: str
    stance: str
    name: str
    wording_ids: _containers.RepeatedScalarFieldContainer[str]
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, id: _Optional[str] = ..., parent_id: _Optional[str] = ..., stance: _Optional[str] = ..., name: _Optional[str] = ..., wording_ids: _Optional[_Iterable[str]] = ..., suggestion_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class Point(_message.Message):
    __slots__ = ("id", "map_id", "wording", "stance", "authors", "read", "repeats", "candidates", "fit", "voices", "voice_count", "other_wordings", "generated", "check", "contributed")
    ID_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    WORDING_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    FIT_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    VOICE_COUNT_FIELD_NUMBER: _ClassVar[int]
    OTHER_WORDINGS_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    CHECK_FIELD_NUMBER: _ClassVar[int]
    CONTRIBUTED_FIELD_NUMBER: _ClassVar[int]
    id: str
    map_id: str
    wording: str
    stance: str
    authors: int
    read: bool
    repeats: _containers.RepeatedCompositeFieldContainer[Repeat]
    candidates: _containers.RepeatedCompositeFieldContainer[Candidate]
    fit: str
    voices: _containers.RepeatedCompositeFieldContainer[Voice]
    voice_count: int
    other_wordings: _containers.RepeatedScalarFieldContainer[str]
    generated: GeneratedWording
    check: bool
    contributed: bool
    def __init__(self, id: _Optional[str] = ..., map_id: _Optional[str] = ..., wording: _Optional[str] = ..., stance: _Optional[str] = ..., authors: _Optional[int] = ..., read: _Optional[bool] = ..., repeats: _Optional[_Iterable[_Union[Repeat, _Mapping]]] = ..., candidates: _Optional[_Iterable[_Union[Candidate, _Mapping]]] = ..., fit: _Optional[str] = ..., voices: _Optional[_Iterable[_Union[Voice, _Mapping]]] = ..., voice_count: _Optional[int] = ..., other_wordings: _Optional[_Iterable[str]] = ..., generated: _Optional[_Union[GeneratedWording, _Mapping]] = ..., check: _Optional[bool] = ..., contributed: _Optional[bool] = ...) -> None: ...

class Post(_message.Message):
    __slots__ = ("id", "map_id", "text", "author", "thread_id", "reply_to", "url", "created_at", "updated_at", "deleted", "restored_at", "rejected", "markup", "agrees", "disagrees", "likes", "respondent", "stance", "attributes", "language")
    class AttributesEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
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
    REJECTED_FIELD_NUMBER: _ClassVar[int]
    MARKUP_FIELD_NUMBER: _ClassVar[int]
    AGREES_FIELD_NUMBER: _ClassVar[int]
    DISAGREES_FIELD_NUMBER: _ClassVar[int]
    LIKES_FIELD_NUMBER: _ClassVar[int]
    RESPONDENT_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    ATTRIBUTES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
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
    rejected: bool
    markup: str
    agrees: int
    disagrees: int
    likes: int
    respondent: str
    stance: str
    attributes: _containers.ScalarMap[str, str]
    language: str
    def __init__(self, id: _Optional[str] = ..., map_id: _Optional[str] = ..., text: _Optional[str] = ..., author: _Optional[str] = ..., thread_id: _Optional[str] = ..., reply_to: _Optional[str] = ..., url: _Optional[str] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., updated_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., deleted: _Optional[bool] = ..., restored_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., rejected: _Optional[bool] = ..., markup: _Optional[str] = ..., agrees: _Optional[int] = ..., disagrees: _Optional[int] = ..., likes: _Optional[int] = ..., respondent: _Optional[str] = ..., stance: _Optional[str] = ..., attributes: _Optional[_Mapping[str, str]] = ..., language: _Optional[str] = ...) -> None: ...

class Question(_message.Message):
    __slots__ = ("id", "text", "topic", "statements", "post")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    STATEMENTS_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    topic: str
    statements: _containers.RepeatedScalarFieldContainer[str]
    post: str
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., topic: _Optional[str] = ..., statements: _Optional[_Iterable[str]] = ..., post: _Optional[str] = ...) -> None: ...

class Reading(_message.Message):
    __slots__ = ("id", "stance", "score", "says", "denies")
    ID_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    SAYS_FIELD_NUMBER: _ClassVar[int]
    DENIES_FIELD_NUMBER: _ClassVar[int]
    id: str
    stance: str
    score: float
    says: _containers.RepeatedScalarFieldContainer[float]
    denies: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, id: _Optional[str] = ..., stance: _Optional[str] = ..., score: _Optional[float] = ..., says: _Optional[_Iterable[float]] = ..., denies: _Optional[_Iterable[float]] = ...) -> None: ...

class Repeat(_message.Message):
    __slots__ = ("node_id", "score")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    score: float
    def __init__(self, node_id: _Optional[str] = ..., score: _Optional[float] = ...) -> None: ...

class SampledVoice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "wording", "speaker", "pro", "merit", "worth", "agreement", "vector", "matched_in")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    WORDING_FIELD_NUMBER: _ClassVar[int]
    SPEAKER_FIELD_NUMBER: _ClassVar[int]
    PRO_FIELD_NUMBER: _ClassVar[int]
    MERIT_FIELD_NUMBER: _ClassVar[int]
    WORTH_FIELD_NUMBER: _ClassVar[int]
    AGREEMENT_FIELD_NUMBER: _ClassVar[int]
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    MATCHED_IN_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    wording: str
    speaker: int
    pro: float
    merit: float
    worth: float
    agreement: float
    vector: bytes
    matched_in: str
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., wording: _Optional[str] = ..., speaker: _Optional[int] = ..., pro: _Optional[float] = ..., merit: _Optional[float] = ..., worth: _Optional[float] = ..., agreement: _Optional[float] = ..., vector: _Optional[bytes] = ..., matched_in: _Optional[str] = ...) -> None: ...

class Span(_message.Message):
    __slots__ = ("text", "start", "end")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    text: str
    start: int
    end: int
    def __init__(self, text: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ...) -> None: ...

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

class Trouble(_message.Message):
    __slots__ = ("state", "reason", "map_id", "since")
    STATE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SINCE_FIELD_NUMBER: _ClassVar[int]
    state: str
    reason: str
    map_id: str
    since: _timestamp_pb2.Timestamp
    def __init__(self, state: _Optional[str] = ..., reason: _Optional[str] = ..., map_id: _Optional[str] = ..., since: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class Voice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "start", "end", "score", "stance", "says", "matched", "language")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    SCORE_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    SAYS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    start: int
    end: int
    score: float
    stance: str
    says: float
    matched: bool
    language: str
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., score: _Optional[float] = ..., stance: _Optional[str] = ..., says: _Optional[float] = ..., matched: _Optional[bool] = ..., language: _Optional[str] = ...) -> None: ...
