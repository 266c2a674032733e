from argraft.v1 import types_pb2 as _types_pb2
from argraft.v1 import wordings_pb2 as _wordings_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ExploreRequest(_message.Message):
    __slots__ = ("map_id", "keywords", "top")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    KEYWORDS_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    keywords: str
    top: int
    def __init__(self, map_id: _Optional[str] = ..., keywords: _Optional[str] = ..., top: _Optional[int] = ...) -> None: ...

class ExploreResponse(_message.Message):
    __slots__ = ("matches",)
    MATCHES_FIELD_NUMBER: _ClassVar[int]
    matches: _containers.RepeatedCompositeFieldContainer[Match]
    def __init__(self, matches: _Optional[_Iterable[_Union[Match, _Mapping]]] = ...) -> None: ...

class IndexStatus(_message.Message):
    __slots__ = ("models", "voice_encoder", "building", "maps_built", "maps_total", "fault")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MODELS_FIELD_NUMBER: _ClassVar[int]
    VOICE_ENCODER_FIELD_NUMBER: _ClassVar[int]
    BUILDING_FIELD_NUMBER: _ClassVar[int]
    MAPS_BUILT_FIELD_NUMBER: _ClassVar[int]
    MAPS_TOTAL_FIELD_NUMBER: _ClassVar[int]
    FAULT_FIELD_NUMBER: _ClassVar[int]
    models: _containers.ScalarMap[str, str]
    voice_encoder: str
    building: bool
    maps_built: int
    maps_total: int
    fault: str
    def __init__(self, models: _Optional[_Mapping[str, str]] = ..., voice_encoder: _Optional[str] = ..., building: _Optional[bool] = ..., maps_built: _Optional[int] = ..., maps_total: _Optional[int] = ..., fault: _Optional[str] = ...) -> None: ...

class MapStamp(_message.Message):
    __slots__ = ("incarnation", "taught", "version")
    INCARNATION_FIELD_NUMBER: _ClassVar[int]
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    incarnation: str
    taught: int
    version: int
    def __init__(self, incarnation: _Optional[str] = ..., taught: _Optional[int] = ..., version: _Optional[int] = ...) -> None: ...

class Match(_message.Message):
    __slots__ = ("node_id", "text", "similarity")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    SIMILARITY_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    text: str
    similarity: float
    def __init__(self, node_id: _Optional[str] = ..., text: _Optional[str] = ..., similarity: _Optional[float] = ...) -> None: ...

class Mined(_message.Message):
    __slots__ = ("claim", "pro_thesis")
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    PRO_THESIS_FIELD_NUMBER: _ClassVar[int]
    claim: str
    pro_thesis: float
    def __init__(self, claim: _Optional[str] = ..., pro_thesis: _Optional[float] = ...) -> None: ...

class MinedPost(_message.Message):
    __slots__ = ("id", "text", "arguments", "contexts", "reply_node_ids", "neighbours")
    ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    CONTEXTS_FIELD_NUMBER: _ClassVar[int]
    REPLY_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    NEIGHBOURS_FIELD_NUMBER: _ClassVar[int]
    id: str
    text: str
    arguments: _containers.RepeatedCompositeFieldContainer[_types_pb2.Argument]
    contexts: _containers.RepeatedScalarFieldContainer[str]
    reply_node_ids: _containers.RepeatedScalarFieldContainer[str]
    neighbours: Neighbours
    def __init__(self, id: _Optional[str] = ..., text: _Optional[str] = ..., arguments: _Optional[_Iterable[_Union[_types_pb2.Argument, _Mapping]]] = ..., contexts: _Optional[_Iterable[str]] = ..., reply_node_ids: _Optional[_Iterable[str]] = ..., neighbours: _Optional[_Union[Neighbours, _Mapping]] = ...) -> None: ...

class Neighbours(_message.Message):
    __slots__ = ("author_leans", "answered_leans")
    AUTHOR_LEANS_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_LEANS_FIELD_NUMBER: _ClassVar[int]
    author_leans: _containers.RepeatedScalarFieldContainer[float]
    answered_leans: _containers.RepeatedScalarFieldContainer[float]
    def __init__(self, author_leans: _Optional[_Iterable[float]] = ..., answered_leans: _Optional[_Iterable[float]] = ...) -> None: ...

