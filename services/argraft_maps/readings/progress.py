"""What the second reading has found for a map's nodes, and how far it is."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, exists, func, select

from argraft_core.api.reading_turns import ReadingProgress
from argraft_maps.drafts.codes import count_uncoded
from argraft_maps.intake.lines import posts_move
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.schema import map_readers, maps, points, voices

_SILENCE = timedelta(minutes=10)


def matched_to_nodes(map_id: str) -> list[ColumnElement[bool]]:
    """The pending voices that say the node in their `matched_node`, as it is worded now."""
    return [*waiting_in(map_id), voices.c.matched_node.is_not(None)]


def load_versions(connection: Connection, *which: ColumnElement[bool]) -> dict[str, int]:
    """Of each map, a number that grows with each event, lesson and answer."""
    version = maps.c.version + maps.c.taught + func.coalesce(map_readers.c.answers, 0)
    query = select(maps.c.id, version).outerjoin_from(maps, map_readers).where(~maps.c.deleting, *which)
    return {row[0]: row[1] for row in connection.execute(query)}


def load_progress(connection: Connection, map_id: str) -> ReadingProgress:
    query = select(voices.c.read, func.count()).where(*waiting_in(map_id)).group_by(voices.c.read)
    by_read = {row[0]: row[1] for row in connection.execute(query)}
    counts = {"passages": sum(by_read.values()), "read": by_read.get(True, 0)}
    if counts["read"] == counts["passages"] and (uncoded := count_uncoded(connection, map_id)):
        counts = {"passages": max(counts["passages"], uncoded), "read": max(0, counts["passages"] - uncoded)}
    reader = connection.execute(select(map_readers).where(map_readers.c.map_id == map_id)).first()
    if reader is None:
        return ReadingProgress(**counts, state="off", reason="no second reader has come to this map")
    unread = exists().where(points.c.map_id == map_id, points.c.reading.in_(("due", "far")))
    if reader.reader and counts["read"] == counts["passages"] and not connection.scalar(select(unread)):
        return ReadingProgress(**counts, state="done")
    if reader.trouble:
        return ReadingProgress(**counts, state="stopped", reason=reader.trouble)
    if posts_move(connection):
        return ReadingProgress(**counts, state="reading", reason="it waits until new posts have been mined")
    if (
        datetime.now(UTC) - connection.execute(select(func.max(map_readers.c.served_at))).scalar_one()
        > _SILENCE
    ):
        return ReadingProgress(**counts, state="stopped", reason="no second reader is running")
    return ReadingProgress(**counts, state="reading")
