"""Screening's part in an erasure."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from sqlalchemy import Connection, delete, or_, select, update

from argraft_core.details.findings import Finding, masked
from argraft_core.details.rules import find_details
from argraft_maps.schema import findings, quoting_choices, suggestions
from argraft_maps.screening.choices import Choice
from argraft_maps.screening.texts import StoredText, load_texts
from argraft_maps.store.statements import chunks

_MOST_CLEARED = 2


def masked_forms(connection: Connection, map_id: str, node_id: str, text: str) -> set[str]:
    """What an export may have made of this wording of a node, with a few of its details cleared or none."""
    found, own = findings.c, quoting_choices.c
    its_row = (found.map_id == map_id, found.kind == "node", found.id == node_id)
    stored = connection.scalar(
        select(found.found).where(*its_row, found.digest == StoredText("", text, None).digest)
    )
    sources = select(suggestions.c.id).where(suggestions.c.map_id == map_id, suggestions.c.node_id == node_id)
    chosen = select(own.masked).where(own.map_id == map_id, or_(own.id == node_id, own.id.in_(sources)))
    choice = Choice(masked=[each for masks in connection.scalars(chosen) for each in masks])
    details = choice.details(
        text, find_details(text) if stored is None else map(Finding.model_validate, stored)
    )
    return {
        masked(text, (Finding(**dict(each)) for each in some))
        for count in range(max(1, len(details) - _MOST_CLEARED), len(details) + 1)
        for some in combinations(details, count)
        # A mask alone is nobody's wording.
        if all(each.end - each.start < len(text) for each in some)
    }


def forget_screening(
    connection: Connection, map_id: str, post_ids: Sequence[str], node_ids: Iterable[str]
) -> None:
    """Call once these posts have lost their text, with the nodes that have lost a wording."""
    for table in (findings, quoting_choices):
        for some in chunks(post_ids):
            connection.execute(delete(table).where(table.c.map_id == map_id, table.c.post_id.in_(some)))
    for node in load_texts(connection, map_id, "node", node_ids):
        key = {"map_id": map_id, "kind": "node", "id": node.id}
        connection.execute(delete(findings).filter_by(**key))
        if choice := connection.execute(select(quoting_choices).filter_by(**key)).mappings().first():
            left = Choice.model_validate(choice).within(node.text)
            connection.execute(update(quoting_choices).filter_by(**key).values(left.model_dump()))


def forget_expired(connection: Connection, map_id: str, post_ids: Sequence[str]) -> None:
    """A source keeps its quote past the retention, and so its masks."""
    kept = select(suggestions.c.id).where(
        suggestions.c.map_id == map_id, suggestions.c.post_id.in_(post_ids), suggestions.c.passage != ""
    )
    for table in (findings, quoting_choices):
        theirs = delete(table).where(table.c.map_id == map_id, table.c.post_id.in_(post_ids))
        connection.execute(theirs.where(table.c.id.not_in(kept)))
