"""Streams a file's rows as posts, and accounts for every row that isn't one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice
from typing import IO, Any, NamedTuple

from argraft_core.errors import BadInput
from argraft_core.posts import Post, parse_post
from argraft_formats.dates import AmbiguousDate, Dates
from argraft_formats.decoding import TextFile, Workbook, open_content
from argraft_formats.json_rows import is_json, json_rows
from argraft_formats.limits import FileLimits
from argraft_formats.options import ReadOptions
from argraft_formats.posts.discourse_files import DiscourseRows, is_discourse
from argraft_formats.posts.fields import FieldReader
from argraft_formats.posts.visibility import Skip
from argraft_formats.rows import Row, as_text
from argraft_formats.tables import table_rows
from argraft_formats.tally import Tally

POST_FORMATS = ("json", "csv")
_LIST_FIELDS = ("posts", "comments", "latest_posts", "messages", "items", "results", "rows", "data")
_ROWS_TO_SETTLE_DATES = 2_000
_KEPT_BY_A_DELETION = ("id", "map_id", "thread_id", "created_at", "updated_at")


class PostRow(NamedTuple):
    line: int
    post: Post
    topic: str = ""
    gone: str | None = None
    """Why the post is a deletion: deleted, hidden or rejected."""


class PostReader:
    """For one file. It counts what it skips and what fails; its caller counts what it takes."""

    def __init__(
        self, tally: Tally, options: ReadOptions, map_id: str | None = None, default_map_id: str | None = None
    ) -> None:
        """`map_id` is for every row, and `default_map_id` for those that name no map."""
        self._tally = tally
        self._map_id = map_id
        self._default_map_id = default_map_id
        self._told_of_other_map = False
        self._options = options
        self._limits = FileLimits()
        self._fields = FieldReader(options.columns, Dates(options.date_order))
        self._discourse = DiscourseRows(tally.report)
        self._from_table = False

    def rows(self, stream: IO[bytes]) -> Iterator[PostRow]:
        with open_content(stream, self._options, self._limits, self._tally.report) as content:
            rows = self._raw_rows(content)
            looked_ahead = False
            while row := next(rows, None):
                if self._from_table and row.fields and not self._has_map(row):
                    raise BadInput("the table has no `map_id` column: name the map with --map-id")
                try:
                    yield self._post_row(row)
                except Skip as skip:
                    self._tally.skipped[str(skip)] += 1
                except BadInput as error:
                    if isinstance(error, AmbiguousDate) and not looked_ahead:
                        looked_ahead, rows = True, self._settle_dates(chain([row], rows))
                    else:
                        self._tally.fail(f"line {row.line}", error)

    def _raw_rows(self, content: TextFile | Workbook) -> Iterator[Row]:
        wanted = self._options.format
        if wanted not in (None, *POST_FORMATS):
            raise BadInput(f"--format {wanted} is no format of posts: they are {', '.join(POST_FORMATS)}")
        if isinstance(content, TextFile) and not content.head:
            self._tally.report("the file is empty")
        if isinstance(content, TextFile) and (
            wanted == "json" or not content.head.strip() or (not wanted and is_json(content.head))
        ):
            rows = chain.from_iterable(map(_unwrapped, json_rows(content, self._limits)))
            return chain.from_iterable(map(self._discourse.expand, rows))
        self._from_table = True
        return table_rows(content, self._fields.columns, self._options, self._limits, self._tally.report)

    def _settle_dates(self, rows: Iterator[Row]) -> Iterator[Row]:
        """Let the dates of the next rows show whether the day comes first."""
        ahead = list(islice(rows, _ROWS_TO_SETTLE_DATES))
        for row in ahead:
            with suppress(BadInput, Skip):
                if not row.fault:
                    self._fields.read(row.fields, self._from_table)
        return chain(ahead, rows)

    def _post_row(self, row: Row) -> PostRow:
        if row.fault:
            raise BadInput(row.fault)
        if not self._from_table and is_discourse(row.fields):
            fields, gone = self._discourse.read(row.fields)
        else:
            fields, gone = self._fields.read(row.fields, self._from_table)
        fields["map_id"] = self._map_of(fields.get("map_id"))
        if gone:
            if fields.get("id") in (None, ""):
                raise Skip(gone)
            fields = {field: fields.get(field) for field in _KEPT_BY_A_DELETION}
        fields["deleted"] = bool(gone)
        return PostRow(row.line, parse_post(fields, self._limits), as_text(fields.get("topic")).strip(), gone)

    def _has_map(self, row: Row) -> bool:
        return bool(self._map_id or self._default_map_id or self._fields.has_map_column(row.fields))

    def _map_of(self, own: object) -> object:
        if self._map_id and as_text(own) not in ("", self._map_id) and not self._told_of_other_map:
            self._told_of_other_map = True
            self._tally.report(f"rows name the map {as_text(own)[:40]!r}, but all go to {self._map_id!r}")
        if not (self._map_id or as_text(own) or self._default_map_id):
            raise BadInput("the row has no `map_id`: name the map with --map-id")
        return self._map_id or (own if as_text(own) else self._default_map_id)


def _unwrapped(row: Row) -> Iterator[Row]:
    """The posts of `{"posts": [...]}` and its like, or else the row itself."""
    if (posts := _listed_posts(row.fields)) is None:
        yield row
        return
    for post in posts:
        yield (
            Row(row.line, post)
            if isinstance(post, dict)
            else Row(row.line, fault="a post must be a JSON object")
        )


def _listed_posts(fields: Mapping[str, Any]) -> list[Any] | None:
    if any(name in fields for name in ("text", "body", "deleted", "selftext")):
        return None
    return next((fields[name] for name in _LIST_FIELDS if isinstance(fields.get(name), list)), None)
