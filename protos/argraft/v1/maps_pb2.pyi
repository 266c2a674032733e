import datetime

from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ImportReport(_message.Message):
    __slots__ = ("map_id", "created", "added", "reworded", "moved", "removed", "unchanged", "kept", "differences", "action_id", "version", "changed_sides", "erased")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    CREATED_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    REWORDED_FIELD_NUMBER: _ClassVar[int]
    MOVED_FIELD_NUMBER: _ClassVar[int]
    REMOVED_FIELD_NUMBER: _ClassVar[int]
    UNCHANGED_FIELD_NUMBER: _ClassVar[int]
    KEPT_FIELD_NUMBER: _ClassVar[int]
    DIFFERENCES_FIELD_NUMBER: _ClassVar[int]
    ACTION_ID_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    CHANGED_SIDES_FIELD_NUMBER: _ClassVar[int]
    ERASED_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    created: bool
    added: int
    reworded: int
    moved: int
    removed: int
    unchanged: int
    kept: int
    differences: _containers.RepeatedCompositeFieldContainer[NodeDifference]
    action_id: int
    version: int
    changed_sides: int
    erased: int
    def __init__(self, map_id: _Optional[str] = ..., created: _Optional[bool] = ..., added: _Optional[int] = ..., reworded: _Optional[int] = ..., moved: _Optional[int] = ..., removed: _Optional[int] = ..., unchanged: _Optional[int] = ..., kept: _Optional[int] = ..., differences: _Optional[_Iterable[_Union[NodeDifference, _Mapping]]] = ..., action_id: _Optional[int] = ..., version: _Optional[int] = ..., changed_sides: _Optional[int] = ..., erased: _Optional[int] = ...) -> None: ...

class ImportRequest(_message.Message):
    __slots__ = ("map", "actor", "preview", "only_new")
    MAP_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    PREVIEW_FIELD_NUMBER: _ClassVar[int]
    ONLY_NEW_FIELD_NUMBER: _ClassVar[int]
    map: _types_pb2.ArgumentMap
    actor: str
    preview: bool
    only_new: bool
    def __init__(self, map: _Optional[_Union[_types_pb2.ArgumentMap, _Mapping]] = ..., actor: _Optional[str] = ..., preview: _Optional[bool] = ..., only_new: _Optional[bool] = ...) -> None: ...

class MapRequest(_message.Message):
    __slots__ = ("map_id",)
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    def __init__(self, map_id: _Optional[str] = ...) -> None: ...

class MapSettings(_message.Message):
    __slots__ = ("topic", "sensitivity", "mode", "target_precision", "author_cap", "author_sides")
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    TARGET_PRECISION_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_CAP_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_SIDES_FIELD_NUMBER: _ClassVar[int]
    topic: str
    sensitivity: float
    mode: str
    target_precision: float
    author_cap: int
    author_sides: bool
    def __init__(self, topic: _Optional[str] = ..., sensitivity: _Optional[float] = ..., mode: _Optional[str] = ..., target_precision: _Optional[float] = ..., author_cap: _Optional[int] = ..., author_sides: _Optional[bool] = ...) -> None: ...

class MapSummaries(_message.Message):
    __slots__ = ("maps",)
    MAPS_FIELD_NUMBER: _ClassVar[int]
    maps: _containers.RepeatedCompositeFieldContainer[MapSummary]
    def __init__(self, maps: _Optional[_Iterable[_Union[MapSummary, _Mapping]]] = ...) -> None: ...

