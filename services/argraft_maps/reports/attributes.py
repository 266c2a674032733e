"""An attribute's values as they leave the console. A rare one may be somebody's postcode or number."""

from collections import Counter
from functools import cache

from sqlalchemy import select

from argraft_core.details.findings import masked
from argraft_core.details.rules import find_details
from argraft_maps.counts.tally import Tally
from argraft_maps.schema import posts
from argraft_points.shares import LEAST_GROUP


class ShownValues:
    """By the rules alone, as the model would take a small ward for a person."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self.of = cache(self._of)
        self._people = cache(self._count_people)

    def _of(self, attribute: str, value: str) -> str:
        found = find_details(value)
        return masked(value, found) if found and self._people()[attribute, value] < LEAST_GROUP else value

    def _count_people(self) -> Counter[tuple[str, str]]:
        tally, own = self._tally, posts.c
        query = select(own.id, own.attributes).where(own.map_id == tally.map.id, own.attributes.is_not(None))
        counted = set(tally.post_ids)
        held = {
            (pair, tally.person_of(key))
            for key, attributes in tally.connection.execute(query)
            if key in counted
            for pair in attributes.items()
        }
        return Counter(pair for pair, _ in held)
