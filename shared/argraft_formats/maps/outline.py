"""A map as numbered places, which is how Kialo text and Markdown outlines hold it."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from argraft_core.arguments import Side
from argraft_core.maps import ArgumentMap, Citation, Link, Node
from argraft_core.tree import roles, walk
from argraft_formats.maps.draft import Draft
from argraft_formats.maps.labels import Label

_OPEN_ROLES = {"question": "Open question", "theme": "Theme", "proposal": "Proposal"}

_SEE = re.compile(r"->\s*+[^\W\d]++\s++(?P<number>[0-9]++(?:\.[0-9]++)*+)\.?")


@dataclass
class Entry:
    """A place as it was read."""

    number: str
    label: Label
    line: int
    indent: str = ""
    """What stands before each further line of the text."""
    text_lines: list[str] = field(default_factory=list)

    @property
    def parent(self) -> str:
        return self.number.rpartition(".")[0]

    @property
    def text(self) -> str:
        return "\n".join(self.text_lines).strip()

    @property
    def side(self) -> Side | None:
        return None if self.label == "thesis" else self.label


def add_entries(
    entries: Sequence[Entry], wording: Callable[[str], tuple[str, list[Citation]]], draft: Draft
) -> None:
    theses = sum(not entry.parent for entry in entries)
    root = draft.add_question({entry.number for entry in entries}, theses) if theses > 1 else None
    see = {entry.number: found["number"] for entry in entries if (found := _SEE.fullmatch(entry.text))}
    claims = {entry.number for entry in entries} - see.keys()
    for entry in entries:
        # What stands under a link belongs to the claim that the link names.
        parent = see.get(entry.parent, entry.parent) or root
        if entry.number not in see:
            draft.check_unparsed(entry.text, entry.line)
            text, citations = wording(entry.text)
            draft.add(entry.number, text, parent, entry.side, citations, entry.line)
        elif see[entry.number] not in claims:
            draft.notes.append(
                f"line {entry.line}: no claim is {see[entry.number]}, so the link to it is left out"
            )
        elif parent in claims and entry.side:
            draft.link(see[entry.number], parent, entry.side)
        else:
            draft.notes.append(f"line {entry.line}: a link is left out, as it is neither pro nor con a claim")


class Place(NamedTuple):
    """A place to be written."""

    number: str
    side: Side | None
    node: Node
    see: str | None
    """For a link, the number of the node's own place."""
    role: str = ""
    """Its label, where that is no side."""

    @property
    def depth(self) -> int:
        return self.number.count(".")


def places(argument_map: ArgumentMap) -> list[Place]:
    """In reading order. Links fill the gaps in their siblings' ids, so a Kialo map keeps its numbers."""
    waiting_links: defaultdict[str | None, deque[Link]] = defaultdict(deque)
    for link in argument_map.links:
        waiting_links[link.parent_id].append(link)
    numbers: dict[str, str] = {}
    link_numbers: list[tuple[str, Link]] = []
    taken = Counter[str | None]()

    def next_number(parent_id: str | None) -> str:
        taken[parent_id] += 1
        return f"{numbers[parent_id]}.{taken[parent_id]}" if parent_id else "1"

    for node, _ in walk(argument_map.nodes):
        own, links = re.search(r"\.([0-9]{1,6})$", node.id), waiting_links[node.parent_id]
        while own and links and taken[node.parent_id] + 1 < int(own[1]):
            link_numbers.append((next_number(node.parent_id), links.popleft()))
        numbers[node.id] = next_number(node.parent_id)
    link_numbers += [
        (next_number(link.parent_id), link) for links in waiting_links.values() for link in links
    ]

    nodes = {node.id: node for node in argument_map.nodes}
    every = [Place(number, nodes[key].relation, nodes[key], None) for key, number in numbers.items()]
    every += [
        Place(number, link.relation, nodes[link.node_id], numbers[link.node_id])
        for number, link in link_numbers
    ]
    return sorted(every, key=lambda place: [int(part) for part in place.number.split(".")])


def places_with_roles(argument_map: ArgumentMap) -> list[Place]:
    """For a format that can say that an open question's themes and proposals have no side."""
    known = roles(argument_map) if argument_map.open else {}
    named = {node_id: _OPEN_ROLES[role] for node_id, role in known.items() if role in _OPEN_ROLES}
    return [
        place._replace(side=None, role=named[place.node.id])
        if place.node.id in named and not place.see
        else place
        for place in places(argument_map)
    ]


def label_word(place: Place, has_theses: bool) -> str:
    if place.role:
        return place.role
    if place.depth == 0:
        return "Question" if has_theses else "Thesis"
    return (place.side or "thesis").capitalize()


def has_theses(argument_map: ArgumentMap) -> bool:
    return any(node.parent_id and not node.relation for node in argument_map.nodes)
