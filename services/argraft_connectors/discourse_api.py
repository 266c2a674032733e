"""The calls of Discourse's API that a poll makes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

from pydantic import ConfigDict, ValidationError

from argraft_connectors.run import Run
from argraft_connectors.web import Answer
from argraft_core.errors import BadInput
from argraft_core.posts import decode_json
from argraft_core.record import Record, Time, explain
from argraft_core.text import Id

Shape = TypeVar("Shape", bound=Record)

POSTS_AT_ONCE = 20


class ListedTopic(Record):
    id: Id
    category_id: Id
    bumped_at: Time
    pinned: bool = False


class TopicList(Record):
    topics: list[ListedTopic]
    more_topics_url: str | None = None


class PostStream(Record):
    posts: list[Any]
    stream: list[Id] = []
    """Every post's id. A topic of 10,000 posts or more has none."""


class Posts(Record):
    post_stream: PostStream


class Topic(Posts):
    archetype: str
    category_id: Id | None = None
    deleted_at: str | None = None


class ShownPost(Record):
    """With all its fields, which the store reads."""

    model_config = ConfigDict(extra="allow")

    topic_id: Id


class _Latest(Record):
    topic_list: TopicList


class _Category(Record):
    read_restricted: bool


class _ShownCategory(Record):
    category: _Category


class DiscourseApi:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._headers = {"Accept": "application/json"}
        if key := run.claimed.api_key:
            self._headers |= {"Api-Key": key, "Api-Username": run.claimed.setup.api_username or "system"}

    def latest(self, category_id: str, page: int) -> TopicList:
        """The most lately bumped first, after those that are pinned."""
        query = {"category": category_id, "no_subcategories": "true", "order": "activity", "page": page}
        return _read(self._get(f"/latest.json?{urlencode(query)}"), _Latest).topic_list

    def is_closed(self, category_id: str) -> bool:
        shown = self._find(f"/c/{category_id}/show.json", _ShownCategory)
        return shown is None or shown.category.read_restricted

    def topic(self, topic_id: str) -> Topic | None:
        return self._find(f"/t/{topic_id}.json?include_raw=1", Topic)

    def posts(self, topic_id: str, post_ids: Sequence[str]) -> list[Any]:
        query = urlencode({"post_ids[]": post_ids, "include_raw": 1}, doseq=True)
        return _read(self._get(f"/t/{topic_id}/posts.json?{query}"), Posts).post_stream.posts

    def find_posts(self, post_ids: Sequence[str]) -> dict[str, ShownPost | None]:
        """Each wherever it is now. None if it is deleted or private."""
        answers = {post_id: self._get(f"/posts/{quote(post_id, safe='')}.json") for post_id in post_ids}
        return dict(zip(answers, self._read_unless_gone(list(answers.values()), ShownPost), strict=True))

    def _find(self, path: str, shape: type[Shape]) -> Shape | None:
        return self._read_unless_gone([self._get(path)], shape)[0]

    def _read_unless_gone(self, answers: Sequence[Answer], shape: type[Shape]) -> list[Shape | None]:
        """None for what is deleted or private, which erases posts, so that has to be sure."""
        found = [None if _is_own_refusal(answer) else _read(answer, shape) for answer in answers]
        if None in found:
            # A revoked key is refused in the same words, but for everything.
            _read(self._get("/latest.json"), _Latest)
        return found

    def _get(self, path: str) -> Answer:
        return self._run.fetch(self._run.claimed.setup.url + path, self._headers)


def _is_own_refusal(answer: Answer) -> bool:
    """Discourse's, and not that of a proxy in front of it."""
    with suppress(BadInput):
        if answer.status in (403, 404, 410) and isinstance(body := decode_json(answer.body), dict):
            return body.get("error_type") in ("not_found", "invalid_access", "not_logged_in")
    return False


def _read(answer: Answer, shape: type[Shape]) -> Shape:
    if answer.status == 403:
        raise BadInput(f"{answer.host} answered 403 Forbidden: does it need an API key, or is the key wrong?")
    answer.check()
    try:
        return shape.model_validate(decode_json(answer.body))
    except (BadInput, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        raise BadInput(f"{answer.host} doesn't answer as Discourse does: {cause}") from None
