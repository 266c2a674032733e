"""Posts in, from JSON, CSV and Excel, and from the exports of Polis, Decidim, Reddit and Discourse."""

from collections.abc import Container, Iterator
from pathlib import Path
from typing import IO

from argraft_core.errors import BadInput
from argraft_core.posts import Post
from argraft_formats.options import DETECT, ReadOptions
from argraft_formats.posts.reader import PostReader
from argraft_formats.tally import Tally


def stream_posts(
    stream: IO[bytes],
    tally: Tally,
    map_id: str | None = None,
    options: ReadOptions = DETECT,
    open_map_ids: Container[str] = (),
) -> Iterator[Post]:
    """The posts and deletions of a file, all for the map `map_id` if it is given, or its questions'.

    A bad row goes to `tally`. A file that can't be read raises BadInput.
    """
    for row in PostReader(tally, options, map_id, open_map_ids=open_map_ids).rows(stream):
        tally.take(row.gone)
        yield row.in_own_map()


def read_posts(path: Path | str, map_id: str | None = None) -> Iterator[Post]:
    """The posts and deletions of a file in which every row must be good."""
    messages: list[str] = []
    tally = Tally(messages.append)
    with Path(path).open("rb") as stream:
        yield from (post for post in stream_posts(stream, tally, map_id) if not tally.failed)
    if tally.failed:
        raise BadInput(f"{path}: {'; '.join(messages[:5])}")
