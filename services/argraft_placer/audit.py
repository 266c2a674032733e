"""Places a map's own nodes as if they were new, to find those that look misplaced or repeated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from argraft_core.maps import Node
from argraft_core.record import Record
from argraft_models.placing.comparing import Comparer
from argraft_models.placing.features import CANDIDATES, HITS, Probe
from argraft_models.placing.model import PlacerModel, Ranking
from argraft_models.placing.words import Wording
from argraft_placer.indexed_map import IndexedMap
from argraft_placer.ranking import possible_twins

_NODES_A_SEARCH = 256
# The ranker's first choice is often not the author's, so only a wide gap is worth a moderator's look.
_BETTER_FROM = 0.4
_PRESENT_BELOW = 0.01


class Finding(Record):
    kind: Literal["misplaced", "same"]
    node_id: str
    text: str
    parent_id: str | None
    other_id: str
    """The likelier parent, or the node that says the same."""
    other_text: str
    score: float


@dataclass(frozen=True)
class PutBack:
    node: Node
    ranking: Ranking
    nearest: list[Node]

    @property
    def rank(self) -> int | None:
        """Of its real parent, from 1, if that is a candidate."""
        ids = [parent.id for parent in self.ranking.parents]
        return ids.index(self.node.parent_id) + 1 if self.node.parent_id in ids else None


def put_back(indexed: IndexedMap, model: PlacerModel, nodes: Sequence[Node]) -> Iterator[PutBack]:
    """Rank each node's parents in the map without its branch."""
    for start in range(0, len(nodes), _NODES_A_SEARCH):
        batch, results = nodes[start : start + _NODES_A_SEARCH], []
        with indexed.lock:
            live = indexed.live
            slots = [live.slots[node.id] for node in batch]
            vectors = live.vectors[slots, -1]
            for node, slot, vector, found in zip(
                batch, slots, vectors, indexed.search(vectors, HITS + 1), strict=True
            ):
                probe = Probe(vector, Wording.of(node.text))
                nearest = possible_twins(live, probe, [hit for hit in found if hit != slot])
                with live.without(live.branch(slot)):
                    hits = [hit for hit in found if hit in live.nodes][:HITS] or [live.root]
                    results.append(PutBack(node, model.rank(live, probe, hits, CANDIDATES), nearest))
        yield from results


def audit(indexed: IndexedMap, model: PlacerModel, comparer: Comparer) -> Iterator[list[Finding]]:
    """The findings for each node but the root. A pair is named once."""
    compared: set[frozenset[str]] = set()
    for placed in put_back(
        indexed, model, [n for n in indexed.live.nodes.values() if n.parent_id is not None]
    ):
        node, ranking, findings = placed.node, placed.ranking, []
        present = ranking.scores[placed.rank - 1] if placed.rank else 0
        if ranking.scores[0] >= _BETTER_FROM and present < _PRESENT_BELOW:
            findings.append(_finding("misplaced", node, ranking.parents[0], ranking.scores[0]))
        others = [other for other in placed.nearest if frozenset((node.id, other.id)) not in compared]
        compared.update(frozenset((node.id, other.id)) for other in others)
        for other, score in zip(others, comparer.repeats([(node.text, o.text) for o in others]), strict=True):
            if score >= comparer.calibration.duplicate_from:
                findings.append(_finding("same", node, other, score))
        yield findings


def _finding(kind: Literal["misplaced", "same"], node: Node, other: Node, score: float) -> Finding:
    return Finding(
        kind=kind,
        node_id=node.id,
        text=node.text,
        parent_id=node.parent_id,
        other_id=other.id,
        other_text=other.text,
        score=round(float(score), 4),
    )
