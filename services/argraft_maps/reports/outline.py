"""A map's sections, and the nodes that each takes in."""

from collections import defaultdict
from typing import NamedTuple

from argraft_core.arguments import Side
from argraft_maps.counts.tally import Tally
from argraft_maps.schema import nodes
from argraft_maps.tree.generated_nodes import still_generated
from argraft_maps.tree.nodes import load_nodes


class Heading(NamedTuple):
    """The fields of a Section that say which it is."""

    node_id: str | None
    side: Side | None

    @property
    def key(self) -> str:
        return " ".join(filter(None, [self.side, self.node_id])) or "other"


class Outline:
    def __init__(self, tally: Tally) -> None:
        known, families = tally.map, tally.families
        self.nodes = live = load_nodes(tally.connection, known.id, ~nodes.c.removed)
        self.open, self.generated = known.open, still_generated(tally.connection, known.id, live)
        self.children = defaultdict[str | None, list[str]](list)
        for node in live.values():
            self.children[node.parent_id].append(node.id)
        self.main_points: dict[Heading, list[str]] = {}
        self.counted: dict[Heading, list[str]] = {}
        """An objection is shown under the point that it attacks, and counted for its own side."""
        tops = self.children[known.root_id]
        for group in [*(top for top in tops if live[top].relation is None), None]:
            own = [key for key in self.children[group or known.root_id] if live[key].relation]
            if known.open:
                self.main_points[Heading(group, None)] = own
                self.counted[Heading(group, None)] = self.with_all_under([group] if group else own)
                continue
            for heading in (Heading(group, "pro"), Heading(group, "con")):
                self.main_points[heading] = [key for key in own if live[key].relation == heading.side]
                self.counted[heading] = families.on_side(heading.side or "pro", group)

    def with_all_under(self, node_ids: list[str]) -> list[str]:
        found = list(node_ids)
        for each in found:
            found += self.children[each]
        return found
