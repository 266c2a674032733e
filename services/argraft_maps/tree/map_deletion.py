"""Deletes a map in many short transactions, so that other maps' writes go on."""

import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import sleep

from sqlalchemy import ColumnElement, Connection, Table, delete, select, tuple_, update

from argraft_core.errors import Outage
from argraft_maps.schema import inbox, maps, metadata
from argraft_maps.store.database import Database, note_erasure
from argraft_maps.store.maps import get_map

_ROWS_A_STEP = 1_000
# SQLite's one writer is whoever asks first once the lock is free.
_PAUSE_SECONDS = 0.002
_WAIT_SECONDS = 5

log = logging.getLogger(__name__)


def delete_map(database: Database, map_id: str) -> None:
    """The map is gone for every caller after the first transaction."""
    with database.writing() as connection:
        get_map(connection, map_id, lock=True)
        connection.execute(update(maps).where(maps.c.id == map_id).values(deleting=True, mode="off"))
        connection.execute(update(maps).where(maps.c.survey == map_id).values(survey=None, survey_place=0))
        # Or the stream would make dead letters of them.
        connection.execute(delete(inbox).where(inbox.c.map_id == map_id))
    _empty(database, map_id)


def finish_deletions(database: Database, *which: ColumnElement[bool]) -> None:
    """Those that a crash or an outage cut short."""
    with database.reading() as connection:
        map_ids = list(connection.scalars(select(maps.c.id).where(maps.c.deleting, *which)))
    for map_id in map_ids:
        _empty(database, map_id)


def is_being_deleted(connection: Connection, map_id: str) -> bool:
    query = select(maps.c.id).where(maps.c.id == map_id, maps.c.deleting)
    return connection.scalar(query.with_for_update()) is not None


def _empty(database: Database, map_id: str) -> None:
    """Waits for a small map. A large one is finished in the background."""

    def work() -> None:
        try:
            _delete_rows(database, map_id)
        except Outage as error:
            log.warning("The rest of map %r will be deleted at the next start: %s", map_id, error)
            raise

    thread = ThreadPoolExecutor(1, "map-deletion")
    emptying = thread.submit(work)
    thread.shutdown(wait=False)
    with suppress(TimeoutError):
        emptying.result(_WAIT_SECONDS)


def _delete_rows(database: Database, map_id: str) -> None:
    tables = [table for table in metadata.sorted_tables if "map_id" in table.columns]
    while not database.closed:
        with database.writing() as connection:
            # Another replica may have finished, and a new map have taken the id.
            if not is_being_deleted(connection, map_id):
                return
            while tables and _delete_some(connection, tables[-1], map_id) < _ROWS_A_STEP:
                tables.pop()
            if not tables:
                connection.execute(delete(maps).where(maps.c.id == map_id))
                note_erasure(connection)
        sleep(_PAUSE_SECONDS)


def _delete_some(connection: Connection, table: Table, map_id: str) -> int:
    some = select(*table.primary_key).where(table.c.map_id == map_id).limit(_ROWS_A_STEP)
    return connection.execute(delete(table).where(tuple_(*table.primary_key).in_(some))).rowcount
