"""The store's side of the queue's upkeep: scoring voices, grouping them, and placing points."""

from typing import Protocol

from argraft_core.api.placer import MapStamp, Placement, Query, ScoreResponse, VoiceQuery
from argraft_core.record import Empty, Record


class MapVersions(Record):
    versions: dict[str, int]
    """Of each map, a number that grows with each event, lesson and answer of the second reading."""
    steered: list[str] = []
    """The maps that are in auto mode, or were, and are not off: those must learn of a change of models."""


class UnplacedPoint(Record):
    point_id: str
    wording_id: str
    """The suggestion whose words it has."""
    query: Query


class PointPlacement(Record):
    point: UnplacedPoint
    placement: Placement


class PointPlacements(Record):
    map_version: int
    """The version that the placer saw."""
    placements: list[PointPlacement]


class UpkeepResults(Record):
    """What the placer made of the last UpkeepWork, if there was any."""

    map_id: str
    revision: int = 0
    """The version in that work's stamp. A voice that changed since is offered again."""
    scores: ScoreResponse | None = None
    placements: PointPlacements | None = None
    """A point whose wording changed meanwhile is offered again."""
    overdue: bool = False
    """Give points to place even though their voices are still being scored and gathered."""
    steered: bool = False
    models: dict[str, str] = {}
    """The placer's versions that answer now."""
    voice_encoder: str = ""
    """Once nothing else is left to do, the voices of any other version are embedded again."""


class UpkeepWork(Record):
    stamp: MapStamp
    version: int = 0
    """As `MapVersions` has it."""
    voices: list[VoiceQuery] = []
    """Some that are unread, or that a decision or another post has outdated. The queue's top comes first."""
    points: list[UnplacedPoint] = []
    """Some whose wording, or whose map, has changed since they were placed."""
    done: bool = False
    """Nothing is left to do, in the store either."""
    posts_wait: bool = False


class Upkeep(Protocol):
    def get_versions(self, request: Empty, /) -> MapVersions:
        """Tells which maps have changed."""

    def tend(self, request: UpkeepResults, /) -> UpkeepWork:
        """Store the results, do a bounded step of gathering, and give the next work. Safe to repeat."""
