"""Which reader a map has, and what a change of reader or thesis undoes."""

from typing import Any

from sqlalchemy import Connection, RowMapping, delete, select, update

from argraft_maps.points.voice_rows import update_voices, waiting_in
from argraft_maps.schema import UNSCORED, map_readers, points, readings, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import upsert
from argraft_points.sides import log_odds

_FEWEST_TO_TEACH = 50


def load_reader(write: MapWrite) -> RowMapping | None:
    query = select(map_readers).where(map_readers.c.map_id == write.map.id)
    return write.connection.execute(query).mappings().first()


def reader_of(connection: Connection, map_id: str) -> str:
    """Its version. Empty until one has come to the map."""
    return connection.scalar(select(map_readers.c.reader).where(map_readers.c.map_id == map_id)) or ""


def note_served(write: MapWrite, **columns: Any) -> None:
    first = {"map_id": write.map.id, "reader": "", "thesis": "", "answers": 0, "teaching": 0, "trouble": ""}
    row = {**(load_reader(write) or first), **columns, "served_at": write.now}
    upsert(write.connection, map_readers, [row])


def count_answers(write: MapWrite, count: int) -> None:
    """The upkeep comes to a map whose count has grown."""
    its_own = update(map_readers).where(map_readers.c.map_id == write.map.id)
    write.connection.execute(its_own.values(answers=map_readers.c.answers + count))


def follow_reader(write: MapWrite, reader: str, thesis: str) -> None:
    """The last reader's answers are kept, so that a rollback reads nothing twice."""
    old = load_reader(write)
    note_served(write, reader=reader, thesis=thesis)
    if old is None or not old["reader"] or (old["reader"], old["thesis"]) == (reader, thesis):
        return
    connection, map_id, own = write.connection, write.map.id, readings.c
    outdated = own.reader.not_in([reader, old["reader"]]) | ((own.kind == "side") & (own.statement != thesis))
    connection.execute(delete(readings).where(own.map_id == map_id, outdated))
    unread: dict[str, Any] = {"read_lean": None, "read": False, "answered": voices.c.answered + 1}
    unchosen: dict[str, Any] = {"due": True}
    if old["reader"] != reader:
        unread |= {"matched_node": None, "node_says": None, "left_points": []}
        unchosen |= {"statement": None, "read_to": None}
    connection.execute(update(voices).where(voices.c.map_id == map_id).values(unread))
    connection.execute(update(voices).where(*waiting_in(map_id)).values(scored=UNSCORED))
    connection.execute(update(points).where(points.c.map_id == map_id).values(unchosen))
    sides = select(own.suggestion_id, own.says).where(own.map_id == map_id, own.reader == reader)
    sides = sides.where(own.kind == "side", own.says.is_not(None))
    leans = {row.suggestion_id: {"read_lean": log_odds(row.says)} for row in connection.execute(sides)}
    update_voices(connection, map_id, leans)
    write.teach()


def teach_first_reading(write: MapWrite) -> None:
    """Each time that the answers have doubled, as every waiting voice is then scored again."""
    row = load_reader(write)
    if row and row["answers"] >= max(_FEWEST_TO_TEACH, 2 * row["teaching"]):
        note_served(write, teaching=row["answers"])
        write.teach()
