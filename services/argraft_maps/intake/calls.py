from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime

from sqlalchemy import Connection

from argraft_core.api.intake import (
    Admitted,
    Arrivals,
    Batch,
    BatchRequest,
    BatchResults,
    Copies,
    CopiesRequest,
    InboxEntries,
    InboxEntry,
    InboxRequest,
    Lines,
    LinesRequest,
    LineTrouble,
    PostContexts,
    PostResult,
    Posts,
    Troubles,
    WaitingEntries,
)
from argraft_core.batching import cut_by_size
from argraft_core.limits import Limits
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.posts import Post, check_sizes
from argraft_core.record import Empty
from argraft_core.troubles import TroubleSettings
from argraft_core.versions import next_version
from argraft_maps import schema
from argraft_maps.accounts.names import SYSTEM
from argraft_maps.campaigns.finding import find_copies
from argraft_maps.intake import inbox, lines
from argraft_maps.intake.contexts import load_contexts
from argraft_maps.intake.dead_letters import add_dead_letters, erase_dead_letters
from argraft_maps.intake.recording import record_posts
from argraft_maps.points.scoring import store_first_scores
from argraft_maps.privacy.phrase_index import catch_up
from argraft_maps.store.database import Database
from argraft_maps.store.maps import MapWrite, find_maps
from argraft_maps.store.statements import count

_OVERTAKEN = "a deletion came before it was mined"


class IntakeCalls:
    def __init__(self, database: Database, limits: Limits, patience: TroubleSettings) -> None:
        self._database = database
        self._limits, self._patience = limits, patience

    def enqueue_posts(self, request: Posts, /) -> Empty:
        for post in request.posts:
            check_sizes(post, self._limits)
        with self._database.writing() as connection:
            inbox.enqueue(connection, request.posts)
        return Empty()

    def admit_records(self, request: Arrivals, /) -> Admitted:
        with self._database.writing() as connection:
            return Admitted(strays=inbox.admit(connection, request.arrivals))

    def list_lines(self, request: LinesRequest, /) -> Lines:
        known = set(request.known)
        if request.wait_seconds:
            self._database.wait_for(lambda read: {*lines.waiting_lines(read)} - known, request.wait_seconds)
        with self._database.reading() as connection:
            return Lines(lines=lines.waiting_lines(connection))

    def read_inbox(self, request: InboxRequest, /) -> InboxEntries:
        with self._database.reading() as connection:
            entries = inbox.oldest_entries(connection, max(1, request.most_posts), None)
            return InboxEntries(entries=entries, waiting=count(connection, schema.inbox))

    def read_batch(self, request: BatchRequest, /) -> Batch:
        with self._database.reading() as connection:
            # One more, to tell whether any is left.
            waiting = inbox.oldest_entries(
                connection, request.most_posts + len(request.in_hand) + 1, request.line
            )
            free = [entry for entry in waiting if entry.id not in request.in_hand]
            chosen = _next_batch(free[: request.most_posts], request)
            contexts = iter(load_contexts(connection, _posts_of(chosen), _posts_of(waiting), self._limits))
        entries = [
            each.model_copy(update={"context": next(contexts)}) if each.post else each for each in chosen
        ]
        return Batch(entries=entries, more=len(chosen) < len(free))

    def note_trouble(self, request: LineTrouble, /) -> Empty:
        with self._database.writing() as connection:
            lines.note_trouble(connection, request.line, request.reason)
        return Empty()

    def set_aside(self, request: WaitingEntries, /) -> Empty:
        with self._database.writing() as connection:
            inbox.set_aside(connection, request.inbox_ids, request.reason)
        return Empty()

    def list_troubles(self, request: Empty, /) -> Troubles:
        return Troubles(troubles=lines.find_troubles(self._database, self._patience))

    def get_contexts(self, request: Posts, /) -> PostContexts:
        with self._database.reading() as connection:
            return PostContexts(
                contexts=load_contexts(connection, request.posts, request.posts, self._limits)
            )

    def find_copies(self, request: CopiesRequest, /) -> Copies:
        with self._database.reading() as connection:
            found = find_copies(connection, request.posts, request.earlier, self._limits)
        return Copies(copies={str(place): copy for place, copy in enumerate(found) if copy})

    def record_results(self, request: BatchResults, /) -> Empty:
        for map_id in {result.post.map_id for result in request.results if result.post.deleted}:
            catch_up(self._database, map_id)
        with STAGE_SECONDS.labels("sql").time(), self._database.writing() as connection:
            locked = find_maps(connection, (result.post.map_id for result in request.results), lock=True)
            if not inbox.all_wait(connection, request.inbox_ids):
                return Empty()
            # A deletion passes its post's waiting versions. They are stored first, unmined, as if it hadn't.
            overtaken = inbox.overtaken_entries(connection, request.inbox_ids)
            inbox.finish(connection, (entry.id for entry in overtaken), overtaken=True)
            unmined = [PostResult(post=entry.post, skipped=_OVERTAKEN) for entry in overtaken if entry.post]
            by_map: defaultdict[str, list[PostResult]] = defaultdict(list)
            for result in (*unmined, *request.results):
                by_map[result.post.map_id].append(result)
            # Before the posts, so that a deletion in this batch finds them.
            add_dead_letters(connection, request.failures)
            for map_id, results in by_map.items():
                if map_id not in locked:
                    _erase_in_unknown_map(connection, map_id, results)
                    continue
                write = MapWrite(connection, locked[map_id], SYSTEM)
                record_posts(write, results)
                store_first_scores(write, results)
                write.finish()
                # Those that outlived their deletion are mined after all.
                if post_ids := [each.post.id for each in unmined if each.post.map_id == map_id]:
                    inbox.enqueue_stored(connection, map_id, post_ids)
            inbox.finish(connection, request.inbox_ids)
        return Empty()


def _next_batch(entries: Sequence[InboxEntry], request: BatchRequest) -> list[InboxEntry]:
    """A long post starts first, as the short ones can pass it while it is mined."""
    long = [entry for entry in entries if entry.characters > request.longest]
    if long and not request.short_only:
        return long[:1]
    short = (entry for entry in entries if entry.characters <= request.longest)
    return next(cut_by_size(short, lambda entry: entry.characters, request.most_characters), [])


def _posts_of(entries: Sequence[InboxEntry]) -> list[Post]:
    return [entry.post for entry in entries if entry.post]


def _erase_in_unknown_map(connection: Connection, map_id: str, results: Sequence[PostResult]) -> None:
    """A deletion still erases what failed or waits. Any other post was mined for a map deleted since."""
    tombstones = {
        result.post.id: version
        for result in results
        if result.post.deleted and (version := next_version(None, result.post, datetime.now(UTC)))
    }
    erase_dead_letters(connection, map_id, tombstones)
    inbox.erase_entries(connection, map_id, tombstones)
