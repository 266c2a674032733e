"""Which version of a post stands."""

import hashlib
from dataclasses import dataclass
from datetime import datetime

from argraft_core.posts import Post


@dataclass(frozen=True)
class PostVersion:
    at: datetime | None
    """The latest time that any version gave."""
    digest: str
    deleted: bool = False
    undated_deletion_at: datetime | None = None
    """When a deletion arrived that gave no time of its own."""


def without_text(deletion: Post) -> Post:
    """All that a tombstone keeps."""
    return Post(**deletion.model_dump(include={"id", "map_id", *_TIMES}), deleted=True)


_TIMES = ("created_at", "updated_at", "restored_at")


def digest_of(post: Post) -> str:
    """Digests are stored, so a field that a later release adds must not change them while it is unused."""
    fields = post.model_dump_json(exclude_defaults=True)
    return "" if post.deleted else hashlib.sha256(fields.encode()).hexdigest()[:32]


def next_version(known: PostVersion | None, post: Post, now: datetime) -> PostVersion | None:
    """What is known once `post` has arrived, or None if it is a repeat or an older version."""
    at = latest(post.updated_at or post.created_at, post.restored_at)
    known = known or PostVersion(None, "")
    if at and known.at and at < known.at:
        return None
    if post.deleted:
        arrived = known.undated_deletion_at or (None if at else now)
        version = PostVersion(at or known.at, "", deleted=True, undated_deletion_at=arrived)
    elif known.deleted and not _lifts(post, known):
        return None
    else:
        version = PostVersion(at or known.at, digest_of(post))
    return None if version == known else version


def _lifts(post: Post, tombstone: PostVersion) -> bool:
    # An edit that was merely delayed must not bring a post back, so it has to be later than an undated
    # deletion's arrival. A restoration is meant, and need only be later than the last version.
    return _is_later(post.restored_at, tombstone.at) or _is_later(
        post.updated_at, latest(tombstone.at, tombstone.undated_deletion_at)
    )


def _is_later(time: datetime | None, other: datetime | None) -> bool:
    return time is not None and (other is None or time > other)


def latest(*times: datetime | None) -> datetime | None:
    return max(filter(None, times), default=None)
