"""Discourse in a file: a topic's JSON, a list of posts, or a log of webhooks."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any

from argraft_core.errors import BadInput
from argraft_core.posts import decode_json
from argraft_formats.posts.discourse import event_fields, post_fields
from argraft_formats.rows import Row, as_text

# Replies follow their parents closely, so forgetting the oldest topics keeps memory flat at little cost.
_TOPICS_REMEMBERED = 10_000


def is_discourse(row: Mapping[str, Any]) -> bool:
    is_post = "post_number" in row and ("cooked" in row or "raw" in row) and "text" not in row
    return is_post or isinstance(row.get("post_stream"), Mapping) or _event_name(row) is not None


class DiscourseRows:
    def __init__(self, note: Callable[[str], None]) -> None:
        self._note = note
        self._ids_by_topic: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._private_topics: set[str] = set()
        self._clock = datetime.now(UTC)

    def expand(self, row: Row) -> Iterator[Row]:
        """A row for each post that a topic, or an event about a topic, stands for. Other rows pass."""
        if isinstance(stream := row.fields.get("post_stream"), Mapping):
            yield from self._topic(row, stream)
            return
        event, body = _event_name(row.fields), row.fields.get("body")
        if event and isinstance(body, Mapping) and isinstance(topic := body.get("topic"), Mapping):
            topic_id = as_text(topic.get("id"))
            if topic.get("archetype") == "private_message":
                self._private_topics.add(topic_id)
            # A post's event can precede its topic's, so what has gone through is taken back.
            if event == "topic_destroyed" or topic_id in self._private_topics:
                for post_id in self._ids_by_topic.pop(topic_id, {}).values():
                    gone = {"post": {"id": post_id, "topic_id": topic_id}}
                    yield row._replace(
                        fields={"headers": {"x-discourse-event": "post_destroyed"}, "body": gone}
                    )
        yield row

    def read(self, row: Mapping[str, Any]) -> tuple[dict[str, Any], str | None]:
        event, body = _event_name(row), row.get("body")
        body = decode_json(body) if event and isinstance(body, str) else body
        if event is not None and not isinstance(body, Mapping):
            raise BadInput("the webhook has no `body`")
        post = body.get("post") if event is not None and isinstance(body, Mapping) else row
        topic_id = as_text(post.get("topic_id")) if isinstance(post, Mapping) else ""
        if isinstance(post, Mapping) and topic_id in self._private_topics and event != "post_destroyed":
            post = {**post, "topic_archetype": "private_message"}
        ids = self._ids_of(topic_id)
        if event is None:
            fields, gone = post_fields(post or row, ids)
        else:
            self._clock += timedelta(milliseconds=1)
            fields, gone = event_fields(event, {"post": post}, self._clock, ids)
        if isinstance(post, Mapping) and (number := as_text(post.get("post_number"))):
            ids[number] = as_text(fields["id"])
        return fields, gone

    def parent_of(self, row: Mapping[str, Any], post_id: object) -> str | None:
        """For a table of Discourse's posts, in which a reply names its parent by position."""
        ids = self._ids_of(as_text(row.get("topic_id")))
        ids[as_text(row.get("post_number")) or "?"] = as_text(post_id)
        return ids.get(as_text(row["reply_to_post_number"]).removesuffix(".0"))

    def _ids_of(self, topic_id: str) -> dict[str, str]:
        ids = self._ids_by_topic[topic_id]
        if len(self._ids_by_topic) > _TOPICS_REMEMBERED:
            del self._ids_by_topic[next(iter(self._ids_by_topic))]
        return ids

    def _topic(self, row: Row, stream: Mapping[str, Any]) -> Iterator[Row]:
        topic, posts, listed = row.fields, stream.get("posts"), stream.get("stream")
        if not isinstance(posts, list):
            yield row._replace(fields={}, fault="the topic's `post_stream` has no list of `posts`")
            return
        if isinstance(listed, list) and len(listed) > len(posts):
            self._note(
                f"the topic lists {len(listed):,} posts, but the file holds {len(posts):,}: "
                "save /t/ID.json?print=true&include_raw=1, or follow the forum with a connector"
            )
        inherited = {"topic_archetype": topic.get("archetype"), "deleted_at": topic.get("deleted_at")}
        for post in posts:
            if isinstance(post, Mapping):
                defaults = {"topic_id": topic.get("id"), "post_number": None, "cooked": None}
                yield row._replace(
                    fields={**defaults, **post, **{key: value for key, value in inherited.items() if value}},
                )
            else:
                yield row._replace(fields={}, fault="a post must be a JSON object")


def _event_name(row: Mapping[str, Any]) -> str | None:
    if not isinstance(headers := row.get("headers"), Mapping):
        return None
    return next((str(value) for name, value in headers.items() if name.lower() == "x-discourse-event"), None)