class PlaceRequest(_message.Message):
    __slots__ = ("map_id", "queries", "top", "stamp")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    QUERIES_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    queries: _containers.RepeatedCompositeFieldContainer[Query]
    top: int
    stamp: MapStamp
    def __init__(self, map_id: _Optional[str] = ..., queries: _Optional[_Iterable[_Union[Query, _Mapping]]] = ..., top: _Optional[int] = ..., stamp: _Optional[_Union[MapStamp, _Mapping]] = ...) -> None: ...

class PlaceResponse(_message.Message):
    __slots__ = ("placements", "map_version", "models")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    MAP_VERSION_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    placements: _containers.RepeatedCompositeFieldContainer[Placement]
    map_version: int
    models: _containers.ScalarMap[str, str]
    def __init__(self, placements: _Optional[_Iterable[_Union[Placement, _Mapping]]] = ..., map_version: _Optional[int] = ..., models: _Optional[_Mapping[str, str]] = ...) -> None: ...

class PlacedPost(_message.Message):
    __slots__ = ("suggestions", "voices")
    SUGGESTIONS_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    suggestions: _containers.RepeatedCompositeFieldContainer[_types_pb2.Suggestion]
    voices: _containers.RepeatedCompositeFieldContainer[ScoredVoice]
    def __init__(self, suggestions: _Optional[_Iterable[_Union[_types_pb2.Suggestion, _Mapping]]] = ..., voices: _Optional[_Iterable[_Union[ScoredVoice, _Mapping]]] = ...) -> None: ...

class Placement(_message.Message):
    __slots__ = ("candidates", "fit", "fit_score", "duplicate_of", "nearest_node_id", "duplicate_score")
    CANDIDATES_FIELD_NUMBER: _ClassVar[int]
    FIT_FIELD_NUMBER: _ClassVar[int]
    FIT_SCORE_FIELD_NUMBER: _ClassVar[int]
    DUPLICATE_OF_FIELD_NUMBER: _ClassVar[int]
    NEAREST_NODE_ID_FIELD_NUMBER: _ClassVar[int]
    DUPLICATE_SCORE_FIELD_NUMBER: _ClassVar[int]
    candidates: _containers.RepeatedCompositeFieldContainer[_types_pb2.Candidate]
    fit: str
    fit_score: float
    duplicate_of: str
    nearest_node_id: str
    duplicate_score: float
    def __init__(self, candidates: _Optional[_Iterable[_Union[_types_pb2.Candidate, _Mapping]]] = ..., fit: _Optional[str] = ..., fit_score: _Optional[float] = ..., duplicate_of: _Optional[str] = ..., nearest_node_id: _Optional[str] = ..., duplicate_score: _Optional[float] = ...) -> None: ...

class Query(_message.Message):
    __slots__ = ("text", "context", "context_node_ids", "mined", "voices")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_FIELD_NUMBER: _ClassVar[int]
    CONTEXT_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    MINED_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    text: str
    context: str
    context_node_ids: _containers.RepeatedScalarFieldContainer[str]
    mined: Mined
    voices: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, text: _Optional[str] = ..., context: _Optional[str] = ..., context_node_ids: _Optional[_Iterable[str]] = ..., mined: _Optional[_Union[Mined, _Mapping]] = ..., voices: _Optional[_Iterable[str]] = ...) -> None: ...

class ScoreRequest(_message.Message):
    __slots__ = ("map_id", "voices", "stamp")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    voices: _containers.RepeatedCompositeFieldContainer[VoiceQuery]
    stamp: MapStamp
    def __init__(self, map_id: _Optional[str] = ..., voices: _Optional[_Iterable[_Union[VoiceQuery, _Mapping]]] = ..., stamp: _Optional[_Union[MapStamp, _Mapping]] = ...) -> None: ...

class ScoreResponse(_message.Message):
    __slots__ = ("voices", "taught")
    VOICES_FIELD_NUMBER: _ClassVar[int]
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    voices: _containers.RepeatedCompositeFieldContainer[ScoredVoice]
    taught: int
    def __init__(self, voices: _Optional[_Iterable[_Union[ScoredVoice, _Mapping]]] = ..., taught: _Optional[int] = ...) -> None: ...

