"""How often Argraft's first offer was right."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, select

from argraft_core.api.points import FirstOffers
from argraft_maps.schema import events, nodes, voices
from argraft_maps.store.maps import MapRow
from argraft_maps.suggestions.rules import stance_under
from argraft_maps.tree.nodes import load_lineages
from argraft_points.sides import side_of

_MOST_STRETCHES = 30
_SHORTEST_STRETCH = 20


def load_first_offers(connection: Connection, known_map: MapRow) -> list[FirstOffers]:
    """A decided voice keeps the scores that its moderator saw, so each was a forecast."""
    own = voices.c
    its_event = (events.c.map_id == own.map_id) & (events.c.version == own.lesson_version)
    its_node = (nodes.c.map_id == own.map_id) & (nodes.c.id == own.node_id)
    query = select(
        own.pro, own.node_id, own.node_1, (nodes.c.first_version < events.c.action_id).label("was_there")
    )
    query = query.select_from(voices.join(events, its_event).join(nodes, its_node))
    query = query.where(
        own.map_id == known_map.id, own.lesson_version > 0, own.pro.is_not(None), ~nodes.c.removed
    )
    rows = connection.execute(query.order_by(own.lesson_version)).all()
    tree = load_lineages(connection, known_map, {row.node_id for row in rows})
    length = max(_SHORTEST_STRETCH, -(-len(rows) // _MOST_STRETCHES))
    ends = [*range(length, len(rows), length), len(rows)] if rows else []

    def share(right: Sequence[Any]) -> float | None:
        return round(sum(right) / len(right), 3) if right else None

    # The last stretch overlaps the one before, or a single decision would swing it from 0 to 1.
    stretches = ((end, rows[max(0, end - length) : end]) for end in ends)
    return [
        FirstOffers(
            decided=end,
            side=share([side_of(row.pro)[0] == stance_under(tree, row.node_id, "pro") for row in own_rows])
            or 0,
            repeat=share([row.node_1 == row.node_id for row in own_rows if row.was_there]),
        )
        for end, own_rows in stretches
    ]
