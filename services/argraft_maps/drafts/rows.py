"""A draft as it is stored."""

from typing import Any, Self

from sqlalchemy import Connection, select

from argraft_core.drafts import OutlineNode
from argraft_core.errors import Conflict
from argraft_core.record import Record
from argraft_maps.schema import drafts, events, nodes
from argraft_maps.store.maps import MapRow
from argraft_maps.store.statements import upsert


class StoredNode(OutlineNode):
    typed: str | None = None
    generated: bool = False
    left_out: bool = False
    ticks: dict[str, bool] = {}
    """A moderator's, by suggestion id."""
    corrected: bool = False
    erased: int = 0
    """The draft's version when a post behind it was last erased."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class StoredDraft(Record):
    map_id: str
    number: int
    version: int
    arrivals: int
    nodes: list[StoredNode]
    notes: list[str]
    action_id: int | None = None


def load_drafts(connection: Connection, map_id: str) -> list[StoredDraft]:
    query = select(drafts).where(drafts.c.map_id == map_id).order_by(drafts.c.number)
    return list(map(StoredDraft.model_validate, connection.execute(query).mappings()))


def save_draft(connection: Connection, draft: StoredDraft, **changes: Any) -> None:
    changed = draft.model_copy(update={"version": draft.version + 1, **changes})
    upsert(connection, drafts, [changed.model_dump(mode="json")])


def taken_in(connection: Connection, draft: StoredDraft) -> int | None:
    """The action by which it is in the map now. An undo can itself be undone."""
    undo = select(events.c.action_id).where(events.c.map_id == draft.map_id)
    action_id, is_taken = draft.action_id, True
    while action_id and (later := connection.scalar(undo.where(events.c.undoes == action_id))):
        action_id, is_taken = later, not is_taken
    return action_id if is_taken else None


def waiting_draft(connection: Connection, map_id: str) -> StoredDraft | None:
    """The earliest that is not taken, as a later one may rest on its themes."""
    return next((each for each in load_drafts(connection, map_id) if not taken_in(connection, each)), None)


def get_waiting_draft(connection: Connection, map_id: str) -> StoredDraft:
    if not (draft := waiting_draft(connection, map_id)):
        raise Conflict("there is no draft to change: it has been taken into the map, or was never made")
    return draft


def map_themes(connection: Connection, known: MapRow) -> dict[str, str]:
    """Their names, by node id."""
    own = nodes.c
    query = select(own.id, own.text).where(own.map_id == known.id, own.parent_id == known.root_id)
    query = query.where(own.relation.is_(None), ~own.removed).order_by(own.position, own.id)
    return {row.id: row.text for row in connection.execute(query)} if known.open else {}
