"""A feed's entries as posts."""

import hashlib
import io
import re
from calendar import timegm
from datetime import UTC, datetime
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import feedparser

from argraft_core.api.connectors import ConnectorSetup
from argraft_core.errors import BadInput
from argraft_core.posts import Post
from argraft_core.text import storable

_OLDER = ("next", "prev-archive")
_FIRST_ELEMENT = re.compile(rb"<\w")


class FeedPage(NamedTuple):
    entries: list[Post]
    """The oldest first, so that a reply follows its parent."""
    older_url: str | None


def read_feed(body: bytes, content_type: str, url: str, setup: ConnectorSetup) -> FeedPage:
    # Entities can make a small feed huge. Without its NULs, UTF-16 reads as ASCII.
    if b"<!ENTITY" in _FIRST_ELEMENT.split(body.replace(b"\0", b""), 1)[0]:
        raise BadInput("the feed declares XML entities, which are not read")
    try:
        feed = feedparser.parse(
            # Given bytes, it would try them as a file's name.
            io.BytesIO(body),
            response_headers={"content-type": content_type or "application/xml"},
            # The miner needs the marks of quotes, and nothing shows this text as HTML.
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    except (ValueError, LookupError, ArithmeticError, RecursionError, AssertionError):
        raise BadInput("the feed is too damaged to read") from None
    if not feed.get("version"):
        raise BadInput("the address gives no RSS or Atom feed: is it the web page's?")
    links = {link.get("rel"): link.get("href") for link in feed.feed.get("links", [])}
    older = next((links[rel] for rel in _OLDER if links.get(rel)), None)
    posts = [post for entry in reversed(feed.entries) if (post := _post(entry, url, setup))]
    # An entry that is listed twice stands as its newest.
    posts.sort(key=lambda post: at.timestamp() if (at := post.updated_at or post.created_at) else 0)
    return FeedPage(list({post.id: post for post in posts}.values()), _absolute(url, older))


def _post(entry: Any, url: str, setup: ConnectorSetup) -> Post | None:
    parts = [*entry.get("content", []), entry.get("summary_detail"), entry.get("title_detail")]
    texts = (part for part in parts if part and part.get("value", "").strip())
    if not (text := next((part for part in texts if re.match("text/|.*html", part.get("type", ""))), None)):
        return None
    parent = entry.get("thr_in-reply-to")
    return Post(
        id=_post_id(setup, entry.get("id") or entry.get("link") or text["value"]),
        map_id=setup.routes[0].map_id,
        text=text["value"],
        markup="html" if "html" in text["type"] else "plain",
        author=entry.get("author_detail", {}).get("name") or entry.get("author"),
        url=_absolute(url, entry.get("link")),
        reply_to=_post_id(setup, parent["ref"]) if isinstance(parent, dict) and parent.get("ref") else None,
        created_at=_time(entry, "published_parsed"),
        updated_at=_time(entry, "updated_parsed"),
    )


def _post_id(setup: ConnectorSetup, entry_id: str) -> str:
    """An entry's id may be long, or a mere number that another site uses too."""
    name = storable(f"{urlsplit(setup.url).hostname} {entry_id}")
    return f"feed-{hashlib.sha256(name.encode()).hexdigest()[:20]}"


def _time(entry: Any, name: str) -> datetime | None:
    try:
        return datetime.fromtimestamp(timegm(entry[name]), UTC) if entry.get(name) else None
    except (ValueError, OverflowError, OSError):
        return None


def _absolute(base: str, link: str | None) -> str | None:
    try:
        # Without the feed's own query, which may hold a key.
        url = urljoin(base.partition("?")[0], link) if link else ""
    except ValueError:
        return None
    return storable(url) if url.startswith(("http://", "https://")) else None
