"""A file's posts as the store would hold them: the last version of each, with its thread around it."""

import json
import tempfile
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import IO

from argraft_core.api.intake import PostContext, PostResult
from argraft_core.api.miner import Miner
from argraft_core.api.placer import Placer
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_core.versions import PostVersion, next_version
from argraft_stream.settings import StreamSettings
from argraft_stream.suggesting import suggest

Jobs = list[tuple[Post, PostContext]]

_MOST_EARLIER_POSTS = 30


@dataclass(slots=True)
class _Entry:
    version: PostVersion
    offset: int
    thread_id: str | None
    order: tuple[float, int]
    """Its time, then its arrival. A post with no time takes that of the row before it."""


class Discussion:
    """A later row may edit or delete any post, so all are read first. Their text waits on disk."""

    def __init__(self, rows: Iterable[tuple[Post, str]], spool: IO[bytes]) -> None:
        self._spool = spool
        entries: dict[tuple[str, str], _Entry] = {}
        time, now = 0.0, datetime.now(UTC)
        for post, topic in rows:
            known = entries.get((post.map_id, post.id))
            if version := next_version(known.version if known else None, post, now):
                time = post.created_at.timestamp() if post.created_at else time
                order = known.order if known else (time, len(entries))
                entries[post.map_id, post.id] = _Entry(version, spool.tell(), post.thread_id, order)
                if not post.deleted:
                    spool.write(json.dumps([post.model_dump(mode="json"), topic]).encode() + b"\n")
        self._entries = {key: entry for key, entry in entries.items() if not entry.version.deleted}
        self._threads: defaultdict[tuple[str, str], list[_Entry]] = defaultdict(list)
        for (map_id, _), entry in sorted(self._entries.items(), key=lambda item: item[1].order):
            if entry.thread_id is not None:
                self._threads[map_id, entry.thread_id].append(entry)

    def __len__(self) -> int:
        return len(self._entries)

    def job(self, map_id: str, post_id: str, sensitivity: float = 0.5) -> tuple[Post, PostContext]:
        entry = self._entries[map_id, post_id]
        post, topic = self._read(entry)
        thread = self._threads.get((map_id, entry.thread_id or ""), [])
        place = bisect_left(thread, entry.order, key=lambda other: other.order)
        earlier = [self._read(other)[0].text for other in thread[max(0, place - _MOST_EARLIER_POSTS) : place]]
        parent = self._entries.get((map_id, post.reply_to or ""))
        reply_text = self._read(parent)[0].text if parent and parent is not entry else ""
        return post, PostContext(
            action="mine", topic=topic, sensitivity=sensitivity, earlier_texts=earlier, reply_text=reply_text
        )

    def jobs(self, sensitivity: float = 0.5) -> Iterator[tuple[Post, PostContext]]:
        """In the order of the file."""
        return (self.job(map_id, post_id, sensitivity) for map_id, post_id in self._entries)

    def _read(self, entry: _Entry) -> tuple[Post, str]:
        self._spool.seek(entry.offset)
        fields, topic = json.loads(self._spool.readline())
        return Post.model_validate(fields), topic


@contextmanager
def open_discussion(rows: Iterable[tuple[Post, str]]) -> Iterator[Discussion]:
    """Each row is a post and its topic."""
    with tempfile.TemporaryFile() as spool:
        yield Discussion(rows, spool)


def with_theses(posts: Iterable[Post], maps: Sequence[ArgumentMap]) -> Iterator[tuple[Post, str]]:
    theses = {argument_map.id: argument_map.root.text for argument_map in maps}
    return ((post, theses[post.map_id]) for post in posts)


def in_batches(jobs: Iterable[tuple[Post, PostContext]]) -> Iterator[Jobs]:
    settings = StreamSettings()
    batch: Jobs = []
    characters = 0
    for post, context in jobs:
        if batch and (
            len(batch) == settings.batch_posts or characters + len(post.text) > settings.batch_characters
        ):
            yield batch
            batch, characters = [], 0
        batch.append((post, context))
        characters += len(post.text)
    if batch:
        yield batch


def suggest_jobs(
    jobs: Iterable[tuple[Post, PostContext]], miner: Miner, placer: Placer
) -> Iterator[PostResult]:
    for batch in in_batches(jobs):
        yield from suggest(batch, miner, placer)


def suggest_posts(
    posts: Iterable[Post], maps: Sequence[ArgumentMap], miner: Miner, placer: Placer, sensitivity: float = 0.5
) -> Iterator[PostResult]:
    """The main job without a server: a result for each post that stands after edits and deletions."""
    with open_discussion(with_theses(posts, maps)) as discussion:
        yield from suggest_jobs(discussion.jobs(sensitivity), miner, placer)
