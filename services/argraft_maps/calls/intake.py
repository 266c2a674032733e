from collections import defaultdict
from datetime import UTC, datetime

from argraft_core.api.intake import (
    BatchResults,
    InboxEntries,
    InboxRequest,
    PostContext,
    PostContexts,
    PostResult,
    Posts,
)
from argraft_core.metrics import STAGE_SECONDS
from argraft_core.record import Empty
from argraft_core.versions import next_version
from argraft_maps import schema
from argraft_maps.database import Database
from argraft_maps.rules.accounts import SYSTEM
from argraft_maps.store import inbox
from argraft_maps.store.contexts import contexts_in_map
from argraft_maps.store.dead_letters import add_dead_letters, erase_dead_letters
from argraft_maps.store.maps import MapWrite, find_maps
from argraft_maps.store.recording import record_posts
from argraft_maps.store.statements import count


class IntakeCalls:
    def __init__(self, database: Database) -> None:
        self._database = database

    def enqueue_posts(self, request: Posts, /) -> Empty:
        with self._database.writing() as connection:
            inbox.enqueue(connection, request.posts)
        return Empty()

    def read_inbox(self, request: InboxRequest, /) -> InboxEntries:
        most = max(1, request.most_posts)
        entries = self._database.wait_for(lambda read: inbox.oldest_entries(read, most), request.wait_seconds)
        if len(entries) < most:
            return InboxEntries(entries=entries, waiting=len(entries))
        with self._database.reading() as connection:
            return InboxEntries(entries=entries, waiting=count(connection, schema.inbox))

    def get_contexts(self, request: Posts, /) -> PostContexts:
        with self._database.reading() as connection:
            by_map = {
                known.id: iter(
                    contexts_in_map(connection, known, [p for p in request.posts if p.map_id == known.id])
                )
                for known in find_maps(connection, (post.map_id for post in request.posts)).values()
            }
        unknown = PostContext(action="unknown_map")
        return PostContexts(
            contexts=[
                next(by_map[post.map_id]) if post.map_id in by_map else unknown for post in request.posts
            ]
        )

    def record_results(self, request: BatchResults, /) -> Empty:
        by_map: defaultdict[str, list[PostResult]] = defaultdict(list)
        for result in request.results:
            by_map[result.post.map_id].append(result)
        with STAGE_SECONDS.labels("sql").time(), self._database.writing() as connection:
            locked = find_maps(connection, by_map, lock=True)
            # Before the posts, so that a deletion in this batch finds them.
            add_dead_letters(connection, request.failures)
            for map_id, results in by_map.items():
                if map_id in locked:
                    write = MapWrite(connection, locked[map_id], SYSTEM)
                    record_posts(write, results)
                    write.finish()
                    continue
                # A deletion still erases what failed. Any other post was mined for a map deleted since.
                tombstones = {
                    result.post.id: version
                    for result in results
                    if result.post.deleted and (version := next_version(None, result.post, datetime.now(UTC)))
                }
                erase_dead_letters(connection, map_id, tombstones)
            inbox.finish(connection, request.inbox_ids)
        return Empty()