class ScoredVoice(_message.Message):
    __slots__ = ("suggestion_id", "vector", "encoder", "lean", "pro", "repeats", "says", "matched", "unread_node_ids", "answered")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    ENCODER_FIELD_NUMBER: _ClassVar[int]
    LEAN_FIELD_NUMBER: _ClassVar[int]
    PRO_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    SAYS_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    UNREAD_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    vector: bytes
    encoder: str
    lean: float
    pro: float
    repeats: _containers.RepeatedCompositeFieldContainer[_types_pb2.Repeat]
    says: float
    matched: bool
    unread_node_ids: _containers.RepeatedScalarFieldContainer[str]
    answered: int
    def __init__(self, suggestion_id: _Optional[str] = ..., vector: _Optional[bytes] = ..., encoder: _Optional[str] = ..., lean: _Optional[float] = ..., pro: _Optional[float] = ..., repeats: _Optional[_Iterable[_Union[_types_pb2.Repeat, _Mapping]]] = ..., says: _Optional[float] = ..., matched: _Optional[bool] = ..., unread_node_ids: _Optional[_Iterable[str]] = ..., answered: _Optional[int] = ...) -> None: ...

class StatementReading(_message.Message):
    __slots__ = ("statement", "says", "denies")
    STATEMENT_FIELD_NUMBER: _ClassVar[int]
    SAYS_FIELD_NUMBER: _ClassVar[int]
    DENIES_FIELD_NUMBER: _ClassVar[int]
    statement: str
    says: float
    denies: float
    def __init__(self, statement: _Optional[str] = ..., says: _Optional[float] = ..., denies: _Optional[float] = ...) -> None: ...

class SuggestRequest(_message.Message):
    __slots__ = ("map_id", "posts", "models", "stamp")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    STAMP_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    posts: _containers.RepeatedCompositeFieldContainer[MinedPost]
    models: _containers.ScalarMap[str, str]
    stamp: MapStamp
    def __init__(self, map_id: _Optional[str] = ..., posts: _Optional[_Iterable[_Union[MinedPost, _Mapping]]] = ..., models: _Optional[_Mapping[str, str]] = ..., stamp: _Optional[_Union[MapStamp, _Mapping]] = ...) -> None: ...

class SuggestResponse(_message.Message):
    __slots__ = ("posts", "taught")
    POSTS_FIELD_NUMBER: _ClassVar[int]
    TAUGHT_FIELD_NUMBER: _ClassVar[int]
    posts: _containers.RepeatedCompositeFieldContainer[PlacedPost]
    taught: int
    def __init__(self, posts: _Optional[_Iterable[_Union[PlacedPost, _Mapping]]] = ..., taught: _Optional[int] = ...) -> None: ...

class VoiceQuery(_message.Message):
    __slots__ = ("suggestion_id", "text", "claim", "post", "vector", "lean", "neighbours", "declined_node_ids", "read_lean", "readings", "answered")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    CLAIM_FIELD_NUMBER: _ClassVar[int]
    POST_FIELD_NUMBER: _ClassVar[int]
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    LEAN_FIELD_NUMBER: _ClassVar[int]
    NEIGHBOURS_FIELD_NUMBER: _ClassVar[int]
    DECLINED_NODE_IDS_FIELD_NUMBER: _ClassVar[int]
    READ_LEAN_FIELD_NUMBER: _ClassVar[int]
    READINGS_FIELD_NUMBER: _ClassVar[int]
    ANSWERED_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    text: str
    claim: str
    post: str
    vector: bytes
    lean: float
    neighbours: Neighbours
    declined_node_ids: _containers.RepeatedScalarFieldContainer[str]
    read_lean: float
    readings: _containers.RepeatedCompositeFieldContainer[StatementReading]
    answered: int
    def __init__(self, suggestion_id: _Optional[str] = ..., text: _Optional[str] = ..., claim: _Optional[str] = ..., post: _Optional[str] = ..., vector: _Optional[bytes] = ..., lean: _Optional[float] = ..., neighbours: _Optional[_Union[Neighbours, _Mapping]] = ..., declined_node_ids: _Optional[_Iterable[str]] = ..., read_lean: _Optional[float] = ..., readings: _Optional[_Iterable[_Union[StatementReading, _Mapping]]] = ..., answered: _Optional[int] = ...) -> None: ...
