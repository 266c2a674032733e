from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import get_args

from sqlalchemy import ColumnElement, Connection, Table, func, select

from argraft_core.api.outcomes import (
    Outcome,
    Overview,
    OverviewRequest,
    PostOutcome,
    PostPage,
    PostRequest,
    PostsRequest,
    StatusCounts,
    StatusRequest,
)
from argraft_core.errors import BadInput
from argraft_maps.intake.overview import overview_points
from argraft_maps.intake.posts import StoredPost, from_row, get_post
from argraft_maps.schema import dead_letters, inbox, posts, suggestions, voices
from argraft_maps.store.calls import StoreCalls
from argraft_maps.store.maps import MapRow, get_map, reading_map
from argraft_maps.store.statements import count, count_by, fitting_one_read, has_words, is_named, page_size
from argraft_maps.suggestions.rows import load_suggestions, queue_entries


class OutcomesCalls(StoreCalls):
    def list_posts(self, request: PostsRequest, /) -> PostPage:
        limit = page_size(request.limit)
        filters = [posts.c.map_id == request.map_id, *has_words(posts.c.text, request.words)]
        if request.author:
            filters.append(is_named(posts.c.author, request.author))
        query = select(posts).where(*filters).order_by(posts.c.arrival.desc()).limit(limit + 1)
        if request.outcome:
            query = query.where(posts.c.outcome == request.outcome)
        if request.cursor:
            if not request.cursor.isdecimal() or len(request.cursor) > 18:
                raise BadInput("the cursor is not one that a page gave")
            query = query.where(posts.c.arrival < int(request.cursor))
        with reading_map(self._database, request.map_id) as (connection, known):
            lengths = connection.scalars(query.with_only_columns(func.length(posts.c.text))).all()
            limit = min(limit, fitting_one_read(lengths))
            found = [from_row(row) for row in connection.execute(query.limit(limit + 1)).mappings()]
            counts = count_by(connection, posts.c.outcome, *filters)
            return PostPage(
                posts=_outcomes(connection, known, found[:limit]),
                next_cursor=str(found[limit - 1].arrival) if len(found) > limit else "",
                outcome_counts={outcome: counts.get(outcome, 0) for outcome in get_args(Outcome)},
            )

    def get_post(self, request: PostRequest, /) -> PostOutcome:
        with reading_map(self._database, request.map_id) as (connection, known):
            return _outcomes(connection, known, [get_post(connection, known.id, request.post_id)])[0]

    def get_status(self, request: StatusRequest, /) -> StatusCounts:
        def in_map(table: Table) -> list[ColumnElement[bool]]:
            return [table.c.map_id == request.map_id] if request.map_id else []

        with self._database.reading() as connection:
            if request.map_id:
                get_map(connection, request.map_id)
            by_status = count_by(connection, suggestions.c.status, *in_map(suggestions))
            return StatusCounts(
                posts_waiting=count(connection, inbox, *in_map(inbox)),
                posts_done=count(connection, posts, *in_map(posts)),
                posts_failed=count(connection, dead_letters, *in_map(dead_letters)),
                suggestions=sum(by_status.values()),
                suggestions_by_status=by_status,
                suggestions_unread=count(
                    connection, voices, *in_map(voices), voices.c.status == "pending", ~voices.c.read
                ),
            )

    def get_overview(self, request: OverviewRequest, /) -> Overview:
        steps = page_size(request.steps)
        hour = datetime.now(UTC).replace(minute=0, second=0, microsecond=0)
        if request.step == "hour":
            step, last = timedelta(hours=1), hour
        else:
            step, last = timedelta(days=1), hour.replace(hour=0)
        start = last - (steps - 1) * step
        query = select(suggestions.c.status, suggestions.c.created_at, suggestions.c.settled_at).where(
            suggestions.c.map_id == request.map_id,
            suggestions.c.settled_at.is_(None) | (suggestions.c.settled_at >= start),
        )
        with reading_map(self._database, request.map_id) as (connection, _):
            lives = ((row[0], row[1], row[2]) for row in connection.execute(query))
            return Overview(points=overview_points(lives, start, step, steps))


def _outcomes(connection: Connection, known: MapRow, stored: Sequence[StoredPost]) -> list[PostOutcome]:
    found = load_suggestions(connection, known.id, suggestions.c.post_id, (each.post.id for each in stored))
    entries = queue_entries(connection, known, found)
    return [
        PostOutcome(
            post=each.post,
            outcome=each.outcome,
            reason=each.reason,
            left_out=each.left_out,
            read_in=each.read_in,
            received_at=each.received_at,
            suggestions=[entry for entry in entries if entry.suggestion.post_id == each.post.id],
        )
        for each in stored
    ]
