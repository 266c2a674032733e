"""An argument map: a tree in which every node is pro or con its parent."""

from argraft_core.arguments import Side
from argraft_core.errors import BadInput
from argraft_core.record import Record
from argraft_core.text import Id, Text

ADDED_NODE_PREFIX = "n-"
"""Starts the id of a node that was added in Argraft, not read from a file."""


class Citation(Record):
    """A source that a map's file gave for a node."""

    url: Text
    label: Text = ""


class Node(Record):
    id: Id
    text: Text
    parent_id: Id | None = None
    """None for the root alone."""
    relation: Side | None = None
    """To the parent. None for the root, and for a thesis or a theme under a root that is a question."""
    citations: list[Citation] = []


class Link(Record):
    """A further place for a node, with its own side."""

    node_id: Id
    parent_id: Id
    relation: Side


class ArgumentMap(Record):
    id: Id
    title: Text = ""
    nodes: list[Node]
    links: list[Link] = []
    open: bool = False
    """Its root is a question with no sides, over themes and proposals. A proposal's relation is "pro"."""

    @property
    def root(self) -> Node:
        return next(node for node in self.nodes if node.parent_id is None)


def question_map(map_id: str, question: str, is_open: bool) -> ArgumentMap:
    """A map of one node."""
    if not (text := " ".join(question.split())):
        raise BadInput("a map needs a question")
    return ArgumentMap(id=map_id, title=text, nodes=[Node(id="1", text=text)], open=is_open)
