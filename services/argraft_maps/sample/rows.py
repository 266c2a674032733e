"""The sample's readings, as they are stored."""

import json
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, delete, select

from argraft_maps.schema import posts, sample_holds, sample_readings
from argraft_maps.store.statements import chunks

AS_IT_IS_NOW = (
    (posts.c.map_id == sample_readings.c.map_id)
    & (posts.c.id == sample_readings.c.post_id)
    & (posts.c.digest == sample_readings.c.digest)
)


class SampleReading(NamedTuple):
    offer: frozenset[str]
    ticked: list[str]
    no_point: bool
    matched: list[str] | None
    frame: int
    version: int


def load_readings(connection: Connection, map_id: str) -> dict[str, SampleReading]:
    """By post id. A post that was edited since has none."""
    own = sample_readings.c
    query = select(own.post_id, cast(own.offer, Text), *own[SampleReading._fields[1:]])
    query = query.join_from(sample_readings, posts, AS_IT_IS_NOW).where(own.map_id == map_id)
    # Most readings have the same offer.
    offer_of = cache(lambda stored: frozenset(json.loads(stored)))
    return {key: SampleReading(offer_of(offer), *rest) for key, offer, *rest in connection.execute(query)}


def forget_readings(connection: Connection, map_id: str, post_ids: Iterable[str]) -> None:
    for chunk in chunks(post_ids):
        for table in (sample_readings, sample_holds):
            connection.execute(delete(table).where(table.c.map_id == map_id, table.c.post_id.in_(chunk)))
