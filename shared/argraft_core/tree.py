"""The rules that make a map a tree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from argraft_core.errors import BadInput, PastLimit
from argraft_core.limits import Limits
from argraft_core.maps import ArgumentMap, Node

Role = Literal["question", "thesis", "theme", "proposal", "pro", "con"]


def children_by_parent(nodes: Iterable[Node]) -> defaultdict[str | None, list[Node]]:
    children: defaultdict[str | None, list[Node]] = defaultdict(list)
    for node in nodes:
        children[node.parent_id].append(node)
    return children


def walk(nodes: Iterable[Node]) -> Iterator[tuple[Node, int]]:
    """Each node that the root reaches, with its depth, in reading order: a parent before its children."""
    children = children_by_parent(nodes)
    waiting = [(root, 0) for root in reversed(children[None])]
    while waiting:
        node, depth = waiting.pop()
        yield node, depth
        waiting.extend((child, depth + 1) for child in reversed(children[node.id]))


def roles(argument_map: ArgumentMap) -> dict[str, Role]:
    """What each node is to a reader. In an open map, a side is only ever to a proposal or below."""
    sideless = {node.id for node in argument_map.nodes if node.relation is None}

    def role(node: Node) -> Role:
        if node.parent_id is None:
            return "question" if argument_map.open or len(sideless) > 1 else "thesis"
        if argument_map.open and node.parent_id in sideless:
            return "proposal" if node.relation else "theme"
        return node.relation or "thesis"

    return {node.id: role(node) for node in argument_map.nodes}


def check_map(argument_map: ArgumentMap, limits: Limits, lines: Sequence[int] | None = None) -> None:
    """Refuse anything but one tree within the limits. `lines` gives each node's line in its file."""
    nodes = argument_map.nodes
    limits.check("max_map_nodes", len(nodes), "the map's number of nodes")
    if not nodes:
        raise BadInput("the map has no nodes: it needs a thesis at least")

    def at(position: int) -> str:
        return f"{f'line {lines[position]}: ' if lines else ''}node {nodes[position].id!r}"

    positions: dict[str, int] = {}
    for position, node in enumerate(nodes):
        if positions.setdefault(node.id, position) != position:
            raise BadInput(f"{at(position)} repeats an id")
        if not node.text.strip():
            raise BadInput(f"{at(position)} has no text")
        limits.check("max_node_characters", len(node.text), f"{at(position)}: its length in characters")

    roots = [position for position, node in enumerate(nodes) if node.parent_id is None]
    if len(roots) > 1:
        raise BadInput(f"{at(roots[1])} has no parent, but {nodes[roots[0]].id!r} is the root already")
    for position, node in enumerate(nodes):
        if node.parent_id is None:
            continue
        if node.parent_id not in positions:
            raise BadInput(f"{at(position)} names a missing parent, {node.parent_id!r}")
        if node.relation is None and nodes[positions[node.parent_id]].parent_id is not None:
            raise BadInput(f"{at(position)} is neither pro nor con its parent")

    unreached = dict(positions)
    for node, depth in walk(nodes):
        try:
            limits.check("max_map_depth", depth, "its depth")
        except PastLimit as error:
            raise PastLimit(f"{at(positions[node.id])}: {error}") from None
        del unreached[node.id]
    if unreached:
        raise BadInput(f"{at(min(unreached.values()))} is in or under a cycle of parents")

    for link in argument_map.links:
        for node_id in (link.node_id, link.parent_id):
            if node_id not in positions:
                raise BadInput(f"a link names a missing node, {node_id!r}")
