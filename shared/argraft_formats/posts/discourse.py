"""Discourse's posts, as its API, its topic files and its webhooks give them."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from argraft_core.errors import BadInput
from argraft_formats.posts.visibility import PRIVATE, Skip, is_no_time
from argraft_formats.rows import as_text

_REGULAR, _WHISPER = "1", "4"
_LIKE = 2
_POST_EVENTS = ("post_created", "post_edited", "post_destroyed", "post_recovered")


def post_fields(
    post: Mapping[str, Any], ids_by_number: Mapping[str, str], base_url: str | None = None
) -> tuple[dict[str, Any], str | None]:
    """The fields of our post, and why it is gone if it is. Raises Skip if it is private or a notice.

    A reply names its parent by position in the topic, which `ids_by_number` turns into the parent's id.
    """
    kind = as_text(post.get("post_type", _REGULAR))
    if kind == _WHISPER or post.get("topic_archetype") == "private_message":
        raise Skip(PRIVATE)
    if kind != _REGULAR:
        raise Skip("posted by the forum")
    is_deleted = (post.get("deleted_at") and not is_no_time(post["deleted_at"])) or post.get("user_deleted")
    gone = "deleted" if is_deleted else "hidden" if post.get("hidden") else None
    topic, number = as_text(post.get("topic_id")), as_text(post.get("post_number"))
    fields = {
        "id": post.get("id"),
        "thread_id": topic,
        "created_at": post.get("created_at"),
        "updated_at": post.get("updated_at"),
    }
    if gone:
        return fields | {"deleted": True}, gone
    return fields | {
        "text": post.get("raw") or post.get("cooked"),
        # `raw` mixes Markdown with BBCode quotes and HTML.
        "markup": "auto" if post.get("raw") else "html",
        "author": post.get("username"),
        "likes": _likes(post),
        "reply_to": ids_by_number.get(as_text(post.get("reply_to_post_number"))),
        "url": f"{base_url.rstrip('/')}/t/{topic}/{number}" if base_url and topic and number else None,
    }, None


def _likes(post: Mapping[str, Any]) -> object:
    """The summary leaves out the count of an action that nobody took. A webhook may have no summary."""
    if not isinstance(actions := post.get("actions_summary"), list):
        return post.get("like_count")
    likes = (
        each.get("count", 0) for each in actions if isinstance(each, Mapping) and each.get("id") == _LIKE
    )
    return next(likes, 0)


def event_fields(
    event: str,
    body: Mapping[str, Any],
    received_at: datetime,
    ids_by_number: Mapping[str, str],
) -> tuple[dict[str, Any], str | None]:
    if event not in _POST_EVENTS:
        raise Skip("about no post")
    if not isinstance(post := body.get("post"), Mapping):
        raise BadInput(f"the body of a {event} event has no `post`")
    # Deleting and restoring leave the post's own times as they were, so the event's arrival orders them.
    if event == "post_destroyed":
        return post_fields({**post, "deleted_at": received_at, "updated_at": received_at}, ids_by_number)
    fields, gone = post_fields(post, ids_by_number)
    if event == "post_recovered" and not gone:
        fields["restored_at"] = received_at
    return fields, gone