class MapSummary(_message.Message):
    __slots__ = ("id", "title", "thesis", "version", "nodes", "pending", "flagged_nodes", "settings", "created_at", "open", "survey", "survey_place")
    ID_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    THESIS_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    FLAGGED_NODES_FIELD_NUMBER: _ClassVar[int]
    SETTINGS_FIELD_NUMBER: _ClassVar[int]
    CREATED_AT_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    SURVEY_FIELD_NUMBER: _ClassVar[int]
    SURVEY_PLACE_FIELD_NUMBER: _ClassVar[int]
    id: str
    title: str
    thesis: str
    version: int
    nodes: int
    pending: int
    flagged_nodes: int
    settings: MapSettings
    created_at: _timestamp_pb2.Timestamp
    open: bool
    survey: str
    survey_place: int
    def __init__(self, id: _Optional[str] = ..., title: _Optional[str] = ..., thesis: _Optional[str] = ..., version: _Optional[int] = ..., nodes: _Optional[int] = ..., pending: _Optional[int] = ..., flagged_nodes: _Optional[int] = ..., settings: _Optional[_Union[MapSettings, _Mapping]] = ..., created_at: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., open: _Optional[bool] = ..., survey: _Optional[str] = ..., survey_place: _Optional[int] = ...) -> None: ...

class NodeDifference(_message.Message):
    __slots__ = ("kind", "node_id", "text", "old_text", "relation", "old_relation", "parent_text", "old_parent_text")
    KIND_FIELD_NUMBER: _ClassVar[int]
    NODE_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OLD_TEXT_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    OLD_RELATION_FIELD_NUMBER: _ClassVar[int]
    PARENT_TEXT_FIELD_NUMBER: _ClassVar[int]
    OLD_PARENT_TEXT_FIELD_NUMBER: _ClassVar[int]
    kind: str
    node_id: str
    text: str
    old_text: str
    relation: str
    old_relation: str
    parent_text: str
    old_parent_text: str
    def __init__(self, kind: _Optional[str] = ..., node_id: _Optional[str] = ..., text: _Optional[str] = ..., old_text: _Optional[str] = ..., relation: _Optional[str] = ..., old_relation: _Optional[str] = ..., parent_text: _Optional[str] = ..., old_parent_text: _Optional[str] = ...) -> None: ...

class QuestionsRequest(_message.Message):
    __slots__ = ("map_id", "actor", "questions")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    QUESTIONS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    questions: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., questions: _Optional[_Iterable[str]] = ...) -> None: ...

class ReprocessRequest(_message.Message):
    __slots__ = ("map_id", "post_ids")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    POST_IDS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    post_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, map_id: _Optional[str] = ..., post_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class Reprocessed(_message.Message):
    __slots__ = ("posts",)
    POSTS_FIELD_NUMBER: _ClassVar[int]
    posts: int
    def __init__(self, posts: _Optional[int] = ...) -> None: ...

class SettingsRequest(_message.Message):
    __slots__ = ("map_id", "actor", "title", "topic", "sensitivity", "mode", "target_precision", "author_cap", "author_sides")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    TITLE_FIELD_NUMBER: _ClassVar[int]
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    TARGET_PRECISION_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_CAP_FIELD_NUMBER: _ClassVar[int]
    AUTHOR_SIDES_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    title: str
    topic: str
    sensitivity: float
    mode: str
    target_precision: float
    author_cap: int
    author_sides: bool
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., title: _Optional[str] = ..., topic: _Optional[str] = ..., sensitivity: _Optional[float] = ..., mode: _Optional[str] = ..., target_precision: _Optional[float] = ..., author_cap: _Optional[int] = ..., author_sides: _Optional[bool] = ...) -> None: ...

class StoredMap(_message.Message):
    __slots__ = ("map", "version", "flags", "automatic")
    class FlagsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    class AutomaticEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MAP_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    FLAGS_FIELD_NUMBER: _ClassVar[int]
    AUTOMATIC_FIELD_NUMBER: _ClassVar[int]
    map: _types_pb2.ArgumentMap
    version: int
    flags: _containers.ScalarMap[str, str]
    automatic: _containers.ScalarMap[str, str]
    def __init__(self, map: _Optional[_Union[_types_pb2.ArgumentMap, _Mapping]] = ..., version: _Optional[int] = ..., flags: _Optional[_Mapping[str, str]] = ..., automatic: _Optional[_Mapping[str, str]] = ...) -> None: ...
