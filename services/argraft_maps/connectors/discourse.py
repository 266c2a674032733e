"""Reads what Discourse sends."""

import hmac
from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from argraft_core.api.connectors import DiscourseHook
from argraft_core.errors import BadInput
from argraft_core.posts import Post, decode_json
from argraft_core.record import explain
from argraft_formats.posts.discourse import post_fields
from argraft_formats.posts.visibility import Skip
from argraft_formats.rows import as_text
from argraft_maps.connectors.rules import Sighting, TopicNews

# Stands for a post's map until a route gives it.
UNROUTED = "-"

_POST_EVENTS = ("post_created", "post_edited", "post_destroyed", "post_recovered")
_LONGEST_NUMBER = 18


def is_signed(hook: DiscourseHook, secret: str) -> bool:
    expected = f"sha256={hmac.new(secret.encode(), hook.body, 'sha256').hexdigest()}"
    return hmac.compare_digest(expected.encode(), hook.signature.encode())


def read_hook(hook: DiscourseHook, base_url: str) -> tuple[TopicNews | None, Sighting | None]:
    """Both are None for a ping, and for an event about something else."""
    subject = "post" if hook.event in _POST_EVENTS else "topic" if hook.event.startswith("topic_") else None
    if subject is None:
        return None, None
    body = decode_json(hook.body)
    if not isinstance(body, Mapping) or not isinstance(fields := body.get(subject), Mapping):
        raise BadInput(f"the body of this event has no `{subject}`")
    about_post = subject == "post"
    archetype = fields.get("topic_archetype" if about_post else "archetype")
    recovered = hook.event.endswith("_recovered")
    news = TopicNews(
        id=_number(fields, "topic_id" if about_post else "id", required=True),
        event=hook.event,
        event_id=hook.event_id,
        category_id=_number(fields, "category_id"),
        private=archetype == "private_message" if archetype else None,
        gone=not about_post and (hook.event == "topic_destroyed" or bool(fields.get("deleted_at"))),
        # Restoring a topic's first post restores the topic.
        recovered=recovered and (not about_post or _number(fields, "post_number") == "1"),
    )
    if not about_post:
        return news, None
    seen = read_post({**fields, "deleted_at": True} if hook.event == "post_destroyed" else fields, base_url)
    return news, seen.model_copy(update={"recovered": recovered, "event_id": hook.event_id})


def read_post(post: object, base_url: str) -> Sighting:
    if not isinstance(post, Mapping):
        raise BadInput("a post must be a JSON object")
    try:
        fields, _ = post_fields(post, {}, base_url)
    except Skip:
        # Staff can turn a post into a whisper, so one that was sent is taken back.
        fields, _ = post_fields({**post, "post_type": 1, "topic_archetype": "", "hidden": True}, {})
    try:
        ours = Post.model_validate({**fields, "map_id": UNROUTED, "text": fields.get("text") or ""})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    return Sighting(
        post=ours, number=_number(post, "post_number"), reply_to_number=_number(post, "reply_to_post_number")
    )


def _number(fields: Mapping[str, Any], name: str, required: bool = False) -> str:
    text = as_text(fields.get(name))
    if (text or required) and not (text.isascii() and text.isdigit() and len(text) <= _LONGEST_NUMBER):
        raise BadInput(f"`{name}` must be a number")
    return text
