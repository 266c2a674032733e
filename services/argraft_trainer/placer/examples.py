"""Placements whose answer is known, as the numbers that the ranker, fit and side learn from."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap, Node
from argraft_core.tree import children_by_parent
from argraft_models.placing import features
from argraft_models.placing.encoder import Encoder
from argraft_models.placing.features import Probe, Shortlist
from argraft_models.placing.live_map import LiveMap
from argraft_models.placing.words import Floats, Wording, text_key

Vectors = Mapping[str, Floats]

_LEAVES_A_MAP = 160
_SEEDLING_SIZES = (1, 2, 4, 8, 14)


@dataclass(frozen=True)
class Example:
    text: str
    parent_id: str | None
    """None if the map has no place for it."""
    side: Side | None = None
    weight: float = 1.0


@dataclass(frozen=True)
class Case:
    example: Example
    shortlist: Shortlist
    answer: int | None
    """The true parent's row, if it is on the shortlist."""


@dataclass
class EmbeddedMap:
    nodes: Sequence[Node]
    vectors: Vectors
    live: LiveMap = field(init=False)

    def __post_init__(self) -> None:
        self.live = LiveMap(*next(iter(self.vectors.values())).shape)
        self.live.apply(self.nodes, [], self.vectors)

    @classmethod
    def of(cls, argument_map: ArgumentMap, encoder: Encoder) -> "EmbeddedMap":
        texts = {text_key(node.text): node.text for node in argument_map.nodes}
        return cls(argument_map.nodes, dict(zip(texts, encoder.as_nodes(list(texts.values())), strict=True)))

    def probe(self, text: str) -> Probe:
        return Probe(self.vectors[text_key(text)][-1], Wording.of(text))


def leaves_of(nodes: Sequence[Node]) -> list[Node]:
    parents = {node.parent_id for node in nodes}
    return [node for node in nodes if node.id not in parents and node.parent_id is not None]


def exact_hits(live: LiveMap, probe: Probe) -> list[int]:
    """What the index would return."""
    return live.nearest(probe.vector[None], np.array(sorted(live.nodes)), features.HITS)[0]


def case_of(live: LiveMap, probe: Probe, example: Example) -> Case:
    """`live` is the map as it was before the example joined it."""
    hits = exact_hits(live, probe)
    slots = features.choose_candidates(live, probe, hits)
    rows = np.flatnonzero(slots == live.slots.get(example.parent_id or "", -1))
    return Case(example, features.describe(live, probe, hits, slots), int(rows[0]) if len(rows) else None)


def cases_from_maps(maps: Sequence[EmbeddedMap], seed: int) -> Iterator[list[Case]]:
    """For each map: its leaves put back, the nodes of its first days, and other maps' leaves as strangers."""
    chance = random.Random(seed)
    leaves = [leaves_of(embedded.nodes) for embedded in maps]
    for number, embedded in enumerate(maps):
        others = [other for other in range(len(maps)) if other != number and leaves[other]]

        def strangers(live: LiveMap, own: Sequence[Case], others: list[int] = others) -> list[Case]:
            """A third as many as the map's own, and as heavy in all."""
            count, cases = len(own) // 3 + 1, []
            for other in chance.choices(others, k=count) if others and own else ():
                text = chance.choice(leaves[other]).text
                example = Example(text, None, weight=sum(case.example.weight for case in own) / count)
                cases.append(case_of(live, maps[other].probe(text), example))
            return cases

        grown = _leaves_put_back(embedded, leaves[number], chance)
        seedling, young = _seedling(embedded, chance)
        yield [*grown, *strangers(embedded.live, grown), *young, *strangers(seedling, young)]


def own_case(embedded: EmbeddedMap, live: LiveMap, node: Node, weight: float = 1.0) -> Case:
    return case_of(live, embedded.probe(node.text), Example(node.text, node.parent_id, node.relation, weight))


def _leaves_put_back(embedded: EmbeddedMap, leaves: list[Node], chance: random.Random) -> list[Case]:
    """Three quarters are taken out one at a time, and a quarter together."""
    shuffled = chance.sample(leaves, len(leaves))
    quarter, rest = shuffled[: len(leaves) // 4], shuffled[len(leaves) // 4 :]
    # A large map has more to teach than a small one, but not in proportion.
    weight = (30 / min(max(len(leaves), 1), _LEAVES_A_MAP)) ** 0.5
    live = embedded.live
    with live.without(quarter):
        cases = [own_case(embedded, live, leaf, weight) for leaf in quarter[: _LEAVES_A_MAP // 4]]
    for leaf in rest[: _LEAVES_A_MAP - len(cases)]:
        with live.without([leaf]):
            cases.append(own_case(embedded, live, leaf, weight))
    return cases


def _seedling(embedded: EmbeddedMap, chance: random.Random) -> tuple[LiveMap, list[Case]]:
    """The map as it might have begun, from its thesis alone, with some nodes that could have come next."""
    children, size = children_by_parent(embedded.nodes), chance.choice(_SEEDLING_SIZES)
    kept: list[Node] = []
    frontier = list(children[None])
    while frontier and len(kept) < size:
        kept.append(frontier.pop(chance.randrange(len(frontier))))
        frontier.extend(children[kept[-1].id])
    live = EmbeddedMap(kept, embedded.vectors).live
    return live, [own_case(embedded, live, node) for node in chance.sample(frontier, min(4, len(frontier)))]
