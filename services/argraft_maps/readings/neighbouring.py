"""Grouping may part those that say the same. A chosen wording brings them together again."""

from collections.abc import Sequence

import numpy as np
from sqlalchemy import RowMapping, select

from argraft_maps.points.summing import as_groups, largest_points
from argraft_maps.points.voice_rows import listed_in
from argraft_maps.schema import points, voices
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_points.grouping import Subject
from argraft_points.tuning import TUNING
from argraft_points.vectors import unpack

_NEIGHBOURS = 8
_MOST_TWINS = 2
_MOST_LOOKED_AT = 1_000

_own = voices.c


class Neighbourhood:
    """The points nearest to a wording. One that a person split or joined is left as they made it."""

    def __init__(self, write: MapWrite, point_id: str, worded: RowMapping) -> None:
        self._write, self._point_id = write, point_id
        self._nearness: dict[str, float] = {}
        self._points: list[RowMapping] = []
        known = largest_points(write.connection, write.map.id)
        if not known or worded["pinned"]:
            return
        groups = as_groups(known)
        self._subject = Subject.of(groups)
        self._meaning = self._subject.aside(unpack([worded["vector"]]))[0]
        nearness = self._subject.aside(groups.vectors) @ self._meaning
        self._nearness = {known[each]["id"]: nearness[each] for each in np.argsort(-nearness)[:_NEIGHBOURS]}
        query = select(*points.c["id", "statement", "wordings", "read_to", "authors"])
        others = self._nearness.keys() - {point_id, *worded["left_points"]}
        rows = rows_among(write.connection, query.where(points.c.map_id == write.map.id), points.c.id, others)
        self._points = sorted(rows, key=lambda row: -self._nearness[row["id"]])

    def twins(self) -> Sequence[RowMapping]:
        """Those with a chosen wording that this one may say, the nearest first."""
        near = [
            row for row in self._points if row["statement"] and self._nearness[row["id"]] >= TUNING.joins_from
        ]
        query = select(_own.suggestion_id).where(_own.map_id == self._write.map.id, ~_own.pinned)
        found = rows_among(
            self._write.connection, query, _own.suggestion_id, (row["wordings"][0] for row in near)
        )
        free = {row["suggestion_id"] for row in found}
        return [row for row in near if row["wordings"][0] in free][:_MOST_TWINS]

    def near_voices(self) -> Sequence[RowMapping]:
        """Of other points. One that is being read may be about to find them its own, and keeps them."""
        authors = {
            row["id"]: row["authors"]
            for row in self._points
            if row["statement"] is None or row["read_to"] is not None
        }
        query = select(*_own["suggestion_id", "point_id", "matched", "left_points", "vector"])
        query = query.where(
            *listed_in(self._write.map.id), _own.point_id.in_(authors), ~_own.pinned, ~_own.spot_check
        )
        free = [
            row
            for row in self._write.connection.execute(query.limit(_MOST_LOOKED_AT)).mappings()
            if not (row["matched"] and authors[row["point_id"]] >= TUNING.held_from)
            and len(row["left_points"]) < TUNING.most_moves
            and self._point_id not in row["left_points"]
        ]
        if not free:
            return []
        nearness = self._subject.aside(unpack([row["vector"] for row in free])) @ self._meaning
        best = np.argsort(-nearness, kind="stable")[: TUNING.most_drawn]
        return [free[each] for each in best if nearness[each] >= TUNING.draws_from]
