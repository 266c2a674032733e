from collections import Counter
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, func, select, union

from argraft_core.api.known_posts import (
    SOURCE_MARK,
    PostChanges,
    PostComparison,
    PostIds,
    PostIdsRequest,
    PostLink,
    PostLinks,
)
from argraft_core.api.maps import MapRequest
from argraft_core.posts import Post
from argraft_core.versions import PostVersion, next_version
from argraft_maps.intake.posts import load_posts
from argraft_maps.intake.replacing import count_strangers, is_by_another
from argraft_maps.schema import followed_posts, inbox, posts, retention
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import reading_map
from argraft_maps.store.statements import rows_among
from argraft_maps.tree.post_links import load_post_links

_IDS_A_PAGE = 10_000


class KnownPostsCalls(StoreCalls):
    def compare_posts(self, request: PostComparison, /) -> PostChanges:
        now, counts = datetime.now(UTC), Counter[str]()
        with reading_map(self._database, request.map_id) as (connection, _):
            held = _held(connection, request.map_id, [post.id for post in request.posts], now)
            days = connection.scalar(select(retention.c.days).where(retention.c.map_id == request.map_id))
        for post in request.posts:
            known, version = held.get(post.id, (None, None))
            takes_effect = next_version(version, post, now) is not None
            if days and takes_effect and post.created_at and not (post.deleted or (known and not known.text)):
                counts["past_retention"] += post.created_at < now - timedelta(days=days)
            if known is None:
                continue
            if post.deleted:
                counts["erased"] += takes_effect and not known.deleted
            elif not known.text and (known.deleted or not known.stance):
                # Deleted, or past the map's retention.
                counts["ignored"] += not takes_effect
            elif is_by_another(known, post) or known.text != post.text:
                counts["replaced" if takes_effect else "ignored"] += 1
            elif known.stance or known.attributes:
                is_kept = known.attributes.items() <= post.attributes.items()
                counts["restated"] += not (is_kept and known.stance in (None, post.stance))
        pairs = [(held[post.id][0], post) for post in request.posts if post.id in held]
        counts["doubtful"] = count_strangers(pairs, request.in_order, request.is_named)
        return PostChanges(**counts)

    def list_post_ids(self, request: PostIdsRequest, /) -> PostIds:
        stored = select(posts.c.id).where(posts.c.map_id == request.map_id, ~posts.c.contributed)
        stored = stored if request.deleted else stored.where(~posts.c.deleted)
        waiting = select(inbox.c.post_id).where(inbox.c.map_id == request.map_id)
        post_id = union(stored, waiting).subquery().c.id
        query = select(post_id).where(post_id > request.after).order_by(post_id).limit(_IDS_A_PAGE)
        if request.source:
            # LIKE would ignore the letter case in SQLite.
            prefix = request.source + SOURCE_MARK
            query = query.where(func.substr(post_id, 1, len(prefix)) == prefix)
        else:
            followed = select(followed_posts.c.id).where(followed_posts.c.map_id == request.map_id)
            query = query.where(
                ~post_id.contains(SOURCE_MARK), ~post_id.startswith("feed-"), post_id.not_in(followed)
            )
        with reading_map(self._database, request.map_id) as (connection, _):
            return PostIds(ids=list(connection.scalars(query)))

    def list_post_links(self, request: MapRequest, /) -> PostLinks:
        with reading_map(self._database, request.map_id) as (connection, _):
            found = load_post_links(connection, request.map_id)
        return PostLinks(links=[PostLink(node_id=node_id, url=url) for node_id, url in found])


def _held(
    connection: Connection, map_id: str, post_ids: list[str], now: datetime
) -> dict[str, tuple[Post, PostVersion]]:
    """Each post as it will stand once the inbox is empty."""
    held = {key: (each.post, each.version) for key, each in load_posts(connection, map_id, post_ids).items()}
    waiting = select(inbox.c.body).where(inbox.c.map_id == map_id, inbox.c.body.is_not(None))
    for row in rows_among(connection, waiting.order_by(inbox.c.id), inbox.c.post_id, post_ids):
        post = Post.model_validate_json(row["body"])
        if version := next_version(held[post.id][1] if post.id in held else None, post, now):
            held[post.id] = post, version
    return held
