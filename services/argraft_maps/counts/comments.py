"""A map's comments without their words: who wrote each, and the order in which the sample draws them."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256

import numpy as np
from sqlalchemy import Connection, select

from argraft_maps.points.voices import speaker_of
from argraft_maps.privacy.expiry import EXPIRED
from argraft_maps.schema import posts, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import rows_among
from argraft_maps.suggestions.stored import author_key
from argraft_points.shares import Flags, Integers, draws_of


class Comments:
    """A comment is known by its position, which is its place in the order of draws."""

    def __init__(self, connection: Connection, known: MapRow) -> None:
        self._connection, self._map_id = connection, known.id
        has_words = posts.c.text != ""
        query = select(*posts.c["id", "arrival", "author", "respondent"], has_words)
        # Somebody who only ticked a closed question made no comment.
        is_comment = ~posts.c.deleted & (has_words | (posts.c.reason == EXPIRED))
        rows = connection.execute(query.where(posts.c.map_id == known.id, is_comment)).all()
        ids, arrivals, authors, respondents, kept = zip(*rows, strict=True) if rows else [()] * 5
        seed = int.from_bytes(sha256(f"{known.id} {known.created_at:%F %T.%f}".encode()).digest()[:8])
        draws, is_kept = draws_of(seed, np.array(arrivals, np.int64)), np.array(kept, bool)
        order = np.lexsort((draws, ~is_kept))
        self.ids: list[str] = np.array(ids, object)[order].tolist()
        self.arrivals: Integers = np.array(arrivals, np.int64)[order]
        self.readable = int(is_kept.sum())
        """So many come first. The words of the rest have expired, so the sample leaves them out."""
        self._authors: list[str | None] = np.array(authors, object)[order].tolist()
        self._respondents: list[str | None] = np.array(respondents, object)[order].tolist()

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def positions(self) -> dict[str, int]:
        return dict(zip(self.ids, range(len(self.ids)), strict=True))

    def among(self, post_ids: Iterable[str]) -> Flags:
        flags = np.zeros(len(self), bool)
        flags[[self.positions[each] for each in post_ids if each in self.positions]] = True
        return flags

    @cached_property
    def persons(self) -> Integers:
        """A number for each one's author. With none it is its respondent's, or its own."""
        keys: list[object] = [
            author_key(author) or (respondent or at,)
            for at, (author, respondent) in enumerate(zip(self._authors, self._respondents, strict=True))
        ]
        if self.readable < len(self):
            # An expired post has lost its author's name, and its sources have kept a pseudonym.
            named = {
                speaker_of(self._map_id, "", each): author_key(each) for each in {*self._authors} if each
            }
            query = select(voices.c.post_id, voices.c.speaker).where(voices.c.map_id == self._map_id)
            for row in rows_among(self._connection, query, voices.c.post_id, self.ids[self.readable :]):
                keys[self.positions[row["post_id"]]] = named.get(row["speaker"], row["speaker"])
        numbers: dict[object, int] = {}
        return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.int64)
