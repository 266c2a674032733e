"""Polls a Discourse forum, to fill in what its webhooks missed.

The categories' listings say which topics have news. The store says which topics and posts are still to be
read, so a poll that is cut short goes on where it stopped.
"""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from argraft_connectors.discourse_api import POSTS_AT_ONCE, DiscourseApi
from argraft_connectors.run import Run
from argraft_connectors.web import Throttled
from argraft_core.api.connectors import TopicFinding, TopicPage, TopicReceipt, TopicsRequest
from argraft_core.errors import BadInput, Outage
from argraft_core.record import Record, Time

_MOST_RECHECKS = 30
_MOST_FAILURES_IN_A_ROW = 3


class _Walk(Record):
    """How far one category's listing was read."""

    since: Time | None = None
    """The newest bump that the last whole walk saw."""
    newest: Time | None = None
    page: int = 0


class _Cursor(Record):
    walks: dict[str, _Walk] = {}


def poll_forum(run: Run) -> None:
    poll = _Poll(run)
    for route in run.claimed.setup.routes:
        if route.category_id:
            with poll.going_on(f"category {route.category_id}"):
                poll.walk_category(str(route.category_id))
    recheck_seconds = run.settings.forum_recheck_seconds
    due = TopicsRequest(
        lease=run.claimed.lease, recheck_seconds=recheck_seconds, most_rechecks=_MOST_RECHECKS
    )
    for topic_id in run.store.list_due_topics(due).topic_ids:
        with poll.going_on(f"topic {topic_id}"):
            poll.read_topic(topic_id)
    if poll.faults:
        more = f" (and {len(poll.faults) - 1:,} more)" if poll.faults[1:] else ""
        raise Outage(poll.faults[0] + more)


class _Poll:
    def __init__(self, run: Run) -> None:
        self.faults: list[str] = []
        self._run = run
        self._api = DiscourseApi(run)
        self._walks = dict(_Cursor.model_validate_json(run.claimed.cursor or "{}").walks)
        self._closed_categories: dict[str, bool] = {}
        self._failures_in_a_row = 0

    @contextmanager
    def going_on(self, subject: str) -> Iterator[None]:
        """One broken topic doesn't hold up the others, but a forum that is down is left alone."""
        try:
            yield
            self._failures_in_a_row = 0
        except Throttled:
            raise
        except (Outage, BadInput) as error:
            self.faults.append(f"{subject}: {error}")
            self._failures_in_a_row += 1
            if self._failures_in_a_row >= _MOST_FAILURES_IN_A_ROW:
                raise

    def walk_category(self, category_id: str) -> None:
        if self._is_closed(category_id):
            self.faults.append(f"category {category_id} is private or doesn't exist, so it is not mined")
            return
        walk, seen = self._walks.get(category_id, _Walk()), set[str]()
        while True:
            listing = self._api.latest(category_id, walk.page)
            news = [topic for topic in listing.topics if not walk.since or topic.bumped_at > walk.since]
            newest = max(filter(None, [walk.newest, walk.since, *(t.bumped_at for t in news)]), default=None)
            caught_up = any(topic not in news and not topic.pinned for topic in listing.topics)
            # A cache that ignores the query gives the same page for ever.
            ids = {topic.id for topic in listing.topics}
            done = caught_up or not listing.more_topics_url or ids <= seen
            seen |= ids
            walk = _Walk(since=newest) if done else _Walk(since=walk.since, newest=newest, page=walk.page + 1)
            self._walks[category_id] = walk
            self._run.record(
                changed_topics={topic.id: topic.category_id for topic in news},
                cursor=_Cursor(walks=self._walks).model_dump_json(),
            )
            if done:
                return

    def read_topic(self, topic_id: str) -> None:
        started = time.monotonic()
        # Sends it to the back, so that a topic which always fails can't keep the others waiting.
        self._record(topic_id, started, "attempt")
        topic = self._api.topic(topic_id)
        if (
            topic is None
            or topic.deleted_at
            or topic.archetype == "private_message"
            # Without a key, only public categories can be seen at all.
            or (self._run.claimed.api_key and topic.category_id and self._is_closed(topic.category_id))
        ):
            self._record(topic_id, started, "gone")
            if any(str(route.topic_id) == topic_id for route in self._run.claimed.setup.routes):
                self.faults.append(f"topic {topic_id} is private or doesn't exist, so it is not mined")
            return
        listed, posts = topic.post_stream.stream, topic.post_stream.posts
        if not listed:
            raise BadInput(
                "the forum doesn't list its posts, as with 10,000 or more: only webhooks follow it"
            )
        category_id = topic.category_id or ""
        wanted = self._record(topic_id, started, "topic", posts, listed_ids=listed, category_id=category_id)
        for at in range(0, len(wanted.wanted_ids), POSTS_AT_ONCE):
            asked = time.monotonic()
            posts = self._api.posts(topic_id, wanted.wanted_ids[at : at + POSTS_AT_ONCE])
            self._record(topic_id, asked, "posts", posts)
        self._record(topic_id, started, "end")

    def _is_closed(self, category_id: str) -> bool:
        if category_id not in self._closed_categories:
            self._closed_categories[category_id] = self._api.is_closed(category_id)
            self._run.record(closed_categories=self._closed_categories)
        return self._closed_categories[category_id]

    def _record(
        self, topic_id: str, asked: float, found: TopicFinding, posts: Sequence[Any] = (), **fields: Any
    ) -> TopicReceipt:
        page = TopicPage(
            lease=self._run.claimed.lease,
            topic_id=topic_id,
            found=found,
            posts=[json.dumps(post) for post in posts],
            age_seconds=time.monotonic() - asked + self._run.settings.forum_cache_seconds,
            recheck_seconds=self._run.settings.forum_recheck_seconds,
            **fields,
        )
        receipt = self._run.store.record_topic(page)
        self.faults += receipt.faults
        return receipt
