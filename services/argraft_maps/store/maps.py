"""A map's row, and the one way to write to a map."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, insert, select, update

from argraft_core.api.events import Action, EventKind
from argraft_core.api.maps import MapSettings
from argraft_core.api.placer import MapStamp
from argraft_core.errors import BadInput, NotFound, PastLimit, missing
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.readings.stored import forget_reworded_nodes
from argraft_maps.schema import events, maps, node_revisions, nodes
from argraft_maps.store.database import Database
from argraft_maps.store.statements import upsert
from argraft_maps.tree.rules import NodeState

_LONGEST_REASON = 2_000


class MapRow(MapSettings):
    id: str
    title: str
    root_id: str
    open: bool = False
    survey: str | None = None
    """For one of a survey's questions, the map that stands for the whole survey."""
    survey_place: int = 0
    version: int = 0
    incarnation: str
    arrivals: int = 0
    """How many posts it has had."""
    taught: int = 0
    """How often its tree, settings or decisions have changed, any of which may change a voice's scores."""
    newcomers: int = 0
    """The voices that have joined points since some were last grouped anew."""
    created_at: datetime
    summary: str = ""
    edition: dict[str, Any] = {}

    @property
    def stamp(self) -> MapStamp:
        return MapStamp(incarnation=self.incarnation, taught=self.taught, version=self.version)


def find_maps(connection: Connection, map_ids: Iterable[str], lock: bool = False) -> dict[str, MapRow]:
    # Locks are always taken in the order of ids, so two writers can't wait for each other.
    query = select(maps).where(maps.c.id.in_(set(map_ids)), ~maps.c.deleting).order_by(maps.c.id)
    rows = connection.execute(query.with_for_update() if lock else query).mappings()
    return {row["id"]: MapRow.model_validate(row) for row in rows}


def get_map(connection: Connection, map_id: str, lock: bool = False) -> MapRow:
    found = find_maps(connection, [map_id], lock)
    if not found:
        raise NotFound(missing("map", map_id))
    return found[map_id]


def survey_maps(connection: Connection, known: MapRow) -> list[MapRow]:
    """The map, and then those of its questions in their order, if it stands for a survey with several."""
    query = select(maps).where(maps.c.survey == known.id, ~maps.c.deleting).order_by(maps.c.survey_place)
    return [known, *map(MapRow.model_validate, connection.execute(query).mappings())]


class MapWrite:
    """One action on a map whose row is locked. Each of its events takes the map's next version."""

    def __init__(self, connection: Connection, locked: MapRow, actor: str) -> None:
        if not actor.strip():
            raise BadInput("every change needs an actor")
        self.connection = connection
        self.map = locked
        self.actor = actor
        self.now = datetime.now(UTC)
        self.version = locked.version
        self.undoes: int | None = None
        self.first_event_id = uuid4().hex
        self._events: list[dict[str, Any]] = []
        self._finished = self._has_taught = False

    def record(
        self,
        kind: EventKind,
        *,
        changed: Sequence[NodeState] = (),
        node_id: str | None = None,
        suggestion_id: str | None = None,
        post_id: str | None = None,
        point_id: str | None = None,
        reason: str = "",
        transitions: Mapping[str, Any] | None = None,
        undoable: bool = True,
    ) -> int:
        """Add an event, store the nodes that it `changed`, and return its version."""
        check_reason(reason)
        self.version += 1
        if changed or transitions:
            self.teach()
        self._events.append(
            {
                "map_id": self.map.id,
                "version": self.version,
                "id": uuid4().hex if self._events else self.first_event_id,
                "action_id": self.map.version + 1,
                "kind": kind,
                "actor": self.actor,
                "at": self.now,
                "reason": reason,
                "node_id": node_id,
                "suggestion_id": suggestion_id,
                "post_id": post_id,
                "point_id": point_id,
                "undoable": undoable and self.actor != SYSTEM and self.map.version > 0,
                "undoes": self.undoes,
                "transitions": transitions or {},
            }
        )
        if changed:
            forget_reworded_nodes(self.connection, self.map.id, changed)
            rows = [{**node.model_dump(), "map_id": self.map.id, "version": self.version} for node in changed]
            self.connection.execute(insert(node_revisions), rows)
            rows = [{**row, "first_version": self.version} for row in rows]
            upsert(self.connection, nodes, rows, keep=["first_version"])
        return self.version

    def set(self, **columns: Any) -> None:
        self.connection.execute(update(maps).where(maps.c.id == self.map.id).values(columns))

    def teach(self) -> None:
        """Have every waiting voice scored again."""
        if not self._has_taught:
            self.set(taught=maps.c.taught + 1)
        self._has_taught = True

    def finish(self) -> None:
        if self._events and not self._finished:
            self.connection.execute(insert(events), self._events)
            self.set(version=self.version)
        self._finished = True

    @property
    def action(self) -> Action:
        return action_of(self._events) if self._events else Action(action_id=0, version=self.version)


def action_of(its_events: Sequence[Mapping[Any, Any]]) -> Action:
    def named(column: str) -> list[str]:
        return list(dict.fromkeys(event[column] for event in its_events if event[column]))

    return Action(
        action_id=its_events[0]["action_id"],
        version=its_events[-1]["version"],
        node_ids=named("node_id"),
        suggestion_ids=named("suggestion_id"),
    )


@contextmanager
def reading_map(database: Database, map_id: str) -> Iterator[tuple[Connection, MapRow]]:
    with database.reading() as connection:
        yield connection, get_map(connection, map_id)


@contextmanager
def writing_map(database: Database, map_id: str, actor: str) -> Iterator[MapWrite]:
    with database.writing() as connection:
        write = MapWrite(connection, get_map(connection, map_id, lock=True), actor)
        yield write
        write.finish()


def check_reason(reason: str) -> None:
    if len(reason) > _LONGEST_REASON:
        raise PastLimit(f"a reason takes {_LONGEST_REASON:,} characters at most")
