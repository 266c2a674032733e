from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Document(_message.Message):
    __slots__ = ("text", "topic", "markup", "earlier_texts", "sensitivity", "reply_text", "first_sentence", "open", "answer", "added", "language")
    TEXT_FIELD_NUMBER: _ClassVar[int]
    TOPIC_FIELD_NUMBER: _ClassVar[int]
    MARKUP_FIELD_NUMBER: _ClassVar[int]
    EARLIER_TEXTS_FIELD_NUMBER: _ClassVar[int]
    SENSITIVITY_FIELD_NUMBER: _ClassVar[int]
    REPLY_TEXT_FIELD_NUMBER: _ClassVar[int]
    FIRST_SENTENCE_FIELD_NUMBER: _ClassVar[int]
    OPEN_FIELD_NUMBER: _ClassVar[int]
    ANSWER_FIELD_NUMBER: _ClassVar[int]
    ADDED_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    text: str
    topic: str
    markup: str
    earlier_texts: _containers.RepeatedScalarFieldContainer[str]
    sensitivity: float
    reply_text: str
    first_sentence: int
    open: bool
    answer: bool
    added: _containers.RepeatedCompositeFieldContainer[Stretch]
    language: str
    def __init__(self, text: _Optional[str] = ..., topic: _Optional[str] = ..., markup: _Optional[str] = ..., earlier_texts: _Optional[_Iterable[str]] = ..., sensitivity: _Optional[float] = ..., reply_text: _Optional[str] = ..., first_sentence: _Optional[int] = ..., open: _Optional[bool] = ..., answer: _Optional[bool] = ..., added: _Optional[_Iterable[_Union[Stretch, _Mapping]]] = ..., language: _Optional[str] = ...) -> None: ...

class MineRequest(_message.Message):
    __slots__ = ("documents", "scope", "most_sentences", "most_arguments", "most_of_an_answer")
    DOCUMENTS_FIELD_NUMBER: _ClassVar[int]
    SCOPE_FIELD_NUMBER: _ClassVar[int]
    MOST_SENTENCES_FIELD_NUMBER: _ClassVar[int]
    MOST_ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    MOST_OF_AN_ANSWER_FIELD_NUMBER: _ClassVar[int]
    documents: _containers.RepeatedCompositeFieldContainer[Document]
    scope: str
    most_sentences: int
    most_arguments: int
    most_of_an_answer: int
    def __init__(self, documents: _Optional[_Iterable[_Union[Document, _Mapping]]] = ..., scope: _Optional[str] = ..., most_sentences: _Optional[int] = ..., most_arguments: _Optional[int] = ..., most_of_an_answer: _Optional[int] = ...) -> None: ...

class MineResponse(_message.Message):
    __slots__ = ("documents", "models")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    DOCUMENTS_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    documents: _containers.RepeatedCompositeFieldContainer[MinedDocument]
    models: _containers.ScalarMap[str, str]
    def __init__(self, documents: _Optional[_Iterable[_Union[MinedDocument, _Mapping]]] = ..., models: _Optional[_Mapping[str, str]] = ...) -> None: ...

class MinedDocument(_message.Message):
    __slots__ = ("arguments", "contexts", "skipped", "waits", "left_out", "refused", "no_answer", "next_sentence", "language")
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    CONTEXTS_FIELD_NUMBER: _ClassVar[int]
    SKIPPED_FIELD_NUMBER: _ClassVar[int]
    WAITS_FIELD_NUMBER: _ClassVar[int]
    LEFT_OUT_FIELD_NUMBER: _ClassVar[int]
    REFUSED_FIELD_NUMBER: _ClassVar[int]
    NO_ANSWER_FIELD_NUMBER: _ClassVar[int]
    NEXT_SENTENCE_FIELD_NUMBER: _ClassVar[int]
    LANGUAGE_FIELD_NUMBER: _ClassVar[int]
    arguments: _containers.RepeatedCompositeFieldContainer[_types_pb2.Argument]
    contexts: _containers.RepeatedScalarFieldContainer[str]
    skipped: str
    waits: bool
    left_out: int
    refused: str
    no_answer: bool
    next_sentence: int
    language: str
    def __init__(self, arguments: _Optional[_Iterable[_Union[_types_pb2.Argument, _Mapping]]] = ..., contexts: _Optional[_Iterable[str]] = ..., skipped: _Optional[str] = ..., waits: _Optional[bool] = ..., left_out: _Optional[int] = ..., refused: _Optional[str] = ..., no_answer: _Optional[bool] = ..., next_sentence: _Optional[int] = ..., language: _Optional[str] = ...) -> None: ...

class Stretch(_message.Message):
    __slots__ = ("start", "end")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    start: int
    end: int
    def __init__(self, start: _Optional[int] = ..., end: _Optional[int] = ...) -> None: ...
