"""A node's history, with the nodes that it names as they were worded then."""

from collections.abc import Sequence

from sqlalchemy import Connection, RowMapping, select

from argraft_core.api.nodes import NodeRevision
from argraft_core.text import quoted
from argraft_maps.audit.sentences import Wordings, node_change
from argraft_maps.schema import node_revisions
from argraft_maps.store.statements import rows_among
from argraft_maps.tree.nodes import revisions_of
from argraft_maps.tree.rules import NodeState

_CAUSES = {"node_removed": "was removed", "node_merged": "was merged"}
_MEANS = {"undone": "By an undo.", "map_imported": "By an import."}
_NAMING = ("id", "parent_id", "merged_into", "subject_id")


class PastWordings:
    """Every wording of the nodes that some revisions name."""

    def __init__(self, connection: Connection, map_id: str, revisions: Sequence[RowMapping]) -> None:
        own = node_revisions.c
        named = (row[name] for row in revisions for name in _NAMING if row[name])
        query = select(own.id, own.version, own.text).where(own.map_id == map_id)
        self._rows = sorted(rows_among(connection, query, own.id, named), key=lambda row: row["version"])
        self.now: Wordings = {row["id"]: row["text"] for row in self._rows}

    def at(self, version: int) -> Wordings:
        return {row["id"]: row["text"] for row in self._rows if row["version"] <= version}


def node_history(connection: Connection, map_id: str, node_id: str) -> list[NodeRevision]:
    """The newest first."""
    own = {row["version"]: row for row in revisions_of(connection, map_id, [node_id])}
    merges = _merges_into(connection, map_id, node_id)
    past = PastWordings(connection, map_id, list(own.values()))
    history: list[NodeRevision] = []
    before = None
    for version, row in sorted((merges | own).items()):
        after = before if before and version not in own else NodeState.model_validate(dict(row))
        wordings = past.at(version)
        said = [_MEANS.get(row["kind"], ""), node_change(row["kind"], before, after, wordings)]
        if other := merges.get(version):
            deed = "merged into it" if other["merged_into"] == node_id else "taken out of it again"
            said.append(f"{quoted(other['text'])} was {deed}.")
        elif row["kind"] in _CAUSES and row["subject_id"] != node_id:
            said.append(f"That was when {quoted(wordings[row['subject_id']])} {_CAUSES[row['kind']]}.")
        left = {"node": after.as_node(), "removed": after.removed, "summary": " ".join(filter(None, said))}
        history.append(NodeRevision.model_validate({**row, **left}))
        before = after
    return history[::-1]


def _merges_into(connection: Connection, map_id: str, node_id: str) -> dict[int, RowMapping]:
    """By version, the revisions of other nodes that went into it or came out. Most leave it as it was."""
    own = node_revisions.c
    merged = connection.scalars(select(own.id).where(own.map_id == map_id, own.merged_into == node_id)).all()
    inside: set[str] = set()
    found = {}
    for row in revisions_of(connection, map_id, merged):
        if (row["merged_into"] == node_id) != (row["id"] in inside):
            inside ^= {row["id"]}
            found[row["version"]] = row
    return found
