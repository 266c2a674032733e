"""The inbox's lines: which have entries, and what holds them up."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Update, exists, func, select, update

from argraft_core.api.intake import Line
from argraft_core.text import storable
from argraft_core.troubles import Trouble, TroubleSettings
from argraft_maps.schema import inbox
from argraft_maps.store.database import Database

_LONGEST_REASON = 1_000

# Steps from each name to the next in the index, however many entries lie between.
_first = select(func.min(inbox.c.line).label("name")).cte("names", recursive=True)
_next = select(func.min(inbox.c.line)).where(inbox.c.line > _first.c.name).scalar_subquery()
_NAMES = _first.union_all(select(_next).where(_first.c.name.is_not(None)))


def name_of(line: Line) -> str:
    """As the inbox stores it. A source has no space."""
    kind = "deletions" if line.deletions else "aside" if line.aside else "posts"
    return f"{kind} {line.source} {line.map_id}"


def line_named(name: str) -> Line:
    kind, source, map_id = name.split(" ", 2)
    return Line(map_id=map_id, source=source, deletions=kind == "deletions", aside=kind == "aside")


def waiting_lines(connection: Connection) -> list[Line]:
    return [line_named(name) for name in connection.scalars(select(_NAMES.c.name)) if name]


def posts_wait(connection: Connection, map_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(inbox.c.map_id == map_id))))


def posts_move(connection: Connection) -> bool:
    """Whether any line has posts that the models may be working on. One that is held up has none."""
    first_ids = select(_first_id(_NAMES.c.name)).select_from(_NAMES)
    query = select(inbox.c.id).where(inbox.c.id.in_(first_ids), inbox.c.trouble.is_(None))
    return connection.scalar(query.limit(1)) is not None


def note_progress(connection: Connection, names: Iterable[str]) -> None:
    for name in sorted(set(names)):
        connection.execute(_update_first(name).values(moved_at=datetime.now(UTC), trouble=None))


def note_trouble(connection: Connection, line: Line, reason: str) -> None:
    """The line's first entry keeps it, so it is forgotten as soon as the line moves."""
    reason = storable(reason)[:_LONGEST_REASON]
    changed = inbox.c.trouble.is_distinct_from(reason)
    connection.execute(_update_first(name_of(line)).where(changed).values(trouble=reason))


def find_troubles(database: Database, settings: TroubleSettings) -> list[Trouble]:
    """One at most for each map's posts, those set aside, and its deletions. Stopped work comes first."""
    query = select(inbox.c.line, inbox.c.received_at, inbox.c.moved_at, inbox.c.trouble)
    first_ids = select(_first_id(_NAMES.c.name)).select_from(_NAMES)
    firsts: defaultdict[Line, list[Row[*tuple[Any, ...]]]] = defaultdict(list)
    with database.reading() as connection:
        for row in connection.execute(query.where(inbox.c.id.in_(first_ids))):
            firsts[line_named(row.line).model_copy(update={"source": ""})].append(row)
    found = filter(None, (_trouble(line, rows, settings) for line, rows in firsts.items()))
    # A store that takes no writes can't take a note of that either.
    unwritable = [Trouble(state="stopped", reason=fault)] if (fault := database.write_fault()) else []
    return unwritable + sorted(found, key=lambda trouble: (trouble.state != "stopped", trouble.since))


def _trouble(
    line: Line, firsts: Sequence[Row[*tuple[Any, ...]]], settings: TroubleSettings
) -> Trouble | None:
    now = datetime.now(UTC)
    what = "deletions" if line.deletions else "posts" if line.map_id else "records of no known map"
    what = "posts in other languages" if line.aside else what
    arrived = min(row.received_at for row in firsts)
    moved = max((row.moved_at for row in firsts if row.moved_at), default=arrived)
    trouble = partial(Trouble, map_id=line.map_id or None)
    if reason := next((row.trouble for row in firsts if row.trouble), None):
        return trouble(state="stopped", reason=f"{what} wait: {reason}", since=moved)
    if (now - moved).total_seconds() > settings.stopped_seconds:
        return trouble(state="stopped", reason=f"{what} wait, and no stream finishes any", since=moved)
    if (now - arrived).total_seconds() > settings.lagging_seconds:
        return trouble(state="lagging", reason=f"{what} wait in a backlog", since=arrived)
    return None


def _first_id(name: ColumnElement[str] | str) -> ColumnElement[int]:
    entry = inbox.alias()
    return select(entry.c.id).where(entry.c.line == name).order_by(entry.c.id).limit(1).scalar_subquery()


def _update_first(name: str) -> Update:
    return update(inbox).where(inbox.c.id == _first_id(name))
