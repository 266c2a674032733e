"""A file's posts, kept on disk until it is known what they would do to those that a map holds."""

import hashlib
import re
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby

from argraft_core.api.known_posts import SOURCE_MARK, PostChanges, PostComparison, PostIds, PostIdsRequest
from argraft_core.errors import Advice, BadInput
from argraft_core.limits import Limits
from argraft_core.posts import Post
from argraft_formats.posts.batches import in_requests
from argraft_formats.posts.columns import RESPONSE_IDS, is_among
from argraft_formats.posts.identity import made_id
from argraft_formats.tally import Tally

IN_DOUBT = Advice(
    "nothing more is sent",
    "keep the file apart as a source of its own with --source NAME, or pass --replace if these are edits",
    "in_doubt",
)
PAST_RETENTION = Advice(
    "nothing more is sent",
    "lengthen the map's period with `argraft retention`, "
    "or pass --past-retention if they may lose their text",
    "past_retention",
)
_LONGEST_ID = 255


def check_source(name: str) -> str:
    if name and not re.fullmatch(r"\w[\w .-]{0,63}", name):
        raise BadInput("a source's name is up to 64 letters, digits, spaces, dots and hyphens")
    return name


def in_source(post: Post, source: str) -> Post:
    """With ids that no other source has."""
    if not source:
        return post
    own = {field: getattr(post, field) for field in ("id", "thread_id", "reply_to", "respondent")}
    return post.model_copy(update={field: _marked(value, source) for field, value in own.items() if value})


def _marked(own_id: str, source: str) -> str:
    fits = len(source + SOURCE_MARK + own_id) <= _LONGEST_ID
    return source + SOURCE_MARK + (own_id if fits else hashlib.sha256(own_id.encode()).hexdigest())


def describe(changes: PostChanges, lacking: int) -> list[str]:
    counts = {
        "stored posts that it replaces": changes.replaced,
        "stored posts whose side or attributes it changes or removes": changes.restated,
        "stored posts that it erases": changes.erased,
        "stored posts that it lacks, and so erases": lacking,
        "its posts that change nothing, as their id has a later version or a deletion": changes.ignored,
        "its posts that have a stored post's id and look like other posts, not edits": changes.doubtful,
        "its posts that are past the map's retention, and would lose their text": changes.past_retention,
    }
    return [f"{what}: {count:,}" for what, count in counts.items() if count]


def _all_ids(list_ids: Callable[[PostIdsRequest], PostIds], request: PostIdsRequest) -> Iterator[str]:
    while ids := list_ids(request).ids:
        yield from ids
        request = request.model_copy(update={"after": ids[-1]})


class Staged:
    def __init__(self, posts: Iterable[Post], tally: Tally, source: str = "") -> None:
        self.source = check_source(source)
        self._tally = tally
        self._file = sqlite3.connect("")
        self._file.executescript("CREATE TABLE posts (map_id, id, body); CREATE TABLE lacking (map_id, id)")
        rows = ((post.map_id, post.id, post.model_dump_json(exclude_none=True)) for post in posts)
        self._file.executemany("INSERT INTO posts VALUES (?, ?, ?)", rows)

    def close(self) -> None:
        self._file.close()

    def posts(self) -> Iterator[Post]:
        """Those of the file, then a deletion for each that `find_lacking` found."""
        yield from self._posts("ORDER BY rowid")
        for map_id, post_id in self._file.execute("SELECT map_id, id FROM lacking"):
            yield Post(id=post_id, map_id=map_id, deleted=True)

    def map_ids(self) -> list[str]:
        return [map_id for (map_id,) in self._file.execute("SELECT DISTINCT map_id FROM posts")]

    def keep_made_ids(self, list_ids: Callable[[PostIdsRequest], PostIds]) -> None:
        """Earlier releases made ids for a file with a "Response ID". A post keeps the one that it has."""
        if not is_among(self._tally.seen.fields.get("id", ""), RESPONSE_IDS):
            return
        for map_id in self.map_ids():
            stored = set(_all_ids(list_ids, PostIdsRequest(map_id=map_id, source=self.source, deleted=True)))
            rows = self._file.execute("SELECT rowid, body FROM posts WHERE map_id = ?", [map_id])
            for rowid, body in rows if stored else ():
                post = Post.model_validate_json(body)
                names = [post.author] if post.author else ["", *sorted(self._tally.placeholders)]
                made = [self._tally.made_ids.get(post.id, ""), *(made_id(name, post.text) for name in names)]
                known = next((each for each in [post.id, *made] if self._marked(each) in stored), post.id)
                if known != post.id:
                    stored.remove(self._marked(known))
                    body = post.model_copy(update={"id": known}).model_dump_json(exclude_none=True)
                    self._file.execute(
                        "UPDATE posts SET id = ?, body = ? WHERE rowid = ?", [known, body, rowid]
                    )

    def changes(self, compare: Callable[[PostComparison], PostChanges], limits: Limits) -> PostChanges:
        counts = Counter[str]()
        last = self._posts(
            "WHERE rowid IN (SELECT max(rowid) FROM posts GROUP BY map_id, id) ORDER BY map_id"
        )
        for map_id, posts in groupby(last, lambda post: post.map_id):
            for batch in in_requests(posts, limits):
                request = PostComparison(
                    map_id=map_id, posts=batch, in_order=self._tally.is_ours, is_named=bool(self.source)
                )
                counts.update(compare(request).model_dump())
        return PostChanges(**counts)

    def find_lacking(self, list_ids: Callable[[PostIdsRequest], PostIds]) -> int:
        """Take the file for all of its source. Gives how many of that source's stored posts it lacks."""
        if self._tally.failed or not self._tally.read:
            raise BadInput(f"a file can't be complete with rows that fail, or none: {self._tally.summary()}")
        self._file.execute("DELETE FROM lacking")
        for map_id in self.map_ids():
            ids = _all_ids(list_ids, PostIdsRequest(map_id=map_id, source=self.source))
            self._file.executemany("INSERT INTO lacking VALUES (?, ?)", ((map_id, each) for each in ids))
        self._file.create_function("marked", 1, self._marked)
        self._file.execute("DELETE FROM lacking WHERE (map_id, id) IN (SELECT map_id, marked(id) FROM posts)")
        return int(self._file.execute("SELECT count(*) FROM lacking").fetchone()[0])

    def _marked(self, own_id: str) -> str:
        return _marked(own_id, self.source) if self.source else own_id

    def _posts(self, clauses: str) -> Iterator[Post]:
        for (body,) in self._file.execute(f"SELECT body FROM posts {clauses}"):
            yield in_source(Post.model_validate_json(body), self.source)
