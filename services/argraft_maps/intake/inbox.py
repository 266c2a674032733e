"""Where posts wait for the stream, each in a line."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    RowMapping,
    delete,
    exists,
    func,
    insert,
    literal,
    select,
    update,
)

from argraft_core.api.intake import Arrival, InboxEntry, Line
from argraft_core.posts import Post
from argraft_core.text import storable
from argraft_core.versions import PostVersion, next_version, without_text
from argraft_maps.intake.lines import line_named, name_of, note_progress, note_trouble
from argraft_maps.schema import NO_MAP, Utc, inbox, posts
from argraft_maps.store.database import note_erasure
from argraft_maps.store.maps import find_maps
from argraft_maps.store.statements import chunks, fitting_one_read, rows_among

_ITS_POST = (posts.c.map_id == inbox.c.map_id) & (posts.c.id == inbox.c.post_id)
_other = inbox.alias("other")
_SAME_POST = (_other.c.map_id == inbox.c.map_id) & (_other.c.post_id == inbox.c.post_id)


def enqueue(connection: Connection, arrived: Sequence[Post]) -> None:
    admit(connection, [Arrival(value=b"", origin="", post=post) for post in arrived])


def admit(connection: Connection, arrivals: Sequence[Arrival]) -> int:
    """Returns how many name no known map."""
    keys = [(a.post.map_id, a.post.id) if a.post else (a.map_id or NO_MAP, a.post_id or "") for a in arrivals]
    known, now = find_maps(connection, (map_id for map_id, _ in keys)), datetime.now(UTC)
    rows = [
        {"map_id": map_id, "post_id": post_id, "received_at": now}
        | _row(arrival, map_id if map_id in known else NO_MAP)
        for arrival, (map_id, post_id) in zip(arrivals, keys, strict=True)
    ]
    if rows:
        connection.execute(insert(inbox), rows)
    return sum(map_id not in known for map_id, _ in keys)


def _row(arrival: Arrival, known_map_id: str) -> dict[str, Any]:
    post, value = arrival.post, arrival.value
    line = Line(map_id=known_map_id, source=arrival.origin.rpartition("/")[0])
    if post and post.deleted:
        post, value, line = without_text(post), b"", line.model_copy(update={"deletions": True})
    body = post.model_dump_json(exclude_none=True) if post else ""
    value = b"" if value == body.encode() else value
    size = len(body.encode()) + len(value)
    return {"line": name_of(line), "body": body, "value": value, "origin": arrival.origin, "size": size}


def enqueue_stored(connection: Connection, map_id: str, post_ids: Sequence[str]) -> int:
    """Queue stored posts to be mined again, or all of them for no ids. Returns how many."""
    queued, line, now = 0, literal(name_of(Line(map_id=map_id))), literal(datetime.now(UTC), Utc)
    for chunk in list(chunks(post_ids)) or [[]]:
        waiting = delete(inbox).where(inbox.c.map_id == map_id, inbox.c.body.is_(None))
        connection.execute(waiting.where(*_among(inbox.c.post_id, chunk)))
        chosen = (
            select(posts.c.map_id, posts.c.id, posts.c.digest, now, line, func.length(posts.c.text))
            .where(posts.c.map_id == map_id, posts.c.text != "", ~posts.c.contributed)
            .where(*_among(posts.c.id, chunk))
            .order_by(posts.c.arrival)
        )
        statement = insert(inbox).from_select(
            ["map_id", "post_id", "reprocess_digest", "received_at", "line", "size"], chosen
        )
        queued += connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount
    return queued


def set_aside(connection: Connection, entry_ids: Sequence[int], reason: str) -> None:
    """Into a line of their own, which shows the reason, so that the posts behind them pass."""
    rows = rows_among(connection, select(inbox.c.id, inbox.c.line), inbox.c.id, entry_ids)
    for name in sorted({row["line"] for row in rows}):
        aside = line_named(name).model_copy(update={"aside": True})
        if name != name_of(aside):
            for chunk in chunks([row["id"] for row in rows if row["line"] == name]):
                moved = update(inbox).where(inbox.c.id.in_(chunk))
                connection.execute(moved.values(line=name_of(aside), moved_at=None, trouble=storable(reason)))
            note_progress(connection, [name])
        note_trouble(connection, aside, reason)


def oldest_entries(connection: Connection, most: int, line: Line | None) -> list[InboxEntry]:
    query = select(inbox.c.id, inbox.c.size).order_by(inbox.c.id).limit(most)
    query = query.where(inbox.c.line == name_of(line) if line else inbox.c.body.is_distinct_from(""))
    if line and not line.deletions:
        # A post's versions keep their order, in whichever lines they wait.
        query = query.where((inbox.c.post_id == "") | ~exists().where(_SAME_POST, _other.c.id < inbox.c.id))
    sized = connection.execute(query).all()
    return _load(connection, [row.id for row in sized[: fitting_one_read(row.size for row in sized)]])


def overtaken_entries(connection: Connection, entry_ids: Sequence[int]) -> list[InboxEntry]:
    """The versions that arrived before a deletion among these entries, and still wait."""
    query = select(_other.c.id, inbox.c.line).join_from(
        inbox, _other, _SAME_POST & (_other.c.id < inbox.c.id)
    )
    rows = rows_among(connection, query, inbox.c.id, entry_ids)
    earlier = {row["id"] for row in rows if line_named(row["line"]).deletions}.difference(entry_ids)
    return [entry for entry in _load(connection, sorted(earlier)) if entry.post]


def all_wait(connection: Connection, entry_ids: Sequence[int]) -> bool:
    return len(rows_among(connection, select(inbox.c.id), inbox.c.id, entry_ids)) == len(set(entry_ids))


def _load(connection: Connection, entry_ids: Sequence[int]) -> list[InboxEntry]:
    own = inbox.c.id.label("entry_id"), inbox.c.received_at.label("queued_at")
    query = select(*own, inbox.c.body, inbox.c.value, inbox.c.origin, posts)
    joined = query.outerjoin_from(inbox, posts, _ITS_POST & inbox.c.body.is_(None)).order_by(inbox.c.id)
    return [
        InboxEntry(
            id=row["entry_id"],
            post=Post.model_validate(row) if row["body"] is None else _post(row),
            received_at=row["queued_at"],
            value=row["value"] or b"",
            origin=row["origin"] or "",
        )
        for row in rows_among(connection, joined, inbox.c.id, entry_ids)
    ]


def _post(row: RowMapping) -> Post | None:
    return Post.model_validate_json(row["body"]) if row["body"] else None


def reprocess_digests(connection: Connection, map_id: str, post_ids: Iterable[str]) -> dict[str, str]:
    """For each of these posts that waits to be mined again, the version stored when it was queued."""
    query = select(inbox.c.post_id, inbox.c.reprocess_digest).where(inbox.c.map_id == map_id)
    rows = rows_among(connection, query.where(inbox.c.body.is_(None)), inbox.c.post_id, post_ids)
    return {row["post_id"]: row["reprocess_digest"] for row in rows}


def finish(connection: Connection, entry_ids: Iterable[int], overtaken: bool = False) -> None:
    """A deletion that overtakes a post which was set aside doesn't end the wait of those beside it."""
    for chunk in chunks(entry_ids):
        # A late copy of a deleted post has just passed through the files.
        late = select(inbox.c.id).join(posts, _ITS_POST).where(inbox.c.id.in_(chunk), posts.c.deleted)
        if connection.execute(late.limit(1)).first():
            note_erasure(connection)
        finished = delete(inbox).where(inbox.c.id.in_(chunk)).returning(inbox.c.line)
        names = connection.scalars(finished).all()
        note_progress(connection, (each for each in names if not (overtaken and line_named(each).aside)))


def erase_entries(connection: Connection, map_id: str, tombstones: Mapping[str, PostVersion]) -> None:
    """Drop the waiting versions that deletions have overtaken. A restoration stays, with what follows."""
    now = datetime.now(UTC)
    rows = rows_among(connection, select(inbox).where(inbox.c.map_id == map_id), inbox.c.post_id, tombstones)
    restored: defaultdict[str, bool] = defaultdict(bool)
    overtaken = []
    for row in sorted(rows, key=lambda row: row["id"]):
        post = _post(row)
        if post and (restored[post.id] or next_version(tombstones[post.id], post, now)):
            restored[post.id] |= not post.deleted
        else:
            overtaken.append(row["id"])
    finish(connection, overtaken)


def _among(column: ColumnElement[str], values: Sequence[str]) -> list[ColumnElement[bool]]:
    return [column.in_(values)] if values else []
