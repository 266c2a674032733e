"""Which version of a post stands."""

import hashlib
from dataclasses import dataclass, field
from datetime import datetime

from argraft_core.posts import PARTICULARS, VOTE_FIELDS, Post

UNAPPROVED = "unapproved"
"""The digest of a post that has only ever come as rejected. Nothing was erased, so an approval lifts it."""


@dataclass(frozen=True)
class PostVersion:
    at: datetime | None
    """The latest time that any version gave."""
    digest: str
    deleted: bool = False
    undated_deletion_at: datetime | None = None
    """When a deletion arrived that gave no `updated_at`."""
    arrived_at: datetime | None = field(default=None, compare=False)
    """When this version did."""

    def counts_as(self, now: datetime) -> datetime | None:
        """A time in the future counts as the time of arrival."""
        return (self.arrived_at or now) if _is_later(self.at, now) else self.at


def without_text(deletion: Post) -> Post:
    """All that a tombstone keeps."""
    return Post(**deletion.model_dump(include={"id", "map_id", "rejected", *_TIMES}), deleted=True)


_TIMES = ("created_at", "updated_at", "restored_at")


def digest_of(post: Post) -> str:
    """Digests are stored, so a field that a later release adds must not change them while it is unused."""
    fields = post.model_dump_json(exclude_defaults=True, exclude={*VOTE_FIELDS, *PARTICULARS})
    return "" if post.deleted else hashlib.sha256(fields.encode()).hexdigest()[:32]


def next_version(known: PostVersion | None, post: Post, now: datetime) -> PostVersion | None:
    """What is known once `post` has arrived, or None if it is a repeat or an older version."""
    is_unseen = known is None or known.digest == UNAPPROVED
    known = known or PostVersion(None, "")
    at = _time_of(post)
    if post.deleted:
        if _deletion_loses(known, post, now):
            return None
        undated_at = known.undated_deletion_at or (None if post.updated_at else now)
        digest = UNAPPROVED if post.rejected and is_unseen else ""
        version = PostVersion(latest(at, known.at), digest, True, undated_at, arrived_at=now)
    else:
        if _is_older(post, known, now) or (known.deleted and not (is_unseen or _lifts(post, known, now))):
            return None
        version = PostVersion(at or known.at, digest_of(post), arrived_at=now)
    return None if version == known else version


def with_votes_kept(post: Post, before: Post) -> Post:
    unsaid = (name for name in VOTE_FIELDS if getattr(post, name) is None)
    return post.model_copy(update={name: getattr(before, name) for name in unsaid})


def is_recount(post: Post, before: Post, known: PostVersion, now: datetime) -> bool:
    """Whether it brings new votes or particulars, and nothing to mine. Some forums date a vote as an edit."""
    if post.deleted or before.deleted or _is_older(post, known, now):
        return False
    changed = {name for name, value in with_votes_kept(post, before) if value != getattr(before, name)}
    changed -= {"updated_at", "restored_at"}
    return bool(changed) and changed <= {*VOTE_FIELDS, *PARTICULARS}


def _is_older(post: Post, known: PostVersion, now: datetime) -> bool:
    at = _time_of(post)
    return at is not None and _is_later(known.counts_as(now), at)


def is_dated_later(post: Post, other: Post) -> bool:
    """Whether their own times put them in this order, whichever arrived first."""
    return _time_of(other) is not None and _is_later(_time_of(post), _time_of(other))


def _time_of(post: Post) -> datetime | None:
    return latest(post.updated_at or post.created_at, post.restored_at)


def _deletion_loses(known: PostVersion, deletion: Post, now: datetime) -> bool:
    """Only to a version that is surely later."""
    if deletion.updated_at is None or _is_later(known.at, now):
        return False
    return _is_surely_later(known.at, latest(deletion.updated_at, deletion.restored_at))


def _lifts(post: Post, tombstone: PostVersion, now: datetime) -> bool:
    def deleted_at(time: datetime | None) -> datetime | None:
        # A repeat of a version that was dated in the future is no later than it.
        return tombstone.at if _is_later(time, now) else tombstone.counts_as(now)

    if _is_later(post.restored_at, deleted_at(post.restored_at)):
        return True
    # An edit that was merely delayed must not bring a post back, so it has to be later than an undated
    # deletion's arrival. A restoration is meant, and need only be later than the last version.
    return _is_surely_later(
        post.updated_at, latest(deleted_at(post.updated_at), tombstone.undated_deletion_at)
    )


def _is_surely_later(time: datetime | None, other: datetime | None) -> bool:
    """The other's producer may have dropped its milliseconds, or its microseconds."""
    if time and other:
        unit = next(unit for unit in (1_000_000, 1_000, 1) if other.microsecond % unit == 0)
        time = time.replace(microsecond=time.microsecond // unit * unit)
    return _is_later(time, other)


def _is_later(time: datetime | None, other: datetime | None) -> bool:
    return time is not None and (other is None or time > other)


def latest(*times: datetime | None) -> datetime | None:
    return max(filter(None, times), default=None)
