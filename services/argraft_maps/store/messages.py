"""Events and dead letters as the JSON messages that leave the system."""

import base64
import json
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, RowMapping, select

from argraft_core.api.outbox import OutboxEvent
from argraft_maps.rules.tree import NodeState
from argraft_maps.schema import node_revisions, suggestions
from argraft_maps.store.maps import MapRow
from argraft_maps.store.suggestions import load_suggestions, queue_entries

# A message has to fit Kafka's default limit of a megabyte.
_MOST_NODES = 25
_MOST_DEAD_BYTES = 600_000
_LONGEST_DEAD_REASON = 2_000


def event_messages(
    connection: Connection, known_map: MapRow, rows: Sequence[RowMapping]
) -> list[OutboxEvent]:
    named = (row["suggestion_id"] for row in rows if row["suggestion_id"])
    stored = load_suggestions(connection, known_map.id, suggestions.c.id, named)
    entries = {entry.suggestion.id: entry for entry in queue_entries(connection, known_map, stored)}
    messages = []
    for row in rows:
        about_suggestion = row["kind"].startswith("suggestion_")
        if about_suggestion:
            subject = entries[row["suggestion_id"]].suggestion.model_dump(mode="json")
        else:
            subject = {
                "suggestion_id": row["suggestion_id"],
                "post_id": row["post_id"],
                **_changed_nodes(connection, known_map.id, row["version"]),
            }
        fields = {name: row[name] for name in _EVENT_FIELDS}
        value = {
            **subject,
            **fields,
            "event_id": row["id"],
            "event": row["kind"],
            "at": row["at"].isoformat(),
        }
        messages.append(
            OutboxEvent(
                id=row["id"],
                channel="suggestions" if about_suggestion else "map-changes",
                map_id=known_map.id,
                version=row["version"],
                value=json.dumps(value),
            )
        )
    return messages


_EVENT_FIELDS = ("map_id", "version", "action_id", "actor", "reason", "node_id", "undoes")


def dead_letter_message(row: RowMapping) -> OutboxEvent:
    value = {
        **{name: row[name] for name in ("id", "event_id", "origin", "map_id", "post_id", "size", "erased")},
        "event": "dead_letter",
        "at": row["at"].isoformat(),
        "reason": row["reason"][:_LONGEST_DEAD_REASON],
        "value_base64": base64.b64encode(row["value"][:_MOST_DEAD_BYTES]).decode(),
        "truncated": row["size"] > _MOST_DEAD_BYTES,
    }
    return OutboxEvent(
        id=row["event_id"], channel="dead-letters", map_id="", version=row["id"], value=json.dumps(value)
    )


def _changed_nodes(connection: Connection, map_id: str, version: int) -> dict[str, Any]:
    query = select(node_revisions).where(
        node_revisions.c.map_id == map_id, node_revisions.c.version == version
    )
    rows = connection.execute(query.limit(_MOST_NODES + 1)).mappings().all()
    if len(rows) > _MOST_NODES:
        return {"nodes": [], "removed_node_ids": [], "truncated": True}
    states = sorted((NodeState.model_validate(dict(row)) for row in rows), key=lambda node: node.id)
    fields = {"id", "text", "parent_id", "relation", "flag"}
    return {
        "nodes": [node.model_dump(include=fields) for node in states if not node.removed],
        "removed_node_ids": [node.id for node in states if node.removed],
        "truncated": False,
    }
