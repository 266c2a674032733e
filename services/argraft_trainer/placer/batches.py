"""Training batches for the encoder. Each comes from one map, so that its negatives are hard."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap
from argraft_core.tree import children_by_parent, walk
from argraft_models.placing.templates import Template


@dataclass(frozen=True)
class Edge:
    child: str
    parent: str
    side: Side | None


@dataclass(frozen=True)
class Batch:
    anchors: list[str]
    parents: list[str]
    """Each once, so that a sibling's parent is never a negative."""
    answers: list[int]
    selves: list[tuple[int, int]]
    """An anchor and a parent that are one node, which is no candidate for itself."""


def edges_of(argument_map: ArgumentMap) -> list[Edge]:
    """Siblings together, branch by branch: neighbours share parents, and are the hardest to tell apart."""
    children = children_by_parent(argument_map.nodes)
    return [
        Edge(child.text, parent.text, child.relation)
        for parent, _ in walk(argument_map.nodes)
        for child in children[parent.id]
    ]


def sample_edges(
    edges_by_map: Sequence[list[Edge]], maps: int | None, nodes: int | None, chance: random.Random
) -> list[list[Edge]]:
    """The paper's few-shot setting: `nodes` random nodes from each of `maps` maps, large ones first."""
    shuffled = chance.sample(list(edges_by_map), len(edges_by_map))
    chosen = sorted(shuffled, key=lambda edges: -min(len(edges), nodes or 0))[:maps]
    return [
        [
            edges[number]
            for number in sorted(chance.sample(range(len(edges)), min(nodes or len(edges), len(edges))))
        ]
        for edges in chosen
    ]


def make_batches(
    edges_by_map: Sequence[list[Edge]], template: Template, size: int, chance: random.Random
) -> list[Batch]:
    """One epoch. A run of edges with a single parent has no negative, and is left out."""
    batches = []
    for edges in edges_by_map:
        count = -(-len(edges) // size)
        for number in range(count):
            run = edges[number * len(edges) // count : (number + 1) * len(edges) // count]
            columns = {text: column for column, text in enumerate(dict.fromkeys(edge.parent for edge in run))}
            if len(columns) < 2:
                continue
            parents = [template.render(text, "parent") for text in columns]
            answers = [columns[edge.parent] for edge in run]
            selves = [
                (row, columns[e.child])
                for row, e in enumerate(run)
                if e.child in columns and e.child != e.parent
            ]
            variants = zip(
                *(template.anchors(edge.child, edge.parent, edge.side) for edge in run), strict=True
            )
            batches += [Batch(list(anchors), parents, answers, selves) for anchors in variants]
    chance.shuffle(batches)
    return batches
