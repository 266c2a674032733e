"""What is read next: the first points, the most said nodes, the sample's posts, and the rest at random."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, RowMapping, select

from argraft_maps.points import queue
from argraft_maps.points.voice_rows import waiting_in
from argraft_maps.points.voices import score_again
from argraft_maps.readings.asking import Asking, Pair, Statement
from argraft_maps.readings.first_points import ask_of_point, wordings_of
from argraft_maps.schema import UNSCORED, nodes, points, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_points.tuning import TUNING

FIRST_POINTS = 30
# Ids are hashes, so the first voices are a fair sample.
_VOICES_THAT_RANK_NODES = 2_000
# Others may be with another replica, or wait to be scored.
_SPARE_VOICES = 300

_own = voices.c


def ask_of_first_points(asking: Asking) -> bool:
    """Like those below, true if it changed what the upkeep works from."""
    connection, map_id = asking.write.connection, asking.write.map.id
    first = queue.queue_rows(connection, map_id, 0, FIRST_POINTS, queue.count_points(connection, map_id))
    return _ask_of_points(asking, [row["id"] for row in first if row["reading"] == "due"])


def ask_of_rising_points(asking: Asking) -> bool:
    """An unread point stands below all that are read, however many have come to say it."""
    query = select(points.c.id, points.c.reading).where(points.c.map_id == asking.write.map.id)
    rows = asking.write.connection.execute(query.order_by(points.c.promise.desc()).limit(FIRST_POINTS))
    return _ask_of_points(asking, [row.id for row in rows if row.reading == "due"])


def ask_of_nodes(asking: Asking, most: int) -> None:
    connection, map_id = asking.write.connection, asking.write.map.id
    sample = select(_own.node_1, _own.score_1).where(_own.map_id == map_id).order_by(_own.suggestion_id)
    said: Counter[str] = Counter()
    for node_id, chance in connection.execute(sample.limit(_VOICES_THAT_RANK_NODES)):
        if node_id:
            said[node_id] += chance
    node_ids = [node_id for node_id, _ in said.most_common(most)]
    statements = _statements_of(asking.write, node_ids)
    for node_id in node_ids:
        if asking.room > 0 and node_id in statements:
            near = select(_own.suggestion_id, _own.node_says).where(
                *waiting_in(map_id), _own.node_1 == node_id
            )
            near = near.where(_own.score_1 >= TUNING.least_repeat / 2).order_by(_own.score_1.desc())
            rows = connection.execute(near.limit(TUNING.node_voices))
            asking.ask((row.suggestion_id, statements[node_id]) for row in rows if row.node_says is None)


def ask_of_voices(asking: Asking, *which: ColumnElement[bool]) -> bool:
    """Each for its side, its nearest nodes and its point's wording. Their order is that of a hash."""
    write = asking.write
    names = "suggestion_id read_lean unread_nodes scored point_id says likely"
    query = select(*_own[*names.split()]).where(*waiting_in(write.map.id), _own.read == False, *which)  # noqa: E712
    query = query.order_by(_own.suggestion_id).limit(asking.room + _SPARE_VOICES)
    rows = [row for row in write.connection.execute(query).mappings() if row["scored"] != UNSCORED]
    answered = []
    while rows and asking.room > 0:
        some, rows = rows[: asking.room], rows[asking.room :]
        unanswered = {key for key, _ in asking.ask(_pairs_of(asking, some))}
        answered += [row["suggestion_id"] for row in some if row["suggestion_id"] not in unanswered]
    score_again(write, _own.suggestion_id, answered)
    return bool(answered)


def ask_of_other_points(asking: Asking) -> bool:
    changed = False
    for reading in ("due", "far"):
        query = select(points.c.id).where(points.c.map_id == asking.write.map.id, points.c.reading == reading)
        point_ids = asking.write.connection.scalars(
            query.order_by(points.c.promise.desc()).limit(FIRST_POINTS)
        )
        changed |= _ask_of_points(asking, point_ids.all(), whole=reading == "far")
    return changed


def _ask_of_points(asking: Asking, point_ids: Sequence[str], whole: bool = False) -> bool:
    return sum(ask_of_point(asking, point_id, whole) for point_id in point_ids if asking.room > 0) > 0


def _pairs_of(asking: Asking, rows: Sequence[RowMapping]) -> list[Pair]:
    write = asking.write
    statements = _statements_of(write, (node_id for row in rows for node_id in row["unread_nodes"]))
    query = select(points.c.id, points.c.wordings).where(points.c.map_id == write.map.id)
    query = query.where(points.c.read_to.is_not(None))
    unmatched = {row["point_id"] for row in rows if row["says"] is None and not row["likely"]} - {None}
    read = rows_among(write.connection, query, points.c.id, unmatched)
    wordings = dict(
        zip(
            (row["id"] for row in read), wordings_of(write, [row["wordings"][0] for row in read]), strict=True
        )
    )
    pairs = []
    for row in rows:
        own = [asking.side] if row["read_lean"] is None and not write.map.open else []
        own += [statements[node_id] for node_id in row["unread_nodes"] if node_id in statements]
        if row["says"] is None and not row["likely"] and row["point_id"] in wordings:
            own.append(wordings[row["point_id"]])
        pairs += [(row["suggestion_id"], statement) for statement in own]
    return pairs


def _statements_of(write: MapWrite, node_ids: Iterable[str]) -> dict[str, Statement]:
    query = select(nodes.c.id, nodes.c.text).where(nodes.c.map_id == write.map.id, ~nodes.c.removed)
    rows = rows_among(write.connection, query, nodes.c.id, node_ids)
    return {row["id"]: Statement("node", row["id"], row["text"]) for row in rows}
