"""The miner and the placer, in the caller's own process."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Self

from argraft_api.discussion import open_discussion_of, suggest_jobs
from argraft_core.api.changes import Changes
from argraft_core.api.intake import PostResult
from argraft_core.api.miner import Document, MinedDocument, Miner
from argraft_core.api.placer import ExploreRequest, Match, Placement, Placer, PlaceRequest, Query
from argraft_core.arguments import Argument
from argraft_core.errors import BadInput, NotFound, PastLimit
from argraft_core.limits import Limits
from argraft_core.maps import ArgumentMap
from argraft_core.points import Point
from argraft_core.posts import Markup, Post
from argraft_core.progress import warn
from argraft_core.readers import ReaderSettings, check_question
from argraft_core.readings import Question, Reading, SecondReader
from argraft_core.suggestions import Suggestion
from argraft_core.text import storable
from argraft_core.tree import check_map
from argraft_formats.maps import read_map
from argraft_miner.service import open_miner
from argraft_models.settings import ModelSettings
from argraft_placer.service import open_file_placer, open_scratch_placer
from argraft_reader.opening import need_reader, reader_if_any
from argraft_stream.mining import mine
from argraft_stream.settings import StreamSettings


class Argraft:
    """Takes maps or their files; `mine` and `read` need none. Models load on first use, by ARGRAFT_*."""

    def __init__(self, *maps: ArgumentMap | Path | str) -> None:
        self.maps: dict[str, ArgumentMap] = {}
        for given in maps:
            argument_map = given if isinstance(given, ArgumentMap) else read_map(given)
            check_map(argument_map, Limits())
            if self.maps.setdefault(argument_map.id, argument_map) is not argument_map:
                raise BadInput(f"two maps have the id {argument_map.id!r}")
        self._opened, self._settings = ExitStack(), StreamSettings()

    def mine(
        self, text: str, topic: str, *, markup: Markup = "auto", sensitivity: float = 0.5
    ) -> list[Argument]:
        """The claims about `topic` in a post or an article, in the order of the text."""
        document = Document(text=storable(text), topic=topic, markup=markup, sensitivity=sensitivity)
        (mined,) = mine([document], "claims", None, self._miner, self._settings.slice_sentences).documents
        _report(mined, "the text")
        return list(mined.arguments)

    def place(self, text: str, *, map_id: str | None = None, top: int = 5) -> Placement:
        """The likeliest parents of a finished argument. With one map, `map_id` may be left out."""
        request = PlaceRequest(map_id=self._map_id(map_id), queries=[Query(text=text)], top=top)
        return self._placer.place(request).placements[0]

    def explore(self, keywords: str, *, map_id: str | None = None, top: int = 10) -> list[Match]:
        """The nodes that a few keywords are about."""
        request = ExploreRequest(map_id=self._map_id(map_id), keywords=keywords, top=top)
        return self._placer.explore(request).matches

    def read(self, text: str, topic: str = "", statements: Sequence[str] = ()) -> Reading:
        """The second reading: the text's side to `topic`, and the probability that it says each statement."""
        if isinstance(statements, str):
            raise BadInput("`statements` must be a list of texts")
        question = Question(
            id="", text=storable(text), topic=storable(topic), statements=list(map(storable, statements))
        )
        check_question(question, Limits())
        return self._reader.read([question])[0]

    def suggest(self, posts: Iterable[Post], *, sensitivity: float = 0.5) -> Iterator[Suggestion]:
        """The main job. Only a post's last version counts, and a deleted post gives nothing."""
        maps = list(self.maps.values())
        with open_discussion_of(self._known(posts), maps) as discussion:
            for result in suggest_jobs(
                discussion.jobs(sensitivity), self._miner, self._placer, self._settings
            ):
                _report(result, f"post {result.post.id!r}")
                yield from result.suggestions

    def points(self, posts: Iterable[Post], *, sensitivity: float = 0.5, quick: bool = False) -> list[Point]:
        """What people say, each with all its voices: first what many say and the map lacks. Map by map.

        Each map's first 30 have had their second reading, unless `quick`.
        """
        # Only points need the store, which takes two seconds to import.
        from argraft_api.scratch_site import ScratchSite
        from argraft_maps.service import open_scratch_maps

        maps = list(self.maps.values())
        with (
            open_discussion_of(self._known(posts), maps) as discussion,
            open_scratch_maps() as store,
            open_scratch_placer(store[Changes]) as placer,
        ):
            scratch = ScratchSite(store, placer, maps, self._settings)
            for result in scratch.take(discussion.jobs(sensitivity), self._miner):
                _report(result, f"post {result.post.id!r}")
            scratch.settle()
            if reader := None if quick or not discussion else reader_if_any():
                scratch.read(reader)
            return [point for map_id in self.maps for point in scratch.points(map_id)]

    def close(self) -> None:
        """Stop the workers and delete the temporary index. A later call opens them again."""
        self._opened.close()
        for name in ("_miner", "_placer"):
            vars(self).pop(name, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _miner(self) -> Miner:
        return self._opened.enter_context(open_miner())

    @cached_property
    def _placer(self) -> Placer:
        return self._opened.enter_context(open_file_placer(list(self.maps.values())))

    @cached_property
    def _reader(self) -> SecondReader:
        return need_reader(ReaderSettings(), ModelSettings())

    def _map_id(self, map_id: str | None) -> str:
        if map_id is None and len(self.maps) == 1:
            return next(iter(self.maps))
        if map_id is None or map_id not in self.maps:
            raise NotFound(f"map_id is {map_id!r}, but the maps are {list(self.maps)}")
        return map_id

    def _known(self, posts: Iterable[Post]) -> Iterator[Post]:
        for post in posts:
            self._map_id(post.map_id)
            yield post


def _report(outcome: MinedDocument | PostResult, what: str) -> None:
    if outcome.refused:
        raise PastLimit(f"{what}: {outcome.refused}")
    if outcome.skipped:
        warn(f"{what} is skipped: {outcome.skipped}")
