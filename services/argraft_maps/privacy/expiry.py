"""Takes the text and the author from posts that are past their map's retention."""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, delete, exists, or_, select

from argraft_core.errors import NotFound
from argraft_core.posts import Post
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.campaigns.signing import expire_signers
from argraft_maps.drafts.erasing import forget_in_drafts
from argraft_maps.intake.dead_letters import blank_dead_letters
from argraft_maps.intake.posts import load_posts, save_posts
from argraft_maps.privacy.background import PAUSE_SECONDS, in_background
from argraft_maps.privacy.marks import mark_addresses
from argraft_maps.privacy.phrase_index import catch_up
from argraft_maps.privacy.post_phrases import remember_only_copied
from argraft_maps.sample.rows import forget_readings
from argraft_maps.schema import dead_letters, inbox, posts, retention, suggestions
from argraft_maps.screening.erasing import forget_expired
from argraft_maps.settings import MapsSettings
from argraft_maps.store.database import Database, note_erasure
from argraft_maps.store.maps import MapWrite, writing_map
from argraft_maps.store.statements import count
from argraft_maps.suggestions.rows import load_suggestions, save_suggestions
from argraft_maps.suggestions.stored import StoredSuggestion, erase, nameless, pseudonym
from argraft_maps.wordings.cache import forget_answers

_POSTS_A_STEP = 100
EXPIRED = "its text and author were removed, as it is past the map's retention"
"""The `reason` that tells such a post from one that never had words."""


def is_due(map_id: str, days: int) -> ColumnElement[bool]:
    own, limit = posts.c, _limit(days)
    # An undo may have taken back the decision for which a quote was kept.
    its = suggestions.c
    unconfirmed = exists().where(
        its.map_id == map_id, its.post_id == own.id, ~its.stale, its.node_id.is_(None)
    )
    is_past = (own.created_at < limit) | (own.received_at < limit)
    is_named = or_(own.author.is_not(None), ~own.respondent.startswith("~"))
    is_personal = or_(own.text != "", is_named, own.attributes.is_not(None))
    return (own.map_id == map_id) & is_past & or_(is_personal, unconfirmed)


def sweeping(database: Database, settings: MapsSettings) -> AbstractContextManager[Callable[[], None]]:
    """Sweep in the background. Yields a call that starts the next sweep at once."""

    def sweep(stop: threading.Event) -> None:
        for map_id, days in _periods(database):
            with suppress(NotFound):
                _sweep(database, map_id, days, stop)

    return in_background("sweep of posts past their retention", sweep, settings.retention_sweep_seconds)


def _periods(database: Database) -> list[tuple[str, int]]:
    with database.reading() as connection:
        return [(row.map_id, row.days) for row in connection.execute(select(retention))]


def _sweep(database: Database, map_id: str, days: int, stop: threading.Event) -> None:
    letter = dead_letters.c
    old_letters = select(letter.id).where(letter.map_id == map_id, letter.at < _limit(days), ~letter.erased)
    with database.reading() as connection:
        post_ids = list(connection.scalars(select(posts.c.id).where(is_due(map_id, days))))
        letter_ids = list(connection.scalars(old_letters))
    if letter_ids:
        with database.writing() as connection:
            blank_dead_letters(connection, letter_ids)
    for start in range(0, len(post_ids), _POSTS_A_STEP):
        catch_up(database, map_id, stop)
        if stop.wait(PAUSE_SECONDS):
            return
        with writing_map(database, map_id, SYSTEM) as write:
            # An admin who mistyped the period saves what is left by changing it.
            if not count(write.connection, retention, retention.c.map_id == map_id, retention.c.days == days):
                return
            _expire(write, post_ids[start : start + _POSTS_A_STEP])


def _limit(days: int) -> datetime:
    return datetime.now(UTC) - timedelta(days=days)


def _expire(write: MapWrite, post_ids: Sequence[str]) -> None:
    """Each keeps its version, so that a repeat of the post adds nothing."""
    connection, map_id = write.connection, write.map.id
    expire_signers(write, post_ids)
    stored = [each for each in load_posts(connection, map_id, post_ids).values() if not each.post.deleted]
    had = load_suggestions(connection, map_id, suggestions.c.post_id, post_ids)
    kept = [_what_stays(write, each) for each in had]
    forget_in_drafts(write, stored, had)
    remember_only_copied(write, stored, [each.argument.node_text for each in kept])
    # A later deletion won't know the address that exports had.
    sources = {each.post_id for each in had if each.node_id}
    mark_addresses(
        connection, (each.post.url for each in stored if each.post.url and each.post.id in sources)
    )
    save_posts(
        connection,
        map_id,
        [
            replace(
                each,
                post=_without_its_author(each.post),
                reason=EXPIRED if each.post.text else each.reason,
            )
            for each in stored
        ],
    )
    save_suggestions(write, kept)
    forget_answers(connection, map_id, [each.id for each in had])
    forget_readings(connection, map_id, post_ids)
    forget_expired(connection, map_id, post_ids)
    to_mine_again = (inbox.c.map_id == map_id, inbox.c.post_id.in_(post_ids), inbox.c.body.is_(None))
    connection.execute(delete(inbox).where(*to_mine_again))
    note_erasure(connection)


def _without_its_author(post: Post) -> Post:
    gone = dict.fromkeys(("author", "url", "language", "read_in"))
    respondent = post.respondent and nameless(post.respondent)
    return post.model_copy(update={**gone, "text": "", "attributes": {}, "respondent": respondent})


def _what_stays(write: MapWrite, suggestion: StoredSuggestion) -> StoredSuggestion:
    if suggestion.node_id:
        quote = suggestion.argument.model_copy(update={"evidence": []})
        return suggestion.but(
            argument=quote, author=suggestion.author and pseudonym(write.map.id, suggestion.author)
        )
    return without_words(write, suggestion)


def without_words(write: MapWrite, suggestion: StoredSuggestion) -> StoredSuggestion:
    if suggestion.status == "pending":
        version = write.record(
            "suggestion_withdrawn", suggestion_id=suggestion.id, post_id=suggestion.post_id
        )
        suggestion = suggestion.but(version=version)
    return erase(suggestion, write.now)
