from argraft.v1 import maps_pb2 as _maps_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Allowance(_message.Message):
    __slots__ = ("refusal",)
    REFUSAL_FIELD_NUMBER: _ClassVar[int]
    refusal: str
    def __init__(self, refusal: _Optional[str] = ...) -> None: ...

class NextWording(_message.Message):
    __slots__ = ("job",)
    JOB_FIELD_NUMBER: _ClassVar[int]
    job: WordingJob
    def __init__(self, job: _Optional[_Union[WordingJob, _Mapping]] = ...) -> None: ...

class ReadingCall(_message.Message):
    __slots__ = ("map_id", "server")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    server: WordingServer
    def __init__(self, map_id: _Optional[str] = ..., server: _Optional[_Union[WordingServer, _Mapping]] = ...) -> None: ...

class ReadingCost(_message.Message):
    __slots__ = ("passages", "calls", "prompt_tokens", "answer_tokens")
    PASSAGES_FIELD_NUMBER: _ClassVar[int]
    CALLS_FIELD_NUMBER: _ClassVar[int]
    PROMPT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    ANSWER_TOKENS_FIELD_NUMBER: _ClassVar[int]
    passages: int
    calls: int
    prompt_tokens: int
    answer_tokens: int
    def __init__(self, passages: _Optional[int] = ..., calls: _Optional[int] = ..., prompt_tokens: _Optional[int] = ..., answer_tokens: _Optional[int] = ...) -> None: ...

class Theme(_message.Message):
    __slots__ = ("suggestion_ids",)
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, suggestion_ids: _Optional[_Iterable[str]] = ...) -> None: ...

class ThemeName(_message.Message):
    __slots__ = ("name", "waiting")
    NAME_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    name: _types_pb2.GeneratedWording
    waiting: bool
    def __init__(self, name: _Optional[_Union[_types_pb2.GeneratedWording, _Mapping]] = ..., waiting: _Optional[bool] = ...) -> None: ...

class ThemeNames(_message.Message):
    __slots__ = ("names",)
    NAMES_FIELD_NUMBER: _ClassVar[int]
    names: _containers.RepeatedCompositeFieldContainer[ThemeName]
    def __init__(self, names: _Optional[_Iterable[_Union[ThemeName, _Mapping]]] = ...) -> None: ...

class ThemesRequest(_message.Message):
    __slots__ = ("map_id", "themes")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    THEMES_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    themes: _containers.RepeatedCompositeFieldContainer[Theme]
    def __init__(self, map_id: _Optional[str] = ..., themes: _Optional[_Iterable[_Union[Theme, _Mapping]]] = ...) -> None: ...

class Translation(_message.Message):
    __slots__ = ("text", "model", "waiting")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    WAITING_FIELD_NUMBER: _ClassVar[int]
    text: str
    model: str
    waiting: bool
    def __init__(self, text: _Optional[str] = ..., model: _Optional[str] = ..., waiting: _Optional[bool] = ...) -> None: ...

class Translations(_message.Message):
    __slots__ = ("translations",)
    TRANSLATIONS_FIELD_NUMBER: _ClassVar[int]
    translations: _containers.RepeatedCompositeFieldContainer[Translation]
    def __init__(self, translations: _Optional[_Iterable[_Union[Translation, _Mapping]]] = ...) -> None: ...

class TranslationsRequest(_message.Message):
    __slots__ = ("map_id", "suggestion_ids", "language")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    language: str
    def __init__(self, map_id: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., language: _Optional[str] = ...) -> None: ...

class Verdict(_message.Message):
    __slots__ = ("fault", "bearers")
    FAULT_FIELD_NUMBER: _ClassVar[int]
    BEARERS_FIELD_NUMBER: _ClassVar[int]
    fault: str
    bearers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, fault: _Optional[str] = ..., bearers: _Optional[_Iterable[int]] = ...) -> None: ...

