"""The comments that are to be read next."""

from collections.abc import Collection, Iterator, Mapping
from itertools import islice

from sqlalchemy import Connection

from argraft_maps.counts.comments import Comments
from argraft_maps.sample.rows import SampleReading, load_readings
from argraft_maps.store.maps import MapRow


def next_posts(connection: Connection, known: MapRow, limit: int) -> list[str]:
    """It reads every post's id, so keep the answer for a while."""
    return list(islice(in_turn(Comments(connection, known), load_readings(connection, known.id), ()), limit))


def in_turn(
    comments: Comments, readings: Mapping[str, SampleReading], node_ids: Collection[str]
) -> Iterator[str]:
    """The unread ones. Then those read before one of the nodes was added, so that its count can be exact."""
    drawn = comments.ids[: comments.readable]
    yield from (key for key in drawn if key not in readings)
    yield from (key for key in drawn if key in readings and not readings[key].offer.issuperset(node_ids))
