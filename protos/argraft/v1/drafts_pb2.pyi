from argraft.v1 import counts_pb2 as _counts_pb2
from argraft.v1 import events_pb2 as _events_pb2
from argraft.v1 import maps_pb2 as _maps_pb2
from argraft.v1 import reports_pb2 as _reports_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Code(_message.Message):
    __slots__ = ("node_id", "text", "figures")
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    FIGURES_FIELD_NUMBER: _ClassVar[int]
    node_id: str
    text: str
    figures: _counts_pb2.Figures
    def __init__(self, node_id: _Optional[str] = ..., text: _Optional[str] = ..., figures: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ...) -> None: ...

class Codebook(_message.Message):
    __slots__ = ("themes", "unread")
    THEMES_FIELD_NUMBER: _ClassVar[int]
    UNREAD_FIELD_NUMBER: _ClassVar[int]
    themes: _containers.RepeatedCompositeFieldContainer[Code]
    unread: int
    def __init__(self, themes: _Optional[_Iterable[_Union[Code, _Mapping]]] = ..., unread: _Optional[int] = ...) -> None: ...

class CodebookRequest(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "themes")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    THEMES_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    themes: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., themes: _Optional[_Iterable[str]] = ...) -> None: ...

class DraftCorrection(_message.Message):
    __slots__ = ("map_id", "node_id", "version", "text", "generated", "parent_id", "stance", "ticked", "ticked_ids", "unticked_ids")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    TICKED_FIELD_NUMBER: _ClassVar[int]
    TICKED_IDS_FIELD_NUMBER: _ClassVar[int]
    UNTICKED_IDS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    node_id: str
    version: int
    text: str
    generated: bool
    parent_id: str
    stance: str
    ticked: bool
    ticked_ids: _containers.RepeatedScalarFieldContainer[str]
    unticked_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., node_id: _Optional[str] = ..., version: _Optional[int] = ..., text: _Optional[str] = ..., generated: _Optional[bool] = ..., parent_id: _Optional[str] = ..., stance: _Optional[str] = ..., ticked: _Optional[bool] = ..., ticked_ids: _Optional[_Iterable[str]] = ..., unticked_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class DraftNode(_message.Message):
    __slots__ = ("id", "parent_id", "relation", "stance", "text", "drafted_text", "generated", "in_map", "ticked", "figures", "voices", "voice_count")
    ID_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    STANCE_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DRAFTED_TEXT_FIELD_NUMBER: _ClassVar[int]
    GENERATED_FIELD_NUMBER: _ClassVar[int]
    IN_MAP_FIELD_NUMBER: _ClassVar[int]
    TICKED_FIELD_NUMBER: _ClassVar[int]
    FIGURES_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    VOICE_COUNT_FIELD_NUMBER: _ClassVar[int]
    id: str
    parent_id: str
    relation: str
    stance: str
    text: str
    drafted_text: str
    generated: bool
    in_map: bool
    ticked: bool
    figures: _counts_pb2.Figures
    voices: _containers.RepeatedCompositeFieldContainer[DraftVoice]
    voice_count: int
    def __init__(self, id: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ..., stance: _Optional[str] = ..., text: _Optional[str] = ..., drafted_text: _Optional[str] = ..., generated: _Optional[bool] = ..., in_map: _Optional[bool] = ..., ticked: _Optional[bool] = ..., figures: _Optional[_Union[_counts_pb2.Figures, _Mapping]] = ..., voices: _Optional[_Iterable[_Union[DraftVoice, _Mapping]]] = ..., voice_count: _Optional[int] = ...) -> None: ...

class DraftOutline(_message.Message):
    __slots__ = ("map_id", "outline")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    OUTLINE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    outline: _types_pb2.Outline
    def __init__(self, map_id: _Optional[str] = ..., outline: _Optional[_Union[_types_pb2.Outline, _Mapping]] = ...) -> None: ...

class DraftRequest(_message.Message):
    __slots__ = ("map_id", "voices")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    voices: int
    def __init__(self, map_id: _Optional[str] = ..., voices: _Optional[int] = ...) -> None: ...

class DraftVoice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "text", "matched", "ticked", "votes", "language")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MATCHED_FIELD_NUMBER: _ClassVar[int]
    TICKED_FIELD_NUMBER: _ClassVar[int]
    VOTES_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    text: str
    matched: bool
    ticked: bool
    votes: _reports_pb2.Votes
    language: str
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., text: _Optional[str] = ..., matched: _Optional[bool] = ..., ticked: _Optional[bool] = ..., votes: _Optional[_Union[_reports_pb2.Votes, _Mapping]] = ..., language: _Optional[str] = ...) -> None: ...

class MapDraft(_message.Message):
    __slots__ = ("open", "nodes", "notes", "newer", "unread", "taken_in", "version", "revision")
    OPEN_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    NEWER_FIELD_NUMBER: _ClassVar[int]
    UNREAD_FIELD_NUMBER: _ClassVar[int]
    TAKEN_IN_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    open: bool
    nodes: _containers.RepeatedCompositeFieldContainer[DraftNode]
    notes: _containers.RepeatedScalarFieldContainer[str]
    newer: int
    unread: int
    taken_in: int
    version: int
    revision: int
    def __init__(self, open: _Optional[bool] = ..., nodes: _Optional[_Iterable[_Union[DraftNode, _Mapping]]] = ..., notes: _Optional[_Iterable[str]] = ..., newer: _Optional[int] = ..., unread: _Optional[int] = ..., taken_in: _Optional[int] = ..., version: _Optional[int] = ..., revision: _Optional[int] = ...) -> None: ...

class NewDraftRequest(_message.Message):
    __slots__ = ("map_id", "nodes", "afresh")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    AFRESH_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    nodes: int
    afresh: bool
    def __init__(self, map_id: _Optional[str] = ..., nodes: _Optional[int] = ..., afresh: _Optional[bool] = ...) -> None: ...

class NewTheme(_message.Message):
    __slots__ = ("map_id", "text")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    text: str
    def __init__(self, map_id: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class TakeDraftRequest(_message.Message):
    __slots__ = ("map_id", "actor", "request_id", "suggestion_ids", "version", "revision")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    REQUEST_ID_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    request_id: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    version: int
    revision: int
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., request_id: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., version: _Optional[int] = ..., revision: _Optional[int] = ...) -> None: ...
