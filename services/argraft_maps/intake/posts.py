"""Reading and writing posts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, RowMapping, select, update

from argraft_core.api.outcomes import Outcome
from argraft_core.errors import NotFound, missing
from argraft_core.posts import Post
from argraft_core.text import storable
from argraft_core.versions import PostVersion
from argraft_maps.schema import maps, posts
from argraft_maps.store.statements import rows_among, upsert


@dataclass(frozen=True)
class StoredPost:
    post: Post
    version: PostVersion
    outcome: Outcome
    received_at: datetime
    reason: str = ""
    left_out: int = 0
    contributed: bool = False
    """Written in the console as a finished argument, so it is never mined."""
    arrival: int = 0
    """Its first version's place among the map's posts."""
    campaign: str | None = None
    read_in: str | None = None


def from_row(row: RowMapping) -> StoredPost:
    return StoredPost(
        post=Post.model_validate(row),
        version=PostVersion(
            row["version_at"],
            row["digest"],
            row["deleted"],
            row["undated_deletion_at"],
            row["version_arrived_at"] or row["received_at"],
        ),
        **{name: row[name] for name in (*_OWN_COLUMNS, "reason", "arrival")},
    )


_OWN_COLUMNS = ("outcome", "received_at", "left_out", "contributed", "campaign", "read_in")


def load_posts(connection: Connection, map_id: str, post_ids: Iterable[str]) -> dict[str, StoredPost]:
    rows = rows_among(connection, select(posts).where(posts.c.map_id == map_id), posts.c.id, post_ids)
    return {row["id"]: from_row(row) for row in rows}


def get_post(connection: Connection, map_id: str, post_id: str) -> StoredPost:
    found = load_posts(connection, map_id, [post_id])
    if not found:
        raise NotFound(missing("post", post_id, map_id))
    return found[post_id]


def save_posts(connection: Connection, map_id: str, stored: Sequence[StoredPost]) -> None:
    if not stored:
        return
    counted = update(maps).where(maps.c.id == map_id).values(arrivals=maps.c.arrivals + len(stored))
    first = connection.execute(counted.returning(maps.c.arrivals)).scalar_one() - len(stored) + 1
    rows = [_row(each, arrival) for arrival, each in enumerate(stored, first)]
    upsert(connection, posts, rows, keep=["arrival", "received_at"])


def _row(stored: StoredPost, arrival: int) -> dict[str, Any]:
    return {
        **stored.post.model_dump(exclude={"rejected"}),
        **{name: getattr(stored, name) for name in _OWN_COLUMNS},
        "attributes": stored.post.attributes or None,
        "reason": storable(stored.reason),
        "arrival": arrival,
        "digest": stored.version.digest,
        "version_at": stored.version.at,
        "undated_deletion_at": stored.version.undated_deletion_at,
        "version_arrived_at": stored.version.arrived_at,
    }
