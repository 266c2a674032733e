"""Polls an RSS or Atom feed, and its older pages for as long as they hold something new."""

from urllib.parse import urljoin

from argraft_connectors.feed_entries import FeedPage, read_feed
from argraft_connectors.run import Run
from argraft_connectors.web import Answer
from argraft_core.errors import BadInput, Forbidden, Outage
from argraft_core.record import Record

_ACCEPT = {"Accept": "application/atom+xml, application/rss+xml, application/xml;q=0.9, */*;q=0.5"}
_MOST_REDIRECTS = 5
_MOST_PAGES_A_POLL = 50
_ENTRIES_AT_ONCE = 500
_CONDITIONS = {"etag": "If-None-Match", "last-modified": "If-Modified-Since"}


class _Cursor(Record):
    conditions: dict[str, str] = {}
    older_pages: list[str] = []
    """Where each walk back through the pages has got to."""

    def with_pages(self, urls: list[str]) -> "_Cursor":
        return _Cursor(conditions=self.conditions, older_pages=urls)


def poll_feed(run: Run) -> None:
    cursor = _Cursor.model_validate_json(run.claimed.cursor or "{}")
    url, answer = _fetch(run, run.claimed.setup.url, cursor.conditions)
    if answer.status != 304:
        given = {asked: answer.headers.get(name, "") for name, asked in _CONDITIONS.items()}
        conditions = {name: value for name, value in given.items() if value and value.isascii()}
        after = _Cursor(conditions=conditions, older_pages=cursor.older_pages)
        cursor = _record(run, _read(run, url, answer), cursor, after)
    for _ in range(_MOST_PAGES_A_POLL):
        if not cursor.older_pages:
            return
        rest = cursor.with_pages(cursor.older_pages[1:])
        try:
            url, answer = _fetch(run, cursor.older_pages[0], {})
            # Some feeds link to a page past their last.
            page = FeedPage([], None) if answer.status in (404, 410) else _read(run, url, answer)
        except (BadInput, Forbidden):
            # It would fail in the same way at every poll.
            run.record(cursor=rest.model_dump_json())
            raise
        cursor = _record(run, page, cursor, rest)


def _fetch(run: Run, url: str, conditions: dict[str, str]) -> tuple[str, Answer]:
    """Feeds move often, and are sent no credential. Each address on the way is checked."""
    for _ in range(_MOST_REDIRECTS + 1):
        answer = run.fetch(url, _ACCEPT | conditions)
        if not answer.is_redirect:
            return url, answer
        try:
            url = urljoin(url, answer.headers["location"])
        except ValueError:
            raise Outage(f"{answer.host} redirects to something that is no address") from None
    raise Outage(f"{answer.host} redirects more than {_MOST_REDIRECTS} times")


def _read(run: Run, url: str, answer: Answer) -> FeedPage:
    content_type = answer.check().headers.get("content-type", "")
    return read_feed(answer.body, content_type, url, run.claimed.setup)


def _record(run: Run, page: FeedPage, before: _Cursor, after: _Cursor) -> _Cursor:
    """Record a page's entries, and move the cursor. The next page is read only if they held news."""
    older = [page.older_url] if page.older_url and page.older_url not in after.older_pages else []
    # Noted first: after a crash the entries would be no news, and the next page would never be read.
    if older and page.older_url not in before.older_pages:
        run.record(cursor=before.with_pages([*before.older_pages, *older]).model_dump_json())
    starts = range(0, len(page.entries), _ENTRIES_AT_ONCE)
    new = sum(run.record(entries=page.entries[at : at + _ENTRIES_AT_ONCE]).new_entries for at in starts)
    after = after.with_pages([*older, *after.older_pages]) if new else after
    run.record(cursor=after.model_dump_json())
    return after
