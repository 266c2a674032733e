from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class DraftVoice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "text")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    text: str
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., text: _Optional[str] = ...) -> None: ...

class HeardVoice(_message.Message):
    __slots__ = ("suggestion_id", "post_id", "text", "wording", "speaker", "pro", "merit", "worth", "vector")
    SUGGESTION_ID_FIELD_NUMBER: _ClassVar[int]
    POST_ID_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    WORDING_FIELD_NUMBER: _ClassVar[int]
    SPEAKER_FIELD_NUMBER: _ClassVar[int]
    PRO_FIELD_NUMBER: _ClassVar[int]
    MERIT_FIELD_NUMBER: _ClassVar[int]
    WORTH_FIELD_NUMBER: _ClassVar[int]
    VECTOR_FIELD_NUMBER: _ClassVar[int]
    suggestion_id: str
    post_id: str
    text: str
    wording: str
    speaker: int
    pro: float
    merit: float
    worth: float
    vector: bytes
    def __init__(self, suggestion_id: _Optional[str] = ..., post_id: _Optional[str] = ..., text: _Optional[str] = ..., wording: _Optional[str] = ..., speaker: _Optional[int] = ..., pro: _Optional[float] = ..., merit: _Optional[float] = ..., worth: _Optional[float] = ..., vector: _Optional[bytes] = ...) -> None: ...

class DraftMaterial(_message.Message):
    __slots__ = ("question", "open", "voices", "pending", "posts", "foreign_posts", "most_nodes", "most_voices", "revision")
    QUESTION_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    PENDING_FIELD_NUMBER: _ClassVar[int]
    POSTS_FIELD_NUMBER: _ClassVar[int]
    FOREIGN_POSTS_FIELD_NUMBER: _ClassVar[int]
    MOST_NODES_FIELD_NUMBER: _ClassVar[int]
    MOST_VOICES_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    question: str
    open: bool
    voices: _containers.RepeatedCompositeFieldContainer[HeardVoice]
    pending: int
    posts: int
    foreign_posts: int
    most_nodes: int
    most_voices: int
    revision: int
    def __init__(self, question: _Optional[str] = ..., open: _Optional[bool] = ..., voices: _Optional[_Iterable[_Union[HeardVoice, _Mapping]]] = ..., pending: _Optional[int] = ..., posts: _Optional[int] = ..., foreign_posts: _Optional[int] = ..., most_nodes: _Optional[int] = ..., most_voices: _Optional[int] = ..., revision: _Optional[int] = ...) -> None: ...

class DraftNode(_message.Message):
    __slots__ = ("id", "parent_id", "relation", "text", "other_wordings", "authors", "voices", "voice_count")
    ID_FIELD_NUMBER: _ClassVar[int]
    PARENT_ID_FIELD_NUMBER: _ClassVar[int]
    RELATION_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    OTHER_WORDINGS_FIELD_NUMBER: _ClassVar[int]
    AUTHORS_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    VOICE_COUNT_FIELD_NUMBER: _ClassVar[int]
    id: str
    parent_id: str
    relation: str
    text: str
    other_wordings: _containers.RepeatedScalarFieldContainer[str]
    authors: int
    voices: _containers.RepeatedCompositeFieldContainer[DraftVoice]
    voice_count: int
    def __init__(self, id: _Optional[str] = ..., parent_id: _Optional[str] = ..., relation: _Optional[str] = ..., text: _Optional[str] = ..., other_wordings: _Optional[_Iterable[str]] = ..., authors: _Optional[int] = ..., voices: _Optional[_Iterable[_Union[DraftVoice, _Mapping]]] = ..., voice_count: _Optional[int] = ...) -> None: ...

class MapDraft(_message.Message):
    __slots__ = ("open", "nodes", "notes", "revision")
    OPEN_FIELD_NUMBER: _ClassVar[int]
    NODES_FIELD_NUMBER: _ClassVar[int]
    NOTES_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    open: bool
    nodes: _containers.RepeatedCompositeFieldContainer[DraftNode]
    notes: _containers.RepeatedScalarFieldContainer[str]
    revision: int
    def __init__(self, open: _Optional[bool] = ..., nodes: _Optional[_Iterable[_Union[DraftNode, _Mapping]]] = ..., notes: _Optional[_Iterable[str]] = ..., revision: _Optional[int] = ...) -> None: ...
