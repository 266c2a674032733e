"""The posts that commands read from files, with the same flags, warnings and exit code."""

from collections.abc import Container, Iterator, Sequence
from functools import wraps
from typing import Any, NamedTuple

import click

from argraft_cli.flags import FILE_OR_INPUT, Command, Decorator, name_of, opened
from argraft_cli.read_flags import ATTRIBUTES, DATE_ORDER, PUBLIC, SIDES, read_flags
from argraft_core.api.intake import PostResult
from argraft_core.api.miner import MinedDocument
from argraft_core.errors import BadInput
from argraft_core.maps import ArgumentMap
from argraft_core.posts import Post
from argraft_core.progress import warn
from argraft_core.surveys import map_of_question, question_map_id
from argraft_formats.options import DETECT, ReadOptions
from argraft_formats.posts.reader import POST_FORMATS, PostReader, PostRow
from argraft_formats.rows import listed
from argraft_formats.tally import Tally

_NO_MAP = "none"


class TopicPost(NamedTuple):
    post: Post
    topic: str


class InputFile:
    """A file of posts or arguments. Bad rows are named as they come, and `finish` gives the counts."""

    def __init__(self, path: str, options: ReadOptions = DETECT, map_id: str | None = None) -> None:
        self.path = path
        self.options = options
        self._map_id = map_id
        self.surveys: set[str] = set()
        """The maps whose rows have answered several questions so far."""
        self._splits_questions = False
        self.tally = Tally(lambda message: warn(f"{name_of(path)}: {message}"))

    def as_one_map(self, otherwise: str) -> str:
        """Give every row one map, whatever it names, and return that map's id."""
        self._map_id = self._map_id or otherwise
        return self._map_id

    def question_maps(self, survey: ArgumentMap) -> list[ArgumentMap]:
        """A copy of the map for each of the file's questions, if it has several. They take its answers."""
        self._splits_questions = True
        thesis = None if survey.open else survey.root.text
        made = [map_of_question(survey.id, thesis, question) for question in self.options.questions]
        tree = survey.model_dump(include={"nodes", "links"}) if len(survey.nodes) > 1 else {}
        return [ArgumentMap.model_validate(each.model_dump() | tree) for each in made]

    def posts(self, maps: Sequence[ArgumentMap], deletions: bool = False) -> Iterator[Post]:
        """The rows for `maps`. Deletions are skipped, unless the caller asks for them, to apply them."""
        own = {question_map_id(each.id, question) for each in maps for question in self.options.questions}
        map_ids = [each.id for each in maps if each.id not in own]
        for row in self._rows_of(map_ids, {each.id for each in maps if each.open}):
            if row.gone and not deletions:
                self.tally.skipped[row.gone] += 1
            else:
                self.tally.take(row.gone)
                yield row.in_own_map() if self._splits_questions else row.in_one_map()

    def topic_posts(self, topic: str | None) -> Iterator[TopicPost]:
        """Posts and deletions, each with its row's own topic or else `topic`. They need no map."""
        for row in self._rows(_NO_MAP, ()):
            if row.gone or row.topic or topic or self.options.questions:
                self.tally.take(row.gone)
                yield TopicPost(row.in_one_map(), row.topic or topic or row.question)
            else:
                self.tally.fail(row.place, "no topic: give the row a `topic`, or pass --topic")

    def posts_to_send(self, map_ids: Sequence[str] = (), open_ids: Container[str] = ()) -> Iterator[Post]:
        """Every row in order, for a store to apply. If `map_ids` are given, no other map is known."""
        for row in self._rows_of(map_ids, open_ids):
            self.tally.take(row.gone)
            if self.tally.read == 1 and self.tally.seen.fields:
                self.tally.note_once("", f"read with {self.tally.how_read(self.options.questions)}")
            if row.question:
                self.surveys.add(row.post.map_id)
            yield row.in_own_map()

    def refuse(self, post: Post, cause: object) -> None:
        """Count as failed a post that was read, and that a service then refused."""
        self.tally.read -= 1
        self.tally.fail(f"id {post.id!r}", cause)

    def report_outcome(self, post: Post, outcome: PostResult | MinedDocument) -> None:
        """Name a post that the miner refused, skipped or capped, so that nothing is dropped silently."""
        if outcome.refused:
            self.refuse(post, outcome.refused)
        elif outcome.skipped:
            self.tally.read -= 1
            self.tally.skipped["not mined"] += 1
            self.tally.report(f"id {post.id!r}: skipped: {outcome.skipped}")
        elif outcome.left_out:
            self.tally.report(f"id {post.id!r}: the cap on a post left out {outcome.left_out:,} more")

    def finish(self) -> None:
        self.tally.report(self.tally.summary())
        if self.tally.failed:
            raise click.exceptions.Exit(1)

    def _rows_of(self, map_ids: Sequence[str], open_ids: Container[str]) -> Iterator[PostRow]:
        return self._rows(map_ids[0] if len(map_ids) == 1 else None, map_ids, open_ids)

    def _rows(
        self, default_map_id: str | None, map_ids: Sequence[str], open_ids: Container[str] = ()
    ) -> Iterator[PostRow]:
        known = dict.fromkeys(map_ids)
        if known and self._map_id and self._map_id not in known:
            raise BadInput(f"--map-id {self._map_id} is unknown: the maps are {listed(known)}")
        with opened(self.path) as stream:
            try:
                reader = PostReader(self.tally, self.options, self._map_id, default_map_id, open_ids)
                for row in reader.rows(stream):
                    if not known or row.post.map_id in known:
                        yield row
                    else:
                        cause = f"unknown map {row.post.map_id!r}: the maps are {listed(known)}"
                        self.tally.fail(row.place, cause)
            except BadInput as error:
                # A file that breaks off midway is one failure, so that the rows before the break go through.
                if not (self.tally.read or self.tally.failed):
                    raise type(error)(f"{name_of(self.path)}: {error}") from None
                self.tally.fail("the rest is not read", error)


def input_argument(metavar: str = "POSTS") -> Decorator:
    """Add the file's argument and its flags to a command, which gets them as `source`."""

    def decorate(command: Command) -> Command:
        @click.argument("path", metavar=metavar, type=FILE_OR_INPUT)
        @click.option(
            "--map-id", "rows_map_id", metavar="ID", help="The map of every row, in place of its own."
        )
        @read_flags(POST_FORMATS, DATE_ORDER, PUBLIC, ATTRIBUTES, SIDES)
        @wraps(command)
        def with_source(path: str, rows_map_id: str | None, options: ReadOptions, **others: Any) -> Any:
            return command(source=InputFile(path, options, rows_map_id), **others)

        return with_source

    return decorate
