"""One hash of each erased wording and address, by which an import knows them.

A whole text has one hash: from the hashes of its overlapping phrases, it could be read back word by word.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple
from urllib.parse import unquote

from sqlalchemy import Connection, select
from sqlalchemy.dialects import postgresql, sqlite

from argraft_core.maps import ArgumentMap, Node
from argraft_maps.privacy.own_words import PLACEHOLDER
from argraft_maps.privacy.phrases import bare_words, hash_of
from argraft_maps.schema import erased_marks, nodes
from argraft_maps.store.maps import MapWrite
from argraft_maps.store.statements import rows_among
from argraft_maps.tree.importing import digest
from argraft_maps.tree.rules import Tree

_NOWHERE = 0
_SENTENCE_END = re.compile(r"[.!?]\s|[\n。！？؟]")


class Cleaned(NamedTuple):
    file: ArgumentMap
    """With the placeholder for each erased wording."""
    erased: dict[str, list[str]]
    """For each such id in the file, the stored nodes that lost that wording."""


def mark_wordings(write: MapWrite, wordings: Collection[tuple[str, str]]) -> None:
    """Each is a node's id and its erased text. What a post took from the map's own file gets no mark."""
    standing = select(nodes.c.text).where(nodes.c.map_id == write.map.id)
    digests = {digest(text) for _, text in wordings}
    rows = rows_among(write.connection, standing, nodes.c.file_wording, digests)
    of_the_file = {digest(row["text"]) for row in rows}
    save_marks(
        write.connection,
        (
            (_mark(text), _place(write.map.id, node_id))
            for node_id, text in wordings
            if digest(text) not in of_the_file
        ),
    )


def mark_addresses(connection: Connection, urls: Iterable[str]) -> None:
    save_marks(connection, ((_address_mark(url), _NOWHERE) for url in urls))


def save_marks(connection: Connection, marks: Iterable[tuple[int, int]]) -> None:
    if rows := [{"mark": mark, "place": place} for mark, place in sorted(set(marks))]:
        dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
        connection.execute(dialect.insert(erased_marks).on_conflict_do_nothing(), rows)


def without_erased(connection: Connection, file: ArgumentMap, known: Tree) -> Cleaned:
    if not connection.execute(select(erased_marks).limit(1)).first():
        return Cleaned(file, {})
    standing = {node.text for node in known.values()}
    # The whole text first. Somebody may have added to it in the file, so its sentences follow.
    marks = {
        node.id: [_mark(part) for part in dict.fromkeys([node.text, *_SENTENCE_END.split(node.text)])]
        for node in file.nodes
        if node.text not in standing
    }
    addresses = {each.url: _address_mark(each.url) for node in file.nodes for each in node.citations}
    asked = {_mark(file.title), *addresses.values(), *(mark for own in marks.values() for mark in own)}
    places = defaultdict[int, list[int]](list)
    for row in rows_among(connection, select(erased_marks), erased_marks.c.mark, asked):
        places[row["mark"]].append(row["place"])
    if not places:
        return Cleaned(file, {})

    known_at = {_place(file.id, node_id): node_id for node_id in known}
    stands_as = {_mark(text): text for text in standing}
    erased, texts = {}, {}
    for node_id, own in marks.items():
        losers = [known_at[place] for mark in own for place in places.get(mark, ()) if place in known_at]
        if own[0] in places and own[0] in stands_as:
            texts[node_id] = stands_as[own[0]]
        elif losers or own[0] in places:
            texts[node_id] = PLACEHOLDER
            erased[node_id] = losers

    def cleaned(node: Node) -> Node:
        citations = [each for each in node.citations if addresses[each.url] not in places]
        return node.model_copy(update={"text": texts.get(node.id, node.text), "citations": citations})

    kept = {"title": "" if _mark(file.title) in places else file.title, "nodes": [*map(cleaned, file.nodes)]}
    return Cleaned(file.model_copy(update=kept), erased)


def _mark(text: str) -> int:
    """Marks are stored, so they must not change."""
    return hash_of(f"wording\0{bare_words(text)}")


def _address_mark(url: str) -> int:
    return hash_of(f"address\0{unquote(url).strip()}")


def _place(map_id: str, node_id: str) -> int:
    return hash_of(f"place\0{map_id}\0{node_id}")
