"""The maps and the posts that commands read from files, with the same flags, warnings and exit code."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import wraps
from pathlib import Path
from typing import IO, Any, NamedTuple

import click

from argraft_cli.read_flags import DATE_ORDER, LABELS, Command, read_flags
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_core.progress import warn
from argraft_formats.maps import READ_FORMATS, stream_map
from argraft_formats.options import DETECT, ReadOptions
from argraft_formats.posts.reader import POST_FORMATS, PostReader, PostRow
from argraft_formats.rows import listed
from argraft_formats.tally import Tally

STANDARD_INPUT = "-"
FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)
_NO_MAP = "none"

map_option = click.option(
    "--map",
    "map_paths",
    required=True,
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A map's file, or a folder of them. May repeat.",
)
map_flags = read_flags(READ_FORMATS, LABELS)


def read_map_file(path: str, map_id: str | None = None, options: ReadOptions = DETECT) -> ArgumentMap:
    """The map in a file or on standard input. What it held that a map can't goes to standard error."""
    with _opened(path) as stream:
        reading = stream_map(stream, _name(path), map_id, options)
    for note in reading.notes:
        warn(f"{_name(path)}: {note}")
    return reading.map


def read_maps(paths: Sequence[Path], options: ReadOptions = DETECT) -> list[ArgumentMap]:
    """The maps in files and in folders. Two files may not give one id."""
    files = {file.resolve(): file for path in paths for file in _map_files(path)}
    maps: dict[str, tuple[Path, ArgumentMap]] = {}
    for file in files.values():
        argument_map = read_map_file(str(file), options=options)
        if (first := maps.setdefault(argument_map.id, (file, argument_map))[0]) != file:
            raise BadInput(
                f"{first} and {file} are both the map {argument_map.id!r}: give one, or rename one"
            )
    return [argument_map for _, argument_map in maps.values()]


def _map_files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Hidden files and Office's lock files are no maps, and nor are the posts that are often kept beside them.
    files = [
        file
        for file in sorted(path.iterdir())
        if file.is_file() and not file.name.startswith((".", "~$")) and ".jsonl" not in file.suffixes
    ]
    if not files:
        raise BadInput(f"{path}: the folder holds no map")
    return files


def _opened(path: str) -> AbstractContextManager[IO[bytes]]:
    return nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else Path(path).open("rb")


def _name(path: str) -> str:
    return "stdin" if path == STANDARD_INPUT else path


class TopicPost(NamedTuple):
    post: Post
    topic: str


class InputFile:
    """A file of posts or arguments. Bad rows are named as they come, and `finish` gives the counts."""

    def __init__(self, path: str, options: ReadOptions = DETECT, map_id: str | None = None) -> None:
        self.path = path
        self.options = options
        self._map_id = map_id
        self.tally = Tally(lambda message: warn(f"{_name(path)}: {message}"))

    def posts(self, maps: Sequence[ArgumentMap], deletions: bool = False) -> Iterator[Post]:
        """The rows for `maps`. Deletions are skipped, unless the caller asks for them, to apply them."""
        map_ids = [argument_map.id for argument_map in maps]
        rows = self._rows(_only(map_ids), map_ids)
        for row in rows if deletions else self._without_deletions(rows):
            self.tally.take(row.gone)
            yield row.post

    def topic_posts(self, topic: str | None, deletions: bool = False) -> Iterator[TopicPost]:
        """As `posts`, each with its row's own topic or else `topic`. They need no map."""
        rows = self._rows(_NO_MAP, ())
        for row in rows if deletions else self._without_deletions(rows):
            if row.gone or row.topic or topic:
                self.tally.take(row.gone)
                yield TopicPost(row.post, row.topic or topic or "")
            else:
                self.tally.fail(f"line {row.line}", "no topic: give the row a `topic`, or pass --topic")

    def posts_and_deletions(self, map_ids: Sequence[str] = ()) -> Iterator[Post]:
        """Every row in order, for a store to apply. If `map_ids` are given, no other map is known."""
        for row in self._rows(_only(map_ids), map_ids):
            self.tally.take(row.gone)
            yield row.post

    def refuse(self, post: Post, cause: object) -> None:
        """Count as failed a post that was read, and that a service then refused."""
        self.tally.read -= 1
        self.tally.fail(f"id {post.id!r}", cause)

    def skip(self, post: Post, reason: str) -> None:
        """Count as skipped a post that was read, and that a service then passed over."""
        self.tally.read -= 1
        self.tally.skipped["not mined"] += 1
        self.tally.report(f"id {post.id!r}: skipped: {reason}")

    def finish(self) -> None:
        self.tally.report(self.tally.summary())
        if self.tally.failed:
            raise click.exceptions.Exit(1)

    def _rows(self, default_map_id: str | None, map_ids: Sequence[str]) -> Iterator[PostRow]:
        known = dict.fromkeys(map_ids)
        if known and self._map_id and self._map_id not in known:
            raise BadInput(f"--map-id {self._map_id} is unknown: the maps are {listed(known)}")
        with _opened(self.path) as stream:
            try:
                for row in PostReader(self.tally, self.options, self._map_id, default_map_id).rows(stream):
                    if not known or row.post.map_id in known:
                        yield row
                    else:
                        cause = f"unknown map {row.post.map_id!r}: the maps are {listed(known)}"
                        self.tally.fail(f"line {row.line}", cause)
            except BadInput as error:
                # A file that breaks off midway is one failure, so that the rows before the break go through.
                if not (self.tally.read or self.tally.failed):
                    raise type(error)(f"{_name(self.path)}: {error}") from None
                self.tally.fail("the rest is not read", error)

    def _without_deletions(self, rows: Iterator[PostRow]) -> Iterator[PostRow]:
        for row in rows:
            if row.gone:
                self.tally.skipped[row.gone] += 1
            else:
                yield row


def _only(map_ids: Sequence[str]) -> str | None:
    return map_ids[0] if len(map_ids) == 1 else None


def input_argument(metavar: str = "POSTS") -> Callable[[Command], Command]:
    """Add the file's argument and its flags to a command, which gets them as `source`."""

    def decorate(command: Command) -> Command:
        @click.argument("path", metavar=metavar, type=FILE)
        @click.option(
            "--map-id", "rows_map_id", metavar="ID", help="The map of every row, in place of its own."
        )
        @read_flags(POST_FORMATS, DATE_ORDER)
        @wraps(command)
        def with_source(path: str, rows_map_id: str | None, options: ReadOptions, **others: Any) -> Any:
            return command(source=InputFile(path, options, rows_map_id), **others)

        return with_source

    return decorate
