"""What to do with each post of a batch, and what was said before it."""

from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import Connection, select

from argraft_core.api.intake import PostContext
from argraft_core.posts import Post
from argraft_core.versions import digest_of, next_version
from argraft_maps.schema import nodes, posts, suggestions
from argraft_maps.store.inbox import reprocess_digests
from argraft_maps.store.maps import MapRow
from argraft_maps.store.nodes import load_lineages
from argraft_maps.store.posts import StoredPost, load_posts
from argraft_maps.store.statements import rows_among

_MOST_EARLIER_POSTS = 30
_MOST_EARLIER_CHARACTERS = 100_000


def contexts_in_map(connection: Connection, known_map: MapRow, batch: Sequence[Post]) -> list[PostContext]:
    """Each post is judged as if those before it in the batch were stored already."""
    now = datetime.now(UTC)
    replied_ids = [post.reply_to for post in batch if post.reply_to]
    stored = load_posts(connection, known_map.id, [*(post.id for post in batch), *replied_ids])
    reprocessed = reprocess_digests(connection, known_map.id, stored)
    made_from = _nodes_made_from(connection, known_map.id, replied_ids)
    topic = known_map.topic or load_lineages(connection, known_map, [])[known_map.root_id].text
    versions = {post_id: each.version for post_id, each in stored.items()}
    arrived: dict[str, Post] = {}
    contexts = []
    for post in batch:
        known = versions.get(post.id)
        version = next_version(known, post, now)
        again = known and post.id in reprocessed and not post.deleted and digest_of(post) == known.digest
        if version:
            versions[post.id], arrived[post.id] = version, post
        if not version and not again:
            contexts.append(PostContext(action="ignore"))
        elif post.deleted or known_map.mode == "off":
            contexts.append(PostContext(action="record"))
        else:
            replied = _replied(post, arrived, stored)
            earlier = _earlier_texts(connection, post, arrived, stored)
            contexts.append(
                PostContext(
                    action="mine",
                    topic=topic,
                    sensitivity=known_map.sensitivity,
                    earlier_texts=earlier if not replied or replied in earlier else [replied, *earlier],
                    reply_text=replied,
                    reply_node_ids=made_from.get(post.reply_to or "", []),
                )
            )
    return contexts


def _replied(post: Post, arrived: dict[str, Post], stored: dict[str, StoredPost]) -> str:
    if post.reply_to is None or post.reply_to == post.id:
        return ""
    parent = arrived.get(post.reply_to) or (stored[post.reply_to].post if post.reply_to in stored else None)
    return parent.text if parent and not parent.deleted else ""


def _earlier_texts(
    connection: Connection, post: Post, arrived: dict[str, Post], stored: dict[str, StoredPost]
) -> list[str]:
    """The last posts of its thread before it, the oldest first. Times decide, else arrival."""
    if post.thread_id is None:
        return []
    arrival = stored[post.id].arrival if post.id in stored else None
    before = posts.c.arrival < (arrival or 2**62)
    if post.created_at:
        undecided = posts.c.created_at.is_(None) | (posts.c.created_at == post.created_at)
        before = (posts.c.created_at < post.created_at) | (undecided & before)
    query = select(posts.c.id, posts.c.text).where(
        posts.c.map_id == post.map_id, posts.c.thread_id == post.thread_id, ~posts.c.deleted, before
    )
    rows = connection.execute(query.order_by(posts.c.arrival.desc()).limit(_MOST_EARLIER_POSTS)).all()
    texts = {row.id: row.text for row in reversed(rows)}
    for other in arrived.values():
        if other.deleted:
            texts.pop(other.id, None)
        elif other.thread_id == post.thread_id and (
            other.id in texts or _is_before(other, post, not arrival)
        ):
            texts[other.id] = other.text
    texts.pop(post.id, None)
    kept, characters = [], 0
    for text in list(texts.values())[::-1][:_MOST_EARLIER_POSTS]:
        if characters + len(text) <= _MOST_EARLIER_CHARACTERS:
            kept.append(text)
            characters += len(text)
    return kept[::-1]


def _is_before(other: Post, post: Post, arrived_before: bool) -> bool:
    if other.created_at and post.created_at and other.created_at != post.created_at:
        return other.created_at < post.created_at
    return arrived_before


def _nodes_made_from(connection: Connection, map_id: str, post_ids: Sequence[str]) -> dict[str, list[str]]:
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
