"""Where posts wait for the stream."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

from sqlalchemy import ColumnElement, Connection, delete, insert, literal, select

from argraft_core.api.intake import InboxEntry
from argraft_core.posts import Post
from argraft_core.versions import PostVersion, next_version, without_text
from argraft_maps.database import note_erasure
from argraft_maps.schema import Utc, inbox, posts
from argraft_maps.store.statements import chunks, rows_among

_ITS_POST = (posts.c.map_id == inbox.c.map_id) & (posts.c.id == inbox.c.post_id)


def enqueue(connection: Connection, arrived: Sequence[Post]) -> None:
    now = datetime.now(UTC)
    rows = [
        {
            "map_id": post.map_id,
            "post_id": post.id,
            "body": (without_text(post) if post.deleted else post).model_dump_json(exclude_none=True),
            "received_at": now,
        }
        for post in arrived
    ]
    if rows:
        connection.execute(insert(inbox), rows)


def enqueue_stored(connection: Connection, map_id: str, post_ids: Sequence[str]) -> int:
    """Queue stored posts to be mined again, or all of them for no ids. Returns how many."""
    queued = 0
    for chunk in list(chunks(post_ids)) or [[]]:
        waiting = delete(inbox).where(inbox.c.map_id == map_id, inbox.c.body.is_(None))
        connection.execute(waiting.where(*_among(inbox.c.post_id, chunk)))
        chosen = (
            select(posts.c.map_id, posts.c.id, posts.c.digest, literal(datetime.now(UTC), Utc))
            .where(posts.c.map_id == map_id, ~posts.c.deleted, ~posts.c.contributed)
            .where(*_among(posts.c.id, chunk))
            .order_by(posts.c.arrival)
        )
        statement = insert(inbox).from_select(
            ["map_id", "post_id", "reprocess_digest", "received_at"], chosen
        )
        queued += connection.execute(statement.execution_options(preserve_rowcount=True)).rowcount
    return queued


def oldest_entries(connection: Connection, most: int) -> list[InboxEntry]:
    query = select(inbox.c.id.label("entry_id"), inbox.c.body, inbox.c.received_at.label("queued_at"), posts)
    joined = query.outerjoin_from(inbox, posts, _ITS_POST & inbox.c.body.is_(None))
    return [
        InboxEntry(
            id=row["entry_id"],
            post=Post.model_validate_json(row["body"]) if row["body"] else Post.model_validate(row),
            received_at=row["queued_at"],
        )
        for row in connection.execute(joined.order_by(inbox.c.id).limit(most)).mappings()
    ]


def reprocess_digests(connection: Connection, map_id: str, post_ids: Iterable[str]) -> dict[str, str]:
    """For each of these posts that waits to be mined again, the version stored when it was queued."""
    query = select(inbox.c.post_id, inbox.c.reprocess_digest).where(inbox.c.map_id == map_id)
    rows = rows_among(connection, query.where(inbox.c.body.is_(None)), inbox.c.post_id, post_ids)
    return {row["post_id"]: row["reprocess_digest"] for row in rows}


def finish(connection: Connection, entry_ids: Iterable[int]) -> None:
    for chunk in chunks(entry_ids):
        # A late copy of a deleted post has just passed through the files.
        late = select(inbox.c.id).join(posts, _ITS_POST).where(inbox.c.id.in_(chunk), posts.c.deleted)
        if connection.execute(late.limit(1)).first():
            note_erasure(connection)
        connection.execute(delete(inbox).where(inbox.c.id.in_(chunk)))


def erase_entries(connection: Connection, map_id: str, tombstones: Mapping[str, PostVersion]) -> None:
    """Drop the waiting versions that deletions have overtaken. A restoration stays, with what follows."""
    now = datetime.now(UTC)
    rows = rows_among(connection, select(inbox).where(inbox.c.map_id == map_id), inbox.c.post_id, tombstones)
    restored: defaultdict[str, bool] = defaultdict(bool)
    overtaken = []
    for row in sorted(rows, key=lambda row: row["id"]):
        post = Post.model_validate_json(row["body"]) if row["body"] else None
        if post and (restored[post.id] or next_version(tombstones[post.id], post, now)):
            restored[post.id] |= not post.deleted
        else:
            overtaken.append(row["id"])
    finish(connection, overtaken)


def _among(column: ColumnElement[str], values: Sequence[str]) -> list[ColumnElement[bool]]:
    return [column.in_(values)] if values else []
