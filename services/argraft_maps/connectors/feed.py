"""Which post a feed's entry is. Its id comes from its host and guid, and two feeds may share both."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import delete, select

from argraft_core.errors import BadInput, missing
from argraft_core.posts import Post
from argraft_maps.connectors.following import Following
from argraft_maps.connectors.rules import Sighting, undated_digest
from argraft_maps.intake.posts import load_posts
from argraft_maps.schema import followed_posts
from argraft_maps.store.counters import lock_counter
from argraft_maps.store.statements import rows_among


def take_entries(following: Following, entries: Sequence[Post], feed_url: str) -> None:
    map_id = following.connector.setup.routes[0].map_id
    if map_id not in following.map_ids:
        raise BadInput(missing("map", map_id))
    # So that two feeds can't both find an id free.
    lock_counter(following.connection, "maps")
    own_ids = _own_ids(following, entries, map_id, feed_url)
    sightings = []
    for entry in entries:
        ids = {"id": entry.id, "reply_to": entry.reply_to or ""}
        post = entry.model_copy(update={name: own_ids[each] for name, each in ids.items() if each in own_ids})
        # Kept, so that the entry has its own id even when the feed's address has changed.
        number = entry.id if entry.id in own_ids else ""
        sightings.append(Sighting(post=post, number=number, polled_as_of=following.now))
    following.take(sightings, map_id)


def _own_ids(following: Following, entries: Sequence[Post], map_id: str, feed_url: str) -> dict[str, str]:
    """An id of this feed's own for each entry, or parent, whose usual id is another post's."""
    connection, followed = following.connection, followed_posts.c
    of_feed = (followed.connector_id == following.connector.id) & (followed.topic_id == "")
    named = {each for entry in entries for each in (entry.id, entry.reply_to) if each}
    known = rows_among(connection, select(followed_posts).where(of_feed), followed.number, named)
    own_ids = {row["number"]: row["id"] for row in known}

    sent: defaultdict[str, dict[str, str]] = defaultdict(dict)
    in_map = select(followed_posts).where(followed.map_id == map_id)
    for row in rows_among(connection, in_map, followed.id, named):
        sent[row["id"]][row["connector_id"]] = row["digest"]
    spare = {each: f"{each}-{hashlib.sha256(feed_url.encode()).hexdigest()[:8]}" for each in named}
    stored = {
        key: each.post for key, each in load_posts(connection, map_id, [*named, *spare.values()]).items()
    }
    for entry in entries:
        others = sent[entry.id]
        mine = others.pop(following.connector.id, None)
        if entry.id not in own_ids and (
            spare[entry.id] in stored or _is_anothers(entry, stored.get(entry.id), mine, {*others.values()})
        ):
            own_ids[entry.id] = spare[entry.id]
            connection.execute(delete(followed_posts).where(of_feed, followed.id == entry.id))
    return own_ids


def _is_anothers(entry: Post, stored: Post | None, mine: str | None, others: set[str]) -> bool:
    """`mine` and `others` are digests of what this feed and the others last sent under the entry's id."""
    if undated_digest(entry) in others:
        return False
    if stored is None or not stored.text:
        # It still waits, or was erased, and then must not come back under another id.
        return bool(others) and mine is None
    if (entry.text, entry.author) == (stored.text, stored.author):
        return False
    if mine is None:
        return bool(others) or entry.url != stored.url
    # Both feeds have sent it: the post is theirs whose words it has.
    return bool(others) and mine != undated_digest(stored) and not (entry.url and entry.url == stored.url)
