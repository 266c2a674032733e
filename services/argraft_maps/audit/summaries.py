"""Reads what the sentences of the audit trail name."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, Select, distinct, func, select

from argraft_core.text import quoted
from argraft_maps.audit import sentences
from argraft_maps.audit.history import PastWordings
from argraft_maps.audit.sentences import Wordings, counted, node_change
from argraft_maps.schema import events, node_revisions
from argraft_maps.store.statements import rows_among
from argraft_maps.tree.nodes import revisions_of
from argraft_maps.tree.rules import NodeState

_ABOUT_VOICES = {
    "point_split": "A new point was made of {voices} from another.",
    "points_joined": "Two points became one, of {voices}.",
    "voices_unticked": "{voices} will not be offered for {node} again.",
}
_OPENINGS = {
    "post_deleted": "Post “{post_id}” was deleted, and its words were erased.",
    "node_erased": "A node lost its words, as post “{post_id}” was deleted.",
    "author_erased": "An author was erased: their name, their posts, and quotes of them.",
    "sample_read": "Post “{post_id}” was read for the sample.",
    "sample_unread": "Post “{post_id}” is to be read again.",
    "point_changed": "A point’s voices or wording changed.",
}


def trail_fields(connection: Connection, map_id: str, rows: Sequence[RowMapping]) -> list[dict[str, Any]]:
    """For each row of the events, the fields that only the audit trail gives."""
    revisions = revisions_of(connection, map_id, (row["node_id"] for row in rows if row["node_id"]))
    past = PastWordings(connection, map_id, revisions)
    histories: defaultdict[str, dict[int, NodeState]] = defaultdict(dict)
    for revision in revisions:
        histories[revision["id"]][revision["version"]] = NodeState.model_validate(dict(revision))
    tallies = _tallies(connection, map_id, (row["version"] for row in rows))
    undos = _undos(connection, map_id, rows)
    action_nodes, action_suggestions = _reach(connection, map_id, rows)

    def fields(row: RowMapping) -> dict[str, Any]:
        kind, version, history = row["kind"], row["version"], histories[row["node_id"]]
        *_, before, node = None, None, *(state for at, state in history.items() if at <= version)

        def said(wordings: Wordings) -> list[str]:
            removed, kept = tallies[version, True], tallies[version, False]
            if kind in _ABOUT_VOICES:
                voices = counted(len(row["transitions"]["voices"]), "voice")
                return [_ABOUT_VOICES[kind].format(voices=voices, node=node and quoted(node.text))]
            if node is None:
                changed = f"{counted(kept)} added or changed, and {removed:,} removed."
                settings = sentences.settings_change(row["transitions"].get("settings", {}))
                return [changed if removed + kept else "", settings]
            if kind == "suggestion_accepted":
                return [f"Accepted as {quoted(node.text)}, {sentences.place(node, wordings)}."]
            if kind == "suggestion_merged":
                return [f"Merged into {quoted(node.text)}."]
            if version not in history or kind == "node_erased":
                return []
            # Not the node itself, nor the one that it was merged into.
            removed, kept = removed - node.removed, kept - (not node.removed)
            if node.merged_into is not None:
                kept -= _was_changed(connection, map_id, node.merged_into, version)
            along = sentences.along_with(kind, node, removed, kept)
            return [node_change(kind, before, node, wordings), along]

        opening = undos[row["undoes"]] if kind == "undone" else _OPENINGS.get(kind, "").format_map(row)
        old_text = before.text if before and node and version in history and before.text != node.text else ""
        return {
            "summary": " ".join(filter(None, said(past.now))),
            "statement": " ".join(filter(None, [opening, *said(past.at(version))])),
            "old_text": old_text,
            "action_nodes": action_nodes[row["action_id"]],
            "action_suggestions": action_suggestions[row["action_id"]],
        }

    return list(map(fields, rows))


def _undos(connection: Connection, map_id: str, rows: Sequence[RowMapping]) -> dict[int, str]:
    """By action, how its undo names it. An action's id is the version of its first event."""
    query = select(*events.c["version", "actor", "at"]).where(events.c.map_id == map_id)
    found = rows_among(connection, query, events.c.version, (row["undoes"] for row in rows if row["undoes"]))
    return {
        row["version"]: f"Undid what {row['actor']} did on {row['at']:%Y-%m-%d at %H:%M} UTC."
        for row in found
    }


def _reach(
    connection: Connection, map_id: str, rows: Sequence[RowMapping]
) -> tuple[Counter[int], Counter[int]]:
    """By action that a person could undo, how many nodes it changed, and how many suggestions."""
    own, revision = events.c, node_revisions.c
    actions = {row["action_id"] for row in rows if row["undoable"]}

    def by_action(query: Select[int, int]) -> Counter[int]:
        query = query.where(own.map_id == map_id).group_by(own.action_id)
        found = rows_among(connection, query, own.action_id, actions)
        return Counter({row["action_id"]: row["many"] for row in found})

    nodes = select(own.action_id, func.count(distinct(revision.id)).label("many"))
    its_revisions = (revision.map_id == own.map_id) & (revision.version == own.version)
    suggestions = select(own.action_id, func.count(distinct(own.suggestion_id)).label("many"))
    return by_action(nodes.join_from(events, node_revisions, its_revisions)), by_action(suggestions)


def _tallies(connection: Connection, map_id: str, versions: Iterable[int]) -> Counter[tuple[int, bool]]:
    """How many nodes each version changed, by whether it left them removed."""
    own = node_revisions.c
    query = select(own.version, own.removed, func.count().label("nodes")).where(own.map_id == map_id)
    rows = rows_among(connection, query.group_by(own.version, own.removed), own.version, versions)
    return Counter({(row["version"], row["removed"]): row["nodes"] for row in rows})


def _was_changed(connection: Connection, map_id: str, node_id: str, version: int) -> bool:
    return bool(revisions_of(connection, map_id, [node_id], node_revisions.c.version == version))
