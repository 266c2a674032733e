"""A map while a reader builds it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field

from pydantic import ValidationError

from argraft_core.arguments import Side
from argraft_core.errors import Advice, BadInput
from argraft_core.maps import ArgumentMap, Citation, Link, Node
from argraft_core.record import explain
from argraft_core.tree import check_map
from argraft_formats.limits import FileLimits
from argraft_formats.rows import SeenColumns

_MOST_MARKUP = 100


@dataclass
class Draft:
    limits: FileLimits
    name: str
    """The file's stem."""
    id: str | None = None
    title: str = ""
    open: bool = False
    nodes: list[Node] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What the file held that a tree can't, and what was guessed."""
    seen: SeenColumns = field(default_factory=SeenColumns)

    def add(
        self,
        node_id: str,
        text: str,
        parent_id: str | None = None,
        relation: Side | None = None,
        citations: Sequence[Citation] = (),
        line: int = 0,
    ) -> None:
        self.limits.check("max_map_nodes", len(self.nodes) + 1, "the map's number of nodes so far")
        try:
            node = Node(
                id=node_id,
                text=text.strip(),
                parent_id=parent_id,
                relation=relation if parent_id is not None else None,
                citations=list(citations),
            )
        except ValidationError as error:
            raise BadInput(f"{f'line {line}: ' if line else ''}{explain(error)}") from None
        self.nodes.append(node)
        self.lines.append(line)

    def check_unparsed(self, text: str, line: int) -> None:
        """Refuse, before the work of parsing it, a node that no markup could bring within the limit."""
        if len(text) > _MOST_MARKUP * self.limits.max_node_characters:
            self.limits.check(
                "max_node_characters", len(text), f"line {line}: the node's length in characters"
            )

    def add_question(self, taken_ids: Container[str], theses: int) -> str:
        """Add a root for a file that has several, and give its id."""
        root = "0"
        while root in taken_ids:
            root += "0"
        self.add(root, self.title.strip() or self.name)
        self.notes.append(f"{theses:,} claims have no parent, so they are now theses under a new root")
        return root

    def note_joined(self, line: int) -> None:
        self.notes.append(
            f"line {line} looks like a claim of its own, but is read as part of the one above: "
            "check its number or bullet, and its Pro: or Con:"
        )

    def link(self, node_id: str, parent_id: str, relation: Side) -> None:
        try:
            self.links.append(Link(node_id=node_id, parent_id=parent_id, relation=relation))
        except ValidationError as error:
            raise BadInput(f"a link: {explain(error)}") from None

    def finish(self, map_id: str | None) -> ArgumentMap:
        try:
            argument_map = ArgumentMap(
                id=map_id or self.id or self.name,
                title=self.title,
                nodes=self.nodes,
                open=self.open,
                links=list(dict.fromkeys(self.links)),
            )
        except ValidationError as error:
            raise BadInput(f"the map's {explain(error)}") from None
        check_map(argument_map, self.limits, self.lines if any(self.lines) else None)
        if any(self.lines) and not self.open:
            self._note_missing_sides(argument_map.root)
        return argument_map

    def _note_missing_sides(self, root: Node) -> None:
        """Only a question has theses under it, and then nothing else."""
        under = [each for each in zip(self.nodes, self.lines, strict=True) if each[0].parent_id == root.id]
        lines = [str(line) for node, line in under if not node.relation]
        is_question = root.text.endswith(("?", "？")) or not self.lines[self.nodes.index(root)]
        if lines and (len(lines) < len(under) or not is_question):
            self.notes.append(
                Advice(
                    f"line {', '.join(lines[:20])}: neither pro nor con, so read as a thesis of its own",
                    "give each a side, or name a table's column of sides with --column relation=NAME",
                    "sides",
                )
            )
