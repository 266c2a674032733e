from argraft.v1 import placer_pb2 as _placer_pb2
from argraft.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class MapVersions(_message.Message):
    __slots__ = ("versions", "steered")
    class VersionsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    VERSIONS_FIELD_NUMBER: _ClassVar[int]
    STEERED_FIELD_NUMBER: _ClassVar[int]
    versions: _containers.ScalarMap[str, int]
    steered: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, versions: _Optional[_Mapping[str, int]] = ..., steered: _Optional[_Iterable[str]] = ...) -> None: ...

class PointPlacement(_message.Message):
    __slots__ = ("point", "placement")
    POINT_FIELD_NUMBER: _ClassVar[int]
    PLACEMENT_FIELD_NUMBER: _ClassVar[int]
    point: UnplacedPoint
    placement: _placer_pb2.Placement
    def __init__(self, point: _Optional[_Union[UnplacedPoint, _Mapping]] = ..., placement: _Optional[_Union[_placer_pb2.Placement, _Mapping]] = ...) -> None: ...

class PointPlacements(_message.Message):
    __slots__ = ("map_version", "placements")
    MAP_VERSION_FIELD_NUMBER: _ClassVar[int]
    PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    map_version: int
    placements: _containers.RepeatedCompositeFieldContainer[PointPlacement]
    def __init__(self, map_version: _Optional[int] = ..., placements: _Optional[_Iterable[_Union[PointPlacement, _Mapping]]] = ...) -> None: ...

class UnplacedPoint(_message.Message):
    __slots__ = ("point_id", "wording_id", "query")
    POINT_ID_FIELD_NUMBER: _ClassVar[int]
    WORDING_ID_FIELD_NUMBER: _ClassVar[int]
    QUERY_FIELD_NUMBER: _ClassVar[int]
    point_id: str
    wording_id: str
    query: _placer_pb2.Query
    def __init__(self, point_id: _Optional[str] = ..., wording_id: _Optional[str] = ..., query: _Optional[_Union[_placer_pb2.Query, _Mapping]] = ...) -> None: ...

class UpkeepResults(_message.Message):
    __slots__ = ("map_id", "revision", "scores", "placements", "overdue", "steered", "models", "voice_encoder")
    class ModelsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: str
        def __init__(self, key: _Optional[str] = ..., value: _Optional[str] = ...) -> None: ...
    MAP_ID_FIELD_NUMBER: _ClassVar[int]
    REVISION_FIELD_NUMBER: _ClassVar[int]
    SCORES_FIELD_NUMBER: _ClassVar[int]
    PLACEMENTS_FIELD_NUMBER: _ClassVar[int]
    OVERDUE_FIELD_NUMBER: _ClassVar[int]
    STEERED_FIELD_NUMBER: _ClassVar[int]
    MODELS_FIELD_NUMBER: _ClassVar[int]
    VOICE_ENCODER_FIELD_NUMBER: _ClassVar[int]
    map_id: str
    revision: int
    scores: _placer_pb2.ScoreResponse
    placements: PointPlacements
    overdue: bool
    steered: bool
    models: _containers.ScalarMap[str, str]
    voice_encoder: str
    def __init__(self, map_id: _Optional[str] = ..., revision: _Optional[int] = ..., scores: _Optional[_Union[_placer_pb2.ScoreResponse, _Mapping]] = ..., placements: _Optional[_Union[PointPlacements, _Mapping]] = ..., overdue: _Optional[bool] = ..., steered: _Optional[bool] = ..., models: _Optional[_Mapping[str, str]] = ..., voice_encoder: _Optional[str] = ...) -> None: ...

class UpkeepWork(_message.Message):
    __slots__ = ("stamp", "version", "voices", "points", "done", "posts_wait")
    STAMP_FIELD_NUMBER: _ClassVar[int]
    VERSION_FIELD_NUMBER: _ClassVar[int]
    VOICES_FIELD_NUMBER: _ClassVar[int]
    POINTS_FIELD_NUMBER: _ClassVar[int]
    DONE_FIELD_NUMBER: _ClassVar[int]
    POSTS_WAIT_FIELD_NUMBER: _ClassVar[int]
    stamp: _placer_pb2.MapStamp
    version: int
    voices: _containers.RepeatedCompositeFieldContainer[_placer_pb2.VoiceQuery]
    points: _containers.RepeatedCompositeFieldContainer[UnplacedPoint]
    done: bool
    posts_wait: bool
    def __init__(self, stamp: _Optional[_Union[_placer_pb2.MapStamp, _Mapping]] = ..., version: _Optional[int] = ..., voices: _Optional[_Iterable[_Union[_placer_pb2.VoiceQuery, _Mapping]]] = ..., points: _Optional[_Iterable[_Union[UnplacedPoint, _Mapping]]] = ..., done: _Optional[bool] = ..., posts_wait: _Optional[bool] = ...) -> None: ...
