"""The maps and the posts that commands read from files, with the same flags, warnings and exit code."""

import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post, decode_json, parse_post
from argraft_core.progress import warn
from argraft_formats.decoding import text_lines
from argraft_formats.limits import FileLimits
from argraft_formats.maps import read_map
from argraft_formats.tally import Tally

Command = Callable[..., Any]

map_option = click.option(
    "--map",
    "map_paths",
    required=True,
    multiple=True,
    type=click.Path(exists=True, path_type=Path),
    help="A map's file, or a folder of them. May repeat.",
)


def read_maps(paths: Sequence[Path]) -> list[ArgumentMap]:
    files = [file for path in paths for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    return [read_map(file) for file in files]


class TopicPost(NamedTuple):
    post: Post
    topic: str


class InputFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.tally = Tally(lambda message: warn(f"{path}: {message}"))

    def _rows(self, map_id: str | None) -> Iterator[tuple[int, Post, Mapping[str, Any]]]:
        limits = FileLimits()
        with nullcontext(sys.stdin.buffer) if self.path == "-" else Path(self.path).open("rb") as stream:
            for number, line in enumerate(text_lines(stream), 1):
                if not line.strip():
                    continue
                try:
                    fields = decode_json(line)
                    if not isinstance(fields, dict):
                        raise BadInput("a row must be a JSON object")
                    post = parse_post({**fields, "map_id": fields.get("map_id") or map_id}, limits)
                except BadInput as error:
                    self.tally.fail(f"line {number}", error)
                    continue
                if post.deleted:
                    self.tally.skipped["deleted"] += 1
                else:
                    yield number, post, fields

    def posts(self, maps: Sequence[ArgumentMap]) -> Iterator[Post]:
        known = {argument_map.id for argument_map in maps}
        for number, post, _ in self._rows(maps[0].id if len(maps) == 1 else None):
            if post.map_id in known:
                self.tally.read += 1
                yield post
            else:
                self.tally.fail(f"line {number}", f"unknown map {post.map_id!r}")

    def topic_posts(self, topic: str | None) -> Iterator[TopicPost]:
        for number, post, fields in self._rows("none"):
            if own := fields.get("topic") or topic:
                self.tally.read += 1
                yield TopicPost(post, str(own))
            else:
                self.tally.fail(f"line {number}", "no topic: give the row a `topic`, or pass --topic")

    def refuse(self, post: Post, cause: object) -> None:
        self.tally.read -= 1
        self.tally.fail(f"id {post.id!r}", cause)

    def finish(self) -> None:
        self.tally.report(self.tally.summary())
        if self.tally.failed:
            raise click.exceptions.Exit(1)


def input_argument(metavar: str = "POSTS") -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        @click.argument(
            "path", metavar=metavar, type=click.Path(exists=True, dir_okay=False, allow_dash=True)
        )
        @wraps(command)
        def with_source(path: str, **others: Any) -> Any:
            return command(source=InputFile(path), **others)

        return with_source

    return decorate
