"""Edits that keep a map a tree. Each gives the nodes that change, and leaves its arguments as they were."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self
from uuid import uuid4

from argraft_core.api.nodes import NodeFlag, PlacedNode
from argraft_core.arguments import Side
from argraft_core.errors import Advice, BadInput, Conflict, NotFound
from argraft_core.limits import Limits
from argraft_core.maps import ADDED_NODE_PREFIX, Citation, Node
from argraft_core.record import Record

# Past any position that a file gives, so that a node added here follows its imported siblings.
_AFTER_IMPORTED = 2**32


class NodeState(Record):
    """All that an undo restores. A removed node stays, so that its id is never used again."""

    id: str
    text: str
    parent_id: str | None = None
    relation: Side | None = None
    citations: tuple[Citation, ...] = ()
    links: tuple[tuple[str, Side], ...] = ()
    """Its further parents."""
    position: int = 0
    flag: NodeFlag | None = None
    removed: bool = False
    merged_into: str | None = None
    file_wording: str | None = None
    """A digest of its text in the last file that had it. None for a node that was added here."""
    file_place: str | None = None
    """Its parent and side in the last file, if that had it."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)

    def as_node(self) -> Node:
        return Node(
            id=self.id,
            text=self.text,
            parent_id=self.parent_id,
            relation=self.relation,
            citations=list(self.citations),
        )


# Holds the ancestors of each node in it. Moving, merging and removing need the whole map.
Tree = Mapping[str, NodeState]


def new_node_id() -> str:
    return f"{ADDED_NODE_PREFIX}{uuid4().hex[:12]}"


def live_node(tree: Tree, node_id: str) -> NodeState:
    if node_id not in tree:
        raise NotFound(Advice(f"the map has no node {node_id!r}", code="no_node"))
    if tree[node_id].removed:
        fate = "merged" if tree[node_id].merged_into else "removed"
        raise Conflict(Advice(f"node {node_id!r} was {fate}", code=f"node_{fate}"))
    return tree[node_id]


def ancestors(tree: Tree, node: NodeState) -> Iterator[NodeState]:
    """From its parent up to the root."""
    while node.parent_id is not None:
        node = tree[node.parent_id]
        yield node


def placed(tree: Tree, node_id: str) -> PlacedNode:
    node = tree[node_id]
    path = [ancestor.as_node() for ancestor in ancestors(tree, node)]
    return PlacedNode(node=node.as_node(), path=path[::-1], flag=node.flag)


def side_through(side: Side, parents_side: Side | None) -> Side:
    """A side to one's parent, as a side to its parent: what attacks an attack supports."""
    return side if parents_side != "con" else ("con" if side == "pro" else "pro")


def successor(tree: Tree, node_id: str | None) -> str | None:
    """The node itself, or the live one that it was merged into."""
    for _ in tree:
        if node_id is None or node_id not in tree:
            break
        if not tree[node_id].removed:
            return node_id
        node_id = tree[node_id].merged_into
    return None


def nearest_place(tree: Tree, parent_id: str, side: Side) -> tuple[str, Side] | None:
    """Where something under `parent_id` belongs, now that this may be merged or removed."""
    for _ in tree:
        if (heir := successor(tree, parent_id)) is not None:
            return heir, side
        parent = tree.get(parent_id)
        if parent is None or parent.parent_id is None:
            break
        parent_id, side = parent.parent_id, side_through(side, parent.relation)
    return None


def checked_text(text: str, limits: Limits) -> str:
    if not text.strip():
        raise BadInput("a node needs some text")
    limits.check("max_node_characters", len(text.strip()), "the node's length in characters")
    return text.strip()


def side_in(is_open: bool, parent: NodeState, side: Side) -> Side:
    """Nothing is against an open question or a theme."""
    return "pro" if is_open and parent.relation is None else side


def add(tree: Tree, parent_id: str, side: Side | None, text: str, version: int, limits: Limits) -> NodeState:
    parent = live_node(tree, parent_id)
    limits.check("max_map_depth", 1 + sum(1 for _ in ancestors(tree, parent)), "the node's depth")
    return NodeState(
        id=new_node_id(),
        text=checked_text(text, limits),
        parent_id=parent_id,
        relation=side,
        position=_AFTER_IMPORTED + version,
    )


def reword(node: NodeState, text: str) -> NodeState:
    return node.but(text=text, flag=None)


def move(tree: Tree, node_id: str, parent_id: str, side: Side | None) -> list[NodeState]:
    node, parent = _branch(tree, node_id, "moved"), _outside(tree, parent_id, node_id)
    if (side or node.relation) is None and parent.parent_id is not None:
        raise BadInput("say whether the node is pro or con its new parent")
    return [node.but(parent_id=parent_id, relation=side or node.relation)]


def merge(tree: Tree, node_id: str, into_id: str) -> list[NodeState]:
    node, heir = _branch(tree, node_id, "merged"), _outside(tree, into_id, node_id)
    return [
        node.but(removed=True, merged_into=into_id),
        heir.but(
            citations=tuple(dict.fromkeys(heir.citations + node.citations)),
            links=tuple(dict.fromkeys(heir.links + node.links)),
        ),
        *(child.but(parent_id=into_id) for child in _live_children(tree)[node_id]),
    ]


def remove(tree: Tree, node_id: str, keep_children: bool) -> list[NodeState]:
    node, children = _branch(tree, node_id, "removed"), _live_children(tree)
    if not keep_children:
        return [each.but(removed=True) for each, _ in _descend(children, node)]
    return [
        node.but(removed=True),
        *(
            child.but(parent_id=node.parent_id, relation=side_through(child.relation or "pro", node.relation))
            for child in children[node_id]
        ),
    ]


def is_tree(tree: Tree) -> bool:
    """Whether the root reaches every live node of a whole map."""
    return len(_depths(tree)) == sum(not node.removed for node in tree.values())


def check_size(tree: Tree, limits: Limits) -> None:
    depths = _depths(tree)
    limits.check("max_map_nodes", len(depths), "the map's number of nodes")
    limits.check("max_map_depth", max(depths), "the map's depth")


def by_id(nodes: Iterable[NodeState]) -> dict[str, NodeState]:
    return {node.id: node for node in nodes}


def _branch(tree: Tree, node_id: str, done: str) -> NodeState:
    node = live_node(tree, node_id)
    if node.parent_id is None:
        raise BadInput(f"the thesis can't be {done}")
    return node


def _outside(tree: Tree, target_id: str, node_id: str) -> NodeState:
    target = live_node(tree, target_id)
    if any(each.id == node_id for each in (target, *ancestors(tree, target))):
        raise BadInput("a node can't go into its own branch")
    return target


def _live_children(tree: Tree) -> defaultdict[str | None, list[NodeState]]:
    children: defaultdict[str | None, list[NodeState]] = defaultdict(list)
    for node in tree.values():
        if not node.removed:
            children[node.parent_id].append(node)
    return children


def _descend(
    children: Mapping[str | None, list[NodeState]], top: NodeState
) -> Iterator[tuple[NodeState, int]]:
    waiting = [(top, 0)]
    while waiting:
        node, depth = waiting.pop()
        yield node, depth
        waiting.extend((child, depth + 1) for child in children[node.id])


def _depths(tree: Tree) -> list[int]:
    children = _live_children(tree)
    return [depth for root in children[None][:1] for _, depth in _descend(children, root)]
