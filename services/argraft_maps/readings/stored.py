"""The stored answers: reading them, and forgetting them with the words that they are about."""

from collections.abc import Collection, Iterable

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, select, update

from argraft_maps.schema import map_readers, nodes, readings, voices
from argraft_maps.store.statements import chunks, rows_among
from argraft_maps.tree.rules import NodeState

_own = readings.c


def by_its_reader(map_id: str) -> list[ColumnElement[bool]]:
    reader = select(map_readers.c.reader).where(map_readers.c.map_id == map_id).scalar_subquery()
    return [_own.map_id == map_id, _own.reader == reader]


def load_answers(connection: Connection, map_id: str, suggestion_ids: Iterable[str]) -> list[RowMapping]:
    """On what these voices say. Their sides are in their own rows."""
    query = select(*_own["suggestion_id", "statement", "says", "denies"])
    query = query.where(*by_its_reader(map_id), _own.kind != "side", _own.says.is_not(None))
    return rows_among(connection, query, _own.suggestion_id, suggestion_ids)


def forget_voices(connection: Connection, map_id: str, suggestion_ids: Collection[str]) -> bool:
    """What they say, and who says what they say. True if the first reading had learned from any of it."""
    taught = _forget(connection, map_id, _own.suggestion_id, suggestion_ids)
    return _forget(connection, map_id, _own.source, suggestion_ids) or taught


def forget_sides(connection: Connection, map_id: str, suggestion_ids: Collection[str]) -> bool:
    """A side was read with its whole post."""
    return _forget(connection, map_id, _own.suggestion_id, suggestion_ids, _own.kind == "side")


def forget_reworded_nodes(connection: Connection, map_id: str, changed: Iterable[NodeState]) -> None:
    """Call before they are stored."""
    texts = {node.id: None if node.removed else node.text for node in changed}
    query = select(nodes.c.id, nodes.c.text).where(nodes.c.map_id == map_id)
    stored = rows_among(connection, query, nodes.c.id, texts)
    reworded = [row["id"] for row in stored if row["text"] != texts[row["id"]]]
    _forget(connection, map_id, _own.source, reworded)
    for chunk in chunks(reworded):
        its_own = update(voices).where(voices.c.map_id == map_id, voices.c.node_1.in_(chunk))
        unread = {"matched_node": None, "node_says": None, "read": False, "answered": voices.c.answered + 1}
        connection.execute(its_own.values(unread))


def _forget(
    connection: Connection,
    map_id: str,
    column: ColumnElement[str],
    values: Collection[str],
    *only: ColumnElement[bool],
) -> bool:
    numbers: list[int] = []
    for chunk in chunks(values):
        gone = delete(readings).where(_own.map_id == map_id, column.in_(chunk), *only)
        numbers += filter(None, connection.scalars(gone.returning(_own.number)))
    teaching = select(map_readers.c.teaching).where(map_readers.c.map_id == map_id)
    return bool(numbers) and min(numbers) <= (connection.scalar(teaching) or 0)
