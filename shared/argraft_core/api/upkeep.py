"""The store's side of the queue's upkeep: grouping, ranking again, and placing automatically."""

from typing import Protocol

from argraft_core.api.events import Action
from argraft_core.api.maps import MapRequest
from argraft_core.api.placer import Placement, Query
from argraft_core.arguments import Argument
from argraft_core.record import Empty, Record


class MapVersions(Record):
    versions: dict[str, int]
    """Of each map that is not off."""
    steered: list[str] = []
    """The maps that are in auto mode, or were: those too must learn of a change of models."""


class Point(Record):
    suggestion_id: str
    text: str


class Ungrouped(Record):
    new: list[Point] = []
    known: list[Point] = []
    """The items that a new one may join."""
    revision: int


class Groups(Record):
    map_id: str
    revision: int
    leaders: dict[str, str]
    """For each new suggestion, the one that it joins, else itself."""


class Rankable(Record):
    suggestion_id: str
    argument: Argument
    query: Query


class Rankables(Record):
    suggestions: list[Rankable] = []
    revision: int


class NewRanking(Record):
    suggestion_id: str
    placement: Placement
    priority: float
    map_version: int
    """The version that the placer saw."""
    models: dict[str, str]


class NewRankings(Record):
    map_id: str
    revision: int
    """As the suggestions were read. One that changed since is left alone."""
    rankings: list[NewRanking] = []


class SteerRequest(Record):
    map_id: str
    models: dict[str, str]
    """The placer's versions that answer now."""


class AutomaticPlacement(Record):
    map_id: str
    revision: int
    ranking: NewRanking


class Upkeep(Protocol):
    def get_versions(self, request: Empty, /) -> MapVersions:
        """Tells which maps have changed."""

    def get_ungrouped(self, request: MapRequest, /) -> Ungrouped:
        """Some pending suggestions that were not yet compared with the others."""

    def record_groups(self, request: Groups, /) -> Empty:
        """Safe to repeat. A suggestion that changed since the revision is offered again."""

    def get_outdated(self, request: MapRequest, /) -> Rankables:
        """The pending suggestions that may belong under a node that is newer than their ranking."""

    def record_rankings(self, request: NewRankings, /) -> Empty:
        """Keep the rankings that a change to the map has changed, and finish with this revision."""

    def steer(self, request: SteerRequest, /) -> Rankables:
        """Start or stop automatic placing by the decisions so far, and give what is to be placed next."""

    def place_automatically(self, request: AutomaticPlacement, /) -> Action:
        """Decide it if it still may be. Raises Conflict if a node changed since the placer saw the map."""
