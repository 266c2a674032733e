"""Makes a tree of a graph of claims, as Argdown and AIF hold them, without losing a claim."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from argraft_core.arguments import Side
from argraft_core.maps import Citation
from argraft_formats.maps.draft import Draft


@dataclass
class Claim:
    text: str
    line: int = 0
    citations: list[Citation] = field(default_factory=list)


class Edge(NamedTuple):
    child: str
    parent: str
    side: Side


def plant(
    claims: Mapping[str, Claim],
    edges: Sequence[Edge],
    draft: Draft,
    question: str | None = None,
    theses: Container[str] = (),
) -> None:
    """A claim's first edge is its place, and its others are links, as is one that would close a cycle.

    Several trees become theses under the claim `question`, or else under a new root. The edges of the
    claims that are known to be its `theses` are all links.
    """
    draft.limits.check("max_map_nodes", len(claims), "the map's number of nodes")
    places: dict[str, Edge] = {}
    # Each claim points towards the top of its tree so far.
    towards_top = {claim: claim for claim in claims}

    def top(claim: str) -> str:
        while towards_top[claim] != claim:
            towards_top[claim] = towards_top[towards_top[claim]]
            claim = towards_top[claim]
        return claim

    for edge in dict.fromkeys(edges):
        if edge.child == edge.parent:
            draft.notes.append(f"the relation of {edge.child!r} to itself is left out")
        elif (
            edge.child in places
            or edge.child == question
            or edge.child in theses
            or top(edge.parent) == edge.child
        ):
            draft.link(edge.child, edge.parent, edge.side)
        else:
            places[edge.child] = edge
            towards_top[edge.child] = edge.parent

    tops = [claim for claim in claims if claim not in places]
    root = question if question in claims else None
    if root is None and len(tops) > 1:
        root = draft.add_question(claims, len(tops))
    for claim_id, claim in claims.items():
        place = places.get(claim_id)
        parent = place.parent if place else root if claim_id != root else None
        draft.add(claim_id, claim.text, parent, place.side if place else None, claim.citations, claim.line)
