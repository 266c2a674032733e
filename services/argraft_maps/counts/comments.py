"""A map's comments without their words: who wrote each, and the order in which the sample draws them."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import sha256

import numpy as np
from sqlalchemy import Connection, func, select

from argraft_maps.points.voices import speaker_of
from argraft_maps.privacy.expiry import EXPIRED
from argraft_maps.schema import posts, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import plain_rows, rows_among
from argraft_points.shares import Flags, Integers, draws_of


class Comments:
    """A comment is known by its position, which is its place in the order of draws."""

    def __init__(self, connection: Connection, known: MapRow) -> None:
        self._connection, self._map_id = connection, known.id
        has_words = posts.c.text != ""
        person = func.coalesce(func.nullif(func.substr(posts.c.author, 1, 255), ""), posts.c.respondent)
        # Somebody who only ticked a closed question made no comment.
        is_comment = ~posts.c.deleted & (has_words | (posts.c.reason == EXPIRED))
        query = select(posts.c.id, person, posts.c.arrival, has_words).where(
            posts.c.map_id == known.id, is_comment
        )
        table = np.array(plain_rows(connection, query), object).reshape(-1, 4)
        arrivals, is_kept = table[:, 2].astype(np.int64), table[:, 3].astype(bool)
        seed = int.from_bytes(sha256(f"{known.id} {known.created_at:%F %T.%f}".encode()).digest()[:8])
        order = np.lexsort((draws_of(seed, arrivals), ~is_kept))
        self.ids: list[str] = table[order, 0].tolist()
        self.arrivals: Integers = arrivals[order]
        self.readable = int(is_kept.sum())
        """So many come first. The words of the rest have expired, so the sample leaves them out."""
        self._names: list[str | None] = table[order, 1].tolist()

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
        """A number for each one's author, or else its respondent. With neither it has a number of its own."""
        names = list(self._names)
        if self.readable < len(self):
            # An expired post has lost its author's name, and its sources have kept a pseudonym.
            named = {speaker_of(self._map_id, "", each): each for each in {*names} if each}
            query = select(voices.c.post_id, voices.c.speaker).where(voices.c.map_id == self._map_id)
            for row in rows_among(self._connection, query, voices.c.post_id, self.ids[self.readable :]):
                at = self.positions[row["post_id"]]
                names[at] = names[at] or named.get(row["speaker"], row["speaker"])
        last = dict(zip(names, range(len(names)), strict=True)) | {None: -1}
        numbers = np.fromiter(map(last.__getitem__, names), np.int64, len(names))
        return np.where(numbers < 0, np.arange(len(names)), numbers)
