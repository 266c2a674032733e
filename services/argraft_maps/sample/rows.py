"""The sample's readings, as they are stored."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, RowMapping, Text, cast, delete, select, update

from argraft_core.errors import Conflict
from argraft_maps.schema import events, posts, sample_holds, sample_readings
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import chunks, rows_among, upsert

_AS_IT_IS_NOW = (
    (posts.c.map_id == sample_readings.c.map_id)
    & (posts.c.id == sample_readings.c.post_id)
    & (posts.c.digest == sample_readings.c.digest)
)
_KINDS = ("sample_read", "sample_unread")


class SampleReading(NamedTuple):
    offer: frozenset[str]
    ticked: list[str]
    no_point: bool
    matched: list[str] | None
    frame: int


def load_readings(connection: Connection, map_id: str) -> dict[str, SampleReading]:
    """By post id. A post that was edited since has none."""
    own = sample_readings.c
    query = select(own.post_id, cast(own.offer, Text), *own[SampleReading._fields[1:]])
    query = query.join_from(sample_readings, posts, _AS_IT_IS_NOW).where(own.map_id == map_id)
    # Most readings have the same offer.
    offer_of = cache(lambda stored: frozenset(json.loads(stored)))
    return {key: SampleReading(offer_of(offer), *rest) for key, offer, *rest in connection.execute(query)}


def stored_rows(connection: Connection, map_id: str, post_ids: Iterable[str]) -> dict[str, dict[str, Any]]:
    own = sample_readings.c
    query = select(sample_readings).where(own.map_id == map_id)
    return {row["post_id"]: dict(row) for row in rows_among(connection, query, own.post_id, post_ids)}


def change_reading(
    write: MapWrite, post_id: str, before: Mapping[str, Any] | None, after: Mapping[str, Any] | None
) -> None:
    """An event for each post, so that erasing one post's reading leaves the others' undo."""
    write.record(
        "sample_read" if after else "sample_unread", post_id=post_id, transitions={"reading": [before, after]}
    )
    if after:
        upsert(write.connection, sample_readings, [after])
    else:
        write.connection.execute(delete(sample_readings).filter_by(map_id=write.map.id, post_id=post_id))


def undo_readings(write: MapWrite, done: Sequence[RowMapping]) -> None:
    """`done` are the events of the action that is undone."""
    pairs = {row["post_id"]: row["transitions"]["reading"] for row in done if "reading" in row["transitions"]}
    stored = stored_rows(write.connection, write.map.id, pairs)
    for post_id, (before, after) in pairs.items():
        if stored.get(post_id) != after:
            raise Conflict("this can't be undone: a comment in it has been read again since")
        change_reading(write, post_id, after, before)


def forget_readings(connection: Connection, map_id: str, post_ids: Iterable[str]) -> None:
    """What a post was found to say goes with its words, from the audit trail too."""
    for chunk in chunks(post_ids):
        for table in (sample_readings, sample_holds):
            connection.execute(delete(table).where(table.c.map_id == map_id, table.c.post_id.in_(chunk)))
        about = events.c.map_id == map_id, events.c.post_id.in_(chunk), events.c.kind.in_(_KINDS)
        connection.execute(update(events).where(*about).values(transitions={}))
