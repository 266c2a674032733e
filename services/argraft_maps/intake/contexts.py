"""What to do with each post of a batch, and what was said before it."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import takewhile

from sqlalchemy import Connection, select

from argraft_core.api.intake import PostContext
from argraft_core.limits import Limits
from argraft_core.posts import Post
from argraft_core.threads import MOST_EARLIER_POSTS, earlier_texts
from argraft_core.versions import digest_of, is_recount, next_version
from argraft_maps.campaigns.finding import find_copies
from argraft_maps.intake.inbox import reprocess_digests
from argraft_maps.intake.posts import StoredPost, load_posts
from argraft_maps.intake.unstored import with_unstored_posts
from argraft_maps.points.neighbours import Said, load_neighbours
from argraft_maps.points.voices import speaker_of
from argraft_maps.schema import nodes, posts, suggestions
from argraft_maps.store.maps import MapRow, find_maps
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.stored import author_key
from argraft_maps.tree.nodes import load_lineages


def load_contexts(
    connection: Connection, batch: Sequence[Post], waiting: Sequence[Post], limits: Limits
) -> list[PostContext]:
    """One for each post. `waiting` has them and the other posts that are not stored yet, as they arrived."""
    by_map = {
        known.id: iter(
            _contexts_in_map(connection, known, [post for post in batch if post.map_id == known.id])
        )
        for known in find_maps(connection, (post.map_id for post in batch)).values()
    }
    unknown = PostContext(action="unknown_map")
    contexts = [next(by_map[post.map_id]) if post.map_id in by_map else unknown for post in batch]
    mined = [post for post, context in zip(batch, contexts, strict=True) if context.action == "mine"]
    earlier = list(takewhile(lambda post: post is not batch[0], waiting)) if batch else []
    copies = iter(find_copies(connection, mined, earlier, limits))
    return [
        with_unstored_posts(post, context, waiting).model_copy(update={"copies": next(copies)})
        if context.action == "mine"
        else context
        for post, context in zip(batch, contexts, strict=True)
    ]


def _contexts_in_map(connection: Connection, known_map: MapRow, batch: Sequence[Post]) -> list[PostContext]:
    """A version is judged as if those before it in the batch were stored already."""
    now = datetime.now(UTC)
    replied_ids = [post.reply_to for post in batch if post.reply_to]
    stored = load_posts(connection, known_map.id, [*(post.id for post in batch), *replied_ids])
    reprocessed = reprocess_digests(connection, known_map.id, stored)
    made_from = nodes_made_from(connection, known_map.id, replied_ids)
    topic = known_map.topic or load_lineages(connection, known_map, [])[known_map.root_id].text
    said = (
        Said(p.id, speaker_of(known_map.id, p.id, author_key(p.author)), p.reply_to, p.stance)
        for p in batch
        if not p.deleted
    )
    neighbours = load_neighbours(connection, known_map, said)
    versions = {post_id: each.version for post_id, each in stored.items()}
    latest = {post_id: each.post for post_id, each in stored.items()}
    mined: set[str] = set()
    contexts = []
    for post in batch:
        known = versions.get(post.id)
        version = next_version(known, post, now)
        again = known and post.id in reprocessed and not post.deleted and digest_of(post) == known.digest
        recount = known and is_recount(post, latest[post.id], known, now)
        if version:
            versions[post.id] = version
        if version or recount:
            latest[post.id] = post
        # A deletion that loses is recorded too, which reports it.
        if not (version or again or recount or (post.deleted and known and not known.deleted)):
            contexts.append(PostContext(action="ignore"))
        # What isn't mined is stored first, which new votes must not be if their post is in this batch.
        elif post.deleted or known_map.mode == "off" or (recount and post.id not in mined):
            contexts.append(PostContext(action="record"))
        else:
            mined.add(post.id)
            parent = stored.get(post.reply_to or "") if post.reply_to != post.id else None
            contexts.append(
                PostContext(
                    action="mine",
                    topic=topic,
                    open=known_map.open,
                    sensitivity=known_map.sensitivity,
                    earlier_texts=earlier_texts(_texts_before(connection, post, stored.get(post.id))),
                    reply_text=parent.post.text if parent else "",
                    reply_node_ids=made_from.get(post.reply_to or "", []),
                    neighbours=neighbours[post.id],
                    stamp=known_map.stamp,
                )
            )
    return contexts


def _texts_before(connection: Connection, post: Post, stored: StoredPost | None) -> list[str]:
    """Of its thread, the last to arrive first. Each query reads no more of its index than it returns."""
    if post.thread_id is None:
        return []
    in_thread = select(posts.c.arrival, posts.c.text).where(
        posts.c.map_id == post.map_id, posts.c.thread_id == post.thread_id, posts.c.id != post.id
    )
    came_first = in_thread.where(posts.c.arrival < stored.arrival) if stored else in_thread
    time, last_first = posts.c.created_at, posts.c.arrival.desc()
    queries = [came_first.order_by(last_first)]
    if post.created_at:
        queries = [
            in_thread.where(time < post.created_at).order_by(time.desc(), last_first),
            came_first.where(time == post.created_at).order_by(time.desc(), last_first),
            came_first.where(time.is_(None)).order_by(time.desc(), last_first),
        ]
    found = [row for query in queries for row in connection.execute(query.limit(MOST_EARLIER_POSTS))]
    return [row.text for row in sorted(found, key=lambda row: -row.arrival)]


def nodes_made_from(connection: Connection, map_id: str, post_ids: Sequence[str]) -> dict[str, list[str]]:
    query = (
        select(suggestions.c.post_id, suggestions.c.node_id)
        .join(nodes, (nodes.c.map_id == map_id) & (nodes.c.id == suggestions.c.node_id))
        .where(suggestions.c.map_id == map_id, ~nodes.c.removed)
        .distinct()
    )
    made_from: dict[str, list[str]] = {}
    for row in rows_among(connection, query, suggestions.c.post_id, post_ids):
        made_from.setdefault(row["post_id"], []).append(row["node_id"])
    return made_from
