"""Which nodes a count takes in."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection, select

from argraft_core.arguments import Side
from argraft_maps.schema import nodes
from argraft_maps.store.maps import MapRow
from argraft_maps.tree.rules import side_through

MOST_SAMPLED_NODES = 300
"""Nobody can hold more points in mind while reading a comment."""


class _Place(NamedTuple):
    parent_id: str | None
    relation: Side | None


class Families:
    def __init__(self, connection: Connection, known: MapRow) -> None:
        query = select(*nodes.c["id", "parent_id", "relation", "removed", "merged_into"])
        query = query.where(nodes.c.map_id == known.id).order_by(nodes.c.position, nodes.c.id)
        self._root_id, self._open = known.root_id, known.open
        self._merged: dict[str, str] = {}
        self._children = defaultdict[str | None, list[str]](list)
        self.live: dict[str, _Place] = {}
        for node_id, parent_id, relation, removed, merged_into in connection.execute(query):
            if not removed:
                self.live[node_id] = _Place(parent_id, relation)
                self._children[parent_id].append(node_id)
            elif merged_into:
                self._merged[node_id] = merged_into

    def heir(self, node_id: str) -> str | None:
        """The node itself, or the live one that it was merged into."""
        while node_id in self._merged:
            node_id = self._merged[node_id]
        return node_id if node_id in self.live else None

    @cached_property
    def sampled(self) -> list[str]:
        """The nodes that the sample counts: all but the root, or in a large map the uppermost."""
        found = list(self._children[self._root_id])
        for node_id in islice(found, MOST_SAMPLED_NODES):
            found += self._children[node_id]
        return found[:MOST_SAMPLED_NODES]

    def of(self, node_id: str) -> list[str]:
        """The node and all that supports it. An objection adds nobody, but it is still about its theme."""
        is_theme = self._open and self.live[node_id].relation is None
        found = [node_id]
        for each in found:
            found += [key for key in self._children[each] if is_theme or self.live[key].relation != "con"]
        return found

    def above(self, node_id: str) -> Iterator[str]:
        """Its ancestors, the root aside."""
        while (node_id := self.live[node_id].parent_id or self._root_id) != self._root_id:
            yield node_id

    def on_side(self, side: Side, thesis_id: str | None = None) -> list[str]:
        """At any depth: what attacks a point for the thesis is against the thesis."""
        found: list[tuple[str, Side]] = [(thesis_id or self._root_id, "pro")]
        for node_id, its_side in found:
            for key in self._children[node_id]:
                if relation := self.live[key].relation:
                    found.append((key, side_through(relation, its_side)))
        return [node_id for node_id, its_side in found[1:] if its_side == side]