class WordingCheck(_message.Message):
    __slots__ = ("job", "text")
    JOB_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    job: WordingJob
    text: str
    def __init__(self, job: _Optional[_Union[WordingJob, _Mapping]] = ..., text: _Optional[str] = ...) -> None: ...

class WordingJob(_message.Message):
    __slots__ = ("map_id", "kind", "key", "suggestion_ids", "voices", "thesis", "language")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    SUGGESTION_IDS_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    THESIS_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    kind: str
    key: str
    suggestion_ids: _containers.RepeatedScalarFieldContainer[str]
    voices: _containers.RepeatedScalarFieldContainer[str]
    thesis: str
    language: str
    def __init__(self, map_id: _Optional[str] = ..., kind: _Optional[str] = ..., key: _Optional[str] = ..., suggestion_ids: _Optional[_Iterable[str]] = ..., voices: _Optional[_Iterable[str]] = ..., thesis: _Optional[str] = ..., language: _Optional[str] = ...) -> None: ...

class WordingResult(_message.Message):
    __slots__ = ("job", "text", "verdict", "trouble", "taken", "spent")
    JOB_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    VERDICT_FIELD_NUMBER: _ClassVar[int]
    TROUBLE_FIELD_NUMBER: _ClassVar[int]
    TAKEN_FIELD_NUMBER: _ClassVar[int]
    SPENT_FIELD_NUMBER: _ClassVar[int]
    job: WordingJob
    text: str
    verdict: Verdict
    trouble: str
    taken: bool
    spent: bool
    def __init__(self, job: _Optional[_Union[WordingJob, _Mapping]] = ..., text: _Optional[str] = ..., verdict: _Optional[_Union[Verdict, _Mapping]] = ..., trouble: _Optional[str] = ..., taken: _Optional[bool] = ..., spent: _Optional[bool] = ...) -> None: ...

class WordingServer(_message.Message):
    __slots__ = ("address", "model", "daily_calls", "points", "reads", "posts_a_call")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    MODEL_FIELD_NUMBER: _ClassVar[int]
    DAILY_CALLS_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    POSTS_A_CALL_FIELD_NUMBER: _ClassVar[int]
    address: str
    model: str
    daily_calls: int
    points: int
    reads: bool
    posts_a_call: int
    def __init__(self, address: _Optional[str] = ..., model: _Optional[str] = ..., daily_calls: _Optional[int] = ..., points: _Optional[int] = ..., reads: _Optional[bool] = ..., posts_a_call: _Optional[int] = ...) -> None: ...

class WordingStatus(_message.Message):
    __slots__ = ("on", "reads", "server", "calls_today", "trouble", "offered", "refused")
    ON_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    SERVER_FIELD_NUMBER: _ClassVar[int]
    CALLS_TODAY_FIELD_NUMBER: _ClassVar[int]
    TROUBLE_FIELD_NUMBER: _ClassVar[int]
    OFFERED_FIELD_NUMBER: _ClassVar[int]
    REFUSED_FIELD_NUMBER: _ClassVar[int]
    on: bool
    reads: bool
    server: WordingServer
    calls_today: int
    trouble: str
    offered: int
    refused: int
    def __init__(self, on: _Optional[bool] = ..., reads: _Optional[bool] = ..., server: _Optional[_Union[WordingServer, _Mapping]] = ..., calls_today: _Optional[int] = ..., trouble: _Optional[str] = ..., offered: _Optional[int] = ..., refused: _Optional[int] = ...) -> None: ...

class WordingSwitch(_message.Message):
    __slots__ = ("map_id", "actor", "on", "address", "reads")
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    ACTOR_FIELD_NUMBER: _ClassVar[int]
    ON_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    READS_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    actor: str
    on: bool
    address: str
    reads: bool
    def __init__(self, map_id: _Optional[str] = ..., actor: _Optional[str] = ..., on: _Optional[bool] = ..., address: _Optional[str] = ..., reads: _Optional[bool] = ...) -> None: ...
