"""Gathers one turn's pairs, leases them, and puts them as questions."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple
from uuid import uuid4

from sqlalchemy import select

from argraft_core.api.reading_turns import QuestionLease, TurnRequest
from argraft_core.errors import PastLimit
from argraft_core.limits import Limits
from argraft_core.markup.prose import single_spaced
from argraft_core.markup.reading import read_blocks
from argraft_core.posts import Markup
from argraft_core.readings import Question
from argraft_maps.readings.stored import by_its_reader
from argraft_maps.schema import posts, readings, suggestions
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among, upsert
from argraft_maps.suggestions.rows import load_suggestions
from argraft_points.matching import side_key, statement_key

_PAIRS_A_SIDE = 2
# A reader's window holds less, and markup is parsed under the map's lock.
_LONGEST_POST = 20_000
_AROUND_A_PASSAGE = 1_500


class Statement(NamedTuple):
    kind: str
    source: str
    text: str

    @property
    def key(self) -> str:
        return side_key(self.text) if self.kind == "side" else statement_key(self.text)


Pair = tuple[str, Statement]
"""A suggestion's id, and what it is read against."""


class Asking:
    def __init__(self, write: MapWrite, request: TurnRequest, thesis: str, limits: Limits) -> None:
        self.write, self.side, self.room = write, Statement("side", "", thesis), request.pairs
        self._request, self._limits = request, limits
        self._asked: dict[tuple[str, str], Statement] = {}

    @property
    def is_empty(self) -> bool:
        return not self._asked

    def ask(self, pairs: Iterable[Pair]) -> list[Pair]:
        """As many as there is room for. Returns all that have no answer yet, whoever is reading them."""
        wanted, own = list(pairs), readings.c
        query = select(*own["suggestion_id", "statement", "says", "leased_until"])
        query = query.where(*by_its_reader(self.write.map.id))
        known = {
            (row["suggestion_id"], row["statement"]): row
            for row in rows_among(self.write.connection, query, own.suggestion_id, (key for key, _ in wanted))
        }
        unanswered = []
        for suggestion_id, statement in wanted:
            row = known.get(key := (suggestion_id, statement.key))
            if row is None or row["says"] is None:
                unanswered.append((suggestion_id, statement))
                is_free = key not in self._asked and (row is None or row["leased_until"] < self.write.now)
                if is_free and self.room > 0:
                    self._asked[key] = statement
                    self.room -= _PAIRS_A_SIDE if statement.kind == "side" else 1
        return unanswered

    def lease(self) -> QuestionLease:
        connection, map_id, lease_id = self.write.connection, self.write.map.id, uuid4().hex
        until = self.write.now + timedelta(seconds=self._request.seconds)
        common = {"map_id": map_id, "reader": self._request.reader, "lease": lease_id, "leased_until": until}
        rows = []
        by_voice: defaultdict[str, list[Statement]] = defaultdict(list)
        for (suggestion_id, key), statement in self._asked.items():
            by_voice[suggestion_id].append(statement)
            named = {"suggestion_id": suggestion_id, "statement": key, "source": statement.source}
            rows.append({**common, **named, "kind": statement.kind})
        upsert(connection, readings, rows)

        stored = load_suggestions(connection, map_id, suggestions.c.id, by_voice)
        query = select(*posts.c["id", "text", "markup"]).where(posts.c.map_id == map_id)
        post_ids = (each.post_id for each in stored if self.side in by_voice[each.id])
        own_words = {
            row["id"]: self._own_words(row["text"], row["markup"])
            for row in rows_among(connection, query, posts.c.id, post_ids)
        }
        questions = [
            Question(
                id=each.id,
                text=(text := single_spaced(each.argument.node_text)),
                statements=[asked.text for asked in by_voice[each.id] if asked != self.side],
                topic=self.side.text if (has_side := self.side in by_voice[each.id]) else "",
                post=_around(text, own_words.get(each.post_id, "")) if has_side else "",
            )
            for each in stored
        ]
        return QuestionLease(id=lease_id, questions=questions)

    def _own_words(self, text: str, markup: Markup) -> str:
        """What a post quotes is often the other side."""
        try:
            blocks = read_blocks(text[:_LONGEST_POST], markup, self._limits)
        except PastLimit:
            return ""
        return single_spaced(" ".join(block.text for block in blocks if not block.quoted))


def _around(passage: str, post: str) -> str:
    """The post's opening, the passage, and what follows it."""
    before, found, after = post.partition(passage)
    return f"{before[:_AROUND_A_PASSAGE].strip()} {found}{after[:_AROUND_A_PASSAGE]}".strip()
